import { diceText, splitDice } from '../../formula/evaluate';
import { resized } from '../../model/tables/sized-dice';
import type { Size } from '../../model/vocabulary';
import { groupBy, memoize, range } from 'es-toolkit';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';
import type { Catalogue } from '../../rules/resolution/powers/repertoire';
import { bookItems } from '../items/catalogue';
import { holding, itemById } from '../items/makers';
import { storing, type Store } from '../items/spell-items';
import { byGrade, chances, type Grade, type HoardDice } from './chances';
import * as plain from './hoard-tables';
import * as magic from './magic-tables';
import { magicArmor, magicWeapon, plainArms, type ArmsKind, type Found } from './random-arms';

const one = (item: Item): Found => ({ ...item, quantity: 1 });

const varied = (dice: HoardDice, text: string) =>
  text
    .replace('ALIGNMENT', () => dice.any(['chaos', 'evil', 'good', 'law']))
    .replace('ENERGY', () => dice.any(['acid', 'cold', 'electricity', 'fire', 'sonic']));

/** A row of the potions or the wands as an item. */
export function storedSpell(kind: Store, row: string, catalogue: Catalogue): Item {
  const [, name = '', mark, figure] = /^(.*?)(?: ([@#])(\d+))?$/.exec(row) ?? [];
  const spell = catalogue.entryNamed(name) as SpellEntry;
  const heightened = mark === '#' && storing(kind, spell.name, Number(figure));
  return heightened || holding(kind, spell, { casterLevel: mark ? Number(figure) : undefined });
}

const SCRIBES = { arcane: ['Wizard', 'Bard'], divine: ['Cleric', 'Druid', 'Paladin', 'Ranger'] };

/** The level at which a scroll holds it: its wizard's or cleric's, or else the next class's that has it. */
const scrollLevel = ({ levels }: SpellEntry, kind: keyof typeof SCRIBES) =>
  SCRIBES[kind].map((each) => levels[each]).find((level) => level !== undefined);

function scrolls(dice: HoardDice, grade: Grade, catalogue: Catalogue): Found[] {
  const kind = dice.die(100) <= 70 ? 'arcane' : 'divine';
  return range(dice.total(magic.SCROLL_SPELLS[grade])).map(() => {
    const level = Number(dice.on(byGrade(magic.SCROLL_LEVELS, grade)));
    const spells = catalogue.bookEntries().filter((spell) => scrollLevel(spell, kind) === level);
    return one(holding('scroll', dice.any(spells), { magic: kind }));
  });
}

/** Each line of a grade's table, with the kinds that it comes in. */
export const wondrousLines = memoize((grade: Grade): Item[][] => {
  const [least, most] = magic.WONDROUS_PRICES[grade];
  const items = bookItems().flatMap(({ group, item }) => {
    const { price = 0 } = item;
    return group === 'wondrous item' && price >= least && price <= most ? item : [];
  });
  return Object.values(
    groupBy(items, ({ stock }) => magic.WONDROUS_FAMILIES.find((family) => stock.startsWith(family)) ?? stock),
  );
});

function partlyUsed(dice: HoardDice, item: Found): Found {
  const { newCharges } = item;
  if (!newCharges) return item;
  return { ...item, charges: newCharges === 50 ? Math.max(1, Math.floor(dice.die(100) / 2)) : dice.die(newCharges) };
}

/** An item's figures are a Medium creature's, so a weapon of another size says what it deals. */
export function madeFor(item: Found, size: Size): Found {
  const dice = splitDice(item.weapon?.damage ?? '0').dice.map((each) => diceText(resized(each, 'Medium', size)));
  return { ...item, summary: `made for a ${size} creature${dice.length > 0 ? `, so it deals ${dice.join('+')}` : ''}` };
}

/** `small` and `other` are the chances in a hundred that it is not made for a Medium creature. */
function sized(dice: HoardDice, item: Found, small: number, other = 0): Found {
  const roll = dice.die(100);
  if (roll <= small) return madeFor(item, 'Small');
  return roll > 100 - other ? madeFor(item, dice.any<Size>(['Tiny', 'Large'])) : item;
}

/** One roll for a magic item. A scroll of several spells is one scroll for each. */
export function magicItem(dice: HoardDice, grade: Grade, catalogue: Catalogue, without: string[] = []): Found[] {
  const sort = dice.on(byGrade(magic.SORTS, grade));
  if (without.includes(sort)) return magicItem(dice, grade, catalogue, without);
  if (sort === 'scroll') return scrolls(dice, grade, catalogue);
  const row = (table: string) => varied(dice, dice.on(byGrade(table, grade)));
  const makers: Record<string, () => Found> = {
    armor: () => sized(dice, magicArmor(dice, grade), 30, 10),
    weapon: () => sized(dice, magicWeapon(dice, grade), 30, 10),
    potion: () => one(storedSpell('potion', row(magic.POTIONS), catalogue)),
    wand: () => one(storedSpell('wand', row(magic.WANDS), catalogue)),
    ring: () => one(itemById(row(magic.RINGS))),
    rod: () => one(itemById(row(magic.RODS))),
    staff: () => one(itemById(`staff-of-${row(magic.STAFFS)}`)),
    wondrous: () => one(dice.any(dice.any(wondrousLines(grade)))),
  };
  return [partlyUsed(dice, (makers[sort] as () => Found)())];
}

function plainArmor(dice: HoardDice): Found {
  const row = dice.on(chances(plain.PLAIN_ARMOR));
  if (row === 'darkwood') return one(itemById(dice.on(chances(plain.DARKWOOD))));
  const [first = '', id] = row.split(' ');
  if (!id) return one(itemById(first));
  return one({ ...itemById(id === 'shield' ? dice.on(chances(plain.MASTERWORK_SHIELDS)) : id), masterwork: true });
}

export function mundaneItem(dice: HoardDice): Found {
  const sort = dice.on(chances(plain.MUNDANE));
  if (sort === 'armor') return sized(dice, plainArmor(dice), 10);
  if (sort === 'tool') return one(itemById(dice.on(chances(plain.TOOLS))));
  if (sort === 'weapon')
    return { ...plainArms(dice, dice.on(chances(plain.MASTERWORK_WEAPONS)) as ArmsKind), masterwork: true };
  const [count = '', id = ''] = dice.on(chances(plain.ALCHEMY)).split(' ');
  return { ...itemById(id), quantity: dice.total(count) };
}
