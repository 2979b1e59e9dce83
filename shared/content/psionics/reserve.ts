// A creature's manifesting classes, its power points and its psionic focus.
import { sumBy } from 'es-toolkit';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { abilityModifier, type Ability } from '../../model/vocabulary';
import { plural } from '../../model/words';
import { endEffects } from '../../rules/creature/effects';
import { cached } from '../../rules/creature/statistics/cached';
import type { Stats } from '../../rules/creature/statistics/stats';
import { spend, spentOf, usesKey } from '../../rules/resolution/powers/resources';
import { lostToDrain } from './known';
import { manifestersOf, type Manifester } from './manifesters';

export { manifestersOf };

/** The pool that every known power draws on, and the id of the feature that adds to it. */
export const POWER_POINTS = 'power-points';
const SPENT = usesKey({ key: POWER_POINTS });

/** A score that is raised only for a while gives no points. */
function lastingScore(stats: Stats, ability: Ability): number {
  const own = (stats.sheet.abilities[ability] ?? 0) + (stats.creature.adjustments[ability] ?? 0);
  return Math.min(own, stats.score(ability) ?? 0);
}

const pointsOf = (stats: Stats, { ability, level, points }: Manifester) =>
  points + Math.floor((Math.max(0, abilityModifier(lastingScore(stats, ability))) * level) / 2);

/** Each further Psionic Talent gives a point more than the last. */
function talent({ features }: Stats): number {
  const times = features.paramsOf('psionic-talent').length;
  return (times * (times + 3)) / 2;
}

/** The points that it has after a rest. */
export const reserveOf = cached((stats): number => {
  const gifts = sumBy(stats.features.paramsOf(POWER_POINTS), ({ amount = 0 }) => amount) + talent(stats);
  const trained = sumBy(manifestersOf(stats), (each) => pointsOf(stats, each));
  return Math.max(0, gifts + trained - (trained > 0 ? lostToDrain(stats).points : 0));
});

export const isPsionicCreature = (stats: Stats): boolean =>
  manifestersOf(stats).length > 0 || stats.features.has(POWER_POINTS) || stats.sheet.subtypes.includes('psionic');

/** Statistics may be older than the last spending, so rules give the creature too. */
export const pointsLeft = (stats: Stats, creature: Creature = stats.creature): number =>
  Math.max(0, reserveOf(stats) - spentOf(creature, SPENT));

/** The keys of the effects that hold a focus: its own, and that in its psicrystal. */
export const [FOCUS, STORED_FOCUS] = ['psionic-focus', 'stored-focus'];

export const isFocused = ({ effects }: Creature): boolean => effects.some(({ key }) => key === FOCUS);

export const focusesOf = ({ effects }: Creature): number =>
  effects.filter(({ key }) => key === FOCUS || key === STORED_FOCUS).length;

/** The psicrystal's goes first, since its own also keeps some feats working. False if it has none. */
export function expendFocus(table: Table, creature: Creature): boolean {
  const held = [STORED_FOCUS, FOCUS].find((key) => creature.effects.some((effect) => effect.key === key));
  if (held) endEffects(table, creature, [held]);
  return !!held;
}

/** Nobody stays focused with an empty reserve. */
export function checkFocus(table: Table, creature: Creature): void {
  if (pointsLeft(table.stats(creature), creature) === 0) endEffects(table, creature, [FOCUS]);
}

/** Returns how many it had to lose. */
export function losePoints(table: Table, creature: Creature, points: number): number {
  const left = pointsLeft(table.stats(creature), creature);
  const lost = Math.min(points, left);
  if (lost <= 0) return 0;
  spend(creature, SPENT, lost);
  table.changed(creature);
  table.log?.('plain', `${creature.name} loses ${plural(lost, 'power point')}, and has ${left - lost} left.`);
  checkFocus(table, creature);
  return lost;
}

/** Never beyond its reserve. Returns how many it gained. */
export function gainPoints(table: Table, creature: Creature, points: number): number {
  const stats = table.stats(creature);
  const left = pointsLeft(stats, creature);
  const gained = Math.max(0, Math.min(points, reserveOf(stats) - left));
  if (gained > 0) (creature.spent ??= {})[SPENT] = reserveOf(stats) - left - gained;
  table.changed(creature);
  table.log?.('heal', `${creature.name} gains ${plural(gained, 'power point')}, and has ${left + gained}.`);
  return gained;
}
