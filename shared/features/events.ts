// Events that the book does not raise for each creature. Most are watched for only while a rule waits for them.
import type { Timers } from '../engine/house-rule';
import { on, trigger, type Change } from '../engine/points';
import { creatureChanged } from '../engine/table';
import { schedule } from '../rules/creature/agenda';
import { isGone } from '../rules/creature/injury/life';
import { hitPoints } from '../rules/creature/injury/thresholds';
import { keepAtMidnight, nextMidnight } from '../rules/downtime/time/midnight';
import { lifeChanged, damaged, healed, droppedBelowZero, type TableContext } from '../rules/points/injury';
import { dayStarted, clockStarting, dateSet } from '../rules/points/time';
import { fightEnding } from '../rules/points/fight';
import { treasureTaken } from '../rules/points/gear';

/** After the book's own listeners, so that the rule finds things settled. */
export const LAST = 100;

/** `key` tells this listener from every other, for one that must remember something. */
type Watch = (fire: (context: TableContext) => void, key: string) => Change[];

/** Hit points fall in many ways and no one trigger sees them all, so each creature notes which side of 0 it was on. */
const watchHitPoints: Watch = (fire, key) => {
  const crossed = ({ table, creature }: TableContext) => {
    const below = hitPoints(table, creature) < 0;
    if (below === !!creature.ruleData['below-zero']?.[key]) return false;
    (creature.ruleData['below-zero'] ??= {})[key] = below;
    return below && !isGone(creature);
  };
  const watch = ({ table, creature }: TableContext) => void (crossed({ table, creature }) && fire({ table, creature }));
  return [
    on(lifeChanged, watch, LAST),
    on(damaged, watch, LAST),
    on(healed, watch, LAST),
    // One who is already down when the rule is switched on has not just dropped.
    on(creatureChanged, (context) => void crossed(context), LAST),
  ];
};

const MIDNIGHT = 'new-day';

function awaitMidnight({ table, creature }: TableContext): void {
  if (creature.timers.some(({ kind }) => kind === MIDNIGHT)) keepAtMidnight(table, creature, MIDNIGHT);
  else if (creature.life !== 'dead')
    schedule(table, creature, { kind: MIDNIGHT, label: 'A new day', due: nextMidnight(table.state) });
}

export const eventTimers: Timers = { [MIDNIGHT]: (context) => context.table.rules.fire(dayStarted, context) };

const fightEnded = trigger<TableContext>('fight-ended', 'A creature’s fight ends');
const treasureShared = trigger<TableContext & { copper: number }>(
  'treasure-shared',
  'A character’s party takes treasure',
);

/** What happens to nobody in particular is passed on to each who takes part, so that their features hear of it too. */
export const relays: Change[] = [
  on(
    fightEnding,
    ({ table }) => {
      for (const id of Object.keys(table.state.fight?.combatants ?? {}))
        table.rules.fire(fightEnded, { table, creature: table.creature(id) });
    },
    LAST,
  ),
  on(
    treasureTaken,
    ({ table, copper }) => {
      for (const id of table.state.party)
        table.rules.fire(treasureShared, { table, creature: table.creature(id), copper });
    },
    LAST,
  ),
];

/** By the point's id. */
export const watchedEvents: Record<string, Watch> = {
  [droppedBelowZero.id]: watchHitPoints,
  [fightEnding.id]: (fire) => [on(fightEnded, fire)],
  [treasureTaken.id]: (fire) => [on(treasureShared, fire)],
  [dayStarted.id]: (fire) => [on(clockStarting, awaitMidnight), on(dateSet, awaitMidnight), on(dayStarted, fire, LAST)],
};
