// Centipedes, scorpions and spiders, each in seven sizes.
import { abilityModifier, sizes, type Size } from '../../../model/vocabulary';
import { web } from '../abilities/brute-force';
import { monster, type Monster } from '../monster';
import { constrict, poison } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import { bite, claw, grab, sting, two } from '../weapons';
import { leftovers } from './words';

type Row = [
  size: Size,
  cr: number,
  hd: StatBlock['hd'],
  speed: number,
  ac: StatBlock['ac'],
  bab: StatBlock['bab'],
  toHit: number,
  damage: string,
  saves: StatBlock['saves'],
  body: [str: number, dex: number, con: number],
  venom: [dc: number, amount: string],
  skills: string,
  advancement?: string,
];

const groups: Partial<Record<Size, string>> = { Tiny: '8–16', Small: '2–11', Gargantuan: 'Alone', Colossal: 'Alone' };
const isUpTo = (size: Size, largest: Size) => sizes.indexOf(size) <= sizes.indexOf(largest);

function common([size, cr, hd, , ac, bab, , , saves, body, , skills, advancement]: Row, finesseUpTo: Size) {
  return {
    cr,
    is: ['N', size, 'Vermin'],
    aligned: 'always',
    hd,
    init: abilityModifier(body[1]),
    ac,
    bab,
    saves,
    scores: [...body, null, 10, 2],
    skills,
    ...(isUpTo(size, finesseUpTo) && { feats: 'Weapon Finesse', bonusFeats: 'Weapon Finesse' }),
    organization: groups[size] ?? 'Alone, or 2–5',
    ...(advancement && { advancement: `${advancement} ${size}` }),
  } satisfies Partial<StatBlock>;
}

// prettier-ignore
const centipedes: Row[] = [
  ['Tiny', 1 / 8, ['1/4d8', 1], 20, [14, 14, 12], [0, -13], 4, '1d3-5', [2, 2, 0], [1, 15, 10], [10, '1'], 'climb 10, hide 18, spot 4'],
  ['Small', 1 / 4, ['1/2d8', 2], 30, [14, 13, 12, 1], [0, -7], 3, '1d4-3', [2, 2, 0], [5, 15, 10], [10, '1d2'], 'climb 10, hide 14, spot 4'],
  ['Medium', 1 / 2, ['1d8', 4], 40, [14, 12, 12, 2], [0, -1], 2, '1d6-1', [2, 2, 0], [9, 15, 10], [10, '1d3'], 'climb 10, hide 10, spot 4'],
  ['Large', 1, ['3d8', 13], 40, [14, 11, 12, 3], [2, 7], 3, '1d8+1', [3, 3, 1], [13, 15, 10], [11, '1d4'], 'climb 10, hide 6, spot 4', '4-5'],
  ['Huge', 2, ['6d8+6', 33], 40, [16, 10, 14, 6], [4, 15], 5, '2d6+4', [6, 4, 2], [17, 15, 12], [14, '1d6'], 'climb 11, hide 2, spot 4', '7-11'],
  ['Gargantuan', 6, ['12d8+12', 66], 40, [18, 8, 16, 10], [9, 27], 11, '2d8+9', [9, 6, 4], [23, 15, 12], [17, '1d8'], 'climb 14, hide -2, spot 4', '17-23'],
  ['Colossal', 9, ['24d8+24', 132], 40, [19, 3, 18, 16], [18, 42], 18, '4d6+12', [15, 9, 8], [27, 13, 12], [23, '2d6'], 'climb 16, hide -7, spot 4', '25-48'],
];

/** Each with the damage of its sting. */
// prettier-ignore
const scorpions: [string, ...Row][] = [
  ['1d2-4', 'Tiny', 1 / 4, ['1/2d8+2', 4], 20, [14, 12, 14, 2], [0, -8], 2, '1d2-4', [4, 0, 0], [3, 10, 14], [12, '1'], 'climb 0, hide 12, spot 4'],
  ['1d3-1', 'Small', 1 / 2, ['1d8+2', 6], 30, [14, 11, 14, 3], [0, -4], 1, '1d3-1', [4, 0, 0], [9, 10, 14], [12, '1d2'], 'climb 3, hide 8, spot 4'],
  ['1d4', 'Medium', 1, ['2d8+4', 13], 40, [14, 10, 14, 4], [1, 2], 2, '1d4+1', [5, 0, 0], [13, 10, 14], [13, '1d3'], 'climb 5, hide 4, spot 4', '3-4'],
  ['1d6+2', 'Large', 3, ['5d8+10', 32], 50, [16, 9, 16, 7], [3, 11], 6, '1d6+4', [6, 1, 1], [19, 10, 14], [14, '1d4'], 'climb 8, hide 0, spot 4', '6-9'],
  ['2d4+3', 'Huge', 7, ['10d8+30', 75], 50, [20, 8, 20, 12], [7, 21], 11, '1d8+6', [10, 3, 3], [23, 10, 16], [18, '1d6'], 'climb 10, hide -4, spot 4', '11-19'],
  ['2d6+5', 'Gargantuan', 10, ['20d8+60', 150], 50, [24, 6, 24, 18], [15, 37], 21, '2d6+10', [15, 6, 6], [31, 10, 16], [23, '1d8'], 'climb 14, hide -8, spot 4', '21-39'],
  ['2d8+6', 'Colossal', 12, ['40d8+120', 300], 50, [26, 1, 26, 25], [30, 58], 34, '2d8+12', [25, 12, 13], [35, 8, 16], [33, '1d10'], 'climb 16, hide -12, spot 4', '41-60'],
];

