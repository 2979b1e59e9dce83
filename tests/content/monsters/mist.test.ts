import { expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { featureNames } from '#shared/model/feature-text';
import { HOUR } from '#shared/model/time';
import { sheetOf } from './reference';
import { effectsOn } from '../../support/casting';
import { scene } from '../../support/scene';

function beaten() {
  const table = scene({ count: { role: 'npc', side: 'party', ...sheetOf('Vampire') } });
  table.damage('count', 45);
  return table;
}

test('after an hour in its coffin a vampire has 1 hit point, and then heals 5 a round', () => {
  const table = beaten();
  table.run('effect.end', { creature: 'count', effect: table.get('count').effects[0].id });
  table.wait(HOUR - 1);
  expect(table.get('count')).toMatchObject({ hp: 0, conditions: expect.arrayContaining(['helpless']) });
  table.wait(1);
  expect(table.get('count')).toMatchObject({ hp: 1, life: 'up', effects: [] });
  table.wait(2);
  expect(table.get('count').hp).toBe(11);
});

test('one that has not reached its coffin in two hours is destroyed', () => {
  const table = beaten();
  table.wait(2 * HOUR - 1);
  expect(effectsOn(table, 'count')).toEqual(['Gaseous form']);
  table.reply('no');
  table.wait(1);
  expect(table.get('count').life).toBe('dead');
});

test.each([
  ['fast healing 5, gaseous form, undead traits', true],
  ['gaseous form, undead traits', false],
])('a bare stat block with “%s”: %s', (qualities, escapes) => {
  const block = `Lady Ash\nMedium Undead\nHit Dice: 5d12 (32 hp)\nInitiative: +0\nArmor Class: 16, touch 10, flat-footed 16\nSpecial Qualities: ${qualities}\nAbilities: Str 16, Dex 10, Con —, Int 12, Wis 12, Cha 14`;
  expect(featureNames(readStatBlocks(block)[0].sheet.features).includes('gaseous at 0 hp')).toBe(escapes);
});

test('as mist it is not helpless: it keeps Dexterity, loses its armour and flies 20 feet', () => {
  const { conditions, figures } = beaten().get('count');
  expect(conditions).toEqual([]);
  // The book's vampire fighter has Dexterity 17.
  expect(figures).toMatchObject({ ac: 13, touch: 13, flatFooted: 10, speed: 20 });
});
