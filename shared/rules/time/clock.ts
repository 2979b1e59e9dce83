import type { Table } from '../../engine/table';
import { agenda } from '../../model/agenda';
import { concludeFight, proposedAwards } from '../experience/aftermath';
import { pauseFight } from '../fight/lifecycle';
import { runDue, runningFight } from './agenda';
import { clockStarting, timePassed } from './points';

/** Whether the DM chose to end it. */
function ends(table: Table, id: string, question: string, freeze: string): boolean {
  const choice = table.choose(null, question, {
    freeze,
    award: 'End it and award experience',
    end: 'End it with no awards',
  });
  if (choice !== 'freeze') concludeFight(table, id, choice === 'award' ? proposedAwards(table, id) : []);
  return choice !== 'freeze';
}

/** The clock cannot move under a running fight, and a paused one is left behind only by the DM's choice. */
export function leaveFights(table: Table): void {
  const { state } = table;
  for (const [id, paused] of Object.entries(state.paused)) {
    if (paused.frozen) continue;
    const question = `“${paused.fight.name}” is paused. What happens to it as time passes?`;
    if (!ends(table, id, question, 'Leave it frozen')) paused.frozen = true;
  }
  const fight = runningFight(state);
  if (!fight) return;
  const question = `“${fight.name}” is still going on. What happens to it as time passes?`;
  if (!ends(table, fight.id, question, 'Pause it, frozen')) pauseFight(table, true);
}

/** Goes as far as the next thing that falls due, and leaves the rest to a sequel, so that each stop is committed. */
export function runClock(table: Table, until: number): void {
  const { state } = table;
  runDue(table);
  if (state.now >= until) return;
  const creatures = Object.values(state.creatures);
  for (const creature of creatures) table.rules.fire(clockStarting, { table, creature });
  const [next] = agenda(table.snapshot(state.creatures), until);
  const rounds = (next ? Math.max(next.due.at, state.now + 1) : until) - state.now;
  state.now += rounds;
  for (const creature of creatures) table.rules.fire(timePassed, { table, creature, rounds });
  if (next) table.sequel = { type: 'clock.runUntil', until } as Table['sequel'];
}
