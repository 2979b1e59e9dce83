import { expect, test } from 'vitest';
import { readArea } from '#renderer/widgets/powers/area-shorthand';
import { splitAtDice } from '#shared/formula/dice-in-text';
import { readSpells } from '#renderer/widgets/powers/spell-text';

test.each([
  ['28 14', '28 damage, Reflex DC 14 for half'],
  ['8f14', '8 fire damage, Reflex DC 14 for half'],
  ['8D6 + 3 Fire, DC 17', '8d6 + 3 fire damage, Reflex DC 17 for half'],
  ['6d6 acid fort 15', '6d6 acid damage, Fortitude DC 15 for half'],
  ['2d6 ref 12 negates', '2d6 damage, Reflex DC 12 negates'],
  ['4d6 force dc13', '4d6 force damage, Reflex DC 13 for half'],
  ['12 cold', '12 cold damage, no save'],
])('area damage “%s” is %s', (typed, words) => expect(readArea(typed).words).toBe(words));

test.each([
  ['fire', 'Start with the damage'],
  ['8d6 14 15', 'Is the DC 14 or 15?'],
  ['8d6 will', 'Add the DC.'],
  ['8d6 lava 14', '“lava” is not a kind of damage.'],
])('area damage “%s” is refused with “%s”', (typed, reason) => expect(readArea(typed).reason).toContain(reason));

test.each([
  ['Falls for 3d6+2, then 1D4−1 more.', ['3d6+2', '1D4−1']],
  ['Bite 1d8+1d6+4; roll d% or a d20', ['1d8+1d6+4', 'd%', 'd20']],
  ['Room 3d, wand20 and 2d0', []],
])('the dice in “%s” are %j', (text, dice) => {
  const parts = splitAtDice(text);
  expect(parts.filter((_, index) => index % 2 === 1)).toEqual(dice);
  expect(parts.join('')).toBe(text);
});

test('a list of spells is read as stat blocks and players write it', () => {
  expect(
    readSpells('magic missile x2, Magic Missile; cure light wounds, mass (2), mass hold person (DC 20), fly 3/day,'),
  ).toEqual([
    { name: 'Magic missile', times: 3 },
    { name: 'Cure light wounds, mass', times: 2 },
    { name: 'Mass hold person', dc: 20 },
    { name: 'Fly', times: 3 },
  ]);
});
