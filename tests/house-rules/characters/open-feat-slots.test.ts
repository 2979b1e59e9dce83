import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { d4 } from '../../support/scene';
import { levelUp, problems, sheetOf, withHero } from './support';

const on = ['open-feat-slots'];
const early = levels('Wizard', 1, { feats: [{ name: 'Weapon Focus', choice: 'dagger' }] });

test('a feat taken early is dormant until its prerequisites hold', () => {
  expect(problems(withHero([], early))).toEqual([expect.stringMatching(/base attack bonus of \+1/)]);
  const table = withHero(on, early);
  expect(problems(table)).toEqual([]);
  expect(sheetOf(table).feats).not.toContain('Weapon Focus (dagger)');
  expect(problems(table, 'note')).toContainEqual(
    expect.stringMatching(/is dormant: it needs a base attack bonus of \+1/),
  );
  levelUp(table, 'Wizard', d4(1));
  expect(sheetOf(table).feats).toContain('Weapon Focus (dagger)');
});

test('a dormant feat is no footing for another', () => {
  const feats = [{ name: 'Spell Focus', choice: 'evocation' }, { name: 'Dodge' }, { name: 'Mobility' }];
  expect(sheetOf(withHero(on, levels('Fighter', 1, { feats }))).feats).toEqual(['Spell Focus (evocation)']);
});

test('an empty slot is no longer a choice that is owed', () => {
  expect(problems(withHero([]), 'open')).toContain('Feat to choose.');
  expect(problems(withHero(on), 'open').join()).not.toMatch(/feat/i);
});
