import { mean, range, sum, sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { newState } from '#shared/campaign/session';
import { itemById } from '#shared/content/items/makers';
import { marketPrice, qualitiesFor, totalPlus } from '#shared/content/items/making';
import * as arms from '#shared/content/treasure/arms-tables';
import { byGrade, chances, grades, HoardDice } from '#shared/content/treasure/chances';
import { copperIn, rollHoard, worthOf } from '#shared/content/treasure/hoard';
import * as plain from '#shared/content/treasure/hoard-tables';
import * as magic from '#shared/content/treasure/magic-tables';
import { magicItem, storedSpell, wondrousLines } from '#shared/content/treasure/random-items';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { itemSchema } from '#shared/model/item';
import { catalogueOf } from '#shared/rules/resolution/powers/repertoire';
import { readReference, referenceTest, tableRows } from '../../support/reference';

const rules = rulesetFor({});
const catalogue = catalogueOf({ rules, creature: null });

function seeded(seed) {
  const state = newState('Treasure', {}, seed);
  return new Table(state, rules, { dice: diceFrom(state.generator) });
}

/** How many rolls a range such as `15–29` covers. */
function span(text) {
  const [from, to = from] = text.match(/\d+/g)?.map(Number) ?? [1, 0];
  return to - from + 1;
}

function average(text) {
  const [, count, sides, times = 1] = /^(\d+)(?:d(\d+))?(?: x ([\d,]+))?/.exec(text) ?? [0, 0];
  return count * (sides ? (Number(sides) + 1) / 2 : 1) * Number(`${times}`.replaceAll(',', ''));
}

const srd = () => readReference('srd/rules/treasure.md');

/** Each level's mean of every kind. The SRD's rows are ragged, so a result is known by its word and not by its column. */
function srdMeans() {
  const levels = [];
  for (const [level, ...cells] of tableRows(srd(), 'Treasure').slice(1)) {
    if (level) levels.push({ coins: 0, gem: 0, art: 0, mundane: 0, minor: 0, medium: 0, major: 0 });
    for (const index of [0, 2, 4]) {
      const text = cells[index + 1].replace('4d12 x 1,000 sp', '4d12 x 100 sp');
      const kind = /([a-z]+?)s?$/.exec(text)?.[1];
      const rate = { cp: 0.01, sp: 0.1, gp: 1, pp: 10 }[kind];
      if (kind) levels.at(-1)[rate ? 'coins' : kind] += (span(cells[index]) / 100) * average(text) * (rate ?? 1);
    }
  }
  return levels;
}

const meanValue = (caption) =>
  sumBy(tableRows(srd(), caption).slice(1), ([rolls, value]) => (span(rolls) / 100) * average(value));

/** Within four standard errors. */
function expectMean(samples, expected, what) {
  const found = mean(samples);
  const error = Math.sqrt(mean(samples.map((each) => (each - found) ** 2)) / samples.length);
  expect(Math.abs(found - expected), `${what}: ${found} for ${expected}`).toBeLessThanOrEqual(4 * error);
}

referenceTest('each level’s mean coins, goods and items are those worked from the SRD’s table', () => {
  const [gem, art] = [meanValue('Gems'), meanValue('Art Objects')];
  const levels = srdMeans();
  expect(levels).toHaveLength(20);
  for (const [index, means] of levels.entries()) {
    const table = seeded(index);
    const hoards = range(600).map(() => rollHoard(table, index + 1));
    const check = (what, expected, of) => expectMean(hoards.map(of), expected, `level ${index + 1} ${what}`);
    check('coins', means.coins, ({ coins }) => copperIn(coins) / 100);
    check('goods', means.gem * gem + means.art * art, ({ goods }) => worthOf(goods));
    for (const grade of ['mundane', ...grades])
      check(grade, means[grade], ({ items }) => items.filter((each) => each.grade === grade).length);
  }
});

referenceTest('every level’s rows give exactly the SRD’s means', () => {
  for (const [index, means] of srdMeans().entries()) {
    const own = Object.fromEntries(Object.keys(means).map((kind) => [kind, 0]));
    for (const [share, row] of plain.LEVELS[index].flatMap((each) => chances(each))) {
      const [dice, kind] = row.replace(/s$/, '').split(' ');
      const rate = { cp: 0.01, sp: 0.1, gp: 1, pp: 10 }[kind];
      if (kind) own[rate ? 'coins' : kind] += (share / 100) * average(dice.replace('*', ' x ')) * (rate ?? 1);
    }
    for (const kind in means) expect(own[kind], `${index + 1} ${kind}`).toBeCloseTo(means[kind]);
  }
});

test('every table covers a hundred rolls', () => {
  const { ALCHEMY, DARKWOOD, MASTERWORK_SHIELDS, MASTERWORK_WEAPONS, MUNDANE, PLAIN_ARMOR, TOOLS } = plain;
  const single = [ALCHEMY, DARKWOOD, MASTERWORK_SHIELDS, MASTERWORK_WEAPONS, MUNDANE, PLAIN_ARMOR, TOOLS];
  const graded = [magic.SORTS, magic.POTIONS, magic.WANDS, magic.RINGS, magic.SCROLL_LEVELS];
  graded.push(
    arms.ARMOR_BONUSES,
    arms.WEAPON_BONUSES,
    ...Object.values(arms.ABILITIES),
    ...Object.values(arms.SPECIFIC),
  );
  const tables = [
    ...[...plain.LEVELS.flat(), ...single, arms.FOES, ...Object.values(arms.KINDS)].map((each) => chances(each)),
    ...graded.flatMap((each) => grades.map((grade) => byGrade(each, grade))),
    ...[magic.RODS, magic.STAFFS].flatMap((each) => [byGrade(each, 'medium'), byGrade(each, 'major')]),
    plain.GEMS,
    plain.ART,
  ];
  expect(tables.filter((rows) => sum(rows.map(([share]) => share)) !== 100)).toEqual([]);
});

const filled = (row) => row.replace('ALIGNMENT', 'evil').replace('ENERGY', 'fire').replace('FOE', 'orc');
const byId = (row) => marketPrice(itemById(row));
const abilityPrice = (id) => (row) => {
  const { plus, gold } = qualitiesFor(itemById(id)).get(row) ?? {};
  return plus ?? gold ?? 0;
};

// prettier-ignore
const PRICED = [
  ['iii-potions-rings-and-rods', 'Potions and Oils', magic.POTIONS, (row) => storedSpell('potion', row, catalogue).price],
  ['iv-scrolls-staffs-and-wands', 'Wands', magic.WANDS, (row) => storedSpell('wand', row, catalogue).price],
  ['iii-potions-rings-and-rods', 'Rings', magic.RINGS, byId],
  ['iii-potions-rings-and-rods', 'Rods', magic.RODS, byId],
  ['iv-scrolls-staffs-and-wands', 'Staffs', magic.STAFFS, (row) => byId(`staff-of-${row}`)],
  ['ii-armor-and-weapons', 'Specific Armors', arms.SPECIFIC.armor, byId],
  ['ii-armor-and-weapons', 'Specific Shields', arms.SPECIFIC.shield, byId],
  ['ii-armor-and-weapons', 'Specific Weapons', arms.SPECIFIC.weapon, byId],
  ['ii-armor-and-weapons', 'Armor Special Abilities', arms.ABILITIES.armor, abilityPrice('full-plate')],
  ['ii-armor-and-weapons', 'Shield Special Abilities', arms.ABILITIES.shield, abilityPrice('buckler')],
  ['ii-armor-and-weapons', 'Melee Weapon Special Abilities', arms.ABILITIES.melee, abilityPrice('longsword')],
  ['ii-armor-and-weapons', 'Ranged Weapon Special Abilities', arms.ABILITIES.ranged, abilityPrice('longbow')],
];

/** Misprints, and prices that the tables round or that the item's own entry gives otherwise. */
const corrected = (text) =>
  text
    .replace('<td>50–56</td>', '<td>52–56</td>')
    .replace('10,302 gp', '18,302 gp')
    .replace(/(Resist energy \(type\) 30.*?)1,100 gp/, '$11,100 gp');

for (const [file, caption, table, priceOf] of PRICED)
  referenceTest(`${caption}: each roll gives something of the SRD’s price`, () => {
    const [head, ...rows] = tableRows(corrected(readReference(`srd/items/magic-items-${file}.md`)), caption);
    for (const grade of grades) {
      const column = head.findIndex((cell) => cell.toLowerCase() === grade);
      const printed = rows
        .filter((row) => row.length > 1 && span(row[column] ?? '') > 0)
        .map((row) => [span(row[column]), Number(row.at(-1).replace(/\D/g, ''))]);
      expect(byGrade(table, grade).map(([share, row]) => [share, priceOf(filled(row))])).toEqual(printed);
    }
  });

referenceTest('the wondrous items of each grade have the prices of the SRD’s hundred', () => {
  const text = readReference('srd/items/magic-items-v-wondrous-items.md');
  // The tables and the items’ own entries disagree about these, and the entries are followed.
  const differs = /druid’s|fireballs.*V(II)?\b|shrouds|of the sphere|6 ft\. by 9/i;
  const sorted = (prices) => prices.sort((one, other) => one - other);
  for (const grade of grades) {
    const rows = tableRows(text, `${grade[0].toUpperCase()}${grade.slice(1)} Wondrous Items`).slice(1);
    const printed = rows.filter((row) => !differs.test(row[1])).map((row) => Number(row[2].replace(/\D/g, '')));
    const own = wondrousLines(grade).flatMap(([item]) => (differs.test(item.name) ? [] : item.price));
    expect(sorted(own)).toEqual(sorted(printed));
  }
});

test('a random magic item is one that a campaign can hold, within +10 and with its charges', () => {
  const dice = new HoardDice(seeded(21));
  for (const item of grades.flatMap((grade) => range(1000).flatMap(() => magicItem(dice, grade, catalogue)))) {
    itemSchema.parse(item);
    expect(totalPlus(item)).toBeLessThanOrEqual(10);
    expect(marketPrice(item), item.name).toBeGreaterThan(0);
    expect(item.charges ?? 0).toBeLessThanOrEqual(item.newCharges ?? item.charges ?? 0);
  }
});

test('a treasure of level 25 has nine more major items than one of level 20', () => {
  const count = (level) => rollHoard(seeded(4), level).items.length;
  expect(count(25) - count(20)).toBe(9);
});
