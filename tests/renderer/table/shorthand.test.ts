import { expect, test } from 'vitest';
import { readArrival, readChange, readTimed } from '#renderer/widgets/table/shorthand';

test.each([
  ['12', { kind: 'damage', amount: '12', damageType: 'untyped', nonlethal: false, properties: [] }],
  [' -12 ', { kind: 'damage', amount: '12' }],
  ['12f', { damageType: 'fire' }],
  ['12 fo', { damageType: 'force' }],
  ['12s', { damageType: 'slashing' }],
  ['12n', { damageType: 'untyped', nonlethal: true }],
  ['12 neg', { damageType: 'negative', nonlethal: false }],
  ['2d6 + 3 Cold', { amount: '2d6 + 3', damageType: 'cold' }],
  ['9 piercing, cold iron, good', { damageType: 'piercing', properties: ['cold iron', 'good'] }],
  ['+8', { kind: 'heal', amount: '8' }],
  ['1d8+5h', { kind: 'heal', amount: '1d8+5' }],
  ['= −3', { kind: 'set', hp: -3 }],
])('“%s” is read as a change to hit points', (typed, change) => {
  expect(readChange(typed)).toMatchObject(change);
});

test.each([
  ['fire', 'Start with a number'],
  ['12 psychic', '“psychic” is not a kind of damage'],
  ['12 constructor', '“constructor” is not a kind of damage'],
  ['1 2', '“2” is not a kind of damage'],
  ['+8 fire', 'Healing has no damage type'],
  ['12 fire cold', 'one after the other'],
  ['12 silver', 'slashing, piercing or bludgeoning'],
])('“%s” is refused with its cause', (typed, reason) => {
  expect(readChange(typed)).toEqual({ kind: 'unclear', reason: expect.stringContaining(reason) });
});

test.each([
  ['6gob', { name: 'gob', count: 6, hp: null }],
  ['6 x goblin', { name: 'goblin', count: 6, hp: null }],
  ['2 xorn', { name: 'xorn', count: 2, hp: null }],
  ['goblin x6', { name: 'goblin', count: 6, hp: null }],
  ['goblin 6', { name: 'goblin', count: 1, hp: 6, mayBeCount: true }],
  ['Max 12hp', { name: 'Max', count: 1, hp: 12, mayBeCount: false }],
  ['3 town guard 11', { name: 'town guard', count: 3, hp: 11, mayBeCount: false }],
])('“%s” is read as who joins', (typed, arrival) => {
  expect(readArrival(typed)).toMatchObject(arrival);
});

test.each([
  ['prone', 'prone', null],
  ['stu3', 'stu', 3],
  ['3 dazed', 'dazed', 3],
  ['3 d', 'd', 3],
  ['blinded 2 minutes', 'blinded', 20],
  ['sick 1d4', 'sick', '1d4'],
  ['2D4+1 stun', 'stun', '2d4+1'],
  ['dazed for d6 rounds', 'dazed', 'd6'],
  ['blind 1d4 minutes', 'blind', '(1d4) * 10'],
  ['blind3', 'blind', 3],
  ['blind 1d', 'blind', 14_400],
  ['deaf 1H', 'deaf', 600],
])('“%s” is read as a condition and its rounds', (typed, name, rounds) => {
  expect(readTimed(typed)).toEqual({ name, rounds });
});
