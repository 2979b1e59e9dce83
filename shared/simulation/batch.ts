import type { Arena } from './arena';
import { playFight } from './fight';
import { count, noTotals, type Totals } from './totals';

/** Plays fights `from` up to but not including `to`. */
export function playBatch(arena: Arena, from: number, to: number): Totals {
  const totals = noTotals(arena.trial.scenario.party.length);
  for (let fight = from; fight < to; fight++) count(totals, fight, playFight(arena, fight));
  return totals;
}
