import { uniqBy } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import { formulaFault } from '../../../formula/names';
import { FormulaError } from '../../../formula/parse';
import { ownContentSchema, type ContentKind, type Entry, type Trait } from '../../../model/content';
import { contentKinds } from '../../../model/vocabulary';
import type { Creature } from '../../../model/creature';
import { everyCreature } from '../../../model/every-creature';
import { crGainNames } from '../../../model/template';
import { plural } from '../../../model/words';
import { name, z } from '../../../model/zod';
import { builtInContent, contentFor } from '../../creature/content';
import { sameName } from './feats';
import { rebuildAll } from './rebuild';
import { byAbility } from './steps';
import { featTitled, featuresAt } from '../../creature/statistics/granted';

/** The names of each kind that a creature depends on. */
const namesUsed: { [Kind in ContentKind]?: (creature: Creature) => string[] } = {
  races: ({ build }) => (build ? [build.race, build.body ?? ''] : []),
  templates: ({ build }) => build?.templates ?? [],
  classes: ({ build }) =>
    build?.levels.flatMap(({ className, secondClass }) => [className, secondClass ?? []].flat()) ?? [],
  feats: ({ build }) => build?.levels.flatMap(({ feats }) => feats.map((feat) => feat.name)) ?? [],
  domains: ({ build }) => build?.levels.flatMap(({ domains }) => domains) ?? [],
};

/** A formula that cannot be worked out is refused now, and not when someone reaches its level. */
function checkFormulas({ rules }: Table, entry: Entry): void {
  const fault = 'crGain' in entry && entry.crGain && formulaFault(entry.crGain, crGainNames, false);
  if (fault) refuse(`In “${entry.name}”: ${fault.sentence} A Challenge Rating’s formula can name hd and cr.`);
  const scores = byAbility(() => 12);
  const traits = ('traits' in entry ? entry.traits : [entry]) as Trait[];
  try {
    const [problem] = rules.featureSet(traits.flatMap((trait) => featuresAt(trait, 20, scores))).problems;
    if (problem) refuse(`In “${entry.name}”, ${problem}.`);
  } catch (thrown) {
    if (!(thrown instanceof FormulaError)) throw thrown;
    refuse(`In “${entry.name}”: ${thrown.sentence} A formula in braces can name level and str to cha.`);
  }
}

/** A table is kept as the levels at which each spell comes, so it cannot take one away. */
function checkSpellTable({ name, ownSpells }: Entry<'classes'>): void {
  for (const rows of [ownSpells?.perDay ?? [], ownSpells?.known ?? []])
    for (const [index, row] of rows.entries()) {
      const fallen = rows[index - 1]?.findIndex((before, level) => (row[level] ?? -1) < (before ?? -1)) ?? -1;
      if (fallen >= 0)
        refuse(`In “${name}”, level ${index + 1} has fewer spells of level ${fallen} than level ${index} has.`);
    }
}

/** The classes and feats on the party's sheets that the campaign does not have, with who has each. */
export function undefinedContent({ state, rules }: Table) {
  const found = state.party.flatMap((id) => {
    const creature = state.creatures[id];
    if (!creature) return [];
    const content = contentFor(rules, creature);
    const { classes, feats } = creature.sheet;
    const lacking = (kind: ContentKind) => (name: string) => ({ kind, name, holder: creature.name });
    return [
      ...classes.flatMap(({ name }) => (content.classes.get(name) ? [] : name)).map(lacking('classes')),
      ...feats
        .flatMap((title) => (featTitled(title, content).feat ? [] : title.replace(/\s+\(.*/, '')))
        .map(lacking('feats')),
    ];
  });
  return uniqBy(found, ({ kind, name }) => `${kind} ${name.toLowerCase()}`);
}

/** The list is replaced whole, as the content in force is cached by its identity. */
function replaceOwn(table: Table, kind: ContentKind, gone: string[], added: Entry[]): void {
  const own = table.state.content ? table.snapshot(table.state.content) : {};
  const kept = (own[kind] ?? []).filter((entry) => !gone.some((each) => sameName(each, entry.name)));
  const content = { ...own, [kind]: [...kept, ...added] };
  table.state.content = content;
  table.rules = table.rules.withContent(content);
}

export const contentCommands = {
  /** Adds the DM's own entries, in place of any with the same names. */
  'content.put': command({ content: ownContentSchema }, (table, { content }) => {
    const all = contentKinds.flatMap((kind): Entry[] => content[kind] ?? []);
    if (all.length === 0) refuse('There is nothing to add.');
    content.classes?.forEach(checkSpellTable);
    for (const kind of contentKinds) {
      const entries = (content[kind] ?? []).map(({ rule, own, ...entry }) => entry as Entry);
      if (entries.length > 0)
        replaceOwn(
          table,
          kind,
          entries.map((entry) => entry.name),
          entries,
        );
      if (kind in namesUsed) for (const entry of entries) checkFormulas(table, entry);
    }
    rebuildAll(table);
    return all.length === 1 ? `Save “${all[0]?.name}”` : `Add ${plural(all.length, 'entry', 'entries')}`;
  }),
  /** One that replaced the book's gives way to the book's again. */
  'content.remove': command({ kind: z.enum(contentKinds), name }, (table, { kind, name }) => {
    if (!table.state.content?.[kind]?.some((entry) => sameName(entry.name, name)))
      refuse(`“${name}” is not one of your own.`);
    for (const { creature, where } of everyCreature(table.snapshot(table.state))) {
      const has = namesUsed[kind]?.(creature).some((each) => sameName(each, name));
      if (!has || builtInContent(table.rules, creature)[kind].get(name)) continue;
      const who = where === 'in play' ? creature.name : `${creature.name}, who is ${where},`;
      refuse(`${who} has “${name}”. Change that character first.`);
    }
    replaceOwn(table, kind, [name], []);
    rebuildAll(table);
    return `Delete “${name}”`;
  }),
};
