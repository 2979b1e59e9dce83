import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d20 } from '../../support/scene';

const duel = duelUnder('undead-damage-types');

const reduced = (type, immunities = []) => ({
  type: 'Undead',
  defenses: { reduction: [{ amount: 5, bypass: [[type]] }], immunities },
});
const bodies = { skeletal: reduced('bludgeoning', ['cold']), fleshy: reduced('slashing', ['cold']) };

const taken = (body, types, settings = {}, weapon = {}) =>
  blow(duel(settings, { attacks: [longsword({ damage: '10', types, ...weapon })] }, bodies[body] ?? body), [d20(15)]);

const shares = [
  ['skeletal', 'piercing', 5, 'skeletalPiercing'],
  ['skeletal', 'slashing', 6, 'skeletalSlashing'],
  ['skeletal', 'bludgeoning', 10, 'skeletalBludgeoning'],
  ['skeletal', 'fire', 0, 'skeletalMundaneFire'],
  ['skeletal', 'cold', 0, 'skeletalCold'],
  ['fleshy', 'piercing', 5, 'fleshyPiercing'],
  ['fleshy', 'slashing', 10, 'fleshySlashing'],
  ['fleshy', 'bludgeoning', 6, 'fleshyBludgeoning'],
  ['fleshy', 'fire', 10, 'fleshyFire'],
  ['fleshy', 'cold', 5, 'fleshyCold'],
];

test.each(shares)('the %s take, of 10 %s, %i, or what is set', (body, type, damage, setting) => {
  expect(taken(body, [type])).toBe(damage);
  expect(taken(body, [type], { [setting]: 'damage - 1' })).toBe(9);
});

test('magical fire deals half to bone', () => {
  expect(taken('skeletal', ['fire'], {}, { enhancement: 1 })).toBe(5);
  expect(taken('skeletal', ['fire'], { skeletalFire: 'damage' }, { enhancement: 1 })).toBe(10);
});

test('a weapon of two types takes the better', () => {
  expect(taken('skeletal', ['piercing', 'slashing'])).toBe(6);
});

test('other damage reduction stands, the living are untouched, and the book has its own way', () => {
  expect(taken(reduced('silver'), ['slashing'])).toBe(5);
  expect(taken({}, ['piercing'])).toBe(10);
  expect(taken('skeletal', ['slashing'], null)).toBe(5);
});

test('an undead that version 1 knew for skeletal by its name alone stays so under any name', () => {
  const { sheet } = withTypedContent({ name: 'Skeletal hound', sheet: { type: 'Undead' } });
  expect([taken(sheet, ['piercing']), taken({ type: 'Undead' }, ['slashing'])]).toEqual([5, 10]);
});
