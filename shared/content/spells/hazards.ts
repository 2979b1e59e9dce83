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

const hazard = { ...mundane, action: 'free', targets: 'any' } as const;
const drop = (choice: string, meant = false) => script('drop', { choice, amount: Number(meant) });
const without = (choice: string) => script('go-without', { choice });
const corroding = (dice: string) => [
  damage(dice, 'acid'),
  lasting(null, { name: 'In acid', eachTurn: { outcomes: [damage(dice, 'acid')] } }),
];
const fumes = (amount: string) => [{ kind: 'ability', ability: 'con', amount } as const];
const immersed = { ...hazard, leftToDm: ['Add Drowning to whoever stays under.'] };
const BREATH = 'Breath lasts 2 rounds for each point of Constitution, and then takes a check each round.';

// prettier-ignore
export const hazards: Power[] = [
  power('Falling', '1d6 for every 10 feet, at most 20d6.', hazard, script('fall')),
  power('Falling onto soft ground', 'As a fall, but the first 1d6 is nonlethal.', hazard, drop('soft ground')),
  power('Falling into water', 'In water 10 feet deep, 20 feet are harmless and 20 more only bruise.', hazard, drop('water')),
  power('Jumping down', 'The first 1d6 is nonlethal, and a DC 15 Jump or Tumble check takes off 10 feet.', hazard, drop('ground', true)),
  power('Jumping onto soft ground', 'As jumping down, with one more nonlethal die.', hazard, drop('soft ground', true)),
  power('Diving', 'Harmless on a Swim or Tumble check, if the water is a third as deep as the dive is high.', hazard, drop('water', true)),
  power('Drowning', BREATH, hazard, without('drowning')),
  power('Suffocation', BREATH, hazard, without('suffocation')),
  power('Starvation', 'After 3 days, a Constitution check each day against 1d6 nonlethal damage.', hazard, without('starvation')),
  power('Thirst', 'After a day and its Constitution in hours, a check each hour against 1d6 nonlethal damage.', hazard, without('thirst')),
  power('Touching acid', '1d6 acid now, and each round until you remove it.', hazard, ...corroding('1d6')),
  power('Immersed in acid', '10d6 acid now, and each round until you remove it.', immersed, ...corroding('10d6')),
  power('Acid fumes', 'A poison of DC 13: 1 Constitution, and 1d4 a minute later.', { ...hazard, tags: ['inhaled'] },
    { kind: 'affliction', affliction: { type: 'poison', name: 'Acid fumes', dc: 13, initial: fumes('1'), secondary: fumes('1d4') } }),
  power('Touching lava', '2d6 fire each round until you remove it, and then half for 1d3 rounds.', hazard, script('lava', { amount: 2 })),
  power('Immersed in lava', '20d6 fire each round until you remove it, and then half for 1d3 rounds.', immersed, script('lava', { amount: 20 })),
  power('Catching on fire', '1d6 fire at once, and again each round until a DC 15 Reflex save.', { ...mundane, action: 'free', targets: 'any', tags: ['fire'], save: { kind: 'ref', dc: 15 } },
    flames, lasting(null, { name: 'On fire', eachTurn: { save: { kind: 'ref', dc: 15, ends: true }, outcomes: [flames] }, ...smothered(4) })),
];
