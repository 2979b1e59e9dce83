import { describe, expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters/index';
import { sheetSchema } from '#shared/model/sheet';
import { abilityModifier, bySize, SIZE_MODIFIERS } from '#shared/model/vocabulary';
import { scene } from '../../support/scene';

const plain = (damage) => damage.replace('−', '-');

test('holds over 200 monsters besides the 120 true dragons, each with a name of its own', () => {
  const dragons = monsters.filter(({ name }) => name.endsWith(' Dragon'));
  expect(dragons).toHaveLength(120);
  expect(monsters.length - dragons.length).toBeGreaterThan(200);
  expect(new Set(monsters.map(({ name }) => name)).size).toBe(monsters.length);
});

describe.each(monsters)('$name', ({ sheet }) => {
  test('shows its printed figures once the engine has taken them apart', () => {
    const view = scene({ it: { role: 'monster', ...sheetSchema.parse(sheet) } }).get('it');
    const { hp, ac, touch, flatFooted, fort, ref, will, initiative, bab, grapple, speed, abilities } = sheet;
    expect(view.figures).toMatchObject({
      maxHp: hp,
      ac,
      touch,
      flatFooted,
      fort,
      ref,
      will,
      initiative,
      bab,
      grapple,
      speed,
      ...abilities,
    });
    const shown = ({ bonus, damage }) => [bonus, plain(damage ?? '')];
    expect(view.attacks.map(shown)).toEqual(sheet.attacks.map(shown));
    expect(view.fullAttacks.map((blows) => blows.map(shown))).toEqual(sheet.routines.map((blows) => blows.map(shown)));
  });

  test('has typed parts that add up to its Armor Class', () => {
    const dexterity = Math.min(abilityModifier(sheet.abilities.dex ?? 0), sheet.maxDex ?? Infinity);
    const parts = sheet.included
      .filter(({ stat, when }) => stat === 'ac' && !when)
      .reduce((sum, { amount }) => sum + amount, 0);
    expect(10 + bySize(SIZE_MODIFIERS, sheet.size) + dexterity + parts).toBe(sheet.ac);
  });
});
