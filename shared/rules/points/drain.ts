import { pipeline, trigger } from '../../engine/points';
import type { Creature } from '../../model/creature';
import type { TableContext } from './injury';

/** The DC of the save against the negative levels that a creature is about to gain. */
export const drainDc = pipeline<TableContext & { dc: number }>('The DC against a negative level')('alter');

export const negativeLevelsGained = trigger<TableContext & { count: number }>('A creature gained negative levels');

/** How many permanent negative levels one *restoration* lifts. */
export const restorationReach = pipeline<{ creature: Creature; levels: number }>('Restoration')('alter');
