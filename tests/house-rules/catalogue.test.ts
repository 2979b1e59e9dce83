import { expect } from 'vitest';
import { defaultChanges, slotsOf } from '#shared/engine/house-rule';
import { presets } from '#shared/house-rules/presets';
import { houseRules } from '#shared/house-rules/registry';
import { readReference, referenceTest } from '../support/reference';

const list = (cell = '') => cell.split(/,\s*/).filter(Boolean).sort();

/** The rows of every table that begin with an id, each keyed by its table's headings. */
function rowsOf(markdown) {
  let headings = [];
  return markdown.split('\n').flatMap((line) => {
    const cells = line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
    if (cells[0] === 'id') headings = cells;
    if (!cells[0]?.startsWith('`')) return [];
    return Object.fromEntries(headings.map((heading, at) => [heading, cells[at].replaceAll('`', '')]));
  });
}

/** A preset's row reads "every A rule but one and another". */
function holds({ holds }, { id, from }) {
  const [, sheet, exceptions = ''] = /^every (\w) rule(?: but (.*))?/.exec(holds) ?? [];
  return list(from).includes(sheet) && !exceptions.split(/, | and /).includes(id);
}

referenceTest('the registry holds the catalogue’s 88 rules, with their kinds, slots and presets', () => {
  const rows = rowsOf(readReference('HOUSE-RULES.md'));
  const presetRows = rows.filter((row) => row.holds);
  const ruleRows = rows.filter((row) => row.kind);
  expect(ruleRows).toHaveLength(88);
  expect(presets.map(({ id }) => id)).toEqual(presetRows.map(({ id }) => id));

  const expected = ruleRows.map((row) => [
    row.id,
    {
      kind: row.kind,
      slots: list(row.slot),
      presets: presetRows.flatMap((preset) => (holds(preset, row) ? preset.id : [])).sort(),
    },
  ]);
  const actual = houseRules.map((rule) => [
    rule.id,
    { kind: rule.kind, slots: slotsOf(defaultChanges(rule)).sort(), presets: rule.presets.toSorted() },
  ]);
  expect(Object.fromEntries(actual)).toMatchObject(Object.fromEntries(expected));
});