const spiderSkills = (climb: number, hide: number, jump: number, spot = 4) =>
  `climb ${climb}, hide ${hide} (${hide + 4} in its web), jump ${jump} (${jump + 10} as a hunter), spot ${spot} (${spot + 4} as a hunter)`;

/** Each with the hit points of its web. */
// prettier-ignore
const spiders: [number, ...Row][] = [
  [2, 'Tiny', 1 / 4, ['1/2d8', 2], 20, [15, 15, 12], [0, -12], 5, '1d3-4', [2, 3, 0], [3, 17, 10], [10, '1d2'], spiderSkills(11, 15, -4)],
  [4, 'Small', 1 / 2, ['1d8', 4], 30, [14, 14, 11], [0, -6], 4, '1d4-2', [2, 3, 0], [7, 17, 10], [10, '1d3'], spiderSkills(11, 11, -2)],
  [6, 'Medium', 1, ['2d8+2', 11], 30, [14, 13, 11, 1], [1, 1], 4, '1d6', [4, 3, 0], [11, 17, 12], [12, '1d4'], spiderSkills(11, 7, 0), '3'],
  [12, 'Large', 2, ['4d8+4', 22], 30, [14, 12, 11, 2], [3, 9], 4, '1d8+3', [5, 4, 1], [15, 17, 12], [13, '1d6'], spiderSkills(11, 3, 2), '5-7'],
  [14, 'Huge', 5, ['8d8+16', 52], 30, [16, 11, 13, 5], [6, 18], 9, '2d6+6', [8, 5, 2], [19, 17, 14], [16, '1d8'], spiderSkills(12, -1, 4), '9-15'],
  [16, 'Gargantuan', 8, ['16d8+32', 104], 30, [19, 9, 16, 10], [12, 31], 15, '2d8+10', [12, 8, 5], [25, 17, 14], [20, '2d6'], spiderSkills(14, -5, 7), '17-31'],
  [18, 'Colossal', 11, ['32d8+64', 208], 30, [22, 4, 20, 18], [24, 50], 26, '4d6+15', [20, 12, 10], [31, 15, 14], [28, '2d8'], spiderSkills(16, -10, 10, 7), '33-60'],
];

const sprawl = (size: Size) => size === 'Colossal' && { space: 40, reach: 30 };

// prettier-ignore
export const monstrousVermin: Monster[] = [
  ...centipedes.map((row) => monster(`${row[0]} Monstrous Centipede`, 'Underground', 'A crawler with a numbing bite.', () => {
    const [, , , speed, , , toHit, damage, , , [dc, amount]] = row;
    return { ...common(row, 'Large'), description: 'It bites anything that looks like food, and climbs by the better of Strength and Dexterity.',
      speed: `${speed}, climb ${speed}`, attacks: [bite(toHit, damage, poison(dc, `${amount} dex`))], racialSkills: '4 spot; 8 climb, hide', treasure: 'none' };
  })),
  ...scorpions.map(([stings, ...row]) => monster(`${row[0]} Monstrous Scorpion`, 'Warm deserts', 'It pins with its pincers, then stings.', () => {
    const [size, , , speed, , , toHit, damage, , , [dc, amount]] = row;
    return { ...common(row, 'Small'), ...sprawl(size), description: 'It charges whatever comes near, and grapples by the better of Strength and Dexterity.',
      speed, attacks: [[two(claw(toHit, damage, grab)), sting(toHit - 5, stings, poison(dc, `${amount} con`))]], specials: [constrict(damage)],
      racialSkills: '4 climb, hide, spot', has: 'tremorsense 60 ft.', treasure: isUpTo(size, 'Medium') ? 'none' : leftovers };
  })),
  ...spiders.map(([hp, ...row]) => monster(`${row[0]} Monstrous Spider`, 'Temperate forests', 'It nets its prey, and its venom takes the strength.', () => {
    const [size, , , speed, , , toHit, damage, , , [dc, amount]] = row;
    return { ...common(row, 'Medium'), ...sprawl(size),
      description: 'This is a web-spinner. Its sheets have damage reduction 5, and it has +8 on Move Silently in them. A hunting spider throws no web, and is 10 feet faster. Either climbs by the better of Strength and Dexterity.',
      speed: `${speed}, climb ${speed - 10}`, attacks: [bite(toHit, damage, poison(dc, `${amount} str`))], specials: [web({ dc, hp })],
      racialSkills: '4 hide, spot; 8 climb', has: 'tremorsense 60 ft.', treasure: isUpTo(size, 'Small') ? 'none' : leftovers };
  })),
];
