import type { Sheet } from '../../../model/sheet';
import { memoize } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import type { Power, Spellcasting } from '../../../model/power';

/** What a creature has left to use. It reads only the creature, so that pages can import it. */

export type ListedSpell = Spellcasting['spells'][number];

/** Each key is made once, since a fresh string is slow to look up. */
const usesKeys = memoize((pool: string) => `uses:${pool}`);
const slotKeys = memoize((className: string) => memoize((level: number) => `slot:${className}:${level}`));
const spellKeys = memoize((className: string) =>
  memoize((level: number) => memoize((name: string) => `spell:${className}:${level}:${name}`)),
);
export const usesKey = ({ key, pool }: Pick<Power, 'key' | 'pool'>): string => usesKeys(pool ?? key);
export const slotKey = ({ className }: Spellcasting, level: number): string => slotKeys(className)(level);
export const preparedKey = ({ className }: Spellcasting, { level, name }: ListedSpell): string =>
  spellKeys(className)(level)(name);

export const spentOf = (creature: Creature, key: string): number => creature.spent?.[key] ?? 0;

export function spend(creature: Creature, key: string, count = 1): void {
  (creature.spent ??= {})[key] = spentOf(creature, key) + count;
}

/** Null for a power that is used at will, and 0 where there are fewer than it takes. */
export function usesLeft(creature: Creature, power: Power): number | null {
  if (power.uses === undefined) return null;
  const left = power.uses - spentOf(creature, usesKey(power));
  return left < (power.takes ?? 1) ? 0 : left;
}

/** The round in which the power is ready again, or null if it is ready now. */
export const rechargedAt = (creature: Creature, power: Power): number | null =>
  creature.timers.find(({ kind, data }) => kind === 'recharge' && data === usesKey(power))?.due.at ?? null;

/** Spells a day by level. A list that gives no slots has as many as it has prepared spells. */
export function slotsOf({ slots, spells }: Spellcasting): number[] {
  const all = [...slots];
  for (const { level, prepared = 0 } of spells) {
    while (all.length <= level) all.push(0);
    if (!slots[level]) all[level] = (all[level] ?? 0) + prepared;
  }
  return all;
}

/** For each class, the slots left by level. Each negative level takes the highest that is still unspent. */
export function slotsLeft(creature: Creature): number[][] {
  const left = creature.sheet.spellcasting.map((casting) => {
    const keys = slotKeys(casting.className);
    return slotsOf(casting).map((count, level) => Math.max(0, count - spentOf(creature, keys(level))));
  });
  const highest = (slots: number[]) => slots.findLastIndex((count) => count > 0);
  for (let lost = 0; lost < creature.negativeLevels.length; lost++) {
    const [slots = []] = left.toSorted((one, other) => highest(other) - highest(one));
    const level = highest(slots);
    if (level >= 0) slots[level] = (slots[level] ?? 0) - 1;
  }
  return left;
}

/** How many more times a spell can be cast from what was prepared, slots aside. */
export const preparedLeft = (creature: Creature, casting: Spellcasting, spell: ListedSpell): number =>
  Math.max(0, (spell.prepared ?? 0) * (spell.castings ?? 1) - spentOf(creature, preparedKey(casting, spell)));

/** The slots that still hold a prepared spell from which nothing has been cast. */
export const slotsHeld = (creature: Creature, casting: Spellcasting, spell: ListedSpell): number =>
  Math.floor(preparedLeft(creature, casting, spell) / (spell.castings ?? 1));

/**
 * How many more times a listed spell can be cast, the level of the slot that the next casting takes, and whether that
 * casting was prepared.
 */
export function castingsLeft(creature: Creature, casting: Spellcasting, spell: ListedSpell) {
  const { castings = 1, level } = spell;
  const prepared = spell.prepared === undefined ? null : preparedLeft(creature, casting, spell);
  if (prepared === 0 && !casting.open) return { left: 0, slot: level, prepared: true };
  const index = creature.sheet.spellcasting.findIndex(({ className }) => className === casting.className);
  const slots = slotsLeft(creature)[index] ?? [];
  if (prepared !== null) {
    const left = Math.min(prepared, (slots[level] ?? 0) * castings + (prepared % castings));
    if (left > 0 || !casting.open) return { left, slot: level, prepared: true };
  }
  if (casting.open)
    for (const each of casting.spells)
      slots[each.level] = (slots[each.level] ?? 0) - slotsHeld(creature, casting, each);
  const slot = slots.findIndex((count, level) => level >= spell.level && count > 0);
  return { left: slots[slot] ?? 0, slot: slot < 0 ? spell.level : slot, prepared: false };
}

export const castsSpells = ({ casterLevel, spellcasting }: Sheet): boolean =>
  casterLevel > 0 || spellcasting.length > 0;

/** The switch that applies a metamagic rod. */
export const rodKey = ({ id }: Owned): string => `rod:${id}`;
