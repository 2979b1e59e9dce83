import { expect, test } from 'vitest';
import { storing } from '#shared/content/items/spell-items';
import { stockOf } from '#shared/content/items/stock';
import { spellListings } from '#shared/content/spells/listings';
import { spellNamed } from '#shared/content/spells';
import { built, levels } from '../../../support/builds';
import { effectsOn } from '../../../support/casting';
import { equip } from '../../../support/gear';
import { d20, d100, scene } from '../../../support/scene';

/** Has the hero use an item of blur, a 2nd-level wizard's spell, at caster level 3. */
function use(kind, hero, dice = [], switches = {}, more = {}) {
  const table = scene({ hero });
  table.run('gear.add', { creature: 'hero', item: { ...storing(kind, 'Blur', 2), ...more } });
  table.dice(dice);
  const power = { ...spellNamed('blur'), origin: 'item', casterLevel: 3 };
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear[0].id, power, targets: ['hero'], switches });
  return {
    works: effectsOn(table, 'hero').includes('Blur'),
    kept: table.get('hero').gear.length > 0,
    asked: table.asked,
    table,
  };
}

const of = (name, level, more = {}) => ({ classes: [{ name, level }], abilities: { int: 12 }, ...more });
const magician = (level) => of('Cleric', level, { features: ['magic domain'] });

test('a wand of a spell that is not on one’s list takes Use Magic Device at DC 20', () => {
  const rogue = of('Rogue', 5, { skills: { 'use magic device': 8 } });
  expect(use('wand', rogue, [d20(12)]).works).toBe(true);
  const { works, table } = use('wand', rogue, [d20(11)]);
  expect([works, table.get('hero').gear[0].charges]).toEqual([false, 50]);
  expect(use('wand', of('Cleric', 5)).asked).toEqual(['Blur is not on hero’s spell list.']);
});

test('the Magic domain uses a wizard’s wand, and reads a scroll at half the cleric’s level', () => {
  expect(use('wand', magician(1))).toMatchObject({ works: true, asked: [] });
  expect(use('scroll', magician(6))).toMatchObject({ works: true, kept: false });
  // Caster level 2 against DC 3 + 1.
  expect(use('scroll', magician(5), [d20(2)]).works).toBe(true);
});

test('a scroll that is beyond its reader is kept, unless a DC 5 Wisdom check fails too', () => {
  expect(use('scroll', of('Wizard', 1), [d20(2), d20(5)])).toMatchObject({ works: false, kept: true });
  expect(use('scroll', of('Wizard', 1), [d20(2), d20(4)])).toMatchObject({ works: false, kept: false });
});

test('a scroll needs concentration as a spell does, and a wand none', () => {
  const hurt = { hurt: 5 };
  expect(use('scroll', of('Wizard', 3), [d20(16)], hurt)).toMatchObject({ works: false, kept: false });
  expect(use('wand', of('Wizard', 3), [], hurt).works).toBe(true);
});

test('armour can spoil an arcane scroll', () => {
  const spellcasting = [{ className: 'Wizard', ability: 'int', casterLevel: 3, failure: 20 }];
  const table = scene({ hero: of('Wizard', 3, { spellcasting }) });
  table.run('gear.add', { creature: 'hero', item: storing('scroll', 'Shield', 1) });
  table.dice(d100(20));
  const power = { ...spellNamed('shield'), origin: 'item', casterLevel: 1 };
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear[0].id, power, targets: [] });
  expect(effectsOn(table, 'hero')).toEqual([]);
});

const scrolls = (name, divineFirst) =>
  stockOf([], spellListings(), divineFirst)
    .filter((item) => item.name === `Scroll of ${name}`)
    .map(({ magic, price }) => [magic, price]);

test('a spell of both kinds has two scrolls, each at its own maker’s price', () => {
  expect(scrolls('cure light wounds')).toEqual([
    ['divine', 25],
    ['arcane', 50],
  ]);
  expect(scrolls('hold person')).toEqual([
    ['arcane', 375],
    ['divine', 150],
  ]);
  expect(scrolls('hold person', true)[0][0]).toBe('divine');
  expect(scrolls('fireball', true)).toEqual([['arcane', 375]]);
});

test('a wizard cannot read a divine scroll of a spell on her list', () => {
  expect(use('scroll', of('Wizard', 3), [], {}, { magic: 'arcane' }).asked).toEqual([]);
  expect(use('scroll', of('Wizard', 3), [], {}, { magic: 'divine' }).asked).toEqual([
    'The scroll is divine, and hero has blur only as an arcane spell.',
  ]);
});

test('a scroll takes a score of 10 + its spell’s level, and a wand none', () => {
  const dull = of('Wizard', 3, { abilities: { int: 11 } });
  expect(use('scroll', dull).asked).toEqual(['The scroll takes Intelligence 12, and hero has 11.']);
  expect(use('wand', dull).asked).toEqual([]);
});

test('Use Magic Device reads a scroll at DC 20 + caster level, and emulates a score of its result less 15', () => {
  const rogue = of('Rogue', 9, { abilities: {}, skills: { 'use magic device': 12 } });
  expect(use('scroll', rogue, [d20(10)]).works).toBe(false);
  expect(use('scroll', rogue, [d20(11), d20(14)])).toMatchObject({ works: false, kept: true });
  expect(use('scroll', rogue, [d20(11), d20(15)]).works).toBe(true);
});

function useOn(table, item, dice = []) {
  table.run('gear.add', { creature: 'hero', item });
  table.dice(dice);
  const power = { ...spellNamed(item.spell.name), origin: 'item', casterLevel: 1 };
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear.at(-1).id, power, targets: [] });
}

test('a cleric of Magic in chainmail risks its 30% on an arcane scroll', () => {
  const table = scene({ hero: built(levels('Cleric', 2, { domains: ['Magic'] }), { scores: { int: 11 } }) });
  equip(table, 'hero', 'Chainmail');
  useOn(table, { ...storing('scroll', 'Shield', 1), magic: 'arcane' }, [d100(30)]);
  expect(effectsOn(table, 'hero')).toEqual([]);
});

test('a specialist cannot use a wand of a prohibited school', () => {
  const choices = { Specialty: 'Divination', 'Prohibited school': 'Abjuration' };
  const table = scene({ hero: built(levels('Wizard', 1, { choices })) });
  useOn(table, storing('wand', 'Shield', 1));
  expect(table.asked).toEqual(['Shield is of a school prohibited to hero.']);
});
