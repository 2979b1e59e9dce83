import { expect, test } from 'vitest';
import { plainText } from '#shared/import/foundry/names';

test('a Foundry description keeps its signs and accents, and escaped markup stays text', () => {
  const html = '<p>The troll&#39;s &eacute;p&eacute;e deals 1d6&minus;1&nbsp;(&times;3).</p><p>&lt;b&gt;</p>';
  expect(plainText(html)).toBe("The troll's épée deals 1d6−1 (×3).\n\n<b>");
});
