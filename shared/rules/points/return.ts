import { pipeline, trigger } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import type { TableContext } from './injury';
import type { ReturnSpell } from '../downtime/return/spells';

export interface ReturnContext extends TableContext {
  spell: ReturnSpell;
}

/** Weighs a return without changing anything. Stages add obstacles, and terms of the percentage chance of failure. */
export const returnWeighed = pipeline<ReturnContext & { obstacles: string[]; failure: Term[] }>(
  'Whether a return can work',
)('weigh');
export const returnFailed = trigger<ReturnContext>('A return to life failed');
export const returned = trigger<ReturnContext>('A creature came back to life');
