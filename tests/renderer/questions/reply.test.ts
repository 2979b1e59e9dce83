import { expect, test } from 'vitest';
import { headingOf, read, sharedRoll } from '#renderer/widgets/questions/reply';

const about = { key: 'key', label: 'Fortitude save', creature: null, who: null };
const save = { ...about, kind: 'roll', dice: '1d20', min: 1, max: 20, modifier: -3, against: null };

test('a roll left empty is left to the app', () => {
  expect(read(save, undefined)).toEqual({ value: null });
  expect(read(save, { text: ' ', as: 'total' })).toEqual({ value: null });
});

test.each([
  [['Fortitude save', 'Fortitude save'], 'Fortitude save'],
  [['Hit points for level 2', 'Hit points for level 3'], 'Hit points'],
  [['Trip: Strength check', 'Trip: Dexterity check'], 'Trip'],
  [['Fortitude save against poison', 'Fortitude save against a negative level'], 'Fortitude save'],
  [['Fortitude save', 'Will save'], 'Several rolls'],
])('the rolls %j are headed %s', (labels, heading) => {
  expect(headingOf(labels.map((label) => ({ ...save, label })))).toBe(heading);
});

test('a total is answered as the die that makes it', () => {
  expect(read(save, { text: '12', as: 'dice' })).toEqual({ value: 12 });
  expect(read(save, { text: '12', as: 'total' })).toEqual({ value: 15 });
  expect(read(save, { text: '−2', as: 'total' })).toEqual({ value: 1 });
});

test.each(['0', '21', '1.5', '1e1', 'ten'])('%s is no face of a d20', (text) => {
  expect(read(save, { text, as: 'dice' })).toEqual({ error: '1d20 gives 1 to 20.' });
});

test('several dice are typed as they fell, and a bonus is not taken for one', () => {
  const damage = { ...save, dice: '3d6', min: 3, max: 18, modifier: 2 };
  expect(read(damage, { text: '4+6 + 1', as: 'dice' })).toEqual({ value: 11 });
  for (const text of ['11+2', '4+6+1+2', '7+1+1'])
    expect(read(damage, { text, as: 'dice' })).toEqual({ error: 'Type what 3d6 shows, without the bonus.' });
});

test('a roll is shared only by those who roll against the same thing', () => {
  const [easy, hard] = ['DC 12', 'DC 18'].map((against) => ({ ...save, against }));
  expect(sharedRoll([easy, { ...easy, modifier: 4 }])).toBe(easy);
  expect(sharedRoll([easy, hard])).toBeNull();
  expect(sharedRoll([easy])).toBeNull();
});

test('a total out of reach names the range of totals', () => {
  expect(read(save, { text: '18', as: 'total' })).toEqual({ error: 'The total runs from −2 to 17.' });
});

test('a number defaults to its suggestion, and a choice to its first option', () => {
  const options = [{ id: 'fighter' }, { id: 'rogue' }];
  expect(read({ ...about, kind: 'number', min: 0, max: 9, suggested: 4 }, undefined)).toEqual({ value: 4 });
  expect(read({ ...about, kind: 'choice', options }, undefined)).toEqual({ value: 'fighter' });
});
