import { uniqBy } from 'es-toolkit';
import { armors, weapons } from './arms';
import { goods, magicItems } from './goods';
import { titleOf } from './items';
import { storeKinds, storing } from './making';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';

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

function stored(kind: (typeof storeKinds)[number], { name, levels, own }: SpellEntry): Item | null {
  if (kind === 'potion' && !own && !POTABLE.test(name)) return null;
  const maker = MAKERS.find(([classes]) => classes.some((each) => Object.hasOwn(levels, each)));
  const level = Math.min(...(maker?.[0].flatMap((each) => levels[each] ?? []) ?? Object.values(levels)));
  return storing(kind, name, level, maker && Math.max(1, maker[1](level)));
}

/** The campaign's own items, then the book's, then the spells as potions, wands and scrolls. */
export const stockOf = (own: readonly Item[], spells: readonly SpellEntry[]): Item[] =>
  uniqBy(
    [
      ...own,
      ...weapons,
      ...armors,
      ...magicItems,
      ...goods,
      ...storeKinds.flatMap((kind) => spells.flatMap((spell) => stored(kind, spell) ?? [])),
    ],
    (item) => titleOf(item).toLowerCase(),
  );
