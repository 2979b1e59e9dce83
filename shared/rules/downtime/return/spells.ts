import type { CreatureType } from '../../../model/vocabulary';

export interface ReturnSpell {
  name: string;
  lowestCasterLevel: number;
  /** How long dead the creature may be: so many days, or so many for each caster level. */
  days?: number;
  daysPerLevel?: number;
  /** The material, and its price in gold pieces. */
  material: string;
  price: number;
  /** The least of the body that it needs. */
  needs: 'whole' | 'remains' | 'nothing';
  newBody?: true;
  /** Whether the book takes a level for it. */
  costsLevel: boolean;
  /** And having been made undead. */
  undoesDeathEffects: boolean;
  fullHitPoints: boolean;
  cannotReturn: readonly CreatureType[];
}

const soulless = ['Construct', 'Undead'] as const;
const unbound = [...soulless, 'Elemental', 'Outsider'] as const;

// prettier-ignore
export const returnSpells = {
  'raise-dead': { name: 'raise dead', lowestCasterLevel: 9, daysPerLevel: 1, material: 'diamonds', price: 5000, needs: 'whole', costsLevel: true, undoesDeathEffects: false, fullHitPoints: false, cannotReturn: unbound },
  reincarnate: { name: 'reincarnate', lowestCasterLevel: 7, days: 7, material: 'oils', price: 1000, needs: 'remains', newBody: true, costsLevel: true, undoesDeathEffects: false, fullHitPoints: true, cannotReturn: unbound },
  resurrection: { name: 'resurrection', lowestCasterLevel: 13, daysPerLevel: 3650, material: 'diamonds', price: 10_000, needs: 'remains', costsLevel: true, undoesDeathEffects: true, fullHitPoints: true, cannotReturn: unbound },
  'true-resurrection': { name: 'true resurrection', lowestCasterLevel: 17, daysPerLevel: 3650, material: 'diamonds', price: 25_000, needs: 'nothing', costsLevel: false, undoesDeathEffects: true, fullHitPoints: true, cannotReturn: soulless },
} satisfies Record<string, ReturnSpell>;

export type ReturnSpellId = keyof typeof returnSpells;
export const returnSpellIds = Object.keys(returnSpells) as ReturnSpellId[];
