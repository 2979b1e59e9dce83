import type { DamageType } from '../../../model/vocabulary';
import { type Alignment } from '../stat-block';

/** Each row runs from wyrmling to great wyrm. */
interface Color {
  summary: string;
  environment: string;
  alignment: Alignment;
  subtype: string;
  /** A wyrmling's. Each age adds three. */
  hitDice: number;
  /** Initials. */
  sizes: string;
  cr: number[];
  str: number[];
  con: number[];
  int: number[];
  /** Absent: one more than Intelligence. */
  wis?: number[];
  /** Absent: the same as Intelligence. */
  cha?: number[];
  /** From young adult. */
  sr: number[];
  /** The age category at which it is a 1st-level sorcerer. */
  castsFrom: number;
  speed: number;
  /** When Medium to Huge. */
  fly: number;
  moves: string[];
  has: string[];
  immune: string;
  breath: [shape: 'cone' | 'line', dicePerAge: number, sides: number, energy: DamageType];
  spellLike: [fromCategory: number, name: string, spellLevel: number, uses: number | 'age'][];
}

// prettier-ignore
const builds = {
  slight: { sizes: 'TSMMLLHHHHGG', str: [11, 13, 15, 17, 19, 23, 27, 29, 31, 33, 35, 37], con: [13, 13, 15, 15, 17, 19, 21, 21, 23, 23, 25, 27] },
  sturdy: { sizes: 'SMMLLHHHHGGG', str: [13, 15, 17, 19, 23, 27, 29, 31, 33, 35, 37, 39], con: [13, 15, 15, 17, 19, 21, 21, 23, 23, 25, 27, 27] },
};

