import { expect, test } from 'vitest';
import { builtInFeatures } from '#shared/content/features';
import { armorQualities } from '#shared/content/items/armor-qualities';
import { bookItems } from '#shared/content/items/catalogue';
import { deeds } from '#shared/content/items/deeds';
import { itemEntries } from '#shared/content/items/entries';
import { enchanted, holding, itemById, unidentified } from '#shared/content/items/makers';
import { marketPrice } from '#shared/content/items/making';
import { recipeOf } from '#shared/content/items/recipe';
import { atCasterLevel } from '#shared/content/items/spell-items';
import { stockOf } from '#shared/content/items/stock';
import { weaponQualities } from '#shared/content/items/weapon-qualities';
import { entryOf, spellListings } from '#shared/content/spells/listings';
import { featureProblem } from '#shared/features/compile';
import { itemSchema } from '#shared/model/item';
import { readReference, referenceTest, tableRows } from '../../../support/reference';

const IGNORED = 'of the luckstone potion oil or level'.split(' ');
const wordsOf = (name = '') =>
  (
    name
      .toLowerCase()
      .replace(/['’]|(?<=level) spell/g, '')
      .replace(/(ioun .*) (prism|rhomboid|sphere|spindle|ellipsoid)/, '$1')
      .replace(/(\d)(st|nd|rd|th)/, '$1')
      .match(/[a-z]+|\d+/g) ?? []
  )
    .filter((word) => !IGNORED.includes(word))
    .sort()
    .join(' ');
const number = (cell) => Number(/\d+/.exec(cell.replaceAll(',', ''))?.[0]);
const FILES = [
  'ii-armor-and-weapons',
  'iii-potions-rings-and-rods',
  'iv-scrolls-staffs-and-wands',
  'v-wondrous-items',
  'vi-intelligent-cursed-and-artifacts',
];
const chapter = (numeral) =>
  readReference(`srd/items/magic-items-${FILES.find((each) => each.startsWith(`${numeral}-`))}.md`);

/** The last column by the one before it. */
const priced = (numeral, captions, before = '') =>
  captions
    .flatMap((caption) => tableRows(chapter(numeral), caption))
    .filter((row) => /\d gp/.test(row.at(-1)))
    .map((row) => [wordsOf(`${before} ${row.at(-2)}`), number(row.at(-1))]);

/** The book's name for an item of which the catalogue has several kinds, or that it words differently. */
const bookName = (name) =>
  name
    .replace(/ring of \w+ resistance/, 'ring of energy resistance')
    .replace(/^(Horn of Valhalla|Robe of the archmagi|Elemental gem|(Greater s|S)laying arrow) \(.*/, '$1')
    .replace(/rod of (\w+) spell/i, 'rod of metamagic $1')
    .replace('quickness of action', 'quickness in action');

referenceTest('every item in the book’s tables is there, at the book’s price', () => {
  const book = [
    ...priced(
      'v',
      ['Minor', 'Medium', 'Major'].map((grade) => `${grade} Wondrous Items`),
    ),
    ...priced('iii', ['Rings'], 'ring'),
    ...priced('iii', ['Rods'], 'rod'),
    ...priced('iv', ['Staffs'], 'staff'),
    ...priced('ii', ['Specific Armors', 'Specific Shields', 'Specific Weapons']),
    ...priced('vi', ['Specific Cursed Items']),
  ];
  const ours = new Map(bookItems().map(({ item }) => [wordsOf(bookName(item.name)), marketPrice(item)]));
  expect(book.length).toBeGreaterThan(480);
  const differing = book
    .filter(([name, price]) => ours.get(name) !== price)
    .map(([name, price]) => `${name} ${price} ${ours.get(name)}`);
  // Where a table and an item's own entry disagree, the entry's price stands. Two rows of the tables have no priced entry.
  expect(differing).toEqual([
    'druids vestment 3750 10000',
    'fireballs necklace type v 6150 5850',
    'sphere talisman 9000 0',
    'fireballs necklace type vii 9150 8700',
    '6 9 by carpet flying ft ft 53000 undefined',
    'assassins dagger 10302 18302',
  ]);
});

referenceTest('items have the book’s caster levels and weights', () => {
  const kinds = { iii: ['ring', 'rod'], iv: ['staff'] };
  const entries = ['ii', 'iii', 'iv', 'v', 'vi'].flatMap((numeral) =>
    chapter(numeral)
      .split(/^\*\*(?=[^*]+:\*\*)/m)
      .flatMap((entry) => (kinds[numeral] ?? ['']).map((kind) => [wordsOf(`${kind} ${entry.split(':')[0]}`), entry])),
  );
  const book = new Map(entries);
  const found = bookItems().flatMap(({ item, group }) => {
    const entry =
      item.casterLevel &&
      !item.name.includes('prayer beads') &&
      book.get(wordsOf(bookName(item.name).replace(/ \+\d| type \w+$/, '')));
    const levels = entry && [...entry.matchAll(/CL (\d+)/g)].map(([, level]) => Number(level));
    return levels?.length
      ? { item, levels, weight: group === 'wondrous item' && /Weight (\d+) lb\.$/m.exec(entry)?.[1] }
      : [];
  });
  expect(found.length).toBeGreaterThan(330);
  const wrong = found.filter(
    ({ item, levels, weight }) => !levels.includes(item.casterLevel) || (weight && Number(weight) !== item.weight),
  );
  expect(wrong.map(({ item, levels }) => `${item.name} ${item.casterLevel} ${levels}`)).toEqual([]);
});

referenceTest('special abilities cost what the book says', () => {
  const check = (qualities, captions) => {
    const rows = captions.flatMap((caption) => tableRows(chapter('ii'), caption));
    const book = new Map(rows.map((row) => [wordsOf(row.at(-2)), number(row.at(-1) ?? '')]));
    return [...qualities]
      .filter(([name, { plus, gold }]) => book.get(wordsOf(name.replace(/.* bane/, 'bane'))) !== (plus ?? gold))
      .map(([name]) => name);
  };
  // Shield spikes are no magic, and are priced with the equipment.
  expect(check(armorQualities, ['Armor Special Abilities', 'Shield Special Abilities'])).toEqual(['spiked']);
  expect(check(weaponQualities, ['Melee Weapon Special Abilities', 'Ranged Weapon Special Abilities'])).toEqual([]);
});

const ALIGNMENTS = /\b(chaos|evil|good|law|alignment)\b/g;

referenceTest('every wand, potion and scroll in the book’s tables is there, at the book’s price', () => {
  const stock = stockOf([], spellListings());
  const differences = (isKind, numeral, caption) => {
    const ours = stock.filter(isKind);
    // The tables give one row to a spell that has a version for each alignment, or each kind of energy.
    const keyOf = (name) =>
      wordsOf(
        name
          .toLowerCase()
          .replace(ALIGNMENTS, '')
          .replace(/\(type\)|^(wand|scroll) /g, ''),
      );
    const rows = tableRows(chapter(numeral), caption)
      .filter((row) => /\d gp/.test(row.at(-1)) && /[a-z]{3}/.test(row.at(-2) ?? ''))
      .map((row) => ({ name: row.at(-2).replaceAll('_', ''), price: number(row.at(-1)) }));
    expect(rows.length).toBeGreaterThan(75);
    const pricesOf = (name) => {
      const casterLevel = Number(/\((\d+)\w\w\)/.exec(name)?.[1]);
      const named = (text) => ours.filter((item) => keyOf(item.name) === keyOf(text));
      const exact = named(name.replace(/\(\d+\w\w([- ]level( spell)?)?\)/, ''));
      // The weakest brew goes by its spell's name alone.
      const found = exact.length > 0 ? exact : named(name.replace(/\+?\d+(\/magic)?/, ''));
      return found.map((item) => Math.floor((casterLevel ? atCasterLevel(item, casterLevel) : item).price));
    };
    // A spell that classes have at different levels is listed at each.
    return rows
      .filter(({ name }) => !rows.some((row) => row.name === name && pricesOf(name).includes(row.price)))
      .map(({ name, price }) => `${name} ${price} ${pricesOf(name)}`);
  };
  expect(differences(({ kind }) => kind === 'wand', 'iv', 'Wands')).toEqual([]);
  // That brew is of the older rules. The spell as it stands gives no more than 10/magic at any level.
  expect(differences(({ kind }) => kind === 'potion', 'iii', 'Potions and Oils')).toEqual([
    'Protection from arrows 15/magic (potion) 1500 300',
  ]);
  expect(differences(({ magic }) => magic === 'arcane', 'iv', 'Arcane Spell Scrolls')).toEqual([]);
  expect(differences(({ magic }) => magic === 'divine', 'iv', 'Divine Spell Scrolls')).toEqual([]);
});

test('a potion, a wand or a scroll has its spell’s school for an aura, as strong as its caster level', () => {
  const wand = holding('wand', entryOf('Fireball'));
  expect([wand.aura, atCasterLevel(wand, 6).aura, holding('scroll', entryOf('Wish')).aura]).toEqual([
    'faint evocation',
    'moderate evocation',
    'strong universal',
  ]);
});

referenceTest('every entry of the book that gives an aura has its item, with that aura and caster level', () => {
  const [armor, weapons] = chapter('ii').split(/^#+ Weapons\b/im);
  const items = bookItems().map(({ item }) => item);
  const withNames = (qualities) => [...qualities].map(([name, quality]) => ({ ...quality, name }));
  const parts = [
    [armor, [...withNames(armorQualities), ...items.filter((item) => item.armor)]],
    [weapons, [...withNames(weaponQualities), ...items.filter((item) => !item.armor)]],
    ...['iii', 'iv', 'v', 'vi'].map((numeral) => [chapter(numeral), items]),
  ];
  // The first three letters get past the book's misprints.
  const auraIn = (text = '') =>
    (
      text
        .toLowerCase()
        .replace('abur', 'abjur')
        .match(/\b(fai|mod|str|ove|abj|con|div|enc|evo|ill|nec|tra)/g) ?? []
    ).map(String);
  const wordsIn = (name) =>
    wordsOf(
      name
        .replace(/\(Loadstone\)|(?<=Stone|Figurine)s\b|of Wondrous Power/g, '')
        .replace('Quickness of', 'Quickness in'),
    ).split(' ');
  const faults = parts.flatMap(([text, ours]) =>
    text
      .split(/^\*\*(?=[^*]+:\*\*)/m)
      .slice(1)
      .flatMap((entry) => {
        const [name] = entry.split(':');
        const lines = entry.match(/^(Faint|Moderate|Strong|Overwhelming).*CL \d+.*/gm) ?? [];
        const agrees = (line) => (item) =>
          wordsIn(name).every((word) => wordsIn(bookName(item.name) + ` ${item.name}`).includes(word)) &&
          new RegExp(`\\b${item.casterLevel}(st|nd|rd|th)`).test(line) &&
          auraIn(item.aura).length > 0 &&
          auraIn(item.aura).every((word) => auraIn(line.split(/;|CL/)[0]).includes(word));
        return lines.filter((line) => !ours.some(agrees(line))).map((line) => `${name}: ${line.slice(0, 70)}`);
      }),
  );
  expect(faults).toEqual([]);
});

referenceTest('every artifact is there', () => {
  const names = [
    ...chapter('vi')
      .split(/^#+ Minor Artifacts/im)[1]
      .matchAll(/^\*\*([^*]+):\*\*/gm),
  ].map(([, name]) => name);
  const ours = bookItems().flatMap(({ item }) => (item.artifact ? [wordsOf(item.name).split(' ')] : []));
  expect(names.length).toBeGreaterThan(12);
  expect(
    names.filter(
      (name) =>
        !ours.some((words) =>
          wordsOf(name.replace('Orbs', 'Orb'))
            .split(' ')
            .every((word) => words.includes(word)),
        ),
    ),
  ).toEqual([]);
});

test('every built-in item can be stored, and refers only to what exists', () => {
  const known = new Set(builtInFeatures.map(({ id }) => id));
  const faults = bookItems().flatMap(({ item }) => [
    ...(itemSchema.safeParse(item).error?.issues.map(({ path }) => `${item.name}: ${path}`) ?? []),
    ...(item.features ?? []).flatMap((feature) =>
      feature.id && !known.has(feature.id) ? `${item.name}: ${feature.id}` : (featureProblem(feature, new Map()) ?? []),
    ),
    ...(item.activations ?? []).flatMap(({ deed }) => (deed && !deeds.has(deed.id) ? `${item.name}: ${deed.id}` : [])),
  ]);
  expect(faults).toEqual([]);
  const ids = itemEntries().map(({ id }) => id);
  expect(ids.filter((id, place) => ids.indexOf(id) !== place)).toEqual([]);
});

test.each([
  [enchanted('longsword', { enhancement: 1, abilities: ['flaming'] }), 8315],
  [enchanted('full-plate', { enhancement: 2, abilities: ['light fortification', 'shadow'] }), 14_400],
  [enchanted('arrow', { enhancement: 1 }), 46.05],
  [holding('potion', entryOf('Enlarge person')), 250],
  [atCasterLevel(holding('wand', entryOf('Magic missile')), 9), 6750],
  [{ ...holding('wand', entryOf('Fireball')), charges: 25 }, 5625],
  [holding('scroll', entryOf('Raise dead')), 6125],
  [holding('scroll', entryOf('Wish')), 28_825],
])('$name is worth the book’s price', (item, price) => expect(marketPrice(item)).toBeCloseTo(price));

test.each([
  [itemById('boots-of-speed'), 6000, 480, 12, 10],
  [holding('wand', entryOf('Fireball')), 5625, 450, 12, 5],
  [holding('potion', entryOf('Cure serious wounds')), 375, 30, 1, 5],
  [enchanted('longsword', { enhancement: 1, abilities: ['flaming'] }), 4315, 320, 8, 10],
  [itemById('Cloak of resistance +3'), 4500, 360, 9, 9],
])('making $name takes the book’s gold, experience, days and caster level', (item, gold, xp, days, casterLevel) =>
  expect(recipeOf(item)).toMatchObject({ cost: { gold, xp }, days, casterLevel }),
);

test.each([
  ['Ring of protection +2', 'Ring'],
  ['Flame tongue', 'Masterwork longsword'],
  ['Major cloak of displacement', 'Cloak'],
  ['Bracers of defenselessness', 'Bracers of armor +5'],
  ['Longsword', undefined],
])('%s is first known as %s', (name, guise) => expect(unidentified(itemById(name)).unidentified).toBe(guise));
