import { expect, test } from 'vitest';
import { followUps } from '#shared/campaign/follow-ups';
import { monsters } from '#shared/content/monsters';
import { rulesetFor } from '#shared/house-rules/registry';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { sheetSchema } from '#shared/model/sheet';
import { sheetOf } from '../content/monsters/reference';

const rules = rulesetFor({});

function offered(base, edit) {
  const before = sheetSchema.parse(typeof base === 'string' ? sheetOf(base) : base);
  const edited = structuredClone(before);
  edit(edited);
  const { sheet, changes } = followUps(before, edited, rules);
  expect(sheetSchema.safeParse(sheet).error).toBeUndefined();
  return Object.fromEntries(changes.map(({ label, to }) => [label, to]));
}

test('Improved Initiative and Iron Will are offered to a wight', () => {
  expect(offered('Wight', ({ feats }) => feats.push('Improved Initiative', 'Iron Will'))).toEqual({
    Initiative: '+5',
    Will: '+7',
  });
});

test('a feat that is taken away takes its bonus with it', () => {
  expect(offered('Wight', (sheet) => (sheet.feats = ['Toughness']))).toEqual({
    'Hit points': '29',
    Listen: '+5',
    Spot: '+5',
  });
});

test('Weapon Focus reaches its own weapon', () => {
  expect(offered('Troll', ({ feats }) => feats.push('Weapon Focus (claw)'))).toEqual({ Claw: '+10 (1d6+6)' });
});

test('Charisma moves the DCs that rest on it, and no others', () => {
  expect(offered('Wight', ({ abilities }) => (abilities.cha = 19))).toEqual({ 'Energy drain DC': '16' });
  expect(offered('Wyvern', ({ abilities }) => (abilities.cha = 19))).toEqual({});
  expect(offered('Succubus', ({ abilities }) => (abilities.cha += 2))).toMatchObject({ 'Charm monster DC': '23' });
});

test('Constitution moves hit points, Fortitude and a venom’s DC, with its racial bonus', () => {
  expect(offered('Wyvern', ({ abilities }) => (abilities.con += 2))).toEqual({
    'Hit points': '66',
    Fort: '+8',
    'Poison DC': '18',
  });
});

test('a pasted DC follows the ability that its paragraph names', () => {
  const [{ sheet }] = readStatBlocks(
    [
      'Bog Howler\nMedium Aberration\nHit Dice: 4d8+8 (26 hp)\nInitiative: +0\nArmor Class: 12\nSpecial Attacks: Howl',
      'Abilities: Str 10, Dex 10, Con 14, Int 5, Wis 14, Cha 14\n',
      'Howl (Su): Those who hear it must succeed on a DC 14 Will save or be shaken for 1d4 rounds. The save DC is Wisdom-based.',
    ].join('\n'),
  );
  expect(offered(sheet, ({ abilities }) => (abilities.cha = 18))).toEqual({});
  expect(offered(sheet, ({ abilities }) => (abilities.wis = 18))).toMatchObject({ 'Howl DC': '16' });
});

test('a larger size moves armour, attacks, space and reach', () => {
  expect(offered('Wight', (sheet) => (sheet.size = 'Large'))).toEqual({
    ...{ AC: '14', Touch: '10', 'Flat-footed': '13', Grapple: '+7', Slam: '+2 (1d6+1)', Hide: '+4' },
  });
  expect(offered('Choker', (sheet) => (sheet.size = 'Large'))).toMatchObject({ Reach: '15 ft.' });
});

test('a total that the DM has typed is left alone', () => {
  const edit = (sheet) =>
    Object.assign(sheet, { initiative: 9, feats: [...sheet.feats, 'Improved Initiative', 'Iron Will'] });
  expect(offered('Wight', edit)).toEqual({ Will: '+7' });
});

test('nothing is offered to any monster whose notes alone have changed', () => {
  for (const { name, sheet } of monsters)
    expect(
      offered(sheet, (edited) => (edited.notes = 'Seen')),
      name,
    ).toEqual({});
});
