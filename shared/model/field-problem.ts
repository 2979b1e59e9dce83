import { statNames } from './vocabulary';
import { sentenceCase } from './words';
import type { z } from './zod';

/** `casterLevel` as “caster level”. */
export const spaced = (key: string) => key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** What the screens call a field, where that is not its key in words. */
const labels: Record<string, string> = {
  ...statNames,
  hp: 'Hit points',
  hitPoints: 'Hit Die',
  xp: 'Experience',
  bab: 'Base attack',
  cr: 'Challenge Rating',
  dc: 'DC',
  copper: 'Coins',
  count: 'Number',
  className: 'Class',
  url: 'Picture',
};

/** In place of `instanceof`, which would load zod with the service's first script. */
const isOfType = <Schema extends z.ZodType>(schema: unknown, type: Schema['def']['type']): schema is Schema =>
  (schema as z.ZodType | undefined)?.def.type === type;

/** The schema of the field at `path`, unless a union or a formula lies on the way. */
function schemaAt(schema: unknown, path: readonly PropertyKey[]): unknown {
  const { innerType } = (schema as z.ZodOptional | undefined)?.def ?? {};
  // Optional, nullable, or with a default.
  if (innerType) return schemaAt(innerType, path);
  const [key, ...rest] = path;
  if (key === undefined) return schema;
  if (isOfType<z.ZodObject>(schema, 'object')) return schemaAt(schema.shape[String(key)], rest);
  if (isOfType<z.ZodArray>(schema, 'array')) return schemaAt(schema.element, rest);
  return isOfType<z.ZodRecord>(schema, 'record') ? schemaAt(schema.valueType, rest) : undefined;
}

/** Bounds beyond this only keep files sane, and would be noise in a sentence about the other bound. */
const WIDEST_RANGE = 100_000;

/** What a number's field takes, if it has a range worth telling. */
function rangeOf(field: unknown): string | null {
  if (!isOfType<z.ZodNumber>(field, 'number')) return null;
  const { minValue, maxValue, isInt } = field;
  if (minValue === null || maxValue === null || maxValue - minValue > WIDEST_RANGE) return null;
  const [least, most] = [minValue, maxValue].map((bound) => bound.toLocaleString('en').replace('-', '−'));
  return `must be a ${isInt ? 'whole ' : ''}number from ${least} to ${most}`;
}

/** A schema's complaint about the field `key`, with its label and range, as a sentence without its full stop. */
export function fieldProblem(schema: z.ZodType, { code, path, message }: z.core.$ZodIssue, key: string): string {
  const label = `“${Object.hasOwn(labels, key) ? labels[key] : sentenceCase(spaced(key.slice(0, 60)))}”`;
  // A formula's fault is a sentence of its own.
  if (code === 'custom') return /^(is|has|must) /.test(message) ? `${label} ${message}` : `${label}: ${message}`;
  return `${label} ${rangeOf(schemaAt(schema, path)) ?? message}`;
}
