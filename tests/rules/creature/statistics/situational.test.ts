import { expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { rulesetFor } from '#shared/house-rules/registry';
import { modifying } from '#shared/model/passive-features';
import { sheetSchema } from '#shared/model/sheet';
import { freshCreature } from '#shared/rules/creature/new-creature';
import { saveBonus } from '#shared/rules/creature/statistics/numbers';
import { tagged } from '#shared/rules/creature/statistics/situation';

const rules = rulesetFor({});
const ogreWith = (sheet, effects = []) =>
  rules.derive({ ...freshCreature('c1', { name: 'Ogre', role: 'monster', side: 'foe', sheet }), effects }, rules);
const ogreSheet = () => sheetSchema.parse(monsters.find(({ name }) => name === 'Ogre').sheet);

test('a save that is asked for again and again follows each situation', () => {
  const modifiers = [
    { stat: 'fort', amount: 2, type: 'racial', when: ['poison'] },
    { stat: 'saves', amount: 4, type: 'luck', when: ['spell', 'vs evil'] },
  ];
  const stats = ogreWith(ogreSheet(), [
    { id: 'e1', key: 'ward', name: 'Ward', features: [modifying(modifiers)], ends: null },
  ]);
  const situations = [[], ['poison'], ['spell'], ['vs evil'], ['spell', 'vs evil'], ['poison', 'spell', 'vs evil']];
  for (let time = 0; time < 2; time++)
    expect(situations.map((tags) => saveBonus(stats, 'fort', tagged(tags)).total)).toEqual([6, 8, 6, 6, 10, 12]);
});

test('a sheet that is still in the making is read afresh', () => {
  const sheet = ogreSheet();
  expect(saveBonus(ogreWith(sheet), 'fort').total).toBe(6);
  sheet.fort = 9;
  expect(saveBonus(ogreWith(sheet), 'fort').total).toBe(9);
});
