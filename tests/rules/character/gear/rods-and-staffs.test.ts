import { describe, expect, test } from 'vitest';
import { marketPrice } from '#shared/content/items/making';
import { modifiersIn } from '#shared/model/passive-features';
import { bookItems } from '#shared/content/items/catalogue';
import { listedSpell, spellLikeAbility } from '#shared/content/spells';
import { bareKey, entryOf } from '#shared/content/spells/listings';
import { times } from '../../../support/casting';
import { choose, equip, member } from '../../../support/gear';
import { readReference, referenceTest } from '../../../support/reference';
import { d4, d6, d20, scene } from '../../../support/scene';

const [rods, staffs] = ['rod', 'staff'].map((kind) =>
  bookItems().flatMap(({ group, item }) => (group === kind ? item : [])),
);

function armed(mage, ...items) {
  const table = scene({ mage, foe: { role: 'monster', hp: 200 } });
  for (const [name, changes] of items.map((item) => [item].flat())) {
    const item = [...staffs, ...rods].find((each) => each.name === name);
    table.run('gear.add', { creature: 'mage', item: { ...item, equipped: true, ...changes } });
  }
  return table;
}

describe('a staff', () => {
  function wield(table, name) {
    const [{ id, staff }] = table.get('mage').gear;
    const spell = staff.spells.findIndex((each) => each.name === name);
    const power = { ...listedSpell(staff.spells[spell]), origin: 'item', casterLevel: staff.casterLevel };
    table.run('gear.use', { creature: 'mage', id, place: spell, power, targets: ['foe'] });
  }

  test.each([
    [5, 8],
    [9, 9],
  ])('of fire in the hands of a level %i wizard throws %id6, at her own DC', (level, dice) => {
    const table = armed(member('Wizard', level, { int: 18 }), 'Staff of fire');
    table.dice(d20(16), times(dice, d6(1)));
    wield(table, 'Fireball');
    expect(table.log).toContain('against DC 17');
    expect([table.damageTo('foe'), table.get('mage').gear[0].charges]).toEqual([dice, 49]);
  });

  test('takes each spell’s own charges, and refuses one that it has too few for', () => {
    const table = armed(member('Cleric', 5), ['Staff of healing', { charges: 5 }]);
    wield(table, 'Remove disease');
    expect(() => wield(table, 'Remove disease')).toThrow('has 2 charges left');
    wield(table, 'Remove blindness/deafness');
    expect(table.get('mage').gear[0].charges).toBe(0);
  });

  test('takes Use Magic Device at DC 20 for a spell that is not on one’s list', () => {
    const table = armed(member('Cleric', 5), 'Staff of fire');
    table.reply('check');
    table.dice(d20(19));
    wield(table, 'Fireball');
    expect([table.damageTo('foe'), table.get('mage').gear[0].charges]).toEqual([0, 50]);
  });

  test('of power is a +2 quarterstaff, gives +2 luck, and its fireball is of 5th level with Spell Focus', () => {
    const mage = member('Wizard', 1, { int: 14 });
    mage.build.levels[0].feats = [{ name: 'Spell Focus', choice: 'evocation' }];
    const table = armed(mage, 'Staff of power');
    expect(table.get('mage')).toMatchObject({ figures: { ac: 12, fort: 2 }, attacks: [{ bonus: 2, damage: '1d6+2' }] });
    table.dice(d20(2), times(10, d6(1)));
    wield(table, 'Fireball');
    expect(table.log).toContain('against DC 18');
  });

  referenceTest('has the book’s spells, charges, caster level and price', () => {
    const text = readReference('srd/items/magic-items-iv-scrolls-staffs-and-wands.md');
    const entries = text.split('## Staff Descriptions')[1].split('## Wands')[0].split(/^\*\*/m).slice(1);
    const book = entries.map((entry) => [
      entry.split(':')[0].toLowerCase(),
      Number(/CL (\d+)/.exec(entry)[1]),
      Number(/Price ([\d,]+)/.exec(entry)[1].replace(',', '')),
      [...entry.matchAll(/^- _(.*?)_.*\((\d) charge/gm)].map(([, name, charges]) => `${bareKey(name)} ${charges}`),
    ]);
    const ours = staffs.map((item) => [
      item.name.replace(/Staff of (the )?/, ''),
      item.staff.casterLevel,
      marketPrice(item),
      item.staff.spells.filter(({ charges }) => charges).map(({ name, charges }) => `${bareKey(name)} ${charges}`),
    ]);
    expect(ours.sort()).toEqual(book.sort());
  });

  test('holds each spell at a level that some list gives it, unless it is heightened', () => {
    const spells = staffs.flatMap(({ staff }) => staff.spells);
    const odd = spells.filter(({ name, level }) => !Object.values(entryOf(name).levels).includes(level));
    expect(odd.map(({ name }) => name)).toEqual(['Ray of enfeeblement', 'Lightning bolt', 'Fireball']);
  });
});

describe('a metamagic rod', () => {
  function caster(className, ...items) {
    const table = armed(member(className, 8, { int: 18, cha: 18 }), ...items);
    const spells = [...times(4, ['Magic missile', 1]), ['Stoneskin', 4]];
    choose(table, 'mage', className, className === 'Wizard' ? { prepared: spells } : { known: spells.slice(3) });
    table.start({ mage: 20, foe: 10 });
    const switches = Object.fromEntries(table.get('mage').gear.map(({ id }) => [`rod:${id}`, 1]));
    const casts = (name = 'Magic missile', level = 1) => {
      const [power, listing] = [listedSpell({ name, level }), { className, name, level }];
      table.run('power.use', { creature: 'mage', power, targets: ['foe'], listing, switches });
    };
    const spent = () => table.state.fight.combatants[table.id('mage')].spent;
    return { table, casts, spent, switches };
  }

  test('alters three prepared spells a day, with no feat and in their own slots', () => {
    const { table, casts, spent } = caster('Wizard', 'Lesser rod of maximize spell');
    for (let cast = 0; cast < 3; cast++) casts();
    expect([table.damageTo('foe'), table.asked]).toEqual([3 * 4 * 5, []]);
    expect([table.get('mage').spent['slot:Wizard:1'], spent()]).toEqual([3, { moves: 0, standard: true }]);
    casts();
    expect(table.asked).toEqual(['mage’s lesser rod of maximize spell has no use left today.']);
  });

  test('takes a sorcerer a full round', () => {
    const { casts, spent } = caster('Sorcerer', 'Rod of maximize spell');
    casts();
    expect(spent()).toEqual({ moves: 1, standard: true });
  });

  test('that is lesser stops at 3rd level', () => {
    const { table, casts } = caster('Wizard', 'Lesser rod of extend spell');
    casts('Stoneskin', 4);
    expect(table.asked[0]).toContain('up to level 3, not 4');
  });

  test('quickens one spell a round', () => {
    const { table, casts, spent } = caster('Wizard', 'Rod of quicken spell');
    table.dice(times(8, d4(1)));
    casts();
    expect([spent(), table.asked]).toEqual([undefined, []]);
    casts();
    expect(table.asked).toEqual([expect.stringContaining('has cast a quickened spell this round')]);
  });

  test('is not used together with another', () => {
    const { casts } = caster('Wizard', 'Rod of quicken spell', 'Rod of empower spell');
    expect(casts).toThrow('Only one metamagic rod');
  });

  test.each([
    ['Empowered', 3, 'maximize'],
    ['Maximized', 4, 'empower'],
  ])('with a spell prepared as %s gives the maximum and half the roll', (prepared, level, feat) => {
    const { table, casts } = caster('Wizard', `Rod of ${feat} spell`);
    const name = `${prepared} burning hands`;
    choose(table, 'mage', 'Wizard', { prepared: [[name, level]] });
    expect(table.asked.pop()).toMatch('lacks the feat');
    table.dice(d20(1), times(5, d4(2)));
    casts(name, level);
    expect([table.damageTo('foe'), table.asked]).toEqual([20 + 5, []]);
  });

  test('does not add a feat that the spell has already', () => {
    const { table, casts } = caster('Wizard', 'Rod of extend spell');
    choose(table, 'mage', 'Wizard', { prepared: [['Extended shield', 2]] });
    expect(() => casts('Extended shield', 2)).toThrow('Extend Spell cannot be applied twice');
  });

  test('cannot make a bard’s spell silent', () => {
    const { table, casts } = caster('Bard', 'Rod of silent spell');
    choose(table, 'mage', 'Bard', { known: [['Expeditious retreat', 1]] });
    casts('Expeditious retreat');
    expect(table.asked).toEqual(['A bard’s spell cannot be made silent.']);
  });

  test('does nothing for a spell-like ability', () => {
    const { table, switches } = caster('Wizard', 'Rod of maximize spell');
    table.dice(d4(1));
    const power = spellLikeAbility({ name: 'Magic missile', casterLevel: 1 });
    table.run('power.use', { creature: 'mage', power, targets: ['foe'], switches });
    expect([table.damageTo('foe'), table.get('mage').spent]).toEqual([2, undefined]);
  });

  referenceTest('has the book’s price', () => {
    const text = readReference('srd/items/magic-items-iii-potions-rings-and-rods.md');
    const book = [...text.matchAll(/Price ([\d,]+) gp \(lesser\), ([\d,]+) gp \(normal\), ([\d,]+) gp/g)];
    expect(rods.filter(({ rod }) => rod).map(marketPrice)).toEqual(
      book.flatMap(([, ...prices]) => prices.map((price) => Number(price.replace(',', '')))),
    );
  });
});

describe('another rod', () => {
  test.each([
    ['alertness', 85_000, 1, '1d6+1', 1],
    ['thunder and lightning', 33_000, 2, '1d6+2', 0],
    ['the viper', 19_000, 2, '1d8+2', 0],
  ])('of %s costs %i gp, and strikes as a +%i mace', (kind, price, plus, damage, initiative) => {
    const table = armed(member('Fighter'), `Rod of ${kind}`);
    expect(table.get('mage')).toMatchObject({
      attacks: [{ bonus: 1 + plus, damage }],
      figures: { initiative },
    });
    expect(marketPrice(table.get('mage').gear[0])).toBe(price);
  });

  test('of splendor costs 25,000 gp and gives +4 Charisma, which a cloak does not add to', () => {
    const table = armed(member('Sorcerer', 1, { cha: 15 }), 'Rod of splendor');
    expect([table.get('mage').figures.cha, marketPrice(table.get('mage').gear[0])]).toEqual([19, 25_000]);
    equip(table, 'mage', 'Cloak of charisma +2');
    expect([table.get('mage').figures.cha, modifiersIn(table.get('mage').gear[1].features)]).toMatchObject([
      19,
      [{ amount: 2 }],
    ]);
  });
});
