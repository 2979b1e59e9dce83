import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';

const folder = join(import.meta.dirname, '../../../shared');

export const hasReference = existsSync(join(folder, 'samples'));
export const referencePath = (path) => join(folder, path);
export const readReference = (path) => readFileSync(referencePath(path), 'utf8');

/** A test that reads the reference folder beside the repository, and is skipped, with that reason, without it. */
export const referenceTest = (title, run) =>
  test(title, (context) => (hasReference ? run() : context.skip('The reference folder ../shared is absent.')));

export const sampleBlocks = (name) =>
  readReference(`samples/statblocks/${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The cells' text, row by row, of the table with this caption. Footnote marks are left out. */
export const tableRows = (text, caption) =>
  [
    ...text
      .split(`<caption>Table: ${caption}</caption>`)[1]
      .split('</table>')[0]
      .matchAll(/<tr.*?<\/tr>/gs),
  ].map(([row]) =>
    [...row.matchAll(/<t[dh][^>]*>(.*?)<\/t[dh]>/gs)].map(([, cell]) =>
      cell.replace(/<sup>.*?<\/sup>|&\w+;|<[^>]+>/g, '').trim(),
    ),
  );
