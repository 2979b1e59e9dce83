import { refuse } from '../engine/refusal';
import type { z } from '../model/zod';

const spaced = (key: string) => key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** The first thing wrong with some data, and where: "sheet › hp: too small". */
export function describeProblem({ issues: [issue] }: z.ZodError): string {
  const place = issue?.path
    .map((key) => (typeof key === 'number' ? `number ${key + 1}` : spaced(String(key))))
    .join(' › ');
  const message = (issue?.message ?? 'invalid').replace(/^./, (first) => first.toLowerCase());
  return place ? `${place}: ${message}` : message;
}

export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, data: unknown, lead: string): z.output<Schema> {
  const parsed = schema.safeParse(data);
  return parsed.success ? parsed.data : refuse(`${lead} (${describeProblem(parsed.error)}).`);
}
