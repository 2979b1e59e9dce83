import { memoize } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Attack } from '../../../model/sheet';
import { defaultAttack } from '../../../model/defaults';
import { bySize } from '../../../model/vocabulary';
import { readyBlow, type ReadyBlow } from '../attacks/blows';
import type { Strike, Switches } from '../../points/attacks';
import { strikeAt } from '../attacks/strike';
import { cached, SIZE_MODIFIERS } from '../../creature/statistics/numbers';
import { tagged } from '../../creature/statistics/situation';
import type { Stats } from '../../creature/statistics/stats';

const bareTouch = { ...defaultAttack(), name: 'Touch', bonus: 0, damage: null, touch: true };

function readyTouch(stats: Stats, name: string, range: Attack['range']): ReadyBlow {
  const { sheet } = stats;
  const finesse = stats.has('weapon finesse') && stats.modifier('dex') > stats.modifier('str');
  const ability = range === 'ranged' || finesse || sheet.abilities.str === null ? 'dex' : 'str';
  const declared = stats.printed.declared('attack');
  const bonus = sheet.bab + stats.printed.modifier(ability) + bySize(SIZE_MODIFIERS, sheet.size) + declared;
  const blow = readyBlow(stats, { attack: -1, bonus }, { attack: { ...bareTouch, name, range, ability, bonus } });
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
): Strike => strikeAt(table, user, target, touches(table.stats(user))(range)(name), switches);
