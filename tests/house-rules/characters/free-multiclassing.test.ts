import { expect, test } from 'vitest';
import { storyAwards } from '../../support/awards';
import { scene } from '../../support/scene';

const hero = {
  race: 'Elf',
  classes: [
    { name: 'Fighter', level: 5 },
    { name: 'Rogue', level: 1 },
  ],
};

test('a book penalty of 20% becomes 0, or 40% if flagged', () => {
  expect(storyAwards(scene({ hero }), 1000)).toEqual([800]);
  const table = scene({ rules: ['free-multiclassing'], hero });
  expect(storyAwards(table, 1000)).toEqual([1000]);
  table.run('creature.edit', {
    creature: 'hero',
    fields: [{ ruleId: 'free-multiclassing', key: 'flagged', value: true }],
  });
  expect(storyAwards(table, 1000)).toEqual([600]);
});

test('the multiple for a flagged character is a setting', () => {
  const table = scene({ rules: { 'free-multiclassing': { times: 3 } }, hero });
  table.run('creature.edit', {
    creature: 'hero',
    fields: [{ ruleId: 'free-multiclassing', key: 'flagged', value: true }],
  });
  expect(storyAwards(table, 1000)).toEqual([400]);
});
