import { script } from './scripts';
import type { EffectRecipe, Outcome, Power } from '../../model/power';
import { modifying } from '../../model/passive-features';
import { bonus, condition, damage, lasting, only, penalty, power, type Details } from './notation';

const mundane = { origin: 'extraordinary' } as const;
const flask = (splash: Outcome, tags: string[]): Details => ({
  ...mundane,
  touch: 'ranged',
  range: { feet: 50 },
  area: { shape: 'radius', feet: 5, note: 'splash' },
  splash: [splash],
  tags,
});
const flames = damage('1d6', 'fire');
const smothered = (rolling: number): Partial<EffectRecipe> => ({
  escape: { action: 'full-round', test: { kind: 'ref', dc: 15 } },
  features: [modifying(only('rolling', bonus(rolling, 'circumstance', 'ref')))],
});
const goo = { conditions: ['entangled' as const], tags: ['hindered movement', 'goo'] };

/** What anyone can throw, under the names that the gear list gives them. */
// prettier-ignore
export const thrownItems: Power[] = [
  power('Acid flask', '1d6 acid to the first target, and 1 to the others.', flask(damage('1', 'acid'), ['acid']), damage('1d6', 'acid')),
  power('Alchemist’s fire', '1d6 fire to the first target, now and a round later, and 1 to the others.', flask(damage('1', 'fire'), ['fire']),
    flames, lasting('1', { name: 'Burning', afterwards: [flames], ...smothered(2) })),
  power('Holy water', '2d4 to the first target and 1 to the others, if they are undead or evil outsiders.',
    { ...flask(damage('1'), ['magic']), affects: 'undead or (evil and outsider)' }, damage('2d4')),
  power('Tanglefoot bag', 'Entangles a creature of up to Large size for 2d4 rounds, and glues it down on a failed save.',
    { ...mundane, range: { feet: 50 }, touch: 'ranged', affects: 'size < 2 and not(incorporeal)', save: { kind: 'ref', dc: 15 }, onSave: [lasting('2d4', { name: 'Entangled in goo', ...goo })] },
    lasting('2d4', { name: 'Glued to the floor', ...goo, features: [modifying(penalty('-speed', 'speed'))], escape: { action: 'standard', test: { kind: 'str', dc: 17 }, leaves: 'Entangled in goo' } })),
  power('Thunderstone', 'Thrown at a square (AC 5), it deafens those near it for an hour.',
    { ...mundane, range: { feet: 100 }, area: { shape: 'radius', feet: 10 }, tags: ['sonic'], save: { kind: 'fort', dc: 15 } }, condition('deafened', '600')),
];

// prettier-ignore
export const hazards: Power[] = [
  power('Falling', '1d6 for every 10 feet, at most 20d6.', { ...mundane, action: 'free', targets: 'any' }, script('fall')),
  power('Catching on fire', '1d6 fire at once, and again each round until a DC 15 Reflex save.', { ...mundane, action: 'free', targets: 'any', tags: ['fire'], save: { kind: 'ref', dc: 15 } },
    flames, lasting(null, { name: 'On fire', eachTurn: { save: { kind: 'ref', dc: 15, ends: true }, outcomes: [flames] }, ...smothered(4) })),
];
