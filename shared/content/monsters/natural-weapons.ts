// What a monstrous race or a template gives a built character to fight with.
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { bodyArmed } from '../../rules/points/weapons';

export const naturalWeaponFeatures: FeatureDefinition[] = [
  {
    // Written `natural weapon (2 claws 1d4)`.
    id: 'natural-weapon',
    name: 'Natural weapon',
    changes({ choice = '' }) {
      const [, count = '1', kind, dice = ''] = /^(?:([1-9]) )?(.+?)s? (\d+d\d+)$/.exec(choice) ?? [];
      return kind
        ? [stage(bodyArmed, 'add', (body) => void body.natural.push({ kind, count: Number(count), dice }))]
        : [];
    },
  },
  {
    // Written `rock throwing (2d8, both hands)`.
    id: 'rock-throwing',
    name: 'Rock throwing',
    changes({ choice = '' }) {
      const [, dice, bothHands] = /^(\d+d\d+)(, both hands)?$/.exec(choice) ?? [];
      return dice ? [stage(bodyArmed, 'add', (body) => void body.rocks.push({ dice, bothHands: !!bothHands }))] : [];
    },
  },
];
