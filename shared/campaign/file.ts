import { refuse } from '../engine/refusal';
import { z } from '../model/zod';
import { FORMAT_VERSION } from './format';
import { MOST_FILE_BYTES, MOST_NESTING, tooLarge } from './limits';
import { migrate } from './migrate';
import { describePlace, parseStored, type Path } from './problems';

const headerSchema = z.looseObject({ format: z.literal('rulezero'), version: z.int().min(1), kind: z.string() });
export type RuleZeroFile = z.infer<typeof headerSchema>;

function lineAndColumn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function parseJson(text: string): unknown {
  if (text.length > MOST_FILE_BYTES) refuse(tooLarge);
  if (text === '') refuse('That file is empty.');
  if (/\0r\0u\0l\0e\0z\0e\0r\0o/.test(text.slice(0, 200))) refuse('That file was saved as UTF-16. Save it as UTF-8.');
  if (!text.includes('"rulezero"')) refuse('That is not a Rule Zero file.');
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) refuse(`That file is not UTF-8 text (${lineAndColumn(text, garbled)}). Save it as UTF-8.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = Number(/position (\d+)/.exec(message)?.[1]);
    if (position >= text.length || /end of (JSON|data)/.test(message)) {
      refuse(`That file is cut short: it stops at ${lineAndColumn(text, text.length)}.`);
    }
    const place = Number.isNaN(position) ? '' : ` at ${lineAndColumn(text, position)}`;
    refuse(`That file is damaged${place}: ${message.replace(/ (in JSON )?at position.*/s, '').replace(/\s+/g, ' ')}.`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The first path that `search` finds under `parent`. An array is counted through, since `for…in` is slow on one. */
function firstPath(
  parent: Record<string, unknown>,
  search: (child: unknown, key: string | number) => Path | undefined,
): Path | undefined {
  if (Array.isArray(parent)) {
    for (let index = 0; index < parent.length; index++) {
      const path = search(parent[index], index);
      if (path) return [index, ...path];
    }
  } else {
    for (const key in parent) {
      const path = search(parent[key], key);
      if (path) return [key, ...path];
    }
  }
}

function tooDeep(value: unknown, depth: number): Path | undefined {
  if (!isObject(value)) return;
  return depth > MOST_NESTING ? [] : firstPath(value, (child) => tooDeep(child, depth + 1));
}

/**
 * Reads as far as the header, and brings the rest up to this release's format. Throws a `Refusal` that names the cause.
 * `complete` may change the file first, while it is still in the format that it was written in.
 */
export function readFile(text: string, complete?: (file: Record<string, unknown>) => void): RuleZeroFile {
  const json = parseJson(text.replace(/^\uFEFF/, '').trimEnd());
  if (!isObject(json) || json.format !== 'rulezero') refuse('That is not a Rule Zero file.');
  const { version } = parseStored(headerSchema, json);
  if (version > FORMAT_VERSION) {
    refuse(`That file is from a newer release of Rule Zero (format ${version}). Update the app to open it.`);
  }
  const deep = tooDeep(json, 1);
  if (deep) refuse(`That file is nested more than ${MOST_NESTING} deep (${describePlace(deep.slice(0, 6))} › …).`);
  complete?.(json);
  return migrate(json, version) as RuleZeroFile;
}

/** Where the first field is that parsing left out. */
function droppedField(raw: unknown, parsed: unknown): Path | undefined {
  if (!isObject(raw) || !isObject(parsed)) return;
  return firstPath(raw, (child, key) => {
    if (child === undefined) return;
    return Object.hasOwn(parsed, key) ? droppedField(child, parsed[key]) : [];
  });
}

export type OnUnknownField = (place: string) => void;

const refuseUnknownField: OnUnknownField = (place) =>
  refuse(
    `That file has a field that this release does not know (${place}), and importing would lose it. Update the app, or take the field out.`,
  );

/** Validates a part of a file, of which nothing may be lost in silence. `within` is its place in the file. */
export function readPart<Schema extends z.ZodType>(
  schema: Schema,
  part: unknown,
  within: Path = [],
  onUnknownField = refuseUnknownField,
): z.output<Schema> {
  const parsed = parseStored(schema, part, within);
  const dropped = droppedField(part, parsed);
  if (dropped)
    onUnknownField(
      [describePlace([...within, ...dropped.slice(0, -1)]), `“${String(dropped.at(-1)).slice(0, 60)}”`]
        .filter(Boolean)
        .join(' › '),
    );
  return parsed;
}

/** What a file holds besides its header. */
export const bodyOf = ({ format, version, kind, ...body }: RuleZeroFile): Record<string, unknown> => body;
