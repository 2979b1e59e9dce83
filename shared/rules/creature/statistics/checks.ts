import { adjusted, stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { statNames, type Save } from '../../../model/vocabulary';
import { d20Rolled, type D20Roll } from '../../points/statistics';
import { showRoll } from '../public-roll';
import { saveBonus } from './numbers';
import { tagged } from './situation';
import type { Swing } from '../../points/attacks';
import type { Dice } from '../../points/rolls';
import { hasDiceRules, rollDice } from './dice';

/** The opponent's die is read from the other end, so that whatever follows from a natural roll still does. */
function ruledRoll(dice: Dice & Pick<D20Roll, 'kind'>, bonus: Breakdown): D20Roll {
  const {
    table,
    creature,
    kind,
    opponent,
    needs = null,
    roll: { label },
  } = dice;
  const die = rollDice(dice);
  const plain = { table, creature, kind, label, needs, opponent };
  if (!dice.turned)
    return { ...plain, natural: die.amount, result: { total: die.amount + bonus.total, terms: [die, ...bonus.terms] } };
  const { score, why } = dice.turned;
  const check = stack([die, term(dice.roll.modifier ?? 0, 'Modifiers')]);
  const against = ` against ${creature.name}’s score of ${score + bonus.total}.`;
  table.underRule(why, () => table.log?.('plain', `${opponent?.name} rolls `, check, against));
  const natural = 21 - die.amount;
  const read = {
    total: natural + bonus.total,
    terms: [term(natural, `${opponent?.name}’s ${die.amount}, turned over`), ...bonus.terms],
  };
  // A score that starts from 12 has the book's own odds.
  return {
    ...plain,
    natural,
    result: adjusted(read, read.total + score - 12, `A score that starts from ${score}`, why),
  };
}

/** `opponent` is whoever it is rolled against, and `swing` the blow that it is for. */
export function rollD20(
  table: Table,
  creature: Creature,
  kind: D20Roll['kind'],
  label: string,
  bonus: Breakdown,
  needs: number | null = null,
  opponent?: Creature | null,
  swing?: Swing,
): D20Roll {
  const against = needs === null || !table.log ? undefined : `${kind === 'attack' ? 'AC' : 'DC'} ${needs}`;
  const roll = { by: creature, label, sides: 20, modifier: bonus.total, against };
  if (hasDiceRules(table, creature, swing))
    return table.rules.pipe(d20Rolled, ruledRoll({ table, creature, kind, roll, opponent, swing, needs }, bonus));
  const die = table.roll(roll);
  const result = { total: die.amount + bonus.total, terms: table.log ? [die, ...bonus.terms] : [] };
  return table.rules.pipe(d20Rolled, { table, creature, kind, label, natural: die.amount, result, needs, opponent });
}

/** On attacks and saves a natural 20 always succeeds and a natural 1 always fails. */
export const succeeds = (roll: D20Roll): boolean =>
  roll.verdict ? passes(roll) : roll.natural === 20 || (roll.natural !== 1 && passes(roll));

/** On a check they mean nothing. */
export const passes = ({ verdict = 'total', result, needs }: D20Roll): boolean =>
  verdict === 'total' ? result.total >= (needs ?? 0) : verdict === 'succeeds';

/** Ends a log line, and says so where the die alone decided it. */
export const fullStop = (roll: D20Roll): string =>
  succeeds(roll) === roll.result.total >= (roll.needs ?? 0) ? '.' : `, on a natural ${roll.face ?? roll.natural}.`;

/** `tags` are what the save is against, for conditional bonuses. */
export function savingThrow(
  table: Table,
  creature: Creature,
  save: Save,
  dc: Breakdown | number,
  cause: string,
  tags?: readonly string[],
  circumstances?: readonly Term[],
  opponent?: Creature | null,
): D20Roll {
  const own = saveBonus(table.stats(creature), save, tagged(tags));
  const bonus = circumstances ? stack([...own.terms, ...circumstances]) : own;
  const needs = typeof dc === 'number' ? dc : dc.total;
  const roll = rollD20(table, creature, 'save', `${statNames[save]} save against ${cause}`, bonus, needs, opponent);
  const made = succeeds(roll);
  table.log?.(
    'plain',
    `${creature.name} ${made ? 'makes' : 'fails'} the ${roll.label}: `,
    roll.result,
    ' against DC ',
    typeof dc === 'number' ? `${dc}` : dc,
    fullStop(roll),
  );
  // A character who fails a Will save may not know it.
  const isKnown = save !== 'will' || creature.side !== 'party';
  if (table.log)
    showRoll(
      table,
      {
        creature: creature.id,
        test: `${statNames[save]} save`,
        total: roll.result.total,
        ...(isKnown && { outcome: made ? 'made' : 'failed' }),
      },
      opponent?.id,
    );
  return roll;
}

export const rollSave = (...given: Parameters<typeof savingThrow>): boolean => succeeds(savingThrow(...given));
