import { abilityModifier, type Size } from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import { hitDiceLine, type StatBlock } from '../stat-block';
import { plus, slam, times, type Blows } from '../weapons';
import { bodyOfFlame, burn, drench, vortex, whirlwind } from './abilities/elementals';
import { elementalTongues } from './words';

/** What the four elements share at each rank. */
// prettier-ignore
const ranks = {
  Small: { size: 'Small', cr: 1, hitDice: 2, bab: 1, slams: 1, feet: 4, advancement: '3 Small' },
  Medium: { size: 'Medium', cr: 3, hitDice: 4, bab: 3, slams: 1, feet: 8, advancement: '5-7 Medium' },
  Large: { size: 'Large', cr: 5, hitDice: 8, bab: 6, slams: 2, dr: '5/-', feet: 16, advancement: '9-15 Large' },
  Huge: { size: 'Huge', cr: 7, hitDice: 16, bab: 12, slams: 2, dr: '5/-', feet: 32, advancement: '17-20 Huge' },
  Greater: { size: 'Huge', cr: 9, hitDice: 21, bab: 15, slams: 2, dr: '10/-', feet: 36, advancement: '22-23 Huge' },
  Elder: { size: 'Huge', cr: 11, hitDice: 24, bab: 18, slams: 2, dr: '10/-', feet: 40, advancement: '25-48 Huge' },
} satisfies Record<string, Rank>;

interface Rank extends Pick<StatBlock, 'cr' | 'dr' | 'advancement'> {
  size: Size;
  hitDice: number;
  bab: number;
  slams: number;
  /** How tall it is. */
  feet: number;
}

type Row = [
  rank: keyof typeof ranks,
  scores: [str: number, dex: number, con: number, int: number],
  init: number,
  speed: StatBlock['speed'],
  ac: StatBlock['ac'],
  grapple: number,
  slam: Blows,
  saves: StatBlock['saves'],
  skills: [listen: number, spot: number],
  feats: string,
  dc?: number,
];

type Element = keyof typeof elementalTongues;

const habits: Record<Element, string> = {
  Air: 'Its speed suits it to wide battlefields and to fights in the sky.',
  Earth: 'It is made of whatever ground it was called from. It cannot swim, and goes around water or under it.',
  Fire: 'It attacks directly, for the joy of burning things.',
  Water: 'It cannot go more than 180 feet from the water that it was called from, and likes to rise behind a foe.',
};

/** What it has beside its slam. `dc` is that of its whirlwind, its vortex or its burn. */
function specialsOf(name: Element, { hitDice, feet }: Rank, dc: number): StatBlock['specials'] {
  const dice = hitDice > 8 ? '2d8' : hitDice > 4 ? '2d6' : hitDice > 2 ? '1d6' : '1d4';
  const spin = { dc, dice, rounds: Math.floor(hitDice / 2), feet: feet > 32 ? 60 : 10 * Math.log2(feet) };
  return { Air: [whirlwind(spin)], Earth: [], Fire: [bodyOfFlame({ dc, dice })], Water: [vortex(spin), drench()] }[
    name
  ];
}

const element = (name: Element, summary: string, has: string, rows: Row[]): Monster[] =>
  rows.map(([rank, scores, init, speed, ac, grapple, blow, saves, [listen, spot], feats, dc = 0]) => {
    const { size, cr, hitDice, bab, slams, dr, feet, advancement }: Rank = ranks[rank];
    // prettier-ignore
    return monster(`${rank} ${name} Elemental`, `Elemental Plane of ${name}`, summary, () => ({
      description: `It is ${feet} feet tall, and seldom speaks. ${habits[name]}`,
      cr, is: ['N', size, 'Elemental', name.toLowerCase(), 'extraplanar'], aligned: 'usually', hd: hitDiceLine(hitDice, 8, hitDice * abilityModifier(scores[2])), init, speed, ac, bab: [bab, grapple],
      attacks: [times(slams, blow)], specials: specialsOf(name, ranks[rank], dc), saves, scores: [...scores, 11, 11], skills: `listen ${listen}, spot ${spot}`,
      feats, ...(feats.endsWith(nimble) && { bonusFeats: nimble }), languages: elementalTongues[name], has, dr, organization: 'Alone', treasure: 'none', advancement }));
  });

const burningSlam = (bonus: number, dice: string, strength: string, dc: number) =>
  slam(bonus, dice + strength, plus(dice, 'fire'), burn({ dc }));

const flying: StatBlock['speed'] = 'fly 100 (perfect)';
const nimble = 'Improved Initiative, Weapon Finesse';
const darting = `Alertness, Combat Reflexes, Mobility, Spring Attack, ${nimble}`;
const mighty = 'Cleave, Great Cleave, Improved Bull Rush, Iron Will, Power Attack';
const crushing = `Alertness, Improved Sunder, ${mighty}`;

