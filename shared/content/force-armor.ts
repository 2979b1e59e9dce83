import type { Modifier } from '../model/modifier';
import { AS_FORCE } from '../model/vocabulary';

/** Armour of force still counts against an incorporeal touch, and on a body of mist. Two of a kind overlap there too. */
export const forceArmor = (amount: number, type: 'armor' | 'shield'): Modifier[] => [
  { stat: 'ac', type, amount },
  { stat: 'ac', type: 'untyped', amount, when: [AS_FORCE], label: `Force ${type}` },
];
