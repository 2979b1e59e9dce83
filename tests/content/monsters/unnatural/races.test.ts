import { expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { raceFrom } from '#shared/content/monsters/race';
import { rulesetFor } from '#shared/house-rules/registry';
import { scene } from '../../../support/scene';

function race(name) {
  const { sheet, block } = monsterNamed(name);
  return raceFrom(name, sheet, rulesetFor(scene().state), block);
}

test.each([
  ['Satyr with Pipes', 2, 'Bard', { dex: 2, con: 2, int: 2, wis: 2, cha: 2 }, 'Pipes'],
  ['Pixie', 4, 'Sorcerer', { str: -4, dex: 8, int: 6, wis: 4, cha: 6 }, 'Greater invisibility'],
])('a %s is the race that the SRD gives', (name, levelAdjustment, favoredClass, adjustments, trait) => {
  const made = race(name);
  expect([made.levelAdjustment, made.favoredClass, made.adjustments]).toEqual([
    levelAdjustment,
    favoredClass,
    adjustments,
  ]);
  expect(made.traits.map((each) => each.name)).toContain(trait);
});

test.each(
  Object.entries({
    Athach: 5,
    Drider: 4,
    Ettercap: 4,
    Skum: 3,
    'Shambling Mound': 6,
    Treant: 5,
    Nymph: 7,
    Grig: 3,
    Nixie: 3,
  }),
)('%s: a race with a level adjustment of %i', (name, adjustment) =>
  expect(race(name).levelAdjustment).toBe(adjustment),
);
