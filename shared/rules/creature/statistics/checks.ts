import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { statNames, type Save } from '../../../model/vocabulary';
import { d20Rolled, type D20Roll } from '../../points/statistics';
import { saveBonus } from './numbers';
import { tagged } from './situation';

export function rollD20(
  table: Table,
  creature: Creature,
  kind: D20Roll['kind'],
  label: string,
  bonus: Breakdown,
  needs: number | null = null,
): D20Roll {
  const against = needs === null || !table.log ? undefined : `${kind === 'attack' ? 'AC' : 'DC'} ${needs}`;
  const die = table.roll({ by: creature, label, sides: 20, modifier: bonus.total, against });
  const result = { total: die.amount + bonus.total, terms: table.log ? [die, ...bonus.terms] : [] };
  return table.rules.pipe(d20Rolled, { table, creature, kind, label, natural: die.amount, result, needs });
}

/** On attacks and saves a natural 20 always succeeds and a natural 1 always fails. */
export const succeeds = ({ natural, result, needs }: D20Roll): boolean =>
  natural === 20 || (natural !== 1 && result.total >= (needs ?? 0));

/** Ends a log line, and says so where the die alone decided it. */
export const fullStop = (roll: D20Roll): string =>
  succeeds(roll) === roll.result.total >= (roll.needs ?? 0) ? '.' : `, on a natural ${roll.natural}.`;

/** `tags` are what the save is against, for conditional bonuses. */
export function rollSave(
  table: Table,
  creature: Creature,
  save: Save,
  dc: Breakdown | number,
  cause: string,
  tags?: readonly string[],
  circumstances?: readonly Term[],
): boolean {
  const own = saveBonus(table.stats(creature), save, tagged(tags));
  const bonus = circumstances ? stack([...own.terms, ...circumstances]) : own;
  const needs = typeof dc === 'number' ? dc : dc.total;
  const roll = rollD20(table, creature, 'save', `${statNames[save]} save against ${cause}`, bonus, needs);
  const made = succeeds(roll);
  table.log?.(
    'plain',
    `${creature.name} ${made ? 'makes' : 'fails'} the ${roll.label}: `,
    roll.result,
    ' against DC ',
    typeof dc === 'number' ? `${dc}` : dc,
    fullStop(roll),
  );
  return made;
}
