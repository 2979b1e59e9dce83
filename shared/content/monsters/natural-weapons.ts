// What a monstrous race or a template gives a built character to fight with.
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import type { Params } from '../../model/feature';
import { bodyArmed, type Body } from '../../rules/points/weapons';

/** Written `natural weapon (2 claws 1d4)`, with the dice of a Medium creature. */
export function naturalWeaponOf({ choice = '' }: Params = {}): Body['natural'][number] | undefined {
  const [, count = '1', kind, dice = ''] = /^(?:([1-9]) )?(.+?)s? (\d+d\d+)$/.exec(choice) ?? [];
  return kind ? { kind, count: Number(count), dice } : undefined;
}

export const naturalWeaponFeatures: FeatureDefinition[] = [
  {
    id: 'natural-weapon',
    name: 'Natural weapon',
    changes(params) {
      const weapon = naturalWeaponOf(params);
      return weapon ? [stage(bodyArmed, 'add', (body) => void body.natural.push(weapon))] : [];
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
