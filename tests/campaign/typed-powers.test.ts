import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { areaIn, rangeIn } from '#shared/import/power-extent';
import { powerSchema } from '#shared/model/power';

function upgraded(fields) {
  const once = withTypedContent({ key: 'own-power-1', name: 'Blast', outcomes: [], ...fields });
  expect(withTypedContent(once)).toEqual(once);
  return powerSchema.parse(once);
}

test.each([
  ['30-ft. cone', { shape: 'cone', feet: 30 }],
  ['300-ft. spread', { shape: 'radius', feet: 300 }],
  ['30 ft.', { shape: 'radius', feet: 30 }],
  ['a 60 foot line, downhill', { shape: 'line', feet: 60, note: 'a 60 foot line, downhill' }],
  ['the whole nave', { shape: 'other', note: 'the whole nave' }],
  ['', undefined],
])('format 1’s area “%s” is read as %j', (area, typed) => expect(upgraded({ area }).area).toEqual(typed));

test.each([
  [{}, undefined],
  [{ aim: 'allies' }, 'any'],
  [{ aim: 'foes', missiles: '3' }, undefined],
  [{ key: 'own-war-banner' }, 'any'],
])('format 1’s power with %j has the targets %s', (fields, targets) => expect(upgraded(fields).targets).toBe(targets));

test('a description gives its area and its range', () => {
  expect(areaIn('Cone of fire, 40 feet long, once a day.')).toEqual({ shape: 'cone', feet: 40 });
  expect(rangeIn('It spits with a range of 30 feet.')).toEqual({ feet: 30 });
  expect([areaIn('It bites.'), rangeIn('It bites.')]).toEqual([undefined, undefined]);
});
