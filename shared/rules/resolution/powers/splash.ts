import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { plural } from '../../../model/words';
import { usePower } from './powers';
import { touchAttack } from './touch';
import type { UseOptions } from './use';

// prettier-ignore
const directions = ['short', 'short and to the left', 'to the left', 'long and to the left', 'long', 'long and to the right', 'to the right', 'short and to the right'];

function scatter(table: Table, user: Creature, { name }: Power, increments: number): void {
  const roll = table.roll({ by: user, label: `${name}: where it lands`, sides: 8 });
  const where = `${plural(increments, 'square')} ${directions[roll.amount - 1]}`;
  table.log?.(
    'cue',
    `${name} lands ${where} (`,
    stack([roll]),
    '), and splashes whoever is next to that for 1 damage.',
  );
}

/** The flask is thrown even at a target that it cannot harm, for the sake of those around it. */
export function throwFlask(
  table: Table,
  user: Creature | null,
  { splash = [], ...power }: Power,
  [target, ...near]: Creature[],
  { switches }: UseOptions,
): void {
  if (!target) return;
  const strike = user && touchAttack(table, user, target, power.name, 'ranged', switches);
  if (strike && !strike.hit) return scatter(table, user, power, 1 + (switches?.range ?? 0));
  usePower(table, user, power, [target], { delivered: true, critical: (strike?.multiplier ?? 1) > 1 });
  usePower(table, user, { ...power, outcomes: splash }, near, { delivered: true });
}
