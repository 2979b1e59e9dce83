import { expect, test } from 'vitest';
import { built, levels } from '../../../support/builds';
import { scene } from '../../../support/scene';

const cutthroat = {
  name: 'Cutthroat',
  traits: [{ name: 'Low blow', features: ['sneak attack +{ceil(level / 2)}d6'] }],
};

function enter(needed, ...career) {
  const table = scene();
  const guild = { name: 'Guild', kind: 'prestige', prerequisites: { features: [needed] } };
  table.run('content.put', { content: { classes: [guild, cutthroat] } });
  table.add('hero', built([...career.flat(), ...levels('Guild')], { alignment: 'Lawful neutral' }));
}

test.each([
  ['sneak attack +2d6', levels('Rogue', 3)],
  ['sneak attack +2d6', levels('Rogue', 5)],
  ['sneak attack +2d6', [...levels('Rogue'), ...levels('Cutthroat')]],
  ['sneak attack', levels('Rogue')],
  ['ki strike (magic)', levels('Monk', 4)],
  ['turn or rebuke undead', levels('Cleric')],
  ['heavy armor', levels('Fighter')],
])('%s is met by as much or more', (needed, career) => {
  expect(() => enter(needed, career)).not.toThrow();
});

test.each([
  ['sneak attack +2d6', levels('Rogue', 2)],
  ['sneak attack +10d6', levels('Rogue', 2)],
  ['ki strike (lawful)', levels('Monk', 4)],
  ['evasion', levels('Fighter', 4)],
])('%s is not met by less', (needed, career) => {
  expect(() => enter(needed, career)).toThrow(`Guild needs ${needed}.`);
});
