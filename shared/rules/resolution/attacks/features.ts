import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { sizes } from '../../../model/vocabulary';
import { overrule } from '../../fight/acting';
import type { Stats } from '../../creature/statistics/stats';

/** Whether a creature is of a kind as people write it: `giants`, `undead`, `elves`. */
export const isOfKind = (stats: Stats, kind: string): boolean =>
  [kind, kind.replace(/s$/, ''), kind.replace(/ves$/, 'f')].some((word) => stats.answersTo(`vs ${word}`)) ||
  (kind.includes(' ') && kind.split(' ').every((word) => isOfKind(stats, word)));

/** How many size categories it is above Medium. */
export const sizeStep = (stats: Stats): number => sizes.indexOf(stats.size) - sizes.indexOf('Medium');

export const isSwarm = ({ sheet }: Stats): boolean => sheet.subtypes.includes('swarm');

/** Counts a use of a daily ability, which a rest gives back. */
export function spendDailyUse(table: Table, creature: Creature, ability: string, allowance: number): void {
  const key = `feature:${ability}`;
  const used = creature.spent?.[key] ?? 0;
  if (used >= allowance) overrule(table, creature, `${creature.name} has no use of ${ability} left today.`);
  (creature.spent ??= {})[key] = used + 1;
  table.changed(creature);
  table.log?.('plain', `${creature.name} uses ${ability}, and has ${Math.max(0, allowance - used - 1)} left today.`);
}

/** Whether it has dropped. A vampire that flees as mist has, though it is awake. */
export const isDown = (stats: Stats): boolean => stats.is('unconscious') || stats.creature.life === 'defeated';
