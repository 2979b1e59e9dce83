/**
 * Spells a day and spells known. Each word is a spell level from 0: the class level at which the first of them comes,
 * then the second, and so on. `4:` before a word means that bonus spells alone can be cast from the 4th level.
 */
const table = (text: string) =>
  text.split(' ').map((word) => {
    const [steps = '', from] = word.split(':').reverse();
    const levels = steps === '-' ? [] : steps.split(',').map(Number);
    return { levels, from: from ? Number(from) : (levels[0] ?? Infinity) };
  });
export type SpellTable = ReturnType<typeof table>;

/** The book's spell tables and spell lists go by the names of the classes that they were written for. */
// prettier-ignore
export const spellTableNames = ['Adept', 'Assassin', 'Bard', 'Blackguard', 'Cleric', 'Druid', 'Paladin', 'Ranger', 'Sorcerer', 'Wizard'] as const;
export type SpellTableName = (typeof spellTableNames)[number];

/** For a casting class that names none. */
export const DEFAULT_SPELL_TABLE: SpellTableName = 'Wizard';

export interface SpellTables {
  perDay: SpellTable;
  /** Only for those who cast without preparing. */
  known?: SpellTable;
  /** It prepares from the spells that it has written down, not from its whole list. */
  spellbook?: true;
}

// prettier-ignore
const divine = table('1,1,1,2,4,7 1,2,4,7,11 3,4,6,9,13 5,6,8,11,15 7,8,10,13,17 9,10,12,15,19 11,12,14,17 13,14,16,19 15,16,18,20 17,18,19,20');
const martial = table('- 4:6,14,18 8:10,16,19 11:12,17,19 14:15,19,20');

// prettier-ignore
export const spellTables: Record<SpellTableName, SpellTables> = {
  Adept: { perDay: table('1,1,1 1,3,7 4:5,7,11 8:9,11,15 12:13,15,19 16:17,19') },
  Assassin: {
    perDay: table('- 1:2,3,4 3:4,5,6 5:6,7,8 7:8,9,10'),
    known: table('- 1,1,2,4 3,3,4,6 5,5,6,8 7,7,8,10'),
  },
  Blackguard: { perDay: table('- 1:2,7 3:4,9 5:6,10 7:8') },
  Bard: {
    perDay: table('1,1,2,14 2:3,4,5,15 4:5,6,8,16 7:8,9,11,17 10:11,12,14,18 13:14,15,17,19 16:17,18,19,20'),
    known: table('1,1,1,1,2,3 2,2,3,5,16 4,4,5,7,17 7,7,8,10,18 10,10,11,13,19 13,13,14,16,20 16,16,17,19'),
  },
  Cleric: { perDay: divine },
  Druid: { perDay: divine },
  Paladin: { perDay: martial },
  Ranger: { perDay: martial },
  Sorcerer: {
    perDay: table('1,1,1,1,1,2 1,1,1,2,3,4 4,4,4,5,6,7 6,6,6,7,8,9 8,8,8,9,10,11 10,10,10,11,12,13 12,12,12,13,14,15 14,14,14,15,16,17 16,16,16,17,18,19 18,18,18,19,20,20'),
    known: table('1,1,1,1,2,4,6,8,10 1,1,3,5,7 4,5,7,9,11 6,7,9,11 8,9,11,13 10,11,13,15 12,13,15 14,15,17 16,17,19 18,19,20'),
  },
  Wizard: {
    perDay: table('1,1,1,2 1,2,4,7 3,4,6,9 5,6,8,11 7,8,10,13 9,10,12,15 11,12,14,17 13,14,16,19 15,16,18,20 17,18,19,20'),
    spellbook: true,
  },
};

/** A table that is written row by row. A count never falls, and the last row holds for every later level. */
export const tableFromRows = (rows: readonly (readonly (number | null)[])[]): SpellTable =>
  Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, spellLevel) => {
    const column = rows.map((row) => row[spellLevel] ?? null);
    const reaching = (count: number) => column.findIndex((each) => each !== null && each >= count) + 1 || Infinity;
    const most = Math.max(0, ...column.map((each) => each ?? 0));
    return { levels: Array.from({ length: most }, (_, index) => reaching(index + 1)), from: reaching(0) };
  });

/** By spell level, with null where the class has none yet. */
export const rowAt = (spells: SpellTable, level: number): (number | null)[] =>
  spells.map(({ levels, from }) => (level < from ? null : levels.filter((each) => each <= level).length));

export const bonusSpells = (modifier: number, level: number): number =>
  level === 0 || modifier < level ? 0 : Math.floor((modifier - level) / 4) + 1;
