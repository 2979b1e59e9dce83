import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { turnStarted } from '../../points/fight';
import { rested } from '../../points/rest';
import { meetAuras } from './auras';
import { keepingUp } from './keeping-up';

export const powers: Chapter = {
  changes: [
    on(turnStarted, ({ table, creature }) => meetAuras(table, creature)),
    ...keepingUp,
    on(rested, ({ creature }) => void delete creature.spent),
  ],
  timers: {
    recharge: ({ table, creature, timer }) => table.log?.('cue', `${creature.name}: ${timer.label}.`),
  },
};