// prettier-ignore
export const elementals: Monster[] = [
  ...element('Air', 'A living gale that can spin itself into a whirlwind.', 'air mastery', [
    ['Small', [10, 17, 10, 4], 7, flying, [17, 14, 14, 3], -3, slam(5, '1d4'), [0, 6, 0], [2, 3], `Flyby Attack, ${nimble}`, 11],
    ['Medium', [12, 21, 14, 4], 9, flying, [18, 15, 13, 3], 4, slam(8, '1d6+1'), [3, 9, 1], [3, 4], `Dodge, Flyby Attack, ${nimble}`, 13],
    ['Large', [14, 25, 16, 6], 11, flying, [20, 16, 13, 4], 12, slam(12, '2d6+2'), [5, 13, 2], [5, 6], `Combat Reflexes, Dodge, Flyby Attack, ${nimble}`, 16],
    ['Huge', [18, 29, 18, 6], 13, flying, [21, 17, 12, 4], 24, slam(19, '2d8+4'), [9, 19, 5], [11, 12], `Dodge, Flyby Attack, ${darting}`, 22],
    ['Greater', [20, 31, 18, 8], 14, flying, [26, 18, 16, 8], 28, slam(23, '2d8+5'), [11, 22, 9], [14, 14], `Blind-Fight, Flyby Attack, Iron Will, Power Attack, ${darting}`, 25],
    ['Elder', [22, 33, 18, 10], 15, flying, [27, 19, 16, 8], 32, slam(27, '2d8+6'), [12, 25, 10], [29, 29], `Blind-Fight, Cleave, Flyby Attack, Iron Will, Power Attack, ${darting}`, 28],
  ]),
  ...element('Earth', 'A walking rockfall that swims through stone.', 'earth glide, earth mastery, push', [
    ['Small', [17, 8, 13, 4], -1, 20, [17, 10, 17, 7], 0, slam(5, '1d6+4'), [4, -1, 0], [3, 2], 'Power Attack'],
    ['Medium', [21, 8, 17, 4], -1, 20, [18, 9, 18, 9], 8, slam(8, '1d8+7'), [7, 0, 1], [4, 3], 'Cleave, Power Attack'],
    ['Large', [25, 8, 19, 6], -1, 20, [18, 8, 18, 10], 17, slam(12, '2d8+7'), [10, 1, 2], [6, 5], 'Cleave, Great Cleave, Power Attack'],
    ['Huge', [29, 8, 21, 6], -1, 30, [18, 7, 18, 11], 29, slam(19, '2d10+9'), [15, 4, 7], [10, 9], `Awesome Blow, ${mighty}`],
    ['Greater', [31, 8, 21, 8], -1, 30, [20, 7, 20, 13], 33, slam(23, '2d10+10'), [17, 6, 9], [14, 14], `Awesome Blow, ${crushing}`],
    ['Elder', [33, 8, 21, 10], -1, 30, [22, 7, 22, 15], 37, slam(27, '2d10+11', { threat: 19 }), [19, 7, 10], [29, 29], `Awesome Blow, Improved Critical (slam), ${crushing}`],
  ]),
  ...element('Fire', 'A running blaze that sets alight whatever it strikes.', '', [
    ['Small', [10, 13, 10, 4], 5, 50, [15, 12, 14, 3], -3, burningSlam(3, '1d4', '', 11), [0, 4, 0], [2, 3], `Dodge, ${nimble}`, 11],
    ['Medium', [12, 17, 14, 4], 7, 50, [16, 13, 13, 3], 4, burningSlam(6, '1d6', '+1', 14), [3, 7, 1], [3, 4], `Dodge, Mobility, ${nimble}`, 14],
    ['Large', [14, 21, 16, 6], 9, 50, [18, 14, 13, 4], 12, burningSlam(10, '2d6', '+2', 17), [5, 11, 2], [5, 6], `Dodge, Mobility, Spring Attack, ${nimble}`, 17],
    ['Huge', [18, 25, 18, 6], 11, 60, [19, 15, 12, 4], 24, burningSlam(17, '2d8', '+4', 22), [9, 17, 7], [11, 12], `Dodge, Iron Will, ${darting}`, 22],
    ['Greater', [20, 27, 18, 6], 12, 60, [24, 16, 16, 8], 28, burningSlam(22, '2d8', '+5', 24), [11, 20, 9], [14, 14], `Blind-Fight, Dodge, Iron Will, Weapon Focus (slam), ${darting}`, 24],
    ['Elder', [22, 29, 18, 6], 13, 60, [25, 17, 16, 8], 32, burningSlam(26, '2d8', '+6', 26), [14, 23, 10], [28, 29], `Blind-Fight, Dodge, Great Fortitude, Iron Will, Weapon Focus (slam), ${darting}`, 26],
  ]),
  ...element('Water', 'A standing wave that drowns fires and sinks boats.', 'water mastery', [
    ['Small', [14, 10, 13, 4], 0, '20, swim 90', [17, 11, 17, 6], -1, slam(4, '1d6+3'), [4, 0, 0], [2, 3], 'Power Attack', 13],
    ['Medium', [16, 12, 17, 4], 1, '20, swim 90', [19, 11, 18, 8], 6, slam(6, '1d8+4'), [7, 2, 1], [3, 4], 'Cleave, Power Attack', 15],
    ['Large', [20, 14, 19, 6], 2, '20, swim 90', [20, 11, 18, 9], 15, slam(10, '2d8+5'), [10, 4, 2], [5, 6], 'Cleave, Great Cleave, Power Attack', 19],
    ['Huge', [24, 18, 21, 6], 4, '30, swim 120', [21, 12, 17, 9], 27, slam(17, '2d10+7'), [15, 9, 7], [11, 12], `Alertness, ${mighty}`, 25],
    ['Greater', [26, 20, 21, 8], 5, '30, swim 120', [22, 13, 17, 9], 31, slam(21, '2d10+8'), [17, 14, 9], [14, 14], `Lightning Reflexes, ${crushing}`, 28],
    ['Elder', [28, 22, 21, 10], 6, '30, swim 120', [23, 14, 17, 9], 35, slam(25, '2d10+9', { threat: 19 }), [19, 16, 10], [29, 29], `Improved Critical (slam), Lightning Reflexes, ${crushing}`, 31],
  ]),
];
