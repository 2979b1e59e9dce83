import { isEqual } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Spellcasting } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import { slotsOf } from '../../resolution/powers/resources';
import { castingByTheBook, trimmed } from './slots';

const entryFor = <Entry extends { className: string }>(all: readonly Entry[], name: string) =>
  all.find(({ className }) => className.toLowerCase() === name.toLowerCase());

const hasSlots = (casting: Spellcasting) => slotsOf(casting).some((count) => count > 0);

/** Gives a character typed from paper the slots of each class for which it lists none. */
export function fillSlots(table: Table, creature: Creature, onlyFor?: string): void {
  if (creature.build || creature.role === 'monster') return;
  const { sheet } = creature;
  const all = castingByTheBook(table.rules, creature, sheet);
  for (const { casterLevel, ...book } of all) {
    if (book.slots.length === 0 || (onlyFor && book.className !== onlyFor)) continue;
    // A caster level that is typed on the sheet is that of its best class.
    const isBest = sheet.casterLevel > 0 && all.every((other) => other.casterLevel <= casterLevel);
    const casting = entryFor(sheet.spellcasting, book.className);
    if (casting && !hasSlots(casting)) casting.slots = book.slots;
    if (!casting && sheet.spellcasting.length < 10)
      sheet.spellcasting.push({ ...book, ...(!isBest && { casterLevel }), spells: [] });
  }
}

/**
 * What the book gave a class before a change of the sheet, and gives it now. Slots that the DM has changed follow
 * only a change of level, and a score that is too low for them is taken to have been left blank.
 */
function bookBeforeAndAfter(table: Table, creature: Creature, before: Sheet, typed: Spellcasting) {
  const { className, ability } = typed;
  const bookFor = (sheet: Sheet, abilities = sheet.abilities) =>
    entryFor(castingByTheBook(table.rules, creature, { classes: sheet.classes, abilities }), className);
  const held = trimmed(slotsOf(typed));
  const old = bookFor(before);
  if (held.length === 0 || isEqual(held, old?.slots)) return [old, bookFor(creature.sheet)];
  const score = creature.sheet.abilities[ability] ?? 0;
  const abilities = { ...before.abilities, [ability]: score < 9 + held.length ? 10 + held.length : score };
  return [bookFor(before, abilities), bookFor(creature.sheet, abilities)];
}

/**
 * Moves typed slots by as many as the class's table has moved since `before`, so that whatever the DM added or took
 * away stands. A spell level that is out of reach loses all its slots and spells, which are returned.
 */
export function followTables(table: Table, creature: Creature, before: Sheet): Spellcasting[] {
  const { sheet } = creature;
  const gone: Spellcasting[] = [];
  for (const casting of sheet.spellcasting) {
    const typed = entryFor(before.spellcasting, casting.className);
    if (!typed || !isEqual(typed.slots, [...casting.slots])) continue;
    const [old, book] = bookBeforeAndAfter(table, creature, before, typed);
    if (isEqual(old, book)) continue;
    const [from, to, held] = [old?.slots ?? [], book?.slots ?? [], slotsOf(typed)];
    const isLost = (level: number) => level >= to.length && level < from.length;
    function slotsAt(level: number): number {
      const [had = 0, then = 0, now = 0] = [held[level], from[level], to[level]];
      if (isLost(level)) return 0;
      return then === 0 ? had || now : Math.max(0, had + now - then);
    }
    const length = Math.max(held.length, to.length);
    casting.slots = hasSlots(typed) ? trimmed(Array.from({ length }, (_, level) => slotsAt(level))) : to;
    const slots = trimmed(held.map((count, level) => (isLost(level) ? count : 0)));
    const spells = typed.spells.filter(({ level }) => isLost(level));
    if (slots.length + spells.length > 0) {
      gone.push({ className: typed.className, ability: typed.ability, slots, spells });
      casting.spells = casting.spells.filter(({ level }) => !isLost(level));
    }
    if (casting.casterLevel === (old?.casterLevel ?? 0)) casting.casterLevel = book?.casterLevel ?? 0;
  }
  const then = castingByTheBook(table.rules, creature, before);
  for (const book of castingByTheBook(table.rules, creature, sheet))
    if (!isEqual(book, entryFor(then, book.className))) fillSlots(table, creature, book.className);
  return gone;
}

/** Puts back what `followTables` took from the spell levels that are in reach again. */
export function regainSpells({ spellcasting }: Sheet, gone: readonly Spellcasting[]): void {
  for (const { className, slots, spells } of gone) {
    const casting = entryFor(spellcasting, className);
    if (!casting) continue;
    casting.slots = casting.slots.map((count, level) => slots[level] || count);
    const isListed = (spell: (typeof spells)[number]) =>
      casting.spells.some(({ name, level }) => name === spell.name && level === spell.level);
    casting.spells.push(...spells.filter((spell) => !isListed(spell)).map((spell) => ({ ...spell })));
  }
}
