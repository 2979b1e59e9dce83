import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { withTemplate } from '#shared/content/templates/printed';
import { rulesetFor } from '#shared/house-rules/registry';
import { ownContentSchema } from '#shared/model/content';
import { extentOf } from '#shared/model/movement';
import { movementText } from '#shared/model/movement-text';
import { sheetSchema } from '#shared/model/sheet';
import { contentFor } from '#shared/rules/creature/content';
import { built, levels, problemsIn } from '../../support/builds';
import { scene } from '../../support/scene';
import { sheetOf } from '../monsters/reference';

const rules = rulesetFor({});
const made = (template, base) =>
  withTemplate(
    sheetSchema.parse(sheetOf(base)),
    typeof template === 'string' ? contentFor(rules, null).templates.get(template) : template,
    rules,
  );
const ogre = (...templates) => ({
  ...built(levels('Giant', 4), { race: 'Ogre', templates, scores: { str: 11, con: 11 } }),
  allow: true,
});

test('a printed ogre becomes a half-dragon', () => {
  const sheet = made('Half-dragon (red)', 'Ogre');
  // From 4d8+11, AC 16, Str 21 and Con 15.
  expect(sheet).toMatchObject({ type: 'Dragon', hpDice: '4d10+15', hp: 37, ac: 20, fort: 7, cr: 5, grapple: 16 });
  expect(sheet.defenses.immunities).toEqual(['sleep', 'paralysis', 'fire']);
  expect(sheet.powers).toMatchObject([{ name: 'Breath weapon', save: { dc: 10 + 2 + 3 } }]);
  expect(sheet.routines.at(-1)).toMatchObject([
    { bonus: 11, damage: '1d6+9' },
    { bonus: 11, damage: '1d6+9' },
    { bonus: 6, damage: '1d8+4' },
  ]);
  expect(extentOf(sheet).reach).toBe(10);
});

test('a built half-dragon has wings only if it is Large', () => {
  const table = scene({
    ogre: ogre('Half-dragon (red)'),
    human: built(levels('Fighter'), { templates: ['Half-dragon (red)'] }),
  });
  expect(movementText(table.get('ogre').movement)).toBe('40 ft., fly 80 ft. (average)');
  expect([table.get('ogre').extent.reach, movementText(table.get('human').movement)]).toEqual([10, '30 ft.']);
});

test('a built celestial fighter has the defences of its Hit Dice', () => {
  const table = scene({ hero: { ...built(levels('Fighter', 4), { templates: ['Celestial'] }), allow: true } });
  table.damage('hero', 8, { damageType: 'cold' });
  table.damage('hero', 8, { damageType: 'slashing' });
  expect([table.damageTo('hero'), table.get('hero').sheet.levelAdjustment]).toEqual([3 + 3, 2]);
});

test('the builder objects to an evil celestial', () => {
  const table = scene({
    hero: { ...built(levels('Fighter'), { templates: ['Celestial'], alignment: 'LE' }), allow: true },
  });
  expect(JSON.stringify(problemsIn(table, 'hero'))).toContain('Celestial');
});

test('a built ogre makes the zombie that a printed one does', () => {
  const { hp, figures, sheet } = scene({ ogre: ogre('Zombie') }).get('ogre');
  expect([hp, sheet.type, sheet.cr]).toEqual([55, 'Undead', 3]);
  expect(figures).toMatchObject({ str: 23, ac: 15, fort: 2, ref: 0, will: 6, bab: 4, grapple: 14 });
});

test('a skeleton’s wings fail, a zombie flies clumsily, and both keep their reach', () => {
  expect(movementText(made('Skeleton', 'Chimera'))).toBe('30 ft.');
  expect(movementText(made('Zombie', 'Wyvern'))).toBe('20 ft., fly 60 ft. (clumsy)');
  expect(extentOf(made('Skeleton', 'Owlbear'))).toEqual({ space: 10, reach: 5 });
});

test('the DM’s own template from version 1 serves a build and a printed sheet', () => {
  const stony = { stat: 'ac', type: 'natural armor', amount: 3 };
  const content = withTypedContent({
    races: [
      { name: 'Mudfolk' },
      {
        ...{ name: 'Stoneborn', type: 'Humanoid', size: 'Small', speed: 5, template: {}, adjustments: { str: 4 } },
        traits: [
          { name: 'Stony hide', modifiers: [stony] },
          { name: 'Stubborn', modifiers: [{ stat: 'will', amount: 2 }] },
        ],
      },
    ],
  });
  expect(content.races).toEqual([{ name: 'Mudfolk' }]);
  const [stoneborn] = ownContentSchema.parse(content).templates;
  // A bugbear has AC 17, Will +1 and a morningstar at +5.
  expect(made(stoneborn, 'Bugbear')).toMatchObject({ size: 'Medium', ac: 20, will: 3, abilities: { str: 19 } });
  expect(made(stoneborn, 'Bugbear').attacks[0].bonus).toBe(7);
  const table = scene({});
  table.run('content.put', { content });
  table.add('ogre', ogre('Stoneborn'));
  expect(table.get('ogre').figures).toMatchObject({ str: 25, ac: 10 - 1 - 1 + 5 + 3, will: 1 + 2, speed: 40 });
  expect(() => table.run('content.remove', { kind: 'templates', name: 'Stoneborn' })).toThrow('has “Stoneborn”');
});

test('every built-in template can be saved as the DM’s own', () => {
  const table = scene({});
  table.run('content.put', { content: { templates: contentFor(rules, null).templates.all } });
  expect(table.state.content.templates).toHaveLength(contentFor(rules, null).templates.all.length);
});

test.each([
  ['1 + level', '“level” means nothing here'],
  ['1d4', 'takes no dice'],
])('a template whose Challenge Rating gains %s is refused', (crGain, reason) => {
  const templates = [{ name: 'Brinetouched', crGain }];
  expect(() => scene({}).run('content.put', { content: { templates } })).toThrow(reason);
});
