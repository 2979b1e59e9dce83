import { adjusted } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { DamageType } from '../../../model/vocabulary';
import { figure } from '../../../model/words';
import { detach } from '../effects';
import { broughtDown, damageIncoming, damaged, type Harm, type Taken, type DamagePart } from '../../points/injury';
import { settleLife, simplyOut } from './life';
import { boundHitPoints, hitPoints, isLiving } from './thresholds';

export function alter({ table }: Harm, part: DamagePart, total: number, why: string): void {
  part.amount = adjusted(part.amount, Math.max(0, Math.floor(total)), why, table.rule);
}

/** Returns what is left once temporary hit points have taken their share. */
function spendTemporaryHp(table: Table, creature: Creature, damage: number): number {
  let left = damage;
  for (const effect of creature.effects) {
    if (!effect.temporaryHp) continue;
    const spent = Math.min(left, effect.temporaryHp);
    effect.temporaryHp -= spent;
    left -= spent;
  }
  if (left < damage)
    detach(table, creature, (effect) => effect.temporaryHp === 0 && !effect.features && !effect.conditions);
  return left;
}

function report({ table, creature, parts }: Harm, absorbed: number): void {
  const words = parts.flatMap(({ amount, types, nonlethal }, index) => {
    const kind = types.length === 1 && types[0] !== 'untyped' ? ` ${types[0]}` : '';
    return [index > 0 ? ' and ' : `${creature.name} takes `, amount, `${nonlethal ? ' nonlethal' : ''}${kind}`];
  });
  const temporary = absorbed > 0 ? `, ${absorbed} of it on temporary hit points,` : '';
  table.log?.('harm', ...words, ` damage${temporary} and is at ${figure(hitPoints(table, creature))} hp.`);
}

/** Returns the damage that got through. */
export function dealDamage(harm: Harm): number {
  const { table, creature } = harm;
  if (creature.life === 'dead') {
    table.log?.('plain', `${creature.name} is already dead.`);
    return 0;
  }
  table.rules.pipe(damageIncoming, harm);
  if (harm.parts.length === 0) return 0;
  let lethal = 0;
  let nonlethal = 0;
  for (const part of harm.parts) {
    if (part.nonlethal) nonlethal += part.amount.total;
    else lethal += part.amount.total;
  }
  const wounds = spendTemporaryHp(table, creature, lethal);
  creature.wounds += wounds;
  creature.nonlethal += nonlethal;
  if (wounds > 0) creature.stable = null;
  const hp = boundHitPoints(table, creature);
  if (table.log && (lethal + nonlethal > 0 || !harm.diverted)) report(harm, lethal - wounds);
  nonlethal += harm.diverted ?? 0;
  const taken = harm as Taken;
  taken.lethal = lethal;
  taken.nonlethal = nonlethal;
  taken.lost = wounds;
  if (hp <= 0 && wounds > 0) {
    const stats = table.stats(creature);
    if (isLiving(stats) && !simplyOut(table, creature, stats)) table.rules.fire(broughtDown, taken);
  }
  settleLife(table, creature, harm.cause);
  if (lethal + nonlethal > 0) table.rules.fire(damaged, taken);
  return lethal + nonlethal;
}

/** Damage of one kind that is no weapon's blow. */
export const harmOf = (
  table: Table,
  creature: Creature,
  cause: string,
  amount: Breakdown,
  type: DamageType = 'untyped',
  nonlethal = false,
): Harm => ({
  table,
  creature,
  source: null,
  cause,
  parts: [{ types: [type], amount, nonlethal }],
  properties: [],
});
