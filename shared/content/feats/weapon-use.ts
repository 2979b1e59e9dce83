// Feats that change how weapons are handled, alone or together.
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { isKnownAs } from '../../model/tables/weapons';
import { weaponHandled, weaponsCombined, type Coordination, type Handling } from '../../rules/points/weapons';

const handling = (change: (handling: Handling) => unknown) => [
  stage(weaponHandled, 'alter', (each) => void change(each)),
];
const combining = (change: Partial<Coordination> | ((coordination: Coordination) => unknown)) => () => [
  stage(
    weaponsCombined,
    'alter',
    (each) => void (typeof change === 'function' ? change(each) : Object.assign(each, change)),
  ),
];

export const weaponUseFeatures: FeatureDefinition[] = [
  {
    id: 'improved-critical',
    name: 'Improved Critical',
    changes: ({ choice }) =>
      handling((each) => {
        const { attack, weapon } = each;
        // Where a stat block names no weapon, it is the one whose printed range shows it.
        each.trainedThreat ||= choice ? isKnownAs(weapon, choice) : attack.threat < (weapon.threat ?? 20);
      }),
  },
  { id: 'multiattack', name: 'Multiattack', changes: combining({ secondaryPenalty: -2 }) },
  {
    id: 'quick-draw',
    name: 'Quick Draw',
    changes: () => handling((each) => each.attack.properties.includes('thrown') && (each.slow = false)),
  },
  {
    id: 'rapid-reload',
    name: 'Rapid Reload',
    changes: ({ choice = '' }) =>
      handling((each) => {
        const { traits } = each.weapon;
        if (traits.includes('crossbow') && traits.includes('reload') && isKnownAs(each.weapon, choice))
          each.slow = false;
      }),
  },
  {
    id: 'two-weapon-fighting',
    name: 'Two-Weapon Fighting',
    changes: combining({ pairsWeapons: true, mainHandPenalty: -4, offHandPenalty: -4 }),
  },
  {
    id: 'improved-two-weapon-fighting',
    name: 'Improved Two-Weapon Fighting',
    changes: combining((each) => each.offHandBlows++),
  },
  {
    id: 'greater-two-weapon-fighting',
    name: 'Greater Two-Weapon Fighting',
    changes: combining((each) => each.offHandBlows++),
  },
  { id: 'weapon-finesse', name: 'Weapon Finesse', parts: [{ kind: 'flag', flag: 'aims-with-dexterity' }] },
];
