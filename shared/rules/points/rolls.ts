import type { Roll } from '../../engine/interview';
import { pipeline } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Power } from '../../model/power';
import type { TableRow } from '../../model/roll-table';
import type { Strike, Swing } from './attacks';
import type { TableContext } from './injury';
import type { D20Roll } from './statistics';

/** Dice that `creature` is about to roll. */
export interface Dice extends TableContext {
  kind: D20Roll['kind'] | 'damage' | 'healing';
  roll: Roll;
  opponent?: Creature | null;
  swing?: Swing;
  power?: Power;
  /** They are not the weapon's own, and are never multiplied. */
  extra?: boolean;
  /** The DC or Armor Class of a d20 roll. */
  needs?: number | null;
  /** Set it to have the opponent roll instead, against `score` plus the creature's bonus. `why` names the rule. */
  turned?: { score: number; why: string };
  /** Set it to stand for the roll. */
  rolled?: Term;
}

export const diceRolled = pipeline<Dice>('dice-rolled', 'Dice are rolled', {
  other: ({ opponent }) => opponent,
  weapon: ({ swing }) => swing?.blow.features,
})('roller', 'dice');

/** `skill` is in lower case. */
export const skillDcSet = pipeline<TableContext & { skill: string; dc: number }>(
  'skill-dc-set',
  'The DC of a skill check',
)('alter');

/** A row of the critical table, about to fall on `creature`. A stage may have the table rolled again. */
export const criticalResult = pipeline<
  TableContext & {
    strike: Strike;
    row: TableRow;
    /** Where the row strikes, if it is above the neck. */
    part: 'face' | 'head' | null;
    /** How many times this critical has been rolled again already. */
    rerolls: number;
    reroll: boolean;
  }
>(
  'critical-result',
  'A critical table gives its result',
)('protection');
