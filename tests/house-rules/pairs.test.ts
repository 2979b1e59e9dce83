import { expect, test } from 'vitest';
import { areRivals } from '#shared/engine/compile';
import { defaultChanges, slotsOf } from '#shared/engine/house-rule';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { houseRules, rulesetFor } from '#shared/house-rules/registry';
import { roles } from '#shared/model/vocabulary';

const on = (scope = [...roles]) => ({ on: true, settings: {}, scope });
const slots = new Map(houseRules.map((rule) => [rule, slotsOf(defaultChanges(rule))]));

test.each(houseRules.map((rule, index) => [rule.id, rule, houseRules.slice(index + 1)]))(
  '%s compiles with each later rule, or excludes it and is refused with both named',
  (id, rule, later) => {
    expect(() => rulesetFor({ rules: { [id]: on() } })).not.toThrow();
    for (const other of later) {
      const together = () => rulesetFor({ rules: { [id]: on(), [other.id]: on() } });
      if (!areRivals(rule, other) && !slots.get(rule).some((slot) => slots.get(other).includes(slot))) {
        expect(together, other.id).not.toThrow();
        continue;
      }
      expect(together).toThrow(`“${rule.title}” and “${other.title}” both change`);
      if (rule.scoped !== false && other.scoped !== false)
        expect(() => rulesetFor({ rules: { [id]: on(['pc']), [other.id]: on(['monster']) } })).not.toThrow();
    }
  },
  30_000,
);

test.each(presets.map(({ id }) => id))('the preset %s compiles', (id) => {
  expect(() => rulesetFor({ rules: presetChoices(id) })).not.toThrow();
});

test('no two rules share an id or a title', () => {
  for (const field of ['id', 'title'])
    expect(new Set(houseRules.map((rule) => rule[field])).size).toBe(houseRules.length);
});
