import { entriesOf } from '#shared/content/entries';
import { Refusal } from '#shared/engine/refusal';
import { entryKinds, type Entry } from '#shared/model/entry';

export const describeEntry = ({ id, name, description, plays, leftToDm, facts }: Entry) => ({
  id,
  name,
  description,
  plays,
  leftToDm,
  ...facts?.(),
});

export async function content(word = '') {
  const kind = entryKinds.find((each) => each === word.toLowerCase());
  if (!kind) throw new Refusal(`Name a kind of content: ${entryKinds.join(', ')}.`);
  return (await entriesOf(kind)).map(describeEntry);
}
