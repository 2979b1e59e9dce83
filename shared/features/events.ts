import type { Timers } from '../engine/house-rule';
import { on, stage, trigger, type Change, type Trigger } from '../engine/points';
import { creatureChanged, type Table } from '../engine/table';
import type { Names } from '../formula/names';
import type { Creature } from '../model/creature';
import { schedule } from '../rules/creature/agenda';
import { isGone } from '../rules/creature/injury/life';
import { hitPoints } from '../rules/creature/injury/thresholds';
import { keepAtMidnight, nextMidnight } from '../rules/downtime/time/midnight';
import { strikeResolved, type Strike } from '../rules/points/attacks';
import { negativeLevelsGained } from '../rules/points/drain';
import { levelGained } from '../rules/points/experience';
import { enteredFight, turnEnded, turnStarted } from '../rules/points/fight';
import { damaged, healed, lifeChanged, type TableContext } from '../rules/points/injury';
import { rested } from '../rules/points/rest';
import { returned } from '../rules/points/return';
import { d20Rolled } from '../rules/points/statistics';
import { clockStarting, dateSet } from '../rules/points/time';
import { deathsOf } from './values';

/** One event, or one use of an action. */
export interface Occasion {
  table: Table;
  creature: Creature;
  other?: Creature | null;
  /** Values that formulas may name, beside the creature's. */
  extra?: Record<string, number>;
  /** The attack's and the damage's types, which choose among a table's rows. */
  tags?: readonly string[];
}

export interface OwnEvent {
  /** Completes “When a creature …”. */
  label: string;
  /** Who else takes part, if anyone. */
  other?: string;
  names?: Names;
  /** `key` tells this listener from every other, for one that must remember something. */
  listen(fire: (occasion: Occasion) => void, key: string): Change[];
}

/** After the book's own listeners, so that the rule finds things settled. */
const LAST = 100;

const from =
  <C extends TableContext>(
    point: Trigger<C>,
    read: (context: C) => Partial<Occasion> | false = () => ({}),
  ): OwnEvent['listen'] =>
  (fire) => [
    on(
      point,
      (context) => {
        const details = read(context);
        if (details) fire({ table: context.table, creature: context.creature, ...details });
      },
      LAST,
    ),
  ];

const tagsOf = ({ blow: { attack } }: Strike) => [
  attack.range,
  ...attack.types,
  ...(attack.natural ? ['natural'] : []),
];

const onStrike = (label: string, holds: (strike: Strike) => boolean): OwnEvent => ({
  label,
  other: 'the target',
  names: { damage: 'The damage dealt' },
  listen: from(
    strikeResolved,
    (strike) => holds(strike) && { other: strike.target, extra: { damage: strike.dealt }, tags: tagsOf(strike) },
  ),
});

const onDamage = (label: string, holds: (strike?: Strike) => boolean): OwnEvent => ({
  label,
  other: 'the attacker',
  names: { damage: 'The damage taken' },
  listen: from(
    damaged,
    ({ source, lethal, nonlethal, parts, strike }) =>
      lethal + nonlethal > 0 &&
      holds(strike) && {
        other: source,
        extra: { damage: lethal + nonlethal },
        tags: [...(strike ? tagsOf(strike) : []), ...parts.flatMap(({ types }) => types)],
      },
  ),
});

/** Hit points fall in many ways and no one trigger sees them all, so each creature notes which side of 0 it was on. */
const droppingBelowZero: OwnEvent['listen'] = (fire, key) => {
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

const dayStarted = trigger<TableContext>('day-started', 'A day starts');
const MIDNIGHT = 'new-day';

function awaitMidnight({ table, creature }: TableContext): void {
  if (creature.timers.some(({ kind }) => kind === MIDNIGHT)) keepAtMidnight(table, creature, MIDNIGHT);
  else if (creature.life !== 'dead')
    schedule(table, creature, { kind: MIDNIGHT, label: 'A new day', due: nextMidnight(table.state) });
}

export const eventTimers: Timers = { [MIDNIGHT]: (context) => context.table.rules.fire(dayStarted, context) };

/** What the DM's rules can answer to. A new entry appears in the editor by itself. */
export const ownEvents: Record<string, OwnEvent> = {
  critical: onStrike('scores a critical hit', ({ multiplier }) => multiplier > 1),
  hit: onStrike('hits with an attack', ({ hit }) => hit),
  'natural-1': onStrike('rolls a natural 1 on an attack', ({ roll }) => roll.natural === 1),
  'natural-1-save': {
    label: 'rolls a natural 1 on a save',
    listen: (fire) => [
      stage(d20Rolled, 'bonus', ({ table, creature, kind, natural }) => {
        if (kind === 'save' && natural === 1) fire({ table, creature });
      }),
    ],
  },
  'critical-taken': onDamage('suffers a critical hit', (strike) => (strike?.multiplier ?? 1) > 1),
  damaged: onDamage('takes damage', () => true),
  'below-zero': { label: 'drops below 0 hp', listen: droppingBelowZero },
  death: { label: 'dies', listen: from(lifeChanged, ({ creature }) => creature.life === 'dead' && {}) },
  return: {
    label: 'returns to life',
    names: { earlier_deaths: 'Deaths before this one' },
    listen: from(returned, ({ creature }) => ({ extra: { earlier_deaths: Math.max(0, deathsOf(creature) - 1) } })),
  },
  'negative-level': {
    label: 'gains negative levels',
    names: { gained: 'Negative levels just gained' },
    listen: from(negativeLevelsGained, ({ count }) => ({ extra: { gained: count } })),
  },
  level: { label: 'gains a level', listen: from(levelGained) },
  rest: { label: 'finishes a rest', listen: from(rested) },
  fight: { label: 'enters a fight', listen: from(enteredFight) },
  turn: { label: 'starts its turn', listen: from(turnStarted) },
  'turn-end': { label: 'ends its turn', listen: from(turnEnded) },
  day: {
    label: 'starts a new day',
    listen: (fire, key) => [
      on(clockStarting, awaitMidnight),
      on(dateSet, awaitMidnight),
      ...from(dayStarted)(fire, key),
    ],
  },
};
