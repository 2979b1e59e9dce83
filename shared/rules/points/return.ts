import { pipeline, trigger, slot } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import type { ReturnSpell } from '../../model/return-spell';
import type { TableContext } from './injury';

export interface ReturnContext extends TableContext {
  spell: ReturnSpell;
}

/** Weighs a return without changing anything. Stages add obstacles, and terms of the percentage chance of failure. */
export const returnWeighed = pipeline<ReturnContext & { obstacles: string[]; failure: Term[] }>(
  'return-weighed',
  'Whether a return can work',
)('weigh');
/** The spell makes a new body, and a listener says which. The cost is paid afterwards. */
export const newBodyMade = trigger<ReturnContext>('new-body-made', 'A creature comes back in a new body');
export const returnFailed = trigger<ReturnContext>('return-failed', 'A return to life failed');
export const returned = trigger<ReturnContext>('returned', 'A creature came back to life');

/** What coming back takes from a creature. Deciding it changes nothing; `pay` does. */
export interface ReturnCost {
  /** For the DM to read beforehand: "loses a level". */
  says: string;
  /** Why the creature cannot bear it, if it cannot. */
  obstacle?: string;
  /** The levels that it takes for good. */
  levels?: number;
  pay(): void;
}

export const returnCost = slot<ReturnContext, ReturnCost>('return-cost', 'The cost of coming back', {
  group: 'return-cost',
});
