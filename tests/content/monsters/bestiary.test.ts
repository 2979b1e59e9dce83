import { describe, expect, test } from 'vitest';
import { monsterEntries } from '#shared/content/monsters/entries';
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
    const { dex } = sheet.abilities;
    // With no Dexterity, the SRD takes 5 off for a shrieker and nothing for a formian queen.
    const dexterity = dex === null ? [0, -5] : [Math.min(abilityModifier(dex), sheet.maxDex ?? Infinity)];
    const parts = sheet.included
      .filter(({ stat, when }) => stat === 'ac' && !when)
      .reduce((sum, { amount }) => sum + amount, 0);
    expect(dexterity).toContain(sheet.ac - 10 - bySize(SIZE_MODIFIERS, sheet.size) - parts);
  });
});

test.each([
  ['Baleen Whale', /silence/],
  ['Porpoise', /silence/],
  ['Small Water Elemental', /cloud/],
  ['Large Air Elemental', /cloud/],
  ['Sahuagin', /rakes/],
  ['Tarrasque', /wish/],
  ['Avoral', /wings/],
  ['Ogre Mage', /gaseous/],
  ['Barghest', /Hit Die/],
  ['Remorhaz', /full/],
  ['Gargantuan Monstrous Spider', /sheets of web/],
])('%s: a clause that the app does not apply is left to the DM', (name, clause) =>
  expect(
    monsterEntries()
      .find((each) => each.name === name)
      .leftToDm.join(' '),
  ).toMatch(clause),
);

test.each([
  ['Bebilith', 30],
  ['Ettercap', 50],
])('the web of a %s reaches %i feet', (name, feet) => {
  const { powers } = monsters.find((each) => each.name === name).sheet;
  expect(powers.find(({ key }) => key === 'web').range).toEqual({ feet });
});
