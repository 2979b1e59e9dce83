import { describe, expect, test } from 'vitest';
import { d20, scene } from '../../../support/scene';

const paper = (name, level, more = {}) => ({ classes: [{ name, level }], ...more });
const castingOf = (table) => table.get('hero').sheet.spellcasting[0];
const levelUp = (table) => table.run('creature.levelUp', { creature: 'hero' });
const edit = (table, changes) =>
  table.run('creature.edit', { creature: 'hero', sheet: { ...table.get('hero').sheet, ...changes } });
const wizard = (more = {}) => scene({ hero: paper('Wizard', 5, { abilities: { int: 16 }, ...more }) });
const typed = (slots, spells = []) => ({ spellcasting: [{ className: 'Wizard', ability: 'int', slots, spells }] });

function drain(table) {
  table.run('drain.add', { creature: 'hero', count: 1, dc: 30, source: 'a wight' });
  table.dice(d20(2));
  table.wait(14_400);
}

describe('the slots of a character typed from paper', () => {
  test.each([
    ['Wizard', 5, { int: 16 }, [4, 4, 3, 2], 5],
    ['Cleric', 3, { wis: 14 }, [4, 4, 3], 3],
    ['Paladin', 4, { wis: 12 }, [0, 1], 2],
  ])('are the book’s for a %s %i who lists none', (name, level, abilities, slots, casterLevel) => {
    expect(castingOf(scene({ hero: paper(name, level, { abilities }) }))).toMatchObject({ slots, casterLevel });
  });

  test('stand as typed, even when a score changes', () => {
    const table = wizard(typed([4, 8, 3, 2]));
    edit(table, { abilities: { int: 20 } });
    expect(castingOf(table).slots).toEqual([4, 8, 3, 2]);
  });

  test('follow a score that is entered later, while they are the book’s', () => {
    const table = wizard({ abilities: {} });
    edit(table, { abilities: { int: 16 } });
    expect(castingOf(table).slots).toEqual([4, 4, 3, 2]);
  });

  test('follow a drained level', () => {
    const table = wizard();
    drain(table);
    expect(castingOf(table)).toMatchObject({ slots: [4, 4, 3], casterLevel: 4 });
  });

  test.each([16, 10])('go with the spells in them at Intelligence %i, and come back with the level', (int) => {
    const spells = [
      { name: 'Sleep', level: 1, prepared: 1 },
      { name: 'Fireball', level: 3, prepared: 3 },
    ];
    const table = wizard({ abilities: { int }, casterLevel: 5, ...typed([4, 8, 3, 3], spells) });
    const before = castingOf(table);
    drain(table);
    expect(castingOf(table)).toMatchObject({ slots: [4, 8, 3], spells: [spells[0]] });
    table.run('drain.restoration', { creature: 'hero', casterLevel: 9, fromPurse: false });
    expect(castingOf(table)).toEqual(before);
  });

  test('follow a level that is typed in', () => {
    const table = wizard(typed([4, 8, 3, 2]));
    edit(table, paper('Wizard', 6));
    expect(castingOf(table).slots).toEqual([4, 8, 4, 3]);
  });
});

describe('Level up', () => {
  const attacks = [{ name: 'Longsword', bonus: 8, damage: '1d8+3' }];
  const totals = { hp: 44, bab: 5, fort: 6, ref: 1, will: 1, abilities: { str: 16, con: 14 }, attacks };
  const fighter = () => scene({ hero: paper('Fighter', 5, totals) });

  test('proposes a paper fighter’s new totals', () => {
    const table = fighter();
    levelUp(table);
    const { sheet, fullAttacks, xp } = table.get('hero');
    expect(sheet).toMatchObject({ ...paper('Fighter', 6), hp: 52, bab: 6, fort: 7, ref: 2, will: 2 });
    expect(fullAttacks[0].map(({ bonus }) => bonus)).toEqual([9, 4]);
    expect(xp).toBe(15_000);
    expect(table.log).toContain('Enter the level’s skill ranks and feat on the sheet.');
  });

  test('takes the DM’s figures, and another class with its features', () => {
    const table = fighter();
    table.reply('class-1', 'class-0', 58);
    levelUp(table);
    const { sheet, grantedPowers } = table.get('hero');
    expect(sheet).toMatchObject({ hp: 58, bab: 6, fort: 8, ref: 1, classes: [{}, { name: 'Barbarian', level: 1 }] });
    expect(grantedPowers).toMatchObject([{ name: 'Barbarian rage', uses: 1 }]);
  });

  test('gives a wizard slots and a caster level', () => {
    const table = wizard({ casterLevel: 5 });
    levelUp(table);
    expect(castingOf(table).slots).toEqual([4, 4, 4, 3]);
    expect(table.get('hero').figures.casterLevel).toBe(6);
  });

  test('gives a second casting class a caster level of its own', () => {
    const table = wizard({ casterLevel: 5, abilities: { int: 16, wis: 12 } });
    table.reply('class-1', 'class-2');
    levelUp(table);
    levelUp(table);
    const { spellcasting, casterLevel } = table.get('hero').sheet;
    expect(casterLevel).toBe(5);
    expect(spellcasting[1]).toMatchObject({ className: 'Cleric', casterLevel: 2, slots: [4, 4] });
  });

  test('gives a paladin her first spells at 4th level', () => {
    const table = scene({ hero: paper('Paladin', 3, { abilities: { wis: 12 } }) });
    levelUp(table);
    expect(castingOf(table)).toMatchObject({ slots: [0, 1], casterLevel: 2 });
  });

  test('moves the figures of a feature that the sheet spells out', () => {
    const table = scene({ hero: paper('Rogue', 4, { features: ['sneak attack +2d6'] }) });
    levelUp(table);
    expect(table.get('hero').sheet.features).toMatchObject([{ name: 'sneak attack +3d6', params: { dice: '3d6' } }]);
  });

  test('is refused to the dead', () => {
    const table = fighter();
    table.setHp('hero', -20);
    expect(() => levelUp(table)).toThrow('hero is dead, and gains no level.');
  });
});
