import { describe, expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { sampleParty } from '#shared/content/sample-campaign';
import { built, levels } from '../../support/builds';
import { equip, member } from '../../support/gear';
import { d8, d20, scene } from '../../support/scene';

const monster = (name) => ({ role: 'monster', ...monsterNamed(name).sheet });
const reduction = (table, key) =>
  table
    .get(key)
    .defenses.reduction?.map(({ amount, bypass }) => `${amount}/${bypass.join() || '-'}`)
    .sort() ?? [];

describe('armor as damage reduction', () => {
  const rules = ['armor-as-damage-reduction'];

  test.each([
    ['Padded armor', {}, 1, []],
    ['Studded leather', {}, 2, ['1/-']],
    ['Breastplate', {}, 3, ['2/-']],
    ['Full plate', {}, 4, ['4/-']],
    ['Chain shirt', { enhancement: 3 }, 5, ['2/-']],
  ])('%s %j gives +%i and %j', (name, magic, bonus, stops) => {
    const table = scene({ rules, hild: member('Fighter', 1, { str: 18 }) });
    equip(table, 'hild', [name, magic]);
    expect([table.get('hild').figures.ac, table.get('hild').figures.touch, reduction(table, 'hild')]).toEqual([
      10 + bonus,
      10,
      stops,
    ]);
  });

  test('the sample party’s magic armor stops no more than plain armor', () => {
    const table = scene({ rules, cleric: sampleParty[1].sheet, rogue: sampleParty[2].sheet });
    expect(['cleric', 'rogue'].map((key) => [table.get(key).figures.ac, ...reduction(table, key)])).toEqual([
      [18 - 2, '2/-'],
      [19 - 1, '1/-'],
    ]);
  });

  test('a 7th-level barbarian in a breastplate stops 3 of each blow', () => {
    const table = scene({
      rules,
      krusk: member('Barbarian', 7, { str: 18, con: 14 }),
      orc: { role: 'monster', attacks: [{ name: 'Axe', bonus: 9, damage: '1d8', types: ['slashing'] }] },
    });
    equip(table, 'krusk', 'Breastplate');
    table.dice(d20(10), d8(8));
    table.attack('orc', 'krusk');
    expect(table.damageTo('krusk')).toBe(5);
  });

  test.each([
    ['Mummy', 18, ['7/-']],
    ['Mature adult red dragon', 28, ['10/magic', '4/-']],
    // The source leaves out the giant's −1 for size and −1 for Dexterity, and has 20.
    ['Frost giant', 18, ['3/-']],
  ])('a %s has AC %i and %j', (name, ac, stops) => {
    const table = scene({ rules, foe: monster(name) });
    expect([table.get('foe').figures.ac, reduction(table, 'foe')]).toEqual([ac, stops]);
  });
});

describe('damage conversion', () => {
  function kroh() {
    const table = scene({
      rules: ['damage-conversion'],
      kroh: built(levels('Fighter', 10), { scores: { str: 18, con: 18 } }),
    });
    equip(table, 'kroh', ['Full plate', { enhancement: 1 }]);
    return [table, () => [table.damageTo('kroh'), table.get('kroh').nonlethal]];
  }

  test('+1 full plate converts all of 6, and 9 of 22', () => {
    const [table, hurt] = kroh();
    table.damage('kroh', 6, { damageType: 'piercing' });
    expect(hurt()).toEqual([0, 6]);
    table.damage('kroh', 22, { damageType: 'bludgeoning' });
    expect(hurt()).toEqual([13, 15]);
  });

  test('it ignores 9 of a nonlethal blow, and converts no fire', () => {
    const [table, hurt] = kroh();
    table.damage('kroh', 11, { damageType: 'bludgeoning', nonlethal: true });
    table.damage('kroh', 5, { damageType: 'fire' });
    expect(hurt()).toEqual([5, 2]);
  });
});

describe('the defense bonus', () => {
  const rules = ['defense-bonus'];

  test.each([
    [levels('Wizard', 1), 2],
    [levels('Rogue', 6), 5],
    [levels('Barbarian', 2), 4],
    [[...levels('Barbarian', 2), ...levels('Cleric', 1)], 7],
    [levels('Fighter', 20), 12],
  ])('follows the table (%#)', (career, bonus) => {
    const { figures } = scene({ rules, hero: built(career) }).get('hero');
    expect([figures.ac, figures.touch, figures.flatFooted]).toEqual([10 + bonus, 10 + bonus, 10 + bonus]);
  });

  test('the better of it and armor counts, and a shield adds', () => {
    const table = scene({ rules, hild: member('Fighter', 1, { str: 18 }) });
    equip(table, 'hild', ['Chain shirt', { enhancement: 3 }], 'Heavy steel shield');
    expect(table.get('hild').figures).toMatchObject({ ac: 10 + 7 + 2, touch: 16 });
  });

  test('a hill giant has +2 for its hide, which is better still, and a gargoyle nothing', () => {
    const table = scene({
      rules,
      giant: monster('Hill giant'),
      gargoyle: monster('Gargoyle'),
    });
    expect(table.get('giant').figures).toMatchObject({ ac: 20, touch: 8 + 2 });
    expect(table.get('gargoyle').figures).toMatchObject({ ac: 16, touch: 12 });
  });

  test('with armor as damage reduction, full plate’s +4 gives way to a fighter’s +6', () => {
    const table = scene({ rules: [...rules, 'armor-as-damage-reduction'], hild: member('Fighter', 1, { str: 18 }) });
    equip(table, 'hild', 'Full plate');
    expect([table.get('hild').figures.ac, reduction(table, 'hild')]).toEqual([16, ['4/-']]);
  });
});
