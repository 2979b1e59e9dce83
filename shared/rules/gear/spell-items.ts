import { entryOf } from '../../content/spells/listings';
import { stack, term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { SpellEntry } from '../../model/content';
import type { Creature } from '../../model/creature';
import type { Owned } from '../../model/item';
import { classLevel } from '../attacks/features';
import { takeAction } from '../fight/acting';
import { plainly } from '../statistics/points';
import { rollAbilityCheck, rollCheck, rollSkill } from '../statistics/skills';
import type { Stats } from '../statistics/stats';
import { takeItem } from './belongings';

type StoredSpell = NonNullable<Owned['spell']>;

interface Reader {
  casterLevel: number;
  /** The chance that armour spoils a scroll. */
  failure?: number;
}

/** The best standing that a creature has with a spell through its class lists and its domains, if it has any. */
function readerOf(stats: Stats, { levels }: SpellEntry): Reader | undefined {
  const { sheet, creature } = stats;
  const asClass = (className: string): Reader[] => {
    const casting = sheet.spellcasting.find((each) => each.className.toLowerCase() === className);
    const level = classLevel(stats, className);
    if (!casting && level === 0) return [];
    const usual = creature.build && !casting ? 0 : sheet.casterLevel || level;
    return [{ casterLevel: casting?.casterLevel ?? usual, failure: casting?.failure }];
  };
  const readers = Object.keys(levels)
    .map((list) => list.toLowerCase())
    .flatMap((list) => asClass(stats.has(`${list} domain`) ? 'cleric' : list));
  if (levels.Wizard !== undefined && stats.has('magic domain')) {
    const half = Math.max(1, Math.floor(classLevel(stats, 'cleric') / 2));
    readers.push({ casterLevel: half + classLevel(stats, 'wizard') });
  }
  return readers.sort((one, other) => other.casterLevel - one.casterLevel)[0];
}

function usesDevice(table: Table, creature: Creature, { kind }: Owned, spell: StoredSpell): boolean {
  const dc = kind === 'scroll' ? 20 + spell.casterLevel : 20;
  const [check, anyway] = [`Use Magic Device, DC ${dc}`, 'Go ahead anyway'];
  const trained = Object.hasOwn(table.stats(creature).sheet.skills, 'use magic device');
  const objection = `${spell.name} is not on ${creature.name}’s spell list.`;
  const way = table.choose(creature, objection, trained ? { check, anyway } : { anyway, check });
  return way === 'anyway' || rollSkill(table, creature, 'use magic device', dc).made;
}

/** A scroll of a higher caster level takes a check, and a failure risks a mishap. */
function readsScroll(table: Table, creature: Creature, scroll: Owned, needs: number, { casterLevel }: Reader): boolean {
  const level = stack(table.stats(creature).modifiers('casterLevel', plainly, [term(casterLevel, 'Caster level')]));
  if (level.total >= needs) return true;
  const { made, natural } = rollCheck(table, creature, 'Caster level', level, needs + 1);
  if (made && natural !== 1) return true;
  const wisdom = rollAbilityCheck(table, creature, 'wis', 5);
  if (wisdom.made && wisdom.natural !== 1) return false;
  table.log?.(
    'cue',
    `A mishap, and the scroll is gone: the spell goes astray, or ${creature.name} takes ${scroll.spell?.level || 1}d6 damage.`,
  );
  takeItem(table, creature, scroll, 1);
  return false;
}

/**
 * Whether a creature can make a wand or a scroll work: null if not, which wastes its action, and otherwise what
 * `activate` must know. A sheet with no class, or a spell on no list, raises no question.
 */
export function masterItem(table: Table, creature: Creature, item: Owned): { scroll?: { failure?: number } } | null {
  const { kind, spell } = item;
  if (!spell || (kind !== 'scroll' && kind !== 'wand')) return {};
  const stats = table.stats(creature);
  const entry = stats.sheet.classes.length > 0 ? entryOf(spell.name) : undefined;
  const reader = entry && readerOf(stats, entry);
  const works = reader
    ? kind === 'wand' || readsScroll(table, creature, item, spell.casterLevel, reader)
    : !entry || usesDevice(table, creature, item, spell);
  if (works) return kind === 'scroll' ? { scroll: { failure: reader?.failure } } : {};
  takeAction(table, creature, 'standard', () => table.log?.('plain', `The ${kind} does not work.`));
  return null;
}
