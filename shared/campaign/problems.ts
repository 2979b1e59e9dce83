import { refuse } from '../engine/refusal';
import type { z } from '../model/zod';

export type Path = readonly PropertyKey[];

/** An error's message, to go inside a sentence. */
export const causeOf = (error: unknown): string => (error as Error).message.replace(/\.$/, '');

const spaced = (key: string) => key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

export const describePlace = (path: Path): string =>
  path.map((key) => (typeof key === 'number' ? `number ${key + 1}` : spaced(String(key).slice(0, 60)))).join(' › ');

function complaint(issue: z.core.$ZodIssue | undefined): string {
  if (issue?.code === 'invalid_value' && issue.values.length > 8) return 'is not one of its choices';
  if (issue?.code === 'too_big' && issue.origin === 'string')
    return `is longer than ${issue.maximum.toLocaleString('en')} characters`;
  return (issue?.message ?? 'invalid').replace(/^./, (first) => first.toLowerCase());
}

/** The first thing wrong with some data, and where: "sheet › hp: too small". */
function describeProblem({ issues: [issue] }: z.ZodError, within: Path = []): string {
  const place = describePlace([...within, ...(issue?.path ?? [])]);
  const message = complaint(issue);
  return place ? `${place}: ${message}` : message;
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  lead: string,
  within?: Path,
): z.output<Schema> {
  const parsed = schema.safeParse(data);
  return parsed.success ? parsed.data : refuse(`${lead} (${describeProblem(parsed.error, within)}).`);
}
