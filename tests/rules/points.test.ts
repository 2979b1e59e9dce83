import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { creatureChanged } from '#shared/engine/table';
import { usages as listed } from '#shared/features/usages';
import { rulesetFor } from '#shared/house-rules/registry';
import stored from './point-ids.json';

const usages = listed();
const isPoint = (value) => typeof value?.index === 'number';
const modules = await Promise.all(
  readdirSync('shared/rules/points').map((file) => import(`../../shared/rules/points/${file.slice(0, -3)}.ts`)),
);
const points = modules
  .flatMap((exports) => Object.values(exports))
  .flatMap((value) => (isPoint(value) ? value : Object.values(value)))
  .filter(isPoint);
const ids = [...points, creatureChanged].map(({ id }) => id);

test('every point has an id of its own', () => {
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(ids.filter((id) => !/^[a-z][\w-]*$/.test(id))).toEqual([]);
});

test('an id that campaigns may have stored is never changed', () => {
  const cases = Object.values(usages).flatMap((list) =>
    list.flatMap((each) => (each.case ? `${each.point.id}/${each.case}` : [])),
  );
  expect(stored.filter((id) => !ids.includes(id) && !cases.includes(id))).toEqual([]);
});

test('every usage is at a stage that its point has', () => {
  for (const { point, stage } of Object.values(usages).flat())
    expect(point.stages?.includes(stage) ?? !stage, point.id).toBe(true);
});

test.each(Object.keys(usages))('no two usages for a %s part share a case or a label', (kind) => {
  const { length } = usages[kind];
  expect(new Set(usages[kind].map((usage) => `${usage.point.id} ${usage.case}`)).size).toBe(length);
  expect(new Set(usages[kind].map(({ label }) => label)).size).toBe(length);
});

test('the book decides every slot', () => {
  const rules = rulesetFor({});
  expect(points.filter((point) => point.kind === 'slot' && !rules.book(point)).map(({ id }) => id)).toEqual([]);
});
