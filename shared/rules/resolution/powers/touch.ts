import { memoize } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Attack } from '../../../model/sheet';
import { defaultAttack } from '../../../model/defaults';
import { unlistedBlow, withTerm, type ReadyBlow } from '../attacks/blows';
import type { Strike, Switches } from '../../points/attacks';
import { strikeAt } from '../attacks/strike';
import { cached } from '../../creature/statistics/numbers';
import { tagged } from '../../creature/statistics/situation';
import type { Stats } from '../../creature/statistics/stats';

function readyTouch(stats: Stats, name: string, range: Attack['range']): ReadyBlow {
  const blow = unlistedBlow(stats, { ...defaultAttack(), name, range, damage: null, touch: true });
  // It is no weapon, so what enchants one does nothing for it.
  return { ...blow, situation: tagged([range, 'touch', 'spell']) };
}

const touches = cached((stats) =>
  memoize((range: Attack['range']) => memoize((name: string) => readyTouch(stats, name, range))),
);

/** The attack that delivers a touch spell or a ray. It is an attack like any other, so every rule of attacks applies. */
export const touchAttack = (
  table: Table,
  user: Creature,
  target: Creature,
  name: string,
  range: Attack['range'],
  switches: Switches = {},
  terms: readonly Term[] = [],
): Strike => strikeAt(table, user, target, terms.reduce(withTerm, touches(table.stats(user))(range)(name)), switches);
