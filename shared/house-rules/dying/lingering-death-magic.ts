import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { choice, integer } from '../../engine/settings';
import { adjusted } from '../../engine/stacking';
import type { Creature, Timer } from '../../model/creature';
import { formatSpan, HOUR } from '../../model/time';
import { figure } from '../../model/words';
import { badges } from '../../rules/points/offers';
import {
  deathEffect,
  healingIncoming,
  type Healing,
  lifeChanged,
  lifeJudged,
  slowRecovery,
} from '../../rules/points/injury';
import { die, settleLife } from '../../rules/creature/injury/life';
import { deadAt, hitPoints, isLiving, setHitPoints } from '../../rules/creature/injury/thresholds';
import { maxHp } from '../../rules/creature/statistics/numbers';
import type { Stats } from '../../rules/creature/statistics/stats';
import { after, schedule, unschedule } from '../../rules/creature/agenda';

const ID = 'lingering-death-magic';
/** The magical healing that fell short in one round. */
const attempts = memory(ID, { round: -1, healing: 0 });

const isDoom = ({ kind }: Timer) => kind === ID;
const lingers = (creature: Creature) => creature.timers.some(isDoom);
const needed = (stats: Stats, percent: number) => Math.ceil((maxHp(stats).total * percent) / 100);

function resist(healing: Healing, percent: number, addsUp: boolean): 'stop' | void {
  const { table, creature, magical, amount } = healing;
  const { round, healing: earlier } = attempts.of(creature);
  const total = amount.total + (addsUp && round === table.state.now ? earlier : 0);
  const needs = needed(table.stats(creature), percent);
  if (magical && total >= needs) {
    unschedule(creature, isDoom);
    attempts.set(table, creature, { healing: 0 });
    healing.amount = adjusted(amount, total, 'Earlier healing this round', table.rule);
    return table.log?.('heal', `The death magic lets go of ${creature.name}.`);
  }
  if (magical) attempts.set(table, creature, { round: table.state.now, healing: total });
  table.log?.(
    'cue',
    `${magical ? `${total} healing` : 'Mundane healing'} cannot help ${creature.name}: it takes ${needs} magical healing ${addsUp ? 'in one round' : 'at once'}.`,
  );
  healing.amount = adjusted(amount, 0, 'Held by death magic', table.rule);
  return 'stop';
}

export const lingeringDeathMagic = defineHouseRule({
  id: ID,
  title: 'Death magic lingers',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A death effect kills at once.',
  says: ({ depth, hours, mostLevels, percent, counted }) =>
    `A death effect leaves you at ${figure(-depth)} hit points, unconscious but not bleeding. You die in ${hours} hours, less one for each caster level or Hit Die behind it (${mostLevels} at most), unless magic heals you for ${percent}% of your maximum hit points ${counted === 'round' ? 'within one round' : 'at once'}. Less than that is wasted, and mundane healing does nothing.`,
  ruling:
    'One application must reach the amount, which rounds up. Where that depth would be dead, the victim lies one hit point above its threshold, and one that is already lower stays there. A second death effect can only bring the end nearer.',
  settings: {
    depth: integer('Hit points below 0', 9, { min: 1 }),
    hours: integer('Hours to live, before the caster level', 24, { min: 1 }),
    mostLevels: integer('The most caster levels that count', 20),
    percent: integer('Healing needed (% of maximum hit points)', 50, { max: 1000 }),
    counted: choice('That healing must come', 'once', { once: 'In one application', round: 'Within one round' }),
  },
  changes: ({ depth, hours, mostLevels, percent, counted }) => [
    stage(deathEffect, 'alter', (effect) => {
      const { table, creature, cause, casterLevel } = effect;
      const stats = table.stats(creature);
      if (!effect.kills || !isLiving(stats)) return;
      effect.kills = false;
      const pending = (creature.timers.find(isDoom)?.due.at ?? Infinity) - table.state.now;
      const rounds = Math.min(pending, Math.max(1, (hours - Math.min(casterLevel, mostLevels)) * HOUR));
      unschedule(creature, isDoom);
      schedule(table, creature, { kind: ID, label: 'Dies of death magic', due: after(table, rounds), data: cause });
      setHitPoints(table, creature, Math.min(hitPoints(table, creature), Math.max(-depth, deadAt(stats).total + 1)));
      creature.stable = { tended: true, conscious: false };
      table.changed(creature);
      table.log?.(
        'death',
        `${creature.name} falls to ${cause}, and will die in ${formatSpan(rounds)} without ${needed(stats, percent)} magical healing.`,
      );
      settleLife(table, creature, cause);
    }),
    stage(lifeJudged, 'judge', (verdict) => {
      const { creature, hp, life } = verdict;
      if (!lingers(creature) || life === 'out') return;
      // Healing cannot get here, so it is the DM who has set the hit points.
      if (hp > 0) return unschedule(creature, isDoom);
      creature.stable ??= { tended: true, conscious: false };
      verdict.life = 'stable';
    }),
    stage(slowRecovery, 'alter', (recovery) => {
      if (lingers(recovery.creature)) recovery.rolls = false;
    }),
    stage(healingIncoming, 'alter', (healing) =>
      lingers(healing.creature) ? resist(healing, percent, counted === 'round') : undefined,
    ),
    on(lifeChanged, ({ creature }) => {
      if (creature.life === 'dead') unschedule(creature, isDoom);
    }),
    offer(badges, (stats) => (lingers(stats.creature) ? `Death magic: needs ${needed(stats, percent)} healing` : null)),
  ],
  timers: () => ({
    [ID]({ table, creature, timer }) {
      // With the rule switched off, ordinary healing may have got it up.
      if (creature.life !== 'up' && creature.life !== 'disabled') die(table, creature, String(timer.data), true);
    },
  }),
});
