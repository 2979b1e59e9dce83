import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ensureBuilt, pagesFolder } from '../../build/project';

beforeAll(ensureBuilt, 600_000);

const assets = join(pagesFolder, 'assets');
const textOf = (file) => readFileSync(join(assets, file), 'utf8');
const scriptsWith = (words) => readdirSync(assets).filter((file) => /\.js$/.test(file) && textOf(file).includes(words));

function loadedWith(entry) {
  const files = new Set([entry]);
  for (const file of files)
    for (const [, imported] of textOf(file).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) files.add(imported);
  return [...files];
}

test('the service shows a campaign before it loads zod, whose schemas are slow to build', () => {
  const [worker] = scriptsWith('rule-zero-writer');
  const atStart = loadedWith(worker);
  const zod = scriptsWith('$ZodError');
  expect(atStart.length).toBeGreaterThan(1);
  expect(zod).not.toEqual([]);
  expect(atStart.filter((file) => zod.includes(file))).toEqual([]);
});