// prettier-ignore
const colors = {
  Black: { ...builds.slight, summary: 'A spiteful swamp dragon that spits a line of acid.', environment: 'Warm marshes', alignment: 'CE', subtype: 'water', hitDice: 4,
    cr: [3, 4, 5, 7, 9, 11, 14, 16, 18, 19, 20, 22], int: [8, 8, 10, 10, 12, 12, 14, 14, 16, 16, 18, 20], wis: [11, 11, 11, 11, 13, 13, 15, 15, 17, 17, 19, 21], sr: [17, 18, 21, 22, 23, 25, 26, 28], castsFrom: 5,
    speed: 60, fly: 150, moves: ['swim 60'], has: ['water breathing'], immune: 'acid', breath: ['line', 2, 4, 'acid'],
    spellLike: [[4, 'Darkness', 2, 3], [8, 'Plant growth', 3, 1], [10, 'Insect plague', 5, 3]] },
  Blue: { ...builds.sturdy, summary: 'A vain desert dragon that waits under the sand, then looses lightning.', environment: 'Temperate deserts', alignment: 'LE', subtype: 'earth', hitDice: 6,
    cr: [3, 4, 6, 8, 11, 14, 16, 18, 19, 21, 23, 25], int: [10, 10, 12, 14, 14, 16, 16, 18, 18, 20, 20, 22], sr: [19, 21, 22, 24, 25, 27, 29, 31], castsFrom: 4,
    speed: 40, fly: 150, moves: ['burrow 20'], has: [], immune: 'electricity', breath: ['line', 2, 8, 'electricity'],
    spellLike: [[6, 'Ventriloquism', 1, 3], [8, 'Hallucinatory terrain', 4, 1], [10, 'Veil', 6, 1], [12, 'Mirage arcana', 5, 1]] },
  Green: { ...builds.sturdy, summary: 'A forest dragon of lies and corrosive fumes.', environment: 'Temperate forests', alignment: 'LE', subtype: 'air', hitDice: 5,
    cr: [3, 4, 5, 8, 11, 13, 16, 18, 19, 21, 22, 24], int: [10, 10, 12, 14, 14, 16, 16, 18, 18, 20, 20, 22], sr: [19, 21, 22, 24, 25, 27, 28, 30], castsFrom: 4,
    speed: 40, fly: 150, moves: ['swim 40'], has: ['water breathing'], immune: 'acid', breath: ['cone', 2, 6, 'acid'],
    spellLike: [[6, 'Suggestion', 3, 3], [8, 'Plant growth', 3, 1], [10, 'Dominate person', 5, 3], [12, 'Command plants', 4, 1]] },
  Red: { summary: 'The greediest and fiercest of dragons, and all fire.', environment: 'Warm mountains', alignment: 'CE', subtype: 'fire', hitDice: 7,
    sizes: 'MLLLHHHGGGGC', str: [17, 21, 25, 29, 31, 33, 33, 35, 37, 39, 41, 45], con: [15, 17, 17, 19, 21, 21, 23, 25, 27, 29, 31, 31],
    cr: [4, 5, 7, 10, 13, 15, 18, 20, 21, 23, 24, 26], int: [10, 12, 12, 14, 14, 16, 18, 20, 22, 24, 24, 26], wis: [11, 13, 13, 15, 15, 19, 19, 21, 23, 25, 25, 27], sr: [19, 21, 23, 24, 26, 28, 30, 32], castsFrom: 3,
    speed: 40, fly: 150, moves: [], has: [], immune: 'fire', breath: ['cone', 2, 10, 'fire'],
    spellLike: [[4, 'Locate object', 2, 'age'], [8, 'Suggestion', 3, 3], [10, 'Find the path', 6, 1], [12, 'Discern location', 8, 1]] },
  White: { ...builds.slight, summary: 'A brutish hunter of the ice, the least of the dragons.', environment: 'Cold mountains', alignment: 'CE', subtype: 'cold', hitDice: 3,
    cr: [2, 3, 4, 6, 8, 10, 12, 15, 17, 18, 19, 21], int: [6, 6, 6, 8, 8, 10, 12, 12, 14, 14, 14, 18], wis: [11, 11, 11, 11, 11, 11, 13, 13, 15, 15, 15, 19], cha: [6, 6, 6, 8, 10, 12, 12, 12, 14, 14, 16, 18],
    sr: [16, 18, 20, 21, 23, 24, 25, 27], castsFrom: 6, speed: 60, fly: 200, moves: ['burrow 30', 'swim 60'], has: [], immune: 'cold', breath: ['cone', 1, 6, 'cold'],
    spellLike: [[4, 'Fog cloud', 2, 3], [6, 'Gust of wind', 2, 3], [10, 'Wall of ice', 4, 3], [12, 'Control weather', 7, 1]] },
  Brass: { ...builds.slight, summary: 'A talkative desert dragon that would rather put you to sleep.', environment: 'Warm deserts', alignment: 'CG', subtype: 'fire', hitDice: 4,
    cr: [3, 4, 6, 8, 10, 12, 15, 17, 19, 20, 21, 23], int: [10, 10, 12, 12, 14, 14, 16, 16, 18, 18, 20, 20], sr: [18, 20, 22, 24, 25, 27, 28, 30], castsFrom: 3,
    speed: 60, fly: 200, moves: ['burrow 30'], has: [], immune: 'fire', breath: ['line', 1, 6, 'fire'],
    spellLike: [[4, 'Endure elements', 1, 3], [6, 'Suggestion', 3, 1], [8, 'Control winds', 5, 1], [10, 'Control weather', 7, 1]] },
  Bronze: { ...builds.sturdy, summary: 'A coastal dragon, curious about ships and just wars.', environment: 'Temperate hills', alignment: 'LG', subtype: 'water', hitDice: 6,
    cr: [3, 5, 7, 9, 12, 15, 17, 19, 20, 22, 23, 25], int: [14, 14, 16, 18, 18, 20, 20, 22, 22, 24, 26, 26], sr: [20, 22, 23, 25, 26, 28, 29, 31], castsFrom: 3,
    speed: 40, fly: 150, moves: ['swim 60'], has: ['water breathing'], immune: 'electricity', breath: ['line', 2, 6, 'electricity'],
    spellLike: [[6, 'Create food and water', 3, 3], [6, 'Fog cloud', 2, 3], [8, 'Detect thoughts', 2, 3], [10, 'Control water', 6, 3], [12, 'Control weather', 7, 1]] },
  Copper: { ...builds.slight, summary: 'A hill dragon that loves riddles and pranks.', environment: 'Warm hills', alignment: 'CG', subtype: 'earth', hitDice: 5,
    cr: [3, 5, 7, 9, 11, 14, 16, 19, 20, 22, 23, 25], int: [12, 12, 14, 14, 16, 16, 18, 18, 20, 20, 22, 22], sr: [19, 21, 23, 25, 26, 28, 29, 31], castsFrom: 3,
    speed: 40, fly: 150, moves: [], has: [], immune: 'acid', breath: ['line', 2, 4, 'acid'],
    spellLike: [[6, 'Stone shape', 4, 2], [8, 'Transmute rock to mud', 5, 1], [10, 'Wall of stone', 5, 1], [12, 'Move earth', 6, 1]] },
  Gold: { summary: 'The wisest and mightiest of dragons, often met in disguise.', environment: 'Warm plains', alignment: 'LG', subtype: 'fire', hitDice: 8,
    sizes: 'MLLLHHHGGGCC', str: [17, 21, 25, 29, 31, 33, 35, 39, 41, 43, 45, 47], con: [15, 17, 17, 19, 21, 21, 23, 25, 27, 29, 31, 33],
    cr: [5, 7, 9, 11, 14, 16, 19, 21, 22, 24, 25, 27], int: [14, 16, 16, 18, 18, 20, 20, 24, 26, 28, 30, 32], sr: [21, 23, 25, 27, 28, 30, 31, 33], castsFrom: 3,
    speed: 60, fly: 200, moves: ['swim 60'], has: ['water breathing'], immune: 'fire', breath: ['cone', 2, 10, 'fire'],
    spellLike: [[4, 'Bless', 1, 3], [8, 'Geas/quest', 6, 1], [10, 'Sunburst', 8, 1], [12, 'Foresight', 9, 1]] },
  Silver: { summary: 'A cloud-walking dragon that is fond of mortal company.', environment: 'Temperate mountains', alignment: 'LG', subtype: 'cold', hitDice: 7,
    sizes: 'SMMLLHHHHGGC', str: [13, 15, 17, 19, 23, 27, 29, 31, 33, 35, 39, 43], con: [13, 15, 15, 17, 19, 21, 21, 23, 23, 25, 29, 31],
    cr: [4, 5, 7, 10, 13, 15, 18, 20, 21, 23, 24, 26], int: [14, 14, 16, 18, 18, 20, 20, 22, 24, 26, 28, 30], sr: [20, 22, 24, 26, 27, 29, 30, 32], castsFrom: 3,
    speed: 40, fly: 150, moves: [], has: [], immune: 'acid, cold', breath: ['cone', 2, 8, 'cold'],
    spellLike: [[4, 'Feather fall', 1, 2], [6, 'Fog cloud', 2, 3], [8, 'Control winds', 5, 3], [10, 'Control weather', 7, 1], [12, 'Reverse gravity', 7, 1]] },
} satisfies Record<string, Color>;

export type DragonColor = keyof typeof colors;
export const dragonColors: Record<DragonColor, Color> = colors;
