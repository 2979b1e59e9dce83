import { expect, test } from 'vitest';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('ranger-undead-criticals');

const ranger = { classes: [{ name: 'Ranger', level: 3 }], features: ['favored enemy (undead)', 'sneak attack 1d6'] };
const undead = { type: 'Undead' };

test('a ranger who hunts undead scores criticals on them, though no sneak attacks', () => {
  expect(blow(duel({}, ranger, undead), [d20(19), d20(15), d8(1), d8(1)], { flanking: 1 })).toBe(6);
});

test('nobody else does, nor by the book, nor on a construct', () => {
  expect(blow(duel({}, {}, undead), [d20(19), d8(1)])).toBe(1);
  expect(blow(duel(null, ranger, undead), [d20(19), d8(1)])).toBe(3);
  expect(blow(duel({}, ranger, { type: 'Construct' }), [d20(19), d8(1)])).toBe(1);
});
