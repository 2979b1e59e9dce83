import type { Chapter } from '../engine/house-rule';
import { eventTimers, relays } from './events';
import { stepTimers } from './steps';
import { takingBack } from './undoing';
import type { Counters } from './values';

/** What parts leave behind runs its course even after their rule is switched off, so the book carries it. */
export const partsChapter = (counters: Counters): Chapter => ({
  changes: [...relays, takingBack(counters)],
  timers: { ...eventTimers, ...stepTimers(counters) },
});
