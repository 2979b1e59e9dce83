import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { endEffect } from '../../creature/effects';
import { rollD20 } from '../../creature/statistics/checks';
import type { Use } from './use';

/** `level` is the dispeller's caster level, as far as the spell allows, and `against` that of the spell to be ended. */
export function dispelCheck(
  table: Table,
  user: Creature | null,
  level: number,
  spell: string,
  against: number,
): boolean {
  const bonus = term(level, 'Caster level');
  const dc = 11 + against;
  const label = `Dispel check against ${spell}`;
  const check = user
    ? rollD20(table, user, 'check', label, stack([bonus]), dc).result
    : stack([table.roll({ by: null, label, sides: 20, modifier: level, against: `DC ${dc}` }), bonus]);
  table.log?.('plain', `${label}: `, check, ` against DC ${dc}.`);
  return check.total >= dc;
}

/**
 * A targeted dispel checks against every spell on the creature. On several targets it is an area dispel, which starts
 * with each one's strongest spell and stops at the first that it ends.
 */
export function dispel({ table, user, casterLevel, targets }: Use, target: Creature, most: number): void {
  const held = table
    .snapshot(target.effects)
    .filter(({ tags }) => tags?.includes('spell'))
    .sort((one, other) => (other.casterLevel ?? 0) - (one.casterLevel ?? 0));
  if (held.length === 0) return table.log?.('plain', `${target.name} has no spell to dispel.`);
  // The effects that one casting left stand or fall together.
  const castings = new Map<string, typeof held>();
  for (const effect of held) {
    const casting = `${effect.power ?? effect.key} ${effect.source} ${effect.casterLevel}`;
    castings.set(casting, [...(castings.get(casting) ?? []), effect]);
  }
  for (const effects of castings.values()) {
    const { name, source, casterLevel: level = 1 } = effects[0] as (typeof held)[number];
    // A caster needs no check against a spell of its own.
    const own = user && source === user.id;
    if (!own && !dispelCheck(table, user, Math.min(casterLevel, most), `${name} on ${target.name}`, level)) continue;
    for (const { id } of effects) endEffect(table, target, id);
    if (targets.length > 1) return;
  }
}
