import { refuse } from '../../../engine/refusal';
import type { Creature } from '../../../model/creature';
import type { Outcome, Power } from '../../../model/power';
import type { Doing } from '../../../rules/points/gear';

export type Deed = (doing: Doing) => void;

export const targetOf = ({ targets, creature, use }: Doing): Creature =>
  targets.find((each) => each !== creature) ?? refuse(`Select a target for “${use.power.name}”.`);

/** The use's power, doing these things instead. */
export const doingInstead = ({ use }: Doing, outcomes: Outcome[], more: Partial<Power> = {}): Power => ({
  ...use.power,
  outcomes,
  ...more,
});

export const percent = ({ table, creature, use }: Doing): number =>
  table.roll({ by: creature, label: use.power.name, sides: 100 }).amount;
