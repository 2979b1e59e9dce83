import { maxBy, sumBy, uniq } from 'es-toolkit';
import { prohibitedIn } from '../../../model/tables/specialists';
import { armorOf } from '../../../model/item-figures';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { SpellEntry } from '../../../model/content';
import { spellListed } from '../../points/powers';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import type { Spellcasting } from '../../../model/power';
import { statNames } from '../../../model/vocabulary';
import { classCalled } from '../../creature/classes';
import { contentFor } from '../../creature/content';
import { itemUsesLeft, markUsed, type ItemUse } from '../../../model/item-uses';
import { overrule, takeAction } from '../../fight/acting';
import type { Activation } from '../../resolution/powers/casting';
import { plainly } from '../../creature/statistics/situation';
import { rollAbilityCheck, rollCheck, rollSkill } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';
import { addedSpellLists } from '../../points/powers';
import { ownedBy, takeItem } from './belongings';
import { equippedBy } from '../../creature/gear';

type StoredSpell = NonNullable<Owned['spell']>;

/** A creature's standing with one of the lists that have a spell. */
type Reader = Pick<Spellcasting, 'className' | 'ability' | 'failure'> & { casterLevel: number; magic: Owned['magic'] };

const classesInForce = ({ rules, creature }: Stats) => contentFor(rules, creature).classes.all;

/** As the class whose list it is, with no caster level. A list that is no class's is a domain's. */
function novice(stats: Stats, list: string): Reader {
  const { castingAbility = 'wis', magic = 'divine' } = classCalled(stats, list) ?? {};
  return { className: list, ability: castingAbility, magic, casterLevel: 0 };
}

const isProhibited = ({ creature }: Stats, { school }: SpellEntry, className?: string) =>
  creature.build?.levels
    .filter((level) => !className || level.className === className)
    .flatMap(prohibitedIn)
    .some((each) => each.toLowerCase() === school);

/** Each class that it has levels in or casts as. */
function ownClasses(stats: Stats) {
  const { sheet, creature } = stats;
  const names = [...sheet.classes.map(({ name }) => name), ...sheet.spellcasting.map(({ className }) => className)];
  return uniq(names.flatMap((name) => classCalled(stats, name) ?? [])).map((characterClass) => {
    const isIt = (name: string) => classCalled(stats, name) === characterClass;
    const casting = sheet.spellcasting.find(({ className }) => isIt(className));
    const level = sheet.classes.find(({ name }) => isIt(name))?.level ?? 0;
    const usual = creature.build && !casting ? 0 : sheet.casterLevel || level;
    const reader = novice(stats, characterClass.name);
    const { ability = reader.ability, casterLevel = usual, failure = 0 } = casting ?? {};
    const { name, spellList = name, domains } = characterClass;
    return { list: spellList, level, domains, reader: { ...reader, ability, casterLevel, failure } };
  });
}

/** Through its classes and its features, the highest caster level first. */
function readersOf(stats: Stats, entry: SpellEntry): Reader[] {
  const own = ownClasses(stats);
  const readers: Reader[] = own
    .filter(({ list, reader }) => Object.hasOwn(entry.levels, list) && !isProhibited(stats, entry, reader.className))
    .map(({ reader }) => reader);
  for (const { item } of stats.rules.list(addedSpellLists, stats)) {
    if (!Object.hasOwn(entry.levels, item.list)) continue;
    if (item.levels) {
      const held = sumBy(own, ({ list, level }) => (list === item.list ? level : 0));
      readers.push({ ...novice(stats, item.list), casterLevel: item.levels(stats) + held });
    } else readers.push(...own.filter(({ domains }) => domains).map(({ reader }) => reader));
  }
  return readers.sort((one, other) => other.casterLevel - one.casterLevel);
}

/** Whoever is on no list stands in for the class that suits its scores best. */
function emulated(stats: Stats, lists: string[]): Reader {
  const readers = lists.map((list) => novice(stats, list));
  const best = maxBy(readers, ({ ability }) => stats.score(ability) ?? 0);
  return best ?? { className: 'Any', ability: 'int', magic: 'arcane', casterLevel: 0 };
}

const levelOf = (stats: Stats, { casterLevel }: Reader) =>
  stack(stats.modifiers('casterLevel', plainly, [term(casterLevel, 'Caster level')]));

/** A natural 1 that fails bars another try for a day. */
const BALKED = { key: 'balked', uses: 1 };

export function usesDevice(table: Table, creature: Creature, item: Owned, objection: string, dc: number): boolean {
  const [check, anyway] = [`Use Magic Device, DC ${dc}`, 'Go ahead anyway'];
  const trained = Object.hasOwn(table.stats(creature).sheet.skills, 'use magic device');
  if (table.choose(creature, objection, trained ? { check, anyway } : { anyway, check }) === 'anyway') return true;
  if (itemUsesLeft(item, BALKED, table.state.now) === 0)
    overrule(table, creature, `${creature.name} rolled a 1 with this item, and cannot try it again today.`);
  const { made, natural } = rollSkill(
    table,
    creature,
    'use magic device',
    dc,
    item.kind === 'scroll' ? ['scrolls'] : [],
  );
  if (!made && natural === 1) markUsed(ownedBy(creature, item.id), BALKED, table.state.now);
  return made;
}

