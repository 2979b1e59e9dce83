// A campaign that its own schema refuses would still play, but no export or backup of it would ever open again.
import { storedDocumentSchema } from '../model/documents';
import { stateSchema, type State } from '../model/state';
import { z } from '../model/zod';
import { isObject } from './file';
import type { Played } from './play';
import { parseOrRefuse, type Path } from './problems';

const lead = 'That would go past what a campaign’s file can hold, so it has not happened';

const bare = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodNullable ? bare(schema.unwrap() as z.ZodType) : schema;

/** A draft leaves what it did not change as the same object, so only what changed is parsed. */
function check(schema: z.ZodType, before: unknown, after: unknown, path: Path): void {
  const parent = bare(schema);
  if (isObject(before) && isObject(after) && (parent instanceof z.ZodObject || parent instanceof z.ZodRecord)) {
    const isRecord = parent instanceof z.ZodRecord;
    for (const key in isRecord ? after : parent.shape) {
      if (before[key] === after[key] || (isRecord && after[key] === undefined)) continue;
      if (isRecord && !(key in before)) parseOrRefuse(parent.keyType as z.ZodType, key, lead, path);
      check(isRecord ? parent.valueType : parent.shape[key], before[key], after[key], [...path, key]);
    }
  } else parseOrRefuse(schema, isObject(after) ? JSON.parse(JSON.stringify(after)) : after, lead, path);
}

/** Refuses a command whose result could be written to a file and not read back. */
export function assertValid(before: State, { session, done }: Played): void {
  check(stateSchema, before, session.state, []);
  for (const document of done?.documents ?? [])
    if (document.value) parseOrRefuse(storedDocumentSchema, document, lead, [document.kind]);
}
