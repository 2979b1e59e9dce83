import type { Chapter } from '../../engine/house-rule';
import { byTheBook, on } from '../../engine/points';
import { creatureChanged, type Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { DAY, HOUR } from '../../model/time';
import { slowRecovery, stableHour, firstAid, type TableContext } from '../points/injury';
import { after, schedule, unschedule } from '../creature/agenda';
import { loseHitPoints, oneInTen, stabilize } from '../creature/injury/dying';
import { healCheck } from './heal-skill';
import { settleLife } from '../creature/injury/life';

const waits = {
  waking: { label: 'Roll to regain consciousness', rounds: HOUR },
  rallying: { label: 'Roll to start recovering', rounds: DAY },
};

function awaited(table: Table, creature: Creature): keyof typeof waits | null {
  const { life, stable } = creature;
  const kind = life === 'stable' ? 'waking' : life === 'disabled' && stable?.tended === false ? 'rallying' : null;
  return kind && table.rules.pipe(slowRecovery, { table, creature, rolls: true as boolean }).rolls ? kind : null;
}

function keepTimer({ table, creature }: TableContext): void {
  if (!creature.stable && creature.timers.length === 0) return;
  const kind = awaited(table, creature);
  unschedule(creature, (timer) => timer.kind in waits && timer.kind !== kind);
  if (kind && !creature.timers.some((timer) => timer.kind === kind))
    schedule(table, creature, { kind, label: waits[kind].label, due: after(table, waits[kind].rounds) });
}

/** Whether it is losing hit points by the round, the hour or the day. */
export const needsFirstAid = ({ life, stable }: Creature): boolean => life === 'dying' || stable?.tended === false;

export function giveFirstAid(table: Table, healer: Creature, patient: Creature): void {
  const { dc } = table.rules.pipe(firstAid, { table, creature: patient, dc: 15 });
  if (healCheck(table, healer, patient, dc)) stabilize(table, patient, true);
}

export const recovery: Chapter = {
  changes: [
    on(creatureChanged, keepTimer, 1),
    byTheBook(stableHour, ({ table, creature }) => {
      if (!creature.stable) return;
      if (oneInTen(table, creature, 'regain consciousness')) creature.stable.conscious = true;
      else if (!creature.stable.tended) loseHitPoints(table, creature, 1, 'untended wounds');
    }),
  ],
  timers: {
    waking({ table, creature }) {
      if (!creature.stable || awaited(table, creature) !== 'waking') return;
      table.rules.decide(stableHour, { table, creature });
      table.changed(creature);
      settleLife(table, creature);
    },
    rallying({ table, creature }) {
      if (!creature.stable || awaited(table, creature) !== 'rallying') return;
      // From here on it is as safe as if it had been tended.
      if (oneInTen(table, creature, 'start recovering')) creature.stable.tended = true;
      else loseHitPoints(table, creature, 1, 'untended wounds');
      table.changed(creature);
    },
  },
};
