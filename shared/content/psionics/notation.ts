// What the powers' entries share. The words for outcomes are the spells', in `../spells/notation.ts`.
import type { Outcome, Power } from '../../model/power';
import type { DamageType } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { damage, half } from '../spells/notation';
import type { Augment } from './draft';

export const every = (points: number, gives: string, most?: number): Augment => ({
  points,
  gives,
  ...(most && { most }),
});
/** An augment that is bought only once. */
export const forPoints = (points: number, gives: string): Augment => every(points, gives, 1);

/** It also sets aside the save, the resistance and the aim of a spell that the power is like. */
export const personal = {
  range: 'personal',
  target: 'You',
  save: undefined,
  sr: undefined,
  aim: undefined,
  targets: undefined,
} as const;
export const oneCreature = { range: 'close', target: 'One creature' } as const;
export const willNegates = { save: 'Will negates', sr: 'yes' };
export const instant = { duration: 'instantaneous' };

/** 1 for every 2. */
export const halved = (count: number): number => Math.floor(count / 2);

/** The commonest augment. */
export const higherDc = { augments: [every(2, '+1 to the DC')], augmented: ({ a }: { a: number }) => ({ dcBonus: a }) };

export const moreTypes = [
  forPoints(2, 'it also takes an animal, fey, giant, magical beast or monstrous humanoid'),
  forPoints(4, 'it takes those, and an aberration, dragon, elemental or outsider too'),
];

/** A formula for whom a power takes with `moreTypes`. */
export function typesTaken(some: number, all: number): string {
  const more = some || all ? ' or animal or fey or giant or magical_beast or monstrous_humanoid' : '';
  return `(humanoid${more}${all ? ' or aberration or dragon or elemental or outsider' : ''})`;
}

export const psionicEnergies = ['cold', 'electricity', 'fire', 'sonic'] as const;
export type PsionicEnergy = (typeof psionicEnergies)[number];

/** So many d6, with a point more for each die of cold or fire, and a point less for each of sound. */
export function energyDice(count: number, type: PsionicEnergy): string {
  if (type === 'electricity') return `${count}d6`;
  return `${count}d6${type === 'sonic' ? '-' : '+'}${count}`;
}

export const ENERGY_TEXT =
  'You pick the energy as you manifest it. Cold and fire deal 1 more for each die, and sound 1 less, though it ignores an object’s hardness. Electricity has +2 against power resistance.';
export const ENERGY_SAVES = `${ENERGY_TEXT} Its DC is 2 higher too. The save is Fortitude against cold, and otherwise Reflex.`;
export const energySave = { save: 'Reflex half or Fortitude half; see text', sr: 'yes' };

type Version = NonNullable<Power['versions']>[number];

/** A version for each energy, with a save for half. `more` adds to a version or replaces its fields. */
export const energyVersions = (
  dice: number,
  more?: (hurt: Outcome, type: PsionicEnergy & DamageType) => Partial<Version>,
): Version[] =>
  psionicEnergies.map((type) => {
    const hurt = damage(energyDice(dice, type), type);
    return {
      name: sentenceCase(type),
      tags: [type],
      save: half(type === 'cold' ? 'fort' : 'ref'),
      outcomes: [hurt],
      ...(type === 'electricity' && { dcBonus: 2, resistanceBonus: 2 }),
      ...more?.(hurt, type),
    };
  });
