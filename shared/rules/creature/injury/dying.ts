import type { Chapter } from '../../../engine/house-rule';
import { on, byTheBook } from '../../../engine/points';
import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { figure } from '../../../model/words';
import { dyingRound, aboutToBleed, lifeChanged, stabilizationRoll } from '../../points/injury';
import { nextTurnOf, schedule, unschedule } from '../agenda';
import { settleLife } from './life';
import { hitPoints } from './thresholds';

/** The book's 10% chance, by the round, the hour or the day. */
export function oneInTen(table: Table, creature: Creature, goal: string): boolean {
  const roll = table.roll({ by: creature, label: `Roll to ${goal}`, sides: 100, against: '10 or less' });
  table.log?.('plain', `${creature.name} rolls `, stack([roll]), ` to ${goal}, needing 10 or less.`);
  return roll.amount <= 10;
}

function awaitRoll(table: Table, creature: Creature, first: boolean): void {
  const { due, loss } = table.rules.pipe(dyingRound, {
    table,
    creature,
    first,
    due: nextTurnOf(table, creature),
    loss: 1,
  });
  schedule(table, creature, { kind: 'dying', label: 'Roll to become stable', due, data: loss });
}

export function stabilize(table: Table, creature: Creature, tended: boolean): void {
  if (creature.stable && tended) table.log?.('heal', `${creature.name} is tended, and loses no more hit points.`);
  creature.stable = { tended, conscious: creature.stable?.conscious ?? false };
  table.changed(creature);
  settleLife(table, creature);
}

/** Hit points that go without a blow, so no defence stops it. */
export function loseHitPoints(table: Table, creature: Creature, amount: number, cause: string): void {
  if (amount <= 0) return;
  creature.wounds += amount;
  table.log?.(
    'harm',
    `${creature.name} loses ${amount} hp to ${cause}, and is at ${figure(hitPoints(table, creature))}.`,
  );
  settleLife(table, creature, cause);
}

export const dying: Chapter = {
  changes: [
    byTheBook(stabilizationRoll, ({ table, creature }) => oneInTen(table, creature, 'become stable')),

    on(lifeChanged, ({ table, creature }) => {
      unschedule(creature, ({ kind }) => kind === 'dying');
      if (creature.life === 'dying') awaitRoll(table, creature, true);
    }),
  ],
  timers: {
    dying({ table, creature, timer }) {
      table.rules.fire(aboutToBleed, { table, creature });
      if (creature.stable) return;
      if (table.rules.decide(stabilizationRoll, { table, creature })) return stabilize(table, creature, false);
      if (creature.life !== 'dying') return;
      loseHitPoints(table, creature, Number(timer.data), 'bleeding');
      if (creature.life === 'dying') awaitRoll(table, creature, false);
    },
  },
};
