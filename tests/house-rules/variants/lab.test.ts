import { expect, test } from 'vitest';
import { variants } from '#shared/house-rules/variants';
import { ruleChoicesSchema } from '#shared/model/state';
import { Arena } from '#shared/simulation/arena';
import { replayFight } from '#shared/simulation/fight';
import { foes, sampleScenario } from '../../support/scenarios';

const logOf = (ids, encounters, fights = 3) => {
  const rules = ruleChoicesSchema.parse(Object.fromEntries(ids.map((id) => [id, { on: true }])));
  const arena = new Arena({ scenario: sampleScenario(encounters), rules, seed: 5 });
  return JSON.stringify(Array.from({ length: fights }, (_, fight) => replayFight(arena, fight)));
};

const inFights = [
  'vitality-and-wounds',
  'death-and-dying-saves',
  'armor-as-damage-reduction',
  'damage-conversion',
  'defense-bonus',
  'bell-curve-rolls',
  'players-roll-all-dice',
  'maximum-criticals',
  'exploding-damage',
  'spell-points',
];

test.each(variants.map(({ id, title }) => [id, title]))('the lab plays %s, and no formula of it fails', (id, title) => {
  const log = logOf([id], [[foes('Troll'), foes('Ogre', 3)]]);
  expect(log).not.toContain('was stopped');
  if (inFights.includes(id)) expect(log).toContain(title);
});

test('the lab’s casters stop when their spell points are spent', () => {
  const log = logOf(['spell-points'], Array(6).fill([foes('Ogre', 2)]), 1);
  const [, afterwards] = log.split(/Cleric points \d+ → 0\./);
  expect(afterwards).toContain('Sister Ysolde');
  expect(afterwards).not.toMatch(/Sister Ysolde: Cure (light|moderate|serious)/);
});
