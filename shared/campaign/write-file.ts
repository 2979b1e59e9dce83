import { FORMAT_VERSION } from './format';

type FileKind = 'campaign' | 'rules' | 'bestiary' | 'content';

/** A decoder leaves U+FFFD where it met bytes that are not UTF-8. A real one is escaped, so that a bare one tells. */
export const toJson = (value: unknown): string => JSON.stringify(value).replaceAll('\uFFFD', '\\ufffd');

export const writeFile = (kind: FileKind, contents: object, version = FORMAT_VERSION): string =>
  toJson({ format: 'rulezero', version, kind, ...contents });

/** A name that every file system takes. */
export function fileNameFor(name: string, suffix = ''): string {
  const words = name.replace(/[^\p{L}\p{M}\p{N}'’()_-]+/gu, ' ').trim();
  const stem = [...words].slice(0, 50).join('').trim() || 'Campaign';
  return `${stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1 campaign')}${suffix}.rulezero`;
}
