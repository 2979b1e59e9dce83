import { pickBy, uniqBy } from 'es-toolkit';
import { armors, weapons } from './arms';
import { goods, magicItems } from './goods';
import { magicOf, titleOf } from '../../model/item-figures';
import { storing } from './making';
import { rods, staffs } from './rods-and-staffs';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';
import { magicKinds } from '../../model/vocabulary';

/** Those who make an item, in the order that they are looked to, and the least caster level of each for a spell level. */
const MAKERS: [classes: string[], casterLevel: (level: number) => number][] = [
  [['Wizard', 'Cleric'], (level) => 2 * level - 1],
  [['Druid'], (level) => 2 * level - 1],
  [['Bard'], (level) => (level === 1 ? 2 : 3 * level - 2)],
  [['Paladin', 'Ranger'], (level) => [2, 4, 5, 7][level - 1] ?? 1],
];

/** A potion works on whoever drinks it, and an oil on what it is smeared on. */
const POTABLE = new RegExp(
  '^(cure|protection from|magic circle|remove|hide from|(greater )?magic (fang|weapon|stone|vestment)|(bear|bull|cat|eagle|fox|owl)’s)\\b|' +
    '^(aid|barkskin|bless weapon|blur|darkness|darkvision|daylight|delay poison|displacement|endure elements|(enlarge|reduce) person|' +
    'flame arrow|fly|gaseous form|good hope|haste|heroism|invisibility|jump|keen edge|lesser restoration|levitate|mage armor|misdirection|' +
    'neutralize poison|nondetection|pass without trace|rage|resist energy|sanctuary|shield of faith|shillelagh|spider climb|tongues|' +
    'undetectable alignment|water (breathing|walk))$',
  'i',
);

function stored(kind: Parameters<typeof storing>[0], { name, levels, own }: SpellEntry): Item | null {
  if (kind === 'potion' && !own && !POTABLE.test(name)) return null;
  const maker = MAKERS.find(([classes]) => classes.some((each) => Object.hasOwn(levels, each)));
  const level = Math.min(...(maker?.[0].flatMap((each) => levels[each] ?? []) ?? Object.values(levels)));
  return storing(kind, name, level, maker && Math.max(1, maker[1](level)));
}

/** One of each kind that has the spell, the likelier first. The DM's own spell may be on any list, so it has no kind. */
function scrollsOf(spell: SpellEntry, divineFirst: boolean): Item[] {
  if (spell.own) return [stored('scroll', spell) ?? []].flat();
  return (divineFirst || spell.levels.Wizard === undefined ? magicKinds.toReversed() : magicKinds).flatMap((magic) => {
    const levels = pickBy(spell.levels, (_, list) => magicOf(list) === magic) as SpellEntry['levels'];
    const scroll = Object.keys(levels).length > 0 && stored('scroll', { ...spell, levels });
    return scroll ? { ...scroll, magic } : [];
  });
}

/** The campaign's own items, then the book's, then the spells as potions, wands and scrolls. */
export const stockOf = (own: readonly Item[], spells: readonly SpellEntry[], divineFirst = false): Item[] =>
  uniqBy(
    [
      ...own,
      ...weapons,
      ...armors,
      ...magicItems,
      ...goods,
      ...staffs,
      ...rods,
      ...(['potion', 'wand'] as const).flatMap((kind) => spells.flatMap((spell) => stored(kind, spell) ?? [])),
      ...spells.flatMap((spell) => scrollsOf(spell, divineFirst)),
    ],
    (item) => titleOf(item).toLowerCase(),
  );
