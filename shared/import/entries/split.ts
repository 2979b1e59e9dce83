// Finds where each entry of a chapter begins and ends.
import type { BookEntry, BookKind } from '../../model/book-entry';
import { disciplines, isLabelled, schoolIn } from './header';
import { linesOf, type Line } from './lines';

/** The closing line of a magic item. */
export const ITEM_LINE = /^(?:faint|moderate|strong|overwhelming|no aura)\b[^;]{0,120}[;,] ?[CM]L \d/i;
const BENEFIT = /^benefits? ?:/i;
const FEAT_PART = /^(?:prerequisites?|benefits?|normal|special) ?:/i;
const TYPED_NAME = /^([^[\]:.]{2,60}?) ?(\[[^\]]{2,60}\])$/;
const RUN_IN = /^(\p{Lu}[^:.]{1,60}): (.+)/u;
/** The book and the page, as rules sites print them under a name. */
const CITATION = /^\((.*?)(?:, p\. ?\d+)?\)$/;
const SMALL_WORDS = /^(?:of|the|and|or|to|from|with|in|into|against|a|an|on|for)$/;

interface Start {
  kind: BookKind;
  /** The line of its name. */
  at: number;
  name: string;
  /** What that line holds after the name. */
  lead?: string;
  source?: string;
  /** Its last line, where the layout marks one. */
  last?: number;
}

const isTitle = (text: string) =>
  text.length <= 70 &&
  /^[\p{L}\d+]/u.test(text) &&
  !/[.:;!?]$/.test(text) &&
  !isLabelled(text) &&
  !FEAT_PART.test(text);
const isInTitleCase = (text: string) =>
  text.split(' ').every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word));

