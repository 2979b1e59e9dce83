import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { attackSchema } from '../../model/sheet';
import { bySize } from '../../model/vocabulary';
import type { Strike } from '../attacks/points';
import { strikeAt } from '../attacks/strike';
import { abilityTerm, baseAttackBonus, nonZero, SIZE_MODIFIERS } from '../statistics/numbers';
import { tagged } from '../statistics/points';

const bareTouch = attackSchema.parse({ name: 'Touch', bonus: 0, damage: null, touch: true });

/** The attack that delivers a touch spell or a ray. It is an attack like any other, so every rule of attacks applies. */
export function touchAttack(
  table: Table,
  user: Creature,
  target: Creature,
  name: string,
  range: 'melee' | 'ranged',
): Strike {
  const stats = table.stats(user);
  const finesse = stats.has('weapon finesse') && stats.modifier('dex') > stats.modifier('str');
  const nimble = range === 'ranged' || finesse || stats.score('str') === null;
  const toHit = nonZero(
    ...baseAttackBonus(stats).terms,
    abilityTerm(stats, nimble ? 'dex' : 'str'),
    term(bySize(SIZE_MODIFIERS, stats.size), 'Size'),
  );
  const attack = { ...bareTouch, name, range };
  const situation = tagged([range, 'touch', 'spell']);
  return strikeAt(
    table,
    user,
    target,
    { attack, index: -1, strength: 0, toHit, dice: [], toDamage: [], situation },
    {},
  );
}
