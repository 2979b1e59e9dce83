import { entriesOf } from '#shared/content/entries';
import { Refusal } from '#shared/engine/refusal';
import { entryKinds, type Entry } from '#shared/model/entry';
import { monsterNamed, type Monster } from '#shared/content/monsters';
import { rulesetFor } from '#shared/house-rules/registry';
import { describeCreature } from './statblock';

export const describeEntry = ({ id, name, description, plays, leftToDm, facts }: Entry) => ({
  id,
  name,
  description,
  plays,
  leftToDm,
  ...facts?.(),
});

/** Adds what `statblock` prints, as the engine computes it. */
function withFigures<Listed extends { id: string }>(entries: Listed[]) {
  const rules = rulesetFor({});
  return entries.map((entry) => {
    const { name, sheet } = monsterNamed(entry.id) as Monster;
    return { ...entry, ...describeCreature({ name, sheet, remarks: [] }, rules) };
  });
}

export async function content(word = '') {
  const kind = entryKinds.find((each) => each === word.toLowerCase());
  if (!kind) throw new Refusal(`Name a kind of content: ${entryKinds.join(', ')}.`);
  const entries = (await entriesOf(kind)).map(describeEntry);
  return kind === 'monsters' ? withFigures(entries) : entries;
}
