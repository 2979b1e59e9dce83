import { lowerFirst } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { formatDate, formatSpan } from '../../../model/time';
import { runningFight } from '../../creature/agenda';
import { hindrance } from '../../fight/acting';
import { timeTaken } from '../../points/time';

/**
 * Outside a fight, the party waits while one of it casts. What a foe casts is taken to have been done beforehand. False
 * if the caster cannot finish.
 */
export function takeCastingTime(
  table: Table,
  user: Creature,
  { name }: Power,
  rounds: number,
  atOnce: boolean,
): boolean {
  if (rounds <= 1) return true;
  const { state } = table;
  const waits = !atOnce && user.side === 'party' && !runningFight(state);
  const until = waits ? `, until ${formatDate(state.now + rounds, state.calendar)}` : '';
  table.log?.('plain', `It takes ${formatSpan(rounds)} to cast${until}.`);
  if (!waits) return true;
  table.rules.fire(timeTaken, { table, creature: user, rounds });
  const finishes = !!state.creatures[user.id] && !hindrance(table.stats(user), 'standard');
  if (!finishes) table.log?.('harm', `${user.name} loses ${lowerFirst(name)}.`);
  return finishes;
}
