import type { ReturnSpell } from '../../../model/return-spell';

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
