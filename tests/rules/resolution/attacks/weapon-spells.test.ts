import { describe, expect, test } from 'vitest';
import { bite, claw, dummy, longsword } from '../../../support/arms';
import { cast, spell } from '../../../support/casting';
import { equip, member } from '../../../support/gear';
import { d20, d6, d8, scene } from '../../../support/scene';

const duel = (hero, foe = {}) => scene({ hero, foe: dummy(foe) });
const bonuses = (table) => table.get('hero').attacks.map(({ bonus }) => bonus);

describe('a spell on one weapon', () => {
  test('magic fang asks which, and the other gains nothing', () => {
    const table = duel(
      { attacks: [bite(), claw()] },
      { defenses: { reduction: [{ amount: 5, bypass: [['magic']] }] } },
    );
    table.reply('#1');
    cast(table, spell('magic fang'), 'hero');
    expect(bonuses(table)).toEqual([5, 6]);
    table.dice(d20(15), d8(5));
    table.attack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(0);
    table.dice(d20(15), d6(5));
    table.attack('hero', 'foe', { attack: 1 });
    expect(table.damageTo('foe')).toBe(6);
  });

  test('magic fang enchants one of two claws', () => {
    const table = duel({ attacks: [claw()], routines: [[0, 0].map((attack) => ({ attack, bonus: 5 }))] });
    cast(table, spell('magic fang'), 'hero');
    expect(table.get('hero').fullAttacks[0].map(({ bonus }) => bonus)).toEqual([6, 5]);
  });

  test.each(['magic fang', 'magic weapon'])('%s gives a monk’s fist +1', (name) => {
    const table = duel(member('Monk'));
    const [before] = bonuses(table);
    cast(table, spell(name), 'hero');
    expect(bonuses(table)).toEqual([before + 1]);
  });

  test('magic fang works on a fist that is not on the sheet, and not on a sword', () => {
    const table = duel({ attacks: [longsword()] });
    cast(table, spell('magic fang'), 'hero');
    expect(bonuses(table)).toEqual([5]);
    expect(table.get('hero').effects.map(({ name }) => name)).toEqual(['Magic fang (unarmed strike)']);
  });

  test('magic weapon has nothing to work on in a wolf', () => {
    const table = duel({ attacks: [bite()] });
    cast(table, spell('magic weapon'), 'hero');
    expect(table.get('hero').effects).toEqual([]);
    expect(table.log).toContain('has no weapon that it suits');
  });

  test('keen edge sharpens one of two swords', () => {
    const table = duel({ attacks: [longsword(), longsword()] });
    table.reply('#1');
    cast(table, spell('keen edge'), 'hero');
    table.dice(d20(17), d8(1));
    table.attack('hero', 'foe');
    table.dice(d20(17), d20(17), d8(1), d8(1));
    table.attack('hero', 'foe', { attack: 1 });
    expect(table.damageTo('foe')).toBe(3);
  });

  test('it stays on a built character’s sword when another weapon is put away', () => {
    const table = duel(member('Fighter'));
    equip(table, 'hero', 'Longsword', 'Longsword');
    const [plain] = bonuses(table);
    table.reply('#1');
    cast(table, spell('magic weapon'), 'hero');
    const [first] = table.get('hero').gear;
    table.run('gear.change', { creature: 'hero', id: first.id, item: { ...first, equipped: false } });
    expect(bonuses(table)).toEqual([plain + 1]);
  });
});
