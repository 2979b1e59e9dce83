import type { CreatureType } from '../../model/vocabulary';

export interface ReturnSpell {
  name: string;
  lowestCasterLevel: number;
  /** How long dead the creature may be, for each caster level. */
  daysPerLevel: number;
  /** The diamonds, in gold pieces. */
  price: number;
  /** Whether the book takes a level for it. */
  costsLevel: boolean;
  undoesDeathEffects: boolean;
  fullHitPoints: boolean;
  cannotReturn: readonly CreatureType[];
}

const soulless = ['Construct', 'Undead'] as const;
const unbound = [...soulless, 'Elemental', 'Outsider'] as const;

// prettier-ignore
export const returnSpells = {
  'raise-dead': { name: 'raise dead', lowestCasterLevel: 9, daysPerLevel: 1, price: 5000, costsLevel: true, undoesDeathEffects: false, fullHitPoints: false, cannotReturn: unbound },
  resurrection: { name: 'resurrection', lowestCasterLevel: 13, daysPerLevel: 3650, price: 10_000, costsLevel: true, undoesDeathEffects: true, fullHitPoints: true, cannotReturn: unbound },
  'true-resurrection': { name: 'true resurrection', lowestCasterLevel: 17, daysPerLevel: 3650, price: 25_000, costsLevel: false, undoesDeathEffects: true, fullHitPoints: true, cannotReturn: soulless },
} satisfies Record<string, ReturnSpell>;

export type ReturnSpellId = keyof typeof returnSpells;
export const returnSpellIds = Object.keys(returnSpells) as ReturnSpellId[];
