// Going without air, water or food. Each is an effect, which the DM removes when the want is met, and a timer for its next check.
import type { Chapter, TimerContext } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { DAY, HOUR } from '../../../model/time';
import { after, schedule, unschedule } from '../../creature/agenda';
import { addEffect, holdCondition } from '../../creature/effects';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { die, isGone, settleLife } from '../../creature/injury/life';
import { hitPoints, isLiving, setHitPoints } from '../../creature/injury/thresholds';
import { rollAbilityCheck } from '../../creature/statistics/skills';
import { effectEnded } from '../../points/effects';

/** How long a creature of some Constitution lasts, how often it then checks, and the types that feel no such want. */
const WANTS = {
  drowning: { name: 'Under water', lasts: (con: number) => 2 * con + 1, every: 1, spared: ['elemental', 'aquatic'] },
  suffocation: { name: 'Without air', lasts: (con: number) => 2 * con + 1, every: 1, spared: ['elemental'] },
  thirst: {
    name: 'Without water',
    lasts: (con: number) => DAY + (con + 1) * HOUR,
    every: HOUR,
    spared: ['elemental', 'outsider'],
  },
  starvation: { name: 'Without food', lasts: () => 4 * DAY, every: DAY, spared: ['elemental', 'outsider'] },
};
export type Want = keyof typeof WANTS;

/** `failed` counts the rounds since it ran out of breath. */
type Progress = { want: Want; dc: number; failed?: number };

const FIRST_DC = 10;
const TIMER = 'privation';

function awaitCheck(table: Table, creature: Creature, data: Progress, rounds = WANTS[data.want].every): void {
  const next = data.failed ? (data.failed > 1 ? 'dies' : 'begins to die') : `Constitution check, DC ${data.dc}`;
  schedule(table, creature, {
    kind: TIMER,
    label: `${WANTS[data.want].name}: ${next}`,
    due: after(table, rounds),
    data,
  });
}

export function isSpared(table: Table, creature: Creature, want: Want): boolean {
  const stats = table.stats(creature);
  if (!isLiving(stats) || stats.immuneTo(want)) return true;
  const eats = WANTS[want].spared.includes('outsider') && stats.answersTo('vs native');
  return !eats && WANTS[want].spared.some((kind) => stats.answersTo(`vs ${kind}`));
}

/** It lasts until its effect, whose key is the want, is ended. */
export function goWithout(table: Table, creature: Creature, want: Want): void {
  if (isGone(creature) || creature.effects.some(({ key }) => key === want)) return;
  if (isSpared(table, creature, want)) return table.log?.('plain', `${creature.name} is in no danger of ${want}.`);
  const { name, lasts } = WANTS[want];
  unschedule(creature, (timer) => isFor(timer, want));
  addEffect(table, creature, { key: want, name, summary: 'Remove this when the want is met.', ends: null });
  awaitCheck(table, creature, { want, dc: FIRST_DC }, lasts(table.stats(creature).score('con') ?? 0));
}

const isFor = ({ kind, data }: Creature['timers'][number], want: string) =>
  kind === TIMER && (data as Progress).want === want;

/** It is at 0 hit points in the first round, at −1 in the second, and dead in the third. */
function choke(table: Table, creature: Creature, effect: Effect, { want, dc, failed = 0 }: Progress): void {
  if (failed > 1) return die(table, creature, want);
  table.log?.('harm', `${creature.name} is out of breath, and ${failed ? 'sinks to −1 hp' : 'falls unconscious'}.`);
  effect.conditions = ['unconscious'];
  table.changed(creature);
  setHitPoints(table, creature, Math.min(hitPoints(table, creature), -failed));
  creature.stable = null;
  settleLife(table, creature, want);
  if (creature.life !== 'dead') awaitCheck(table, creature, { want, dc, failed: failed + 1 });
}

function check({ table, creature, timer }: TimerContext): void {
  const progress = table.snapshot(timer.data) as Progress;
  const { want, dc, failed } = progress;
  const effect = creature.effects.find(({ key }) => key === want);
  if (!effect || isSpared(table, creature, want)) return;
  if (failed || !rollAbilityCheck(table, creature, 'con', dc, [want, 'endurance']).made) {
    if (want === 'drowning' || want === 'suffocation') return choke(table, creature, effect, progress);
    const before = creature.nonlethal;
    dealDamage(
      harmOf(table, creature, want, table.rollFormula(null, `${creature.name}’s ${want}`, '1d6'), 'untyped', true),
    );
    effect.unhealed = (effect.unhealed ?? 0) + creature.nonlethal - before;
    table.changed(creature);
  }
  awaitCheck(table, creature, { want, dc: dc + 1 });
}

const WEAKENED = 'weakened';

export const privation: Chapter = {
  changes: [
    on(effectEnded, ({ creature, effect }) => unschedule(creature, (timer) => isFor(timer, effect.key))),
    on(creatureChanged, ({ table, creature }) => {
      const { effects } = table.snapshot(creature);
      if (!effects.some(({ key, unhealed }) => unhealed || key === WEAKENED)) return;
      const weak = effects.some(({ unhealed }) => unhealed) && !table.stats(creature).immuneTo('fatigue');
      holdCondition(table, creature, WEAKENED, weak ? 'fatigued' : null);
    }),
  ],
  timers: { [TIMER]: check },
};
