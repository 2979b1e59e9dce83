// What spells that are cast on a weapon, or that speed its wielder, do beyond their modifiers.
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { weaponHandled, type Handling } from '../../rules/points/weapons';
import { addProperty } from '../../rules/resolution/attacks/blows';

/** An effect that sits on the creature, and not on one weapon, enchants every weapon that it suits. */
const enchants = (suits: (handling: Handling) => boolean) => () => [
  stage(weaponHandled, 'alter', (handling) => void (suits(handling) && addProperty(handling, 'magic'))),
];

export const weaponSpellFeatures: FeatureDefinition[] = [
  { id: 'extra-attack', name: 'Extra attack', parts: [{ kind: 'flag', flag: 'extra-attack' }] },
  {
    id: 'magic-fang',
    name: 'Magic fang',
    changes: enchants(({ attack, weapon }) => attack.natural || weapon.traits.includes('unarmed')),
  },
  { id: 'magic-weapon', name: 'Magic weapon', changes: enchants(({ attack }) => !attack.natural) },
];