/** Books set names in capitals. */
function inTitleCase(name: string): string {
  if (name !== name.toUpperCase()) return name;
  return name
    .toLowerCase()
    .replace(/[\p{L}’']+/gu, (word, at: number) =>
      /^[ivx]+$/.test(word)
        ? word.toUpperCase()
        : at > 0 && SMALL_WORDS.test(word)
          ? word
          : word[0]?.toUpperCase() + word.slice(1),
    );
}

class Chapter {
  constructor(private readonly lines: readonly Line[]) {}

  private text(at: number): string {
    return this.lines[at]?.text ?? '';
  }

  /** The nearest line that is not blank. */
  private beside(at: number, step: 1 | -1): number {
    do at += step;
    while (this.lines[at]?.text === '');
    return at;
  }

  private titled(kind: BookKind, at: number): Start | undefined {
    const [, source] = CITATION.exec(this.text(at)) ?? [];
    if (source) at = this.beside(at, -1);
    const name = this.text(at).replaceAll('*', '');
    return isTitle(name) ? { kind, at, name, source } : undefined;
  }

  /** A name, a school, and then the line “Level:”. The school's descriptors may have a line to themselves. */
  private spellAt(level: number): Start | undefined {
    let school = this.beside(level, -1);
    if (
      !schoolIn(this.text(school)) &&
      /[\])]$/.test(this.text(school)) &&
      schoolIn(this.text(this.beside(school, -1)))
    )
      school = this.beside(school, -1);
    const found = schoolIn(this.text(school));
    const ahead = this.lines.slice(level, level + 24).map(({ text }) => text);
    const isPower = found ? disciplines.includes(found) : ahead.some((text) => /\b(power points|display):/i.test(text));
    const kind = isPower ? 'powers' : 'spells';
    // A spell may itself be called Divination.
    const named = found && this.titled(kind, this.beside(school, -1));
    if (named || found) return named || undefined;
    const hasHeader = /\d/.test(this.text(level)) && isLabelled(this.text(this.beside(level, 1)));
    return hasHeader ? this.titled(kind, school) : undefined;
  }

  private featAt(benefit: number, from: number): Start | undefined {
    const above = Array.from({ length: Math.min(30, benefit - from) }, (_, index) => benefit - 1 - index);
    const at =
      above.find((line) => this.lines[line]?.heading || TYPED_NAME.test(this.text(line))) ??
      above.find((line) => isTitle(this.text(line)) && isInTitleCase(this.text(line)));
    if (at === undefined) return undefined;
    const [, name = this.text(at), lead] = TYPED_NAME.exec(this.text(at)) ?? [];
    return { kind: 'feats', at, name, lead };
  }

  /** Its name leads a paragraph or heads it, and its aura and price close it. */
  private itemClosedAt(closing: number, from: number, followsItem: boolean): Start | undefined {
    const above = Array.from({ length: Math.min(120, closing - from) }, (_, index) => closing - 1 - index);
    const nameIn = (line: number) => RUN_IN.exec(this.text(line))?.[1] ?? this.text(line);
    const named = above.filter(
      (line) => isTitle(nameIn(line)) && isInTitleCase(nameIn(line)) && !/^Table\b/.test(nameIn(line)),
    );
    const marked = named.find((line) => this.lines[line]?.heading || this.lines[line]?.bold);
    const at =
      marked ?? (followsItem ? named.at(-1) : (named.find((line) => RUN_IN.test(this.text(line))) ?? named[0]));
    if (at === undefined) return undefined;
    let last = closing;
    while (this.text(last + 1) && !/\.$/.test(this.text(last))) last++;
    if (this.text(last + 1) && /^(\d|\p{Ll}|Weight|Cost)/u.test(this.text(last + 1))) last++;
    return { kind: 'items', at, name: nameIn(at), lead: RUN_IN.exec(this.text(at))?.[2], last };
  }

  starts(): Start[] {
    const starts: Start[] = [];
    let from = 0;
    for (const [at, { text }] of this.lines.entries()) {
      if (at < from) continue;
      const start = /^level ?:/i.test(text)
        ? this.spellAt(at)
        : BENEFIT.test(text)
          ? this.featAt(at, from)
          : ITEM_LINE.test(text)
            ? this.itemClosedAt(at, from, starts.at(-1)?.kind === 'items')
            : /^(market )?price( \(item level\))? ?:/i.test(text)
              ? this.titled('items', this.beside(at, -1))
              : undefined;
      if (!start || start.at < from) continue;
      starts.push(start);
      from = (start.last ?? at) + 1;
    }
    return starts;
  }

  /** An entry also ends at a heading that is as high as its own. */
  endOf({ at, last }: Start, next: number): number {
    if (last !== undefined) return Math.min(last + 1, next);
    const own = this.lines[at]?.heading ?? 0;
    const found = this.lines.slice(at + 1, next).findIndex(({ heading = Infinity }) => heading <= own);
    return found < 0 ? next : at + 1 + found;
  }
}

/** A chapter of rings lists “Invisibility”, and means the ring. */
function itemName(name: string, text: string): string {
  const [, made] = /\b(?:Forge|Craft) (Ring|Rod|Staff)\b/.exec(text) ?? [];
  return made && !new RegExp(made, 'i').test(name) ? `${made} of ${name}` : name;
}

export interface Split {
  entries: BookEntry[];
  /** The lines that belong to no entry. */
  skipped: string[];
}

/** The spells, powers, feats and items in text, Markdown or HTML. */
export function splitEntries(pasted: string): Split {
  const lines = linesOf(pasted);
  const chapter = new Chapter(lines);
  const starts = chapter.starts();
  const between = (from: number, to: number) => lines.slice(from, to).map(({ text }) => text);
  const skipped = [between(0, starts[0]?.at ?? lines.length)];
  const entries = starts.map((start, index): BookEntry => {
    const next = starts[index + 1]?.at ?? lines.length;
    const end = chapter.endOf(start, next);
    skipped.push(between(end, next));
    const { kind, at, lead = '', source = '' } = start;
    const body = between(at + 1, end).filter((line) => !source || CITATION.exec(line)?.[1] !== source);
    const text = [lead, ...body]
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    const name = inTitleCase(start.name.trim());
    return { kind, name: kind === 'items' ? itemName(name, text) : name, source: source.slice(0, 300), text };
  });
  return { entries, skipped: skipped.flat().filter(Boolean) };
}
