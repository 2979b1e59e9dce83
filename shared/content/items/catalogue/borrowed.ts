// What several items do in the way of a spell.
import type { Activation } from '../../../model/activation';
import type { Feature } from '../../../model/feature';
import { defending } from '../../../model/passive-features';
import { summon } from '../../spells/notation';
import { has, works } from '../notation';

/** With no `rounds` the creature stays until it is sent away. */
export const summons = (
  creature: string,
  rounds: string | null,
  limits: Parameters<typeof works>[4] = {},
  count?: string,
): Activation =>
  works(
    creature,
    `Brings ${count ?? 'one'} into the fight, on its owner’s side.`,
    { targets: '0' },
    [rounds ? summon([{ creature, count }], rounds) : summon([{ creature, count }], undefined, { stays: true })],
    limits,
  );

export const featherFalling: Feature[] = [has('feather-falling')];

export const freedomOfMovement = (): Feature[] => [
  has('freedom-of-movement'),
  defending({ immunities: ['paralysis', 'hindered movement', 'grappling'] }),
];

/** A way of moving that its holder gains. */
export const moves = (choice: 'fly' | 'climb' | 'swim', amount: number, maneuverability?: string): Feature =>
  has('item-speed', { choice, amount, ...(maneuverability && { maneuverability }) });
