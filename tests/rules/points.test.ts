import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import stored from './point-ids.json';

const isPoint = (value) => typeof value?.index === 'number';
const modules = await Promise.all(
  readdirSync('shared/rules/points').map((file) => import(`../../shared/rules/points/${file.slice(0, -3)}.ts`)),
);
const points = modules
  .flatMap((exports) => Object.values(exports))
  .flatMap((value) => (isPoint(value) ? value : Object.values(value)))
  .filter(isPoint);
const ids = points.map(({ id }) => id);

test('every point has an id of its own', () => {
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(ids.filter((id) => !/^[a-z][\w-]*$/.test(id))).toEqual([]);
});

test('an id that campaigns may have stored is never changed', () => {
  expect(stored.filter((id) => !ids.includes(id))).toEqual([]);
});
