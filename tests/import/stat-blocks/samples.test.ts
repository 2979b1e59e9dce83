import { describe, expect } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { describeCreature } from '../../../build/inspect/statblock';
import { referenceTest, sampleBlocks } from '../../support/reference';

const rules = rulesetFor({});
const spaces = (text) => text.replaceAll('\t', ' ');
const wrapped = (text) => text.replace(/(?=[^\n]{61})([^\n]{1,60})[ \t]/g, '$1\n');

const manglings = {
  'as they are': (text) => text,
  'with tabs turned to spaces': spaces,
  'wrapped at 60 columns': wrapped,
  'wrapped, with no tabs': (text) => wrapped(spaces(text)),
  'with CRLF and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with other dashes': (text) => text.replace(/[–-](?=\d)/g, '−').replaceAll('—', '–'),
  'with upper-case labels': (text) => text.replace(/^[A-Z][\w/ ]+:/gm, (label) => label.toUpperCase()),
  'under a title, and broken by a page number': (text) =>
    `Chapter 3: Monsters of the Fen\n\n${text.replace(/\n(?=Saves|Fort|Skills and)/, '\n\n147\n\n')}`,
};

const same = (read, wanted) =>
  typeof wanted === 'number' ? Math.abs(read - wanted) < 1e-6 && read !== null : read === wanted;

function score(samples, mangle) {
  const misses = [];
  let fields = 0;
  for (const sample of samples) {
    const creatures = readStatBlocks(mangle(sample.text)).map((creature) => describeCreature(creature, rules));
    [sample.expect].flat().forEach((wanted, index) => {
      const read = creatures[index] ?? { remarks: [] };
      for (const [field, value] of Object.entries({ name: sample.name, ...wanted })) {
        fields++;
        const flagged = read.remarks.length > 0;
        if (!same(read[field], value))
          misses.push({ flagged, text: `${wanted.name ?? sample.name}: ${field} is ${value}, not ${read[field]}` });
      }
    });
  }
  return { misses, share: 1 - misses.length / fields };
}

describe.each(['srd', 'multi-column', 'other-layouts'])('%s', (file) => {
  for (const [how, mangle] of Object.entries(manglings)) {
    referenceTest(`99.5% of fields are read ${how}, and no miss is silent`, () => {
      const { misses, share } = score(sampleBlocks(file), mangle);
      expect(share, misses.map(({ text }) => text).join('\n')).toBeGreaterThanOrEqual(0.995);
      expect(misses.filter(({ flagged }) => !flagged)).toEqual([]);
    });
  }

  referenceTest('all of them pasted at once give the same creatures', () => {
    const texts = sampleBlocks(file).map(({ text }) => text);
    const sheets = (text) => readStatBlocks(text).map(({ name, sheet }) => ({ name, sheet }));
    for (const gap of ['\n', '\n\n']) expect(sheets(texts.join(gap))).toEqual(texts.flatMap(sheets));
  });
});
