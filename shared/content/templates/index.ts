import type { Template } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import type { Area, Power } from '../../model/power';
import type { DamageType } from '../../model/vocabulary';
import { halfOutsiders } from './half-outsiders';
import { lycanthropes } from './lycanthropes';
import { defenses, qualities } from './traits';
import { undead } from './undead';

const corpseUnfit = (mostHitDice: number): Template['unfit'] => [
  { when: 'undead', because: 'It is undead already.' },
  { when: 'construct or elemental or ooze or plant or vermin or incorporeal or swarm', because: 'It has no skeleton.' },
  { when: `racial_hd > ${mostHitDice}`, because: `It has more than ${mostHitDice} Hit Dice.` },
];

const corpse = { suffix: true, type: 'Undead', alignment: 'Neutral evil', levelAdjustment: 0 } as const;

// prettier-ignore
const skeleton: Template = {
  ...corpse, name: 'Skeleton', summary: 'Animated bones.', unfit: corpseUnfit(20), subtypes: [],
  adjustments: { dex: 2 }, naturalArmor: [0, 0, 0, 1, 2, 2, 3, 6, 10], flight: 'lost',
  corpse: { hitDiceTimes: 1, keepsHide: false,
    cr: [[0.5, 1 / 6], [1, 1 / 3], [3, 1], [5, 2], [7, 3], [9, 4], [11, 5], [14, 6], [17, 7], [20, 8]],
    weapon: { kind: 'claw', count: 2, dice: ['1', '1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8'], needsHands: true } },
  traits: [...qualities('Darkvision'), { name: 'Quick', feats: ['Improved Initiative'] },
    defenses('Bare bones', { reduction: [{ amount: 5, bypass: [['bludgeoning']] }], immunities: ['cold'] })],
};

// prettier-ignore
const zombie: Template = {
  ...corpse, name: 'Zombie', summary: 'A slow, animated corpse.', unfit: corpseUnfit(10), subtypes: [],
  adjustments: { str: 2, dex: -2 }, naturalArmor: [0, 0, 0, 1, 2, 3, 4, 7, 11], flight: 'clumsy',
  corpse: { hitDiceTimes: 2, keepsHide: true,
    cr: [[0.5, 1 / 8], [1, 1 / 4], [2, 1 / 2], [4, 1], [6, 2], [10, 3], [14, 4], [16, 5], [20, 6]],
    weapon: { kind: 'slam', count: 1, dice: ['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8', '4d6'] } },
  traits: [...qualities('Darkvision', 'Single actions only'), { name: 'Tough', feats: ['Toughness'] },
    defenses('Dead flesh', { reduction: [{ amount: 5, bypass: [['slashing']] }] })],
};

// prettier-ignore
const planar = (name: string, side: string, foe: string, energies: DamageType[], otherTypes: string): Template => ({
  name, summary: `A native of the ${side} planes.`,
  unfit: [
    { when: `construct or elemental or outsider or undead or ${otherTypes}`, because: `A creature of its type cannot be ${name.toLowerCase()}.` },
    { when: foe, because: `It is ${foe}.` },
    { when: `extraplanar and smite_${foe}`, because: `It is ${name.toLowerCase()} already.` }],
  type: 'Magical Beast', replacesTypes: ['Animal', 'Vermin'], subtypes: ['extraplanar'], alignment: side,
  adjustments: {}, minimums: { int: 3 }, levelAdjustment: 2, crGain: '(hd >= 4) + (hd >= 8)',
  traits: [...qualities('Darkvision', `Smite ${foe}`),
    defenses('Resistances', { resistances: Object.fromEntries(energies.map((energy) => [energy, 5])) }, 'if(level < 8, 5, 10)'),
    defenses('Damage reduction', { reduction: [{ amount: 5, bypass: [['magic']] }] }, 'if(level < 12, 5, 10)', 4),
    defenses('Spell resistance', { spellResistance: 6 }, 'min(25, level + 5)')],
});

// prettier-ignore
const breath = (type: DamageType, area: Area): Power => ({
  key: 'breath-weapon', origin: 'supernatural', dcAbility: 'con', name: 'Breath weapon', area, uses: 1, tags: [type],
  save: { kind: 'ref', dc: '10 + floor(racial_hd / 2) + con', half: true }, outcomes: [{ kind: 'damage', amount: '6d8', type }],
});

// prettier-ignore
const dragonKinds = { black: 'acid', blue: 'electricity', green: 'acid', red: 'fire', white: 'cold', brass: 'fire', bronze: 'electricity', copper: 'acid', gold: 'fire', silver: 'cold' } as const;
// prettier-ignore
const alignments: Record<string, string> = { black: 'Chaotic evil', blue: 'Lawful evil', green: 'Lawful evil', red: 'Chaotic evil', white: 'Chaotic evil', brass: 'Chaotic good', copper: 'Chaotic good' };
const CONES = ['green', 'red', 'white', 'gold', 'silver'];

// prettier-ignore
const halfDragons = Object.entries(dragonKinds).map(([color, energy]): Template => ({
  name: `Half-dragon (${color})`, summary: `The child of a ${color} dragon.`,
  unfit: [{ when: 'construct or undead or incorporeal', because: 'It is not a living, corporeal creature.' }],
  type: 'Dragon', subtypes: [], alignment: alignments[color] ?? 'Lawful good', adjustments: { str: 8, con: 2, int: 2, cha: 2 }, naturalArmor: 4, flight: 'gained',
  levelAdjustment: 3, crGain: 'max(2, 3 - cr)', largerHitDie: true, skillPoints: 6,
  traits: [...qualities('Darkvision 60 ft.', 'Low-light vision'),
    { name: 'Natural weapons', features: featuresFrom('natural weapon (2 claws 1d4)', 'natural weapon (bite 1d6)') },
    defenses('Dragon blood', { immunities: ['sleep', 'paralysis', energy] }),
    { name: 'Breath weapon', features: [{ parts: [{ kind: 'power', power: breath(energy, CONES.includes(color) ? { shape: 'cone', feet: 30 } : { shape: 'line', feet: 60 }) }] }] }],
}));

export const templates: Template[] = [
  planar('Celestial', 'good', 'evil', ['acid', 'cold', 'electricity'], 'ooze or incorporeal'),
  planar('Fiendish', 'evil', 'good', ['cold', 'fire'], 'incorporeal'),
  ...halfDragons,
  ...halfOutsiders,
  ...lycanthropes,
  ...undead,
  skeleton,
  zombie,
];
