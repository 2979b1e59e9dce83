import { abilityModifier } from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import type { StatBlock } from '../stat-block';
import { bite, times } from '../weapons';
import { hydraBreath, hydraHeads } from './abilities/limbs';
import { leftovers } from './words';

type Row = [
  heads: number,
  word: string,
  hp: number,
  grapple: number,
  bite: number,
  str: number,
  saves: StatBlock['saves'],
  listen: number,
  spot: number,
];

// prettier-ignore
const rows: Row[] = [
  [5, 'Five', 55, 16, 6, 17, [9, 5, 3], 6, 6], [6, 'Six', 66, 17, 8, 17, [10, 6, 4], 6, 7],
  [7, 'Seven', 77, 19, 10, 19, [10, 6, 4], 7, 7], [8, 'Eight', 87, 20, 11, 19, [11, 7, 4], 7, 8],
  [9, 'Nine', 97, 22, 13, 21, [11, 7, 5], 8, 8], [10, 'Ten', 108, 23, 14, 21, [12, 8, 3], 8, 9],
  [11, 'Eleven', 118, 25, 16, 23, [12, 8, 5], 9, 9], [12, 'Twelve', 129, 26, 17, 23, [13, 9, 6], 9, 10],
];

const breeds = [
  {
    name: 'Hydra',
    climate: 'Temperate',
    summary: 'Every head bites, and its wounds close as you watch.',
    sears: 'fire or acid',
  },
  {
    name: 'Pyrohydra',
    climate: 'Warm',
    summary: 'A red hydra that breathes fire from every head.',
    sears: 'cold or acid',
    type: 'fire',
  },
  {
    name: 'Cryohydra',
    climate: 'Cold',
    summary: 'A purple hydra that breathes frost from every head.',
    sears: 'fire or acid',
    type: 'cold',
  },
];

const featsFor = (heads: number) =>
  [
    'Combat Reflexes, Iron Will, Toughness',
    heads >= 6 && 'Weapon Focus (bite)',
    heads >= 9 && 'Blind-Fight',
    heads >= 12 && 'Improved Natural Attack (bite)',
  ]
    .filter(Boolean)
    .join(', ');

// prettier-ignore
export const hydras: Monster[] = breeds.flatMap(({ name, climate, summary, sears, type }) =>
  rows.map(([heads, word, hp, grapple, toHit, str, saves, listen, spot]) => monster(`${word}-Headed ${name}`, `${climate} marshes`, summary, () => ({
    description: 'A reptile 20 feet long, of two tons. It heals 10 hit points a round, and one more for each head that it began with.',
    cr: heads - 1 + (type ? 2 : 0), is: ['N', 'Huge', 'Magical Beast', ...(type ? [type] : [])], aligned: 'usually', hd: [`${heads}d10+${5 * heads + 3}`, hp], init: 1,
    speed: '20, swim 20', ac: [10 + heads, 9, 9 + heads, heads + 1], bab: [heads, grapple], saves, scores: [str, 12, 20, 2, 10, 9],
    attacks: [times(heads, bite(toHit, `${heads < 12 ? '1d10' : '2d8'}+${abilityModifier(str)}`))], fastHealing: 10 + heads, has: 'scent',
    specials: [hydraHeads({ heads, sears }), ...(type ? [hydraBreath({ heads, type, dc: 15 + Math.floor(heads / 2) })] : [])],
    skills: `listen ${listen}, spot ${spot}, swim ${8 + abilityModifier(str)}`, racialSkills: '2 listen, spot; 8 swim', bonusFeats: 'Combat Reflexes', feats: featsFor(heads),
    organization: 'Alone', treasure: leftovers }))));
