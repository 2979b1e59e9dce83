import { expect, test } from 'vitest';
import { magicItems } from '#shared/content/items/goods';
import { armorQualities } from '#shared/content/items/making';
import { weaponQualities } from '#shared/content/items/weapon-qualities';
import { stockOf } from '#shared/content/items/stock';
import { classLists } from '#shared/content/spells/class-lists';
import { readReference, referenceTest, tableRows } from '../../../support/reference';

const IGNORED = 'of luckstone potion oil or'.split(' ');
const wordsOf = (name = '') =>
  (
    name
      .toLowerCase()
      .replace(/(ioun .*) (prism|rhomboid|sphere)/, '$1')
      .match(/[a-z]+|\d+/g) ?? []
  )
    .filter((word) => !IGNORED.includes(word))
    .sort()
    .join(' ');
const number = (cell) => Number(/\d+/.exec(cell.replaceAll(',', ''))?.[0]);

/** The last column by the one before it. */
const priced = (file, captions, before = '') =>
  captions
    .flatMap((caption) => tableRows(readReference(`srd/items/magic-items-${file}.md`), caption))
    .map((row) => [wordsOf(`${before} ${row.at(-2)}`), row.at(-1)]);

const wondrous = ['Minor', 'Medium', 'Major'].map((grade) => `${grade} Wondrous Items`);

referenceTest('worn items have the book’s prices', () => {
  const book = new Map([
    ...priced('v-wondrous-items', wondrous),
    ...priced('iii-potions-rings-and-rods', ['Rings'], 'ring'),
  ]);
  const bookName = (name) => name.replace(/ring of \w+ resistance/, 'ring of energy resistance');
  const wrong = magicItems.filter(({ name, price }) => number(book.get(wordsOf(bookName(name))) ?? '') !== price);
  expect(wrong.map(({ name, price }) => `${name} ${price} ${book.get(wordsOf(name))}`)).toEqual([]);
});

referenceTest('wondrous items have the book’s weights', () => {
  const entries = readReference('srd/items/magic-items-v-wondrous-items.md').split(/^\*\*(?=[^*]+:\*\*)/m);
  const bare = (name) => wordsOf(name.replace(/\+\d|^lesser /i, '').replace(/, lesser/i, ''));
  const wrong = magicItems
    .filter(({ slot, name }) => slot !== 'ring' && !name.includes('ioun'))
    .flatMap(({ name, weight }) => {
      const entry = entries.find((each) => bare(each.split(/:| \(/)[0]) === bare(name));
      const printed = entry && Number(/Weight (\d+)/.exec(entry)?.[1] ?? 0);
      return printed === weight ? [] : `${name} ${weight} ${printed}`;
    });
  expect(wrong).toEqual([]);
});

referenceTest('special abilities cost what the book says', () => {
  const check = (qualities, captions) => {
    const book = new Map(priced('ii-armor-and-weapons', captions));
    return [...qualities].flatMap(([name, { plus, gold }]) => {
      const printed = book.get(wordsOf(name.replace(/.* bane/, 'bane')));
      return number(printed ?? '') === (plus ?? gold) ? [] : `${name} ${plus ?? gold} ${printed}`;
    });
  };
  expect(check(armorQualities, ['Armor Special Abilities'])).toEqual([]);
  expect(check(weaponQualities, ['Melee Weapon Special Abilities', 'Ranged Weapon Special Abilities'])).toEqual([]);
});

referenceTest('wands and potions have the book’s prices', () => {
  const stock = stockOf([], classLists);
  const differences = (kind, book) => {
    const ours = new Map(
      stock.filter((item) => item.kind === kind).map((item) => [wordsOf(item.spell.name), item.price]),
    );
    const both = book.filter(([name]) => ours.has(name));
    expect(both.length).toBeGreaterThan(40);
    return both.filter(([name, price]) => ours.get(name) !== number(price)).map(([name]) => name);
  };
  // The book prices the wand as a 2nd-level spell, two potions at caster level 5, and one without its component.
  expect(differences('wand', priced('iv-scrolls-staffs-and-wands', ['Wands']))).toEqual(['daylight']);
  expect(differences('potion', priced('iii-potions-rings-and-rods', ['Potions and Oils']))).toEqual([
    'enlarge person',
    'person reduce',
    'nondetection',
  ]);
});

test('a scroll’s price holds its costly components, and there is no potion of fireball', () => {
  const price = (name) => stockOf([], classLists).find((item) => item.name === name)?.price;
  expect(['Scroll of raise dead', 'Scroll of identify', 'Scroll of wish'].map(price)).toEqual([6125, 125, 28_825]);
  expect(price('Potion of fireball')).toBeUndefined();
});
