import { refuse } from '../engine/refusal';
import type { z } from '../model/zod';

export type Path = readonly PropertyKey[];

const spaced = (key: string) => key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

export const describePlace = (path: Path): string =>
  path.map((key) => (typeof key === 'number' ? `number ${key + 1}` : spaced(String(key).slice(0, 60)))).join(' › ');

/** The first thing wrong with some data, and where: "sheet › hp: too small". */
export function describeProblem({ issues: [issue] }: z.ZodError, within: Path = []): string {
  const place = describePlace([...within, ...(issue?.path ?? [])]);
  const tooManyToList = issue?.code === 'invalid_value' && issue.values.length > 8;
  const message = (tooManyToList ? 'is not one of its choices' : (issue?.message ?? 'invalid')).replace(/^./, (first) =>
    first.toLowerCase(),
  );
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
