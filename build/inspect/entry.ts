import { refuse } from '#shared/engine/refusal';
import { filed, readEntries, splitEntries } from '#shared/import/entries';
import { NO_ENTRY } from '#shared/model/entry-kinds';
import { describeEntry } from './content';

export async function entry(text: string) {
  const { entries } = splitEntries(text);
  if (entries.length === 0) refuse(NO_ENTRY);
  return (await readEntries(entries.map(filed))).map((read) => ({
    ...describeEntry(read),
    kind: read.kind,
    header: Object.fromEntries(read.figures),
    outcomes: read.content?.spells?.power?.outcomes,
    guesses: read.guesses,
    attachedTo: read.attachedTo ?? null,
  }));
}
