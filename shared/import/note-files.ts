// Notes as a folder of Markdown files, in the form that Obsidian and its like keep.
import { noteSchema } from '../model/documents';
import { embedPattern, linkPattern, linkTo } from '../model/links';
import { fold } from '../model/words';

interface Note {
  title: string;
  text: string;
  night: string | null;
}

/** What a link may lead to, besides the names that the campaign has already. */
export interface Filed {
  /** As a link is tied to it, such as `Note:n1`. */
  id: string;
  label: string;
  path: string;
}

const FRONT_MATTER = /^---\n((?:.*\n)*?)---(?:\n+|$)/;
const DATE = /\d{4}-\d\d-\d\d/;

const fileOf = (path: string) => path.split(/[\\/]/).at(-1) ?? '';
const stemOf = (path: string) => fileOf(path).replace(/\.(md|markdown|txt)$/i, '');
const isDate = (text = '') => noteSchema.shape.night.safeParse(text).success;

export const isNoteFile = (path: string): boolean => /\.(md|markdown|txt)$/i.test(path);

/** A note's title and night come from its front matter, or else from its file's name. Other front matter stays in the text. */
export function readNoteFile(path: string, contents: string): Note {
  const fields: Record<string, string> = {};
  const text = contents.replace(/\r\n?/g, '\n').replace(FRONT_MATTER, (_, lines: string) => {
    const others = lines.replace(/^(title|night|date): *(.*)\n/gim, (line, key: string, value: string) => {
      const plain = value.trim().replace(/^(["'])(.*)\1$/, '$2');
      const field = key.toLowerCase() === 'title' ? 'title' : 'night';
      if (field === 'night' && !isDate(plain)) return line;
      fields[field] = plain;
      return '';
    });
    return others && `---\n${others}---\n\n`;
  });
  const night = [fields.night, DATE.exec(stemOf(path))?.[0]].find(isDate) ?? null;
  return { title: (fields.title || stemOf(path)).trim().slice(0, 200) || 'Notes', text, night };
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Writes every link to another of the files as the journal does, and says what each stands for. Other links stay as typed. */
export function withJournalLinks(text: string, filed: readonly Filed[]) {
  const links: { name: string; id: string }[] = [];
  function rewrite(written: string, mark: string, address: string, words: string | undefined): string {
    const wanted = `/${fold(
      decoded(address)
        .replace(/#.*|^(\.\.?\/)+/g, '')
        .replace(/\.md$/i, ''),
    )}`;
    const target = filed.find(({ path }) => `/${fold(path.replace(/\.(md|markdown|txt)$/i, ''))}`.endsWith(wanted));
    if (!target) return written;
    links.push({ name: target.label, id: target.id });
    if (mark && target.id.startsWith('Picture:')) return `!${linkTo(target)}`;
    return words && fold(words) !== fold(target.label) ? `${words} (${linkTo(target)})` : linkTo(target);
  }
  const rewritten = text.replace(
    /(!?)(?:\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]|\[([^[\]]*)\]\(<?([^()<>:]+)>?\))/g,
    (written, mark: string, name?: string, alias?: string, words?: string, address = '') =>
      rewrite(written, mark, name ?? address, alias ?? words),
  );
  return { text: rewritten, links };
}

/** Gives each thing a file name that every system allows and that no other has. */
export function fileNamer(): (label: string, extension: string) => string {
  const taken = new Set<string>();
  return (label, extension) => {
    const stem = label
      .replace(/[\p{Cc}<>:"/\\|?*#^[\]]/gu, '_')
      .replace(/^\.|[. ]$/g, '_')
      .slice(0, 80);
    for (let copy = 1; ; copy++) {
      const path = `${stem}${copy > 1 ? ` (${copy})` : ''}.${extension}`;
      if (!taken.has(fold(path))) return (taken.add(fold(path)), path);
    }
  };
}

/** `pathOf` gives the file that a name in the note stands for, if it has one. */
export function writeNoteFile(
  { title, text, night }: Note,
  path: string,
  pathOf: (name: string) => string | undefined,
): string {
  const fields = [stemOf(path) !== title && `title: "${title}"`, night && `night: ${night}`].filter(Boolean);
  const linked = text
    .replace(embedPattern, (embed, name: string) => (pathOf(name) ? `![[${pathOf(name)}]]` : embed))
    .replace(linkPattern, (link, name: string) => {
      const stem = pathOf(name)?.replace(/\.md$/, '');
      return stem === undefined || stem === name ? link : `[[${stem}|${name}]]`;
    });
  return fields.length > 0 ? `---\n${fields.join('\n')}\n---\n\n${linked}` : linked;
}
