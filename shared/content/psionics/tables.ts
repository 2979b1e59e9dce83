// The power points and the powers of the three classes that manifest, from 1st level to 20th.
import type { CharacterClass } from '../../model/content';

const column = (at: (level: number) => number) => Array.from({ length: 20 }, (_, index) => at(index + 1));

const FULL_POINTS = [2, 6, 11, 17, 25, 35, 46, 58, 72, 88, 106, 126, 147, 170, 195, 221, 250, 280, 311, 343];

export const manifestingTables = {
  Psion: {
    ability: 'int',
    points: FULL_POINTS,
    known: column((level) => (level <= 10 ? 1 + 2 * level : 6 + Math.floor(1.5 * level))),
    highest: column((level) => Math.min(9, Math.ceil(level / 2))),
  },
  'Psychic warrior': {
    ability: 'wis',
    points: [0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 35, 43, 51, 59, 67, 79, 91, 103, 115, 127],
    known: column((level) => level),
    highest: column((level) => Math.min(6, Math.ceil(level / 3))),
  },
  Wilder: {
    ability: 'cha',
    points: FULL_POINTS,
    known: column((level) => 1 + Math.floor(level / 2)),
    highest: column((level) => Math.max(1, Math.min(9, Math.floor(level / 2)))),
  },
} satisfies Record<string, CharacterClass['manifesting']>;
