import type { Chapter } from '../../../engine/house-rule';
import { on, byTheBook } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Life } from '../../../model/vocabulary';
import { figure } from '../../../model/words';
import { holdCondition } from '../effects';
import { lifeJudged, destructionNear, lifeChanged, pastDeathThreshold } from '../../points/injury';
import { markMilestone } from '../milestones';
import { outlastsDeath } from '../provenance';
import type { Stats } from '../statistics/stats';
import {
  boundHitPoints,
  deadAt,
  dyingAt,
  fateOf,
  hitPoints,
  isLiving,
  reachableDeath,
  setHitPoints,
} from './thresholds';

/** Whether it is out of play for good, or until something brings it back. */
export const isGone = ({ life }: Creature): boolean => life === 'dead' || life === 'out';

export function chronicle(
  table: Table,
  creature: Creature,
  kind: Creature['history'][number]['kind'],
  text: string,
): void {
  if (creature.role !== 'monster') creature.history.push({ at: table.state.now, kind, text: text.slice(0, 300) });
}

export function setLife(table: Table, creature: Creature, life: Life, borne = table.snapshot(creature.effects)): void {
  const from = creature.life;
  if (from === life) return;
  creature.life = life;
  table.changed(creature);
  table.rules.fire(lifeChanged, { table, creature, from, borne });
}

export function die(table: Table, creature: Creature, cause: string, deathEffect = false): void {
  if (creature.life === 'dead') return;
  const fate = isLiving(table.stats(creature)) ? 'dies' : 'is destroyed';
  table.log?.('death', `${creature.name} ${fate}: ${cause}.`);
  if (creature.role !== 'monster') markMilestone(table, 'death');
  const hp = hitPoints(table, creature);
  creature.death = { at: table.state.now, cause: cause.slice(0, 300), deathEffect };
  creature.stable = null;
  const borne = table.snapshot(creature.effects);
  creature.effects = creature.effects.filter(outlastsDeath);
  chronicle(table, creature, 'death', `Died: ${cause}`);
  setLife(table, creature, 'dead', borne);
  // Most effects and negative levels end with life, and the hit points that it died at must not move as they go.
  setHitPoints(table, creature, hp);
}

export function simplyOut(table: Table, creature: Creature, stats: Stats): boolean {
  if (creature.role !== 'monster' || !table.state.options.monstersOutAtZero) return false;
  return !stats.hasFlag('fights-while-dying') && !stats.hasFlag('disabled-while-dying') && !stats.defenses.regeneration;
}

function lifeAt(table: Table, creature: Creature, stats: Stats, hp: number): Life {
  if (hp > 0) return 'up';
  if (creature.life === 'out' || simplyOut(table, creature, stats)) return 'out';
  if (hp > (dyingAt(stats)?.total ?? 0) || creature.stable?.conscious || stats.hasFlag('disabled-while-dying'))
    return 'disabled';
  return creature.stable ? 'stable' : 'dying';
}

function announce(table: Table, creature: Creature, life: Life, hp: number): void {
  const stats = table.stats(creature);
  const at = `${creature.name} is ${life === 'up' ? 'back in action' : life} at ${figure(hp)} hp`;
  if (life === 'dying' && reachableDeath(stats))
    table.log?.('harm', `${at} (dying from `, dyingAt(stats) ?? '', `, ${fateOf(stats)} at `, deadAt(stats), ').');
  else table.log?.(life === 'up' || life === 'stable' ? 'heal' : 'harm', `${at}.`);
}

/** Brings a living creature's state into line with its hit points. `cause` goes on its death record. */
export function settleLife(table: Table, creature: Creature, cause = 'wounds'): void {
  if (creature.life === 'dead') return;
  const stats = table.stats(creature);
  if (stats.hasFlag('cannot-fall')) return;
  if (stats.score('con') === 0) return die(table, creature, 'Constitution fell to 0');
  const hp = boundHitPoints(table, creature);
  if (hp <= deadAt(stats).total) {
    if (isLiving(stats)) return table.rules.decide(pastDeathThreshold, { table, creature, cause });
    const { averted } = table.rules.pipe(destructionNear, { table, creature, averted: false as boolean });
    return averted ? undefined : die(table, creature, cause);
  }
  if (creature.stable && hp >= 0 && hp > (dyingAt(stats)?.total ?? -1)) creature.stable = null;
  const { life } = table.rules.pipe(lifeJudged, { table, creature, hp, life: lifeAt(table, creature, stats, hp) });
  if (life !== creature.life) {
    if (table.log) announce(table, creature, life, hp);
    setLife(table, creature, life);
  }
  const { nonlethal } = creature;
  const awake = nonlethal > 0 && (life === 'up' || life === 'disabled');
  holdCondition(
    table,
    creature,
    'nonlethal',
    awake && nonlethal >= hp ? (nonlethal > hp ? 'unconscious' : 'staggered') : null,
  );
}

export const life: Chapter = {
  changes: [
    byTheBook(pastDeathThreshold, ({ table, creature, cause }) => die(table, creature, cause)),
    on(creatureChanged, ({ table, creature }) => settleLife(table, creature)),
  ],
};
