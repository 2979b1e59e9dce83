import { expect, test } from 'vitest';
import { readReference, referenceTest } from '../../support/reference';
import { imported } from './support';

const total = (total) => ({ total });

const actor = (className, more = []) =>
  JSON.stringify({
    name: 'Wren',
    items: [
      { type: 'race', name: 'Human' },
      { type: 'class', name: className, system: { classType: 'base', levels: 3, hd: 10, hp: 21 } },
      { type: 'feat', name: 'Weapon Focus (Longsword)', system: { featType: 'feat' } },
      ...more,
    ],
    system: {
      abilities: Object.fromEntries(
        ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => [key, { value: 10, total: 10 }]),
      ),
      attributes: {
        hp: { max: 21 },
        bab: total(3),
        ac: { normal: total(12), touch: total(12), flatFooted: total(12) },
        savingThrows: { fort: total(3), ref: total(1), will: total(1) },
        speed: { land: total(30) },
      },
      traits: { size: 'med' },
      skills: { crf: { cs: true, subSkills: { crf1: { name: 'Bowmaking', rank: 2 } } } },
    },
  });

test('hit points are spread over the levels, and a total that comes out otherwise is named', () => {
  const { creature, reading } = imported(
    actor('Fighter', [{ type: 'equipment', name: 'Warding charm', system: { equipped: true } }]),
  );
  expect(creature.build.levels.map(({ hitPoints }) => hitPoints)).toEqual([10, 5, 6]);
  expect(creature.build.levels[0]).toMatchObject({
    feats: [{ name: 'Weapon Focus', choice: 'longsword' }],
    skills: { 'craft (bowmaking)': 2 },
  });
  expect(reading.unknown).toEqual(['Item: Warding charm']);
  expect(reading.differences).toEqual(['AC is 10 here, and 12 in the file.']);
});

test('with a class that the campaign lacks, it keeps the file’s totals', () => {
  const { creature, reading } = imported(actor('Warden'));
  expect(reading.unknown).toEqual(['Class: Warden']);
  expect(creature.build).toBeUndefined();
  expect(creature.figures).toMatchObject({ maxHp: 21, ac: 12, bab: 3, fort: 3 });
});

test.each([
  ['{"name": "Wren"}', 'not an actor'],
  ['{"name": "Wr', 'damaged or cut short'],
  [`[${actor('Fighter')}, ${actor('Rogue')}]`, 'more than one character'],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => imported(text)).toThrow(cause);
});

referenceTest('the barbarian is built to the totals that its file holds', () => {
  const text = readReference('samples/foundry-d35e/character-gruk-the-barbarian.json');
  const { skills } = JSON.parse(text).system;
  const { creature, reading } = imported(text);
  expect(reading).toMatchObject({ incomplete: false, unknown: [], differences: [] });
  expect(creature.figures).toMatchObject({
    str: 17,
    int: 10,
    maxHp: 14,
    ac: 14,
    touch: 11,
    fort: 4,
    will: -1,
    speed: 40,
  });
  expect(creature.sheet.skills).toEqual({ climb: skills.clm.mod, jump: skills.jmp.mod, swim: skills.swm.mod });
  expect(creature.attacks[0]).toMatchObject({ name: 'Greataxe', bonus: 5, damage: '1d12+4' });
  expect(creature).toMatchObject({ coins: 600, build: { race: 'Half-orc' } });
});

referenceTest('a monster joins with its printed totals', () => {
  expect(imported(readReference('samples/foundry-d35e/npc-troll.json')).creature.figures).toMatchObject({
    maxHp: 63,
    ac: 16,
  });
});

test.each([
  [{ rank: 4 }, false, 2],
  [{ rank: 4, cs: true }, false, 4],
  [{ rank: 2, points: 4 }, false, 2],
  [{ rank: 2 }, true, 2],
])('a skill of %j, with level-up progression %s, has %i ranks', (hid, levelUpProgression, ranks) => {
  const file = JSON.parse(actor('Fighter'));
  Object.assign(file.system, { skills: { hid }, details: { levelUpProgression } });
  const { levels } = imported(JSON.stringify(file)).creature.build;
  expect(levels.reduce((sum, { skills }) => sum + (skills.hide ?? 0), 0)).toBe(ranks);
});