/** A scroll of a higher caster level takes a check, and a failure risks a mishap. */
function passesLevel(table: Table, creature: Creature, scroll: Owned, spell: StoredSpell, reader: Reader): boolean {
  const level = levelOf(table.stats(creature), reader);
  if (level.total >= spell.casterLevel) return true;
  const { made, natural } = rollCheck(table, creature, 'Caster level', level, spell.casterLevel + 1);
  if (made && natural !== 1) return true;
  const wisdom = rollAbilityCheck(table, creature, 'wis', 5);
  if (wisdom.made && wisdom.natural !== 1) return false;
  table.log?.(
    'cue',
    `A mishap, and the scroll is gone: the spell goes astray, or ${creature.name} takes ${spell.level || 1}d6 damage.`,
  );
  takeItem(table, creature, scroll, 1);
  return false;
}

const offList = (stats: Stats, entry: SpellEntry) =>
  `${entry.name} is ${isProhibited(stats, entry) ? `of a school prohibited to ${stats.creature.name}` : `not on ${stats.creature.name}’s spell list`}.`;

/** It takes the right kind of magic, the spell on a list, a score of 10 + its level, and the caster level or a check. */
function readScroll(table: Table, creature: Creature, item: Owned, spell: StoredSpell, entry: SpellEntry) {
  const { magic } = item;
  const stats = table.stats(creature);
  const suits = (reader: Reader) => !magic || reader.magic === magic;
  const least = 10 + spell.level;
  const isAble = ({ ability }: Reader) => (stats.score(ability) ?? 0) >= least;
  const all = readersOf(stats, entry);
  const readers = all.filter(suits);
  const own = readers.find(isAble) ?? readers[0];
  const reader =
    own ??
    emulated(
      stats,
      Object.keys(entry.levels).filter((list) => suits(novice(stats, list))),
    );
  const objection = all[0]
    ? `The scroll is ${magic}, and ${creature.name} has ${entry.name.toLowerCase()} only as ${magic === 'arcane' ? 'a divine' : 'an arcane'} spell.`
    : offList(stats, entry);
  if (!own && !usesDevice(table, creature, item, objection, 20 + spell.casterLevel)) return null;
  const lacking = `The scroll takes ${statNames[reader.ability]} ${least}, and ${creature.name} has ${stats.score(reader.ability) ?? 'none'}.`;
  // An emulated score is the check's result less 15.
  if (!isAble(reader) && !usesDevice(table, creature, item, lacking, 15 + least)) return null;
  if (own && !passesLevel(table, creature, item, spell, own)) return null;
  const worn = magic === 'arcane' ? equippedBy(table.rules, stats.creature) : [];
  return { scroll: { failure: reader.failure ?? sumBy(worn, (each) => armorOf(each)?.spellFailure ?? 0) } };
}

/** A wand or a staff takes only the spell on a list. A staff works with its wielder's score and caster level. */
function trigger(table: Table, creature: Creature, item: Owned, entry: SpellEntry): Activation | null {
  const stats = table.stats(creature);
  const [own] = readersOf(stats, entry);
  if (!own && !usesDevice(table, creature, item, offList(stats, entry), 20)) return null;
  const reader = own ?? emulated(stats, Object.keys(entry.levels));
  return item.staff ? wielding(stats, reader) : {};
}

const wielding = (stats: Stats, reader: Reader): Activation => ({
  wielder: { ...reader, casterLevel: levelOf(stats, reader).total, slots: [], spells: [] },
});

/**
 * Whether a creature can make a scroll, a wand or a staff work: null if not, which wastes its action, and otherwise
 * what `activate` must know. A sheet with no class, or a spell on no list, raises no question.
 */
export function masterItem(table: Table, creature: Creature, item: Owned, use?: ItemUse): Activation | null {
  const kind = item.staff ? 'staff' : use?.triggered ? 'wand' : item.kind;
  const spell = use?.spell && { casterLevel: 1, ...use.spell };
  if (!spell || (kind !== 'scroll' && kind !== 'wand' && kind !== 'staff')) return {};
  const stats = table.stats(creature);
  const { classes, spellcasting, casterLevel } = stats.sheet;
  const entry =
    classes.length > 0 ? table.rules.decide(spellListed, { table, creature, name: spell.name }).entry : undefined;
  if (!entry && kind === 'staff')
    return wielding(stats, {
      ...emulated(
        stats,
        classesInForce(stats).flatMap(({ name, casting }) => (casting ? name : [])),
      ),
      casterLevel,
      ...spellcasting[0],
    });
  if (!entry) return kind === 'scroll' ? { scroll: {} } : {};
  const mastered =
    kind === 'scroll' ? readScroll(table, creature, item, spell, entry) : trigger(table, creature, item, entry);
  if (!mastered)
    takeAction(table, creature, 'standard', () =>
      table.log?.('plain', `The ${use?.triggered ? 'item' : kind} does not work.`),
    );
  return mastered;
}
