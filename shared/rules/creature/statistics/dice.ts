import type { Table } from '../../../engine/table';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Swing } from '../../points/attacks';
import { diceRolled, type Dice } from '../../points/rolls';

/** Whether anything has a say in this creature's dice. Nearly always nothing has, and the roll is made directly. */
export const hasDiceRules = (table: Table, creature: Creature, swing?: Swing): boolean =>
  table.rules.reaches(diceRolled, table.stats(creature)) || !!swing?.blow.features?.own(diceRolled);

export const rollDice = (dice: Dice): Term =>
  dice.table.rules.pipe(diceRolled, dice).rolled ?? dice.table.roll(dice.roll);
