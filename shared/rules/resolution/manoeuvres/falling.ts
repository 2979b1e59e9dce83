import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { attach, conditionEffect } from '../../creature/effects';
import { isGone } from '../../creature/injury/life';
import { lifeChanged } from '../../points/injury';
import { mountOf } from './mounts';
import { isSolid } from './opposed';

/** The helpless count as no worse for being prone, so their effects are asked and not their conditions. */
export const isOnTheGround = ({ effects }: Creature): boolean =>
  effects.some(({ conditions }) => conditions?.includes('prone'));

/** It matters only in a fight, and ends with it. */
function slump(table: Table, creature: Creature): void {
  const stats = table.stats(creature);
  if (isGone(creature) || isOnTheGround(stats.creature) || !table.state.fight?.combatants[creature.id]) return;
  if (stats.is('petrified') || !isSolid(stats) || mountOf(table, creature)) return;
  attach(table, creature, { ...conditionEffect('prone', null), tags: ['fight'] });
}

/** Whoever falls unconscious, or dead, is still on the ground when it comes round. */
export const falling: Chapter = {
  changes: [
    on(
      creatureChanged,
      ({ table, creature }) => {
        if (table.stats(creature).is('unconscious')) slump(table, creature);
      },
      1,
    ),
    on(lifeChanged, ({ table, creature, from }) => {
      if (from === 'dead' || from === 'out') slump(table, creature);
    }),
  ],
};
