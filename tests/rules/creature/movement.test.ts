import { expect, test } from 'vitest';
import { draftOf } from '#shared/import/sheet-draft';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { extentOf } from '#shared/model/movement';
import { extentText, movementText, readExtent, readMovement } from '#shared/model/movement-text';
import { sheetSchema } from '#shared/model/sheet';
import { sheetOf } from '../../content/monsters/reference';
import { spell } from '../../support/casting';
import { scene } from '../../support/scene';
import { readDraft } from '../../support/sheets';

test.each([
  ['30', '30 ft.'],
  ['40 ft. (8 squares), climb 20 ft., swim 20 ft.', '40 ft., climb 20 ft., swim 20 ft.'],
  ['Fly 60 ft. (perfect) (12 squares)', 'fly 60 ft. (perfect)'],
  ['Swim 60 ft. (12 squares), fly 30 ft. (poor)', 'swim 60 ft., fly 30 ft. (poor)'],
  [
    '20 ft. (4 squares), fly 15 ft. (good) in mail; base land speed 30 ft., base fly speed 20 ft.',
    '20 ft., fly 15 ft. (good)',
  ],
  ['30 ft. in +2 full plate (6 squares)', '30 ft.'],
  ['20 ft., 40 ft. swim', '20 ft., swim 40 ft.'],
  ['30 fly 60', '30 ft., fly 60 ft.'],
])('reads the speeds “%s”', (text, read) => {
  expect(movementText(readMovement(text))).toBe(read);
});

test.each([
  ['10 ft./5 ft. (10 ft. with bite)', '10 ft./5 ft.'],
  ['2-1/2 ft./0 ft.', '2½ ft./0 ft.'],
  ['1/2 ft./0 ft.', '½ ft./0 ft.'],
  ['15 ft.; Reach 10 ft.', '15 ft./10 ft.'],
  ['5 ft. by 10 ft./5 ft.', '10 ft./5 ft.'],
])('reads the space and reach “%s”', (text, read) => {
  expect(extentText(readExtent(text))).toBe(read);
});

test('a pasted stat block gives typed speeds, space and reach, and no note of them', () => {
  const [{ sheet }] = readStatBlocks(
    'Cave Skate\nLarge Aberration\nHit Dice: 4d8 (18 hp)\nInitiative: +0\nSpeed: 10 ft. (2 squares), fly 40 ft. (average)\nArmor Class: 12\nSpace/Reach: 10 ft./5 ft.',
  );
  expect(sheet).toMatchObject({ speed: 10, otherSpeeds: { fly: 40 }, maneuverability: 'average', notes: '' });
  expect(extentOf(sheet)).toEqual({ space: 10, reach: 5 });
});

test.each([
  ['Orc', 'Large', 10, 10],
  ['Orc', 'Tiny', 2.5, 0],
  ['Wolf', 'Large', 10, 5],
  ['Ape', 'Huge', 15, 15],
  ['Centaur', 'Huge', 15, 10],
  ['Choker', 'Large', 10, 15],
])('a %s that becomes %s has a space of %d and a reach of %d', (name, size, space, reach) => {
  expect(extentOf(sheetOf(name), size)).toEqual({ space, reach });
});

test('an enlarged human takes 10 feet and reaches 10', () => {
  const table = scene({ hero: {} });
  table.use('hero', spell('enlarge-person'), 'hero');
  expect(table.get('hero').extent).toEqual({ space: 10, reach: 10 });
});

test('an entangled griffon flies at half speed', () => {
  const table = scene({ griffon: sheetOf('Griffon') });
  table.run('power.use', {
    creature: 'griffon',
    targets: ['griffon'],
    power: { key: 'net', name: 'Net', outcomes: [{ kind: 'condition', condition: 'entangled' }] },
  });
  expect(movementText(table.get('griffon').movement)).toBe('15 ft., fly 40 ft. (average)');
});

test('the form reads speeds and reach, and refuses what it does not understand', () => {
  const before = { name: 'Griffon', player: '', role: 'monster', xp: 0, sheet: sheetSchema.parse(sheetOf('Griffon')) };
  const typed = (fields) => {
    const draft = draftOf(before);
    return readDraft({ ...draft, fields: { ...draft.fields, ...fields } }, before);
  };
  expect(draftOf(before).fields.speed).toBe('30 ft., fly 80 ft. (average)');
  const { sheet } = typed({ speed: '20, swim 40', reach: '10' }).details;
  expect([movementText(sheet), extentOf(sheet)]).toEqual(['20 ft., swim 40 ft.', { space: 10, reach: 10 }]);
  expect(extentOf(typed({ size: 'Huge' }).details.sheet)).toEqual({ space: 15, reach: 10 });
  expect(Object.keys(typed({ speed: '30, glide 60', space: 'wide' }).problems)).toEqual(['speed', 'space']);
});

test.each([
  [[], '60 ft., fly 90 ft., swim 20 ft.'],
  [['entangled'], '30 ft., fly 45 ft., swim 10 ft.'],
])('haste adds 30 feet to every speed, or doubles a lesser one, with conditions %j', (conditions, speeds) => {
  const table = scene({ mage: { casterLevel: 5, otherSpeeds: { fly: 60, swim: 10 } } });
  const haste = spell('Haste');
  const outcomes = [...haste.outcomes, ...conditions.map((condition) => ({ kind: 'condition', condition }))];
  table.run('power.use', { creature: 'mage', targets: ['mage'], power: { ...haste, outcomes } });
  expect(movementText(table.get('mage').movement)).toBe(speeds);
});

test.each([
  ['Medium', { name: 'Glaive' }, 10],
  ['Large', { name: 'Longspear' }, 20],
  ['Tiny', { name: 'Longspear' }, 5],
  ['Medium', { name: 'Whip' }, 15],
  ['Medium', { name: 'Longsword' }, 5],
  ['Large', { name: 'Tentacle', reach: 15 }, 15],
  ['Medium', { name: 'Longbow', range: 'ranged' }, null],
])('a %s creature’s %j reaches %s feet', (size, attack, reach) => {
  const table = scene({ guard: { size, attacks: [{ bonus: 1, damage: '1d6', ...attack }] } });
  expect(table.get('guard').attacks[0].reach).toBe(reach);
});

test.each([
  ['Roper', 'Strand', 50],
  ['Otyugh', 'Tentacle', 15],
  ['Cloaker', 'Bite', 5],
  ['Chain Devil', 'Chain', 10],
  ['Adult Red Dragon', 'Bite', 15],
  ['Adult Red Dragon', 'Claw', 10],
])('the %s’s %s reaches %i feet', (monster, weapon, reach) => {
  const table = scene({ monster: { role: 'monster', ...sheetOf(monster) } });
  expect(table.get('monster').attacks.find(({ name }) => name === weapon).reach).toBe(reach);
});
