import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { attach, conditionEffect, detach } from '../creature/effects';
import { combatantOf } from './order';
import { enteredFight, turnStarted } from '../points/fight';

export const YET_TO_ACT = 'yet-to-act';

export const isNeverSurprised = (table: Table, creature: Creature): boolean =>
  table.stats(creature).immuneTo('flat-footed');

export function catchFlatFooted(table: Table, creature: Creature): void {
  if (isNeverSurprised(table, creature)) return;
  attach(table, creature, Object.assign(conditionEffect('flat-footed', null), { key: YET_TO_ACT, tags: ['fight'] }));
}

export const findFooting = (table: Table, creature: Creature): void =>
  detach(table, creature, ({ key }) => key === YET_TO_ACT);

/** Everyone is flat-footed until their first turn, which for the unaware comes after the surprise round. */
export const surprise: Chapter = {
  changes: [
    on(enteredFight, ({ table, creature }) => {
      if (!combatantOf(table, creature).summoned) catchFlatFooted(table, creature);
    }),
    on(turnStarted, ({ table, creature }) => findFooting(table, creature), -1),
  ],
};
