import type { Creature } from '../model/creature';
import type { SheetInput } from '../model/sheet';
import type { RuleChoices, State } from '../model/state';

/** Both sides fight by these. There is no grid, so everyone can reach everyone with a full attack. */
export interface Tactics {
  /** Strike whoever has the fewest hit points, or share the attacks out. */
  targeting: 'focus' | 'spread';
  /** Foes go on striking a fallen character until it is dead. */
  finishOff: boolean;
  /** Heal an ally who is under this percentage of its hit points. At 0, only the fallen. */
  healBelow: number;
  /** Spend the first turn on the best buff. */
  openWithBuff: boolean;
  /** How many foes an area spell or a breath weapon catches. At 0 no damaging power is used. */
  areaTargets: number;
  /** The disabled go on attacking, at the cost that it has. */
  fightWhenDisabled: boolean;
}

export const defaultTactics: Tactics = {
  targeting: 'focus',
  finishOff: false,
  healBelow: 30,
  openWithBuff: true,
  areaTargets: 2,
  fightWhenDisabled: false,
};

export interface FoeGroup<Totals = SheetInput> {
  name: string;
  sheet: Totals;
  count: number;
  role?: Creature['role'];
  side?: Creature['side'];
}

/** What is played, under any rule set. Plain data, so that it can be sent to a worker. */
export interface Scenario {
  /** The campaign, for its options, its clock and whatever of the DM's own the rules read. */
  campaign: State;
  /** The ids of those who fight, as they stand in `campaign`. */
  party: string[];
  /** Whether they start healed, with their spells, and free of effects. */
  rested: boolean;
  /** Fought one after another, without rest. */
  encounters: FoeGroup[][];
  tactics: Tactics;
}

export interface Trial {
  scenario: Scenario;
  rules: RuleChoices;
  seed: number;
}

/** A fight that has not ended by then is cut off. */
export const MOST_ROUNDS = 50;
