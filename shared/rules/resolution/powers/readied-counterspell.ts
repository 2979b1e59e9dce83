import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { ready } from '../../fight/waiting';
import { castsSpells } from './resources';

/** Only the readying is here. What comes of it is in `counterspell.ts`, which loads with the commands that cast. */
export const counterspells: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        {
          id: 'ready-counterspell',
          label: 'Ready a counterspell',
          group: 'Magic',
          summary: 'Against the next spell that the selected creature casts.',
          when: ({ table, creature, stats }) => table.state.fight?.active === creature.id && castsSpells(stats.sheet),
        },
        (table, creature, target) => ready(table, creature, `counterspell ${target.name}`, target.id),
      ),
    ),
  ],
};
