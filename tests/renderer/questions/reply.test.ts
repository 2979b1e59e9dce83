import { expect, test } from 'vitest';
import { read } from '#renderer/questions/reply';

const about = { key: 'key', label: 'Fortitude save', creature: null, who: null };
const save = { ...about, kind: 'roll', dice: '1d20', min: 1, max: 20, modifier: -3, against: null };

test('a roll left empty is left to the app', () => {
  expect(read(save, undefined)).toEqual({ value: null });
  expect(read(save, { text: ' ', as: 'total' })).toEqual({ value: null });
});

test('a total is answered as the die that makes it', () => {
  expect(read(save, { text: '12', as: 'dice' })).toEqual({ value: 12 });
  expect(read(save, { text: '12', as: 'total' })).toEqual({ value: 15 });
  expect(read(save, { text: '−2', as: 'total' })).toEqual({ value: 1 });
});

test.each(['0', '21', '1.5', '1e1', 'ten'])('%s is no face of a d20', (text) => {
  expect(read(save, { text, as: 'dice' })).toEqual({ error: '1d20 gives 1 to 20.' });
});

test('a total out of reach names the range of totals', () => {
  expect(read(save, { text: '18', as: 'total' })).toEqual({ error: 'The total runs from −2 to 17.' });
});

test('a number defaults to its suggestion, and a choice to its first option', () => {
  const options = [{ id: 'fighter' }, { id: 'rogue' }];
  expect(read({ ...about, kind: 'number', min: 0, max: 9, suggested: 4 }, undefined)).toEqual({ value: 4 });
  expect(read({ ...about, kind: 'choice', options }, undefined)).toEqual({ value: 'fighter' });
});
