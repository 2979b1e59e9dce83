import type { Table } from '../../../engine/table';
import { agenda } from '../../../model/agenda';
import type { Fight } from '../../../model/state';
import { formatDate } from '../../../model/time';
import { aftermathOf, concludeFight, proposedAwards } from '../../character/experience/aftermath';
import { pauseFight } from '../../fight/lifecycle';
import { runDue, runningFight } from '../../creature/agenda';
import { clearAreas, nextAreaRound, runAreas } from '../../resolution/effects/areas';
import { clockStarting, timePassed } from '../../points/time';

export const dateNow = ({ state }: Table): string => formatDate(state.now, state.calendar);

/** Whether the DM chose to end it. One that never started has nothing to award. */
function ends(table: Table, { id, started }: Fight, question: string, freeze: string): boolean {
  const choice = table.choose<string>(null, question, {
    freeze,
    ...(started && { award: 'End it with experience and treasure' }),
    end: 'End it with no awards',
  });
  if (choice === 'award') concludeFight(table, id, proposedAwards(table, id), aftermathOf(table, id).treasure);
  if (choice === 'end') concludeFight(table, id, []);
  return choice !== 'freeze';
}

/** The clock cannot move under a running fight, and a paused one is left behind only by the DM's choice. */
export function leaveFights(table: Table): void {
  const { state } = table;
  for (const paused of Object.values(state.paused)) {
    if (paused.frozen) continue;
    const question = `“${paused.fight.name}” is paused. What happens to it as time passes?`;
    if (!ends(table, paused.fight, question, 'Leave it frozen')) paused.frozen = true;
  }
  const fight = runningFight(state);
  const question = `“${fight?.name}” is still going on. What happens to it as time passes?`;
  if (fight && !ends(table, fight, question, 'Pause it, frozen')) pauseFight(table, true);
}

/** What the DM must settle before time begins to pass. */
export function setOut(table: Table): void {
  leaveFights(table);
  clearAreas(table);
}

/** Goes as far as the next thing that falls due, and leaves the rest to a sequel, so that each stop is committed. */
export function runClock(table: Table, until: number): void {
  const { state } = table;
  runDue(table);
  runAreas(table);
  if (state.now >= until) return;
  const creatures = Object.values(state.creatures);
  for (const creature of creatures) table.rules.fire(clockStarting, { table, creature });
  const [next] = agenda(table.snapshot(state.creatures), until);
  const stop = Math.min(next?.due.at ?? Infinity, nextAreaRound(table));
  const rounds = Math.min(Math.max(stop, state.now + 1), until) - state.now;
  state.now += rounds;
  for (const creature of creatures) table.rules.fire(timePassed, { table, creature, rounds });
  if (stop <= until) table.sequel = { type: 'clock.runUntil', until } as Table['sequel'];
}

/** Passes the whole span within the present command, which can then go on. */
export function passTime(table: Table, rounds: number): void {
  setOut(table);
  const until = table.state.now + rounds;
  do {
    table.sequel = null;
    runClock(table, until);
  } while (table.sequel);
}

/** Plays one stop of a longer advance. That is one entry in the log, so what happens at a stop is headed with its date. */
export function atStop(table: Table, play: () => void): void {
  const linesBefore = table.lines.length;
  const date = dateNow(table);
  play();
  if (table.lines.length > linesBefore) table.lines.splice(linesBefore, 0, { tone: 'turn', parts: [date] });
  if (!table.sequel && dateNow(table) !== date) table.log?.('plain', `It is now ${dateNow(table)}.`);
}
