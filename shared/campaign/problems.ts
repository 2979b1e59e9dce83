import { refuse } from '../engine/refusal';
import { fieldProblem, spaced } from '../model/field-problem';
import type { z } from '../model/zod';

export type Path = readonly PropertyKey[];

/** An error's message, to go inside a sentence. */
export const causeOf = (error: unknown): string => (error as Error).message.replace(/\.$/, '');

export const describePlace = (path: Path): string =>
  path.map((key) => (typeof key === 'number' ? `number ${key + 1}` : spaced(String(key).slice(0, 60)))).join(' › ');

/** Lists whose entries a form numbers, and what it calls one. */
const entryNames: Record<string, string> = {
  attacks: 'attack',
  classes: 'class',
  groups: 'group',
  levels: 'level',
  modifiers: 'modifier',
  months: 'month',
  parts: 'part',
  powers: 'power',
  rows: 'row',
  steps: 'step',
};

/** Fields that are better told of in a sentence of their own, by command, field and kind of complaint. */
const sentences: Record<string, string> = {
  'effect.condition rounds too_small': 'A condition lasts at least 1 round.',
  'clock.advance rounds too_small': 'The clock must move on by at least 1 round.',
};

/** " (attack 2)", for a field of one entry among several. */
function entriesOn(path: Path): string {
  const entries = path.flatMap((key, at) => {
    const one = typeof key === 'number' && entryNames[String(path[at - 1])];
    return one ? `${one} ${key + 1}` : [];
  });
  return entries.length > 0 ? ` (${entries.join(', ')})` : '';
}

/** The first thing wrong with some input, by its field's label: "“Dexterity” must be a whole number from 1 to 100." */
function describeProblem(schema: z.ZodType, data: unknown, { issues: [issue] }: z.ZodError, within: Path = []) {
  const { code, path, message } = issue as z.core.$ZodIssue;
  const place = [...within, ...path];
  const key = place.findLast((each) => typeof each === 'string');
  const sentence = sentences[`${(data as { type?: string } | null)?.type} ${key} ${code}`];
  if (sentence) return sentence;
  // "needs a name" speaks of whatever holds the field.
  if (key === undefined || message.startsWith('needs')) return `It ${message}${entriesOn(place)}.`;
  return `${fieldProblem(schema, issue as z.core.$ZodIssue, key)}${entriesOn(place)}.`;
}

/** For what the DM has entered or imported. `lead` is a sentence to go first, without its full stop. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  lead?: string,
  within?: Path,
): z.output<Schema> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problem = describeProblem(schema, data, parsed.error, within);
  return refuse(lead ? `${lead}. ${problem}` : problem);
}

/** For part of a stored file, where the refusal gives the place that someone could mend in an editor. */
export function parseStored<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  within: Path = [],
): z.output<Schema> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  const place = describePlace([...within, ...path]);
  return refuse(`That file is damaged (${place ? `${place}:` : 'it'} ${message}).`);
}
