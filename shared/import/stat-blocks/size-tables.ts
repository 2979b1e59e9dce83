/** Vermin, vipers and elementals share one set of paragraphs, with a table of DCs and damage for each size. */

import { sizes } from '../../model/vocabulary';
import type { Description } from './descriptions';
import { DICE } from './phrases';
import type { Reading } from './reading';

/** Elementals have two more rows above Huge, which go by name. */
const grades = ['Greater', 'Elder', ...sizes];
const grade = `\\b(?:${grades.join('|')})\\b`;
const measures = String.raw`(?: [\d/–-]+ (?:ft|lb)\.)`;
const damage = String.raw`${DICE}(?: (?:Str|Dex|Con|Int|Wis|Cha)\b)?|\d (?:Str|Dex|Con|Int|Wis|Cha)\b`;
const row = `(${grade})${measures}{0,2} (\\d{1,2})\\b(?: (${damage}))?${measures}?`;
const rowPattern = new RegExp(row, 'g');
const tablePattern = new RegExp(`(?:Fort|Ref|Will|Save)\\w* DC\\b[A-Za-z ]{0,60}?(?: ${row}){2,}`, 'g');
/** How far before its DC column a table's heading can name the ability. */
const HEADING = 60;

const gradePattern = new RegExp(grade, 'gi');
const family = (name: string) =>
  name
    .replace(gradePattern, '')
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.sort()
    .join(' ');

/** A family too wide for one table is printed as several, and its paragraphs stand under the last. */
export function familyDescriptions(blocks: { name: string; descriptions: Description[] }[], index: number) {
  const own = blocks[index]?.descriptions ?? [];
  const kin = family(blocks[index]?.name ?? '');
  for (let at = index; at < Math.min(blocks.length, index + grades.length); at++) {
    const { name, descriptions } = blocks[at] as (typeof blocks)[number];
    if (at > index && (name === blocks[index]?.name || family(name) !== kin)) break;
    if (descriptions.some((each) => each.name)) return at === index ? own : [...own, ...descriptions];
  }
  return own;
}

/** This creature's line in the table that an ability's paragraph refers to. */
export function sizeRow({ descriptions, fields }: Reading, name: string, paragraph: string) {
  if (!/\btable\b|\bvar(?:y|ies) (?:by|with) [^.]*\bsize/.test(paragraph)) return undefined;
  const tables = descriptions.flatMap((under) =>
    Array.from(under.text.matchAll(tablePattern), ({ 0: text, index }) => ({
      text,
      heading: under.text.slice(Math.max(0, index - HEADING), index).toLowerCase(),
      own: under.text === paragraph,
    })),
  );
  const table =
    tables.find(({ heading }) => heading.includes(name.toLowerCase())) ??
    tables.find(({ own }) => own) ??
    (tables.length === 1 ? tables[0] : undefined);
  const rows = [...(table?.text.matchAll(rowPattern) ?? [])];
  const words = fields.header?.toLowerCase().match(gradePattern) ?? [];
  const [found] = grades
    .filter((each) => words.some((word) => word === each.toLowerCase()))
    .flatMap((each) => rows.filter(([, label]) => label === each));
  return found && { dc: Number(found[2]), damage: found[3] };
}
