/** A row for each class level, with null where there are no spells of that level. */
export type SpellRows = (number | null)[][];

const LEVEL = /^\d+(st|nd|rd|th|:)$/i;
/** A count, perhaps with the domain spell or a footnote's mark after it, or a dash. */
const CELL = /^(?:(\d+)(?:\+\d)?\D?|[-–—−]*)$/;

/**
 * Spells a day or spells known, as they are copied from a book or a spreadsheet. Headings and the level before each row
 * are left out. Of a whole class table, with its attack bonuses and features, the figures at the end of each row are taken.
 */
export function readSpellRows(text: string): SpellRows {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const bare = line.replace(/^\s*\||\|\s*$/g, '');
    const words = (/[\t|]/.test(bare) ? bare.split(/[\t|]/) : bare.trim().split(/[\s,;/]+/)).map((word) => word.trim());
    const cells = words.slice(words.findLastIndex((word) => !CELL.test(word) || LEVEL.test(word)) + 1);
    const isRule = cells.every((cell) => !cell || /^--+$/.test(cell));
    return isRule ? [] : [cells.map((cell) => (/^\d/.test(cell) ? parseInt(cell) : null))];
  });
}
