import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { usualAttack } from '../../model/usual';
import { bySize } from '../../model/vocabulary';
import { readyBlow } from '../attacks/blows';
import type { Strike, Switches } from '../attacks/points';
import { strikeAt } from '../attacks/strike';
import { SIZE_MODIFIERS } from '../statistics/numbers';
import { tagged } from '../statistics/points';

const bareTouch = { ...usualAttack(), name: 'Touch', bonus: 0, damage: null, touch: true };

/** The attack that delivers a touch spell or a ray. It is an attack like any other, so every rule of attacks applies. */
export function touchAttack(
  table: Table,
  user: Creature,
  target: Creature,
  name: string,
  range: 'melee' | 'ranged',
  switches: Switches = {},
): Strike {
  const stats = table.stats(user);
  const { sheet } = stats;
  const finesse = stats.has('weapon finesse') && stats.modifier('dex') > stats.modifier('str');
  const ability = range === 'ranged' || finesse || sheet.abilities.str === null ? 'dex' : 'str';
  const declared = stats.printed.declared('attack');
  const bonus = sheet.bab + stats.printed.modifier(ability) + bySize(SIZE_MODIFIERS, sheet.size) + declared;
  const blow = readyBlow(stats, { attack: -1, bonus }, { attack: { ...bareTouch, name, range, ability, bonus } });
  // It is no weapon, so what enchants one does nothing for it.
  const situation = tagged([range, 'touch', 'spell']);
  return strikeAt(table, user, target, { ...blow, situation }, switches);
}
