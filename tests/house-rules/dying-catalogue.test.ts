import { expect, test } from 'vitest';
import { ruleGroups } from '#shared/house-rules/registry';
import { defaultChanges, slotsOf } from '#shared/engine/house-rule';
import { valuesOf } from '#shared/engine/settings';

const rules = ruleGroups.slice(0, 2).flatMap((group) => group.rules);

test('the sheets’ rules of dying and recovery have their slots, kinds and presets', () => {
  const row = (rule) => [slotsOf(defaultChanges(rule)).sort().join(' '), rule.kind, rule.presets.join(' ')];
  expect(Object.fromEntries(rules.map((rule) => [rule.id, row(rule)]))).toMatchObject({
    'deaths-door': ['death', 'auto', 'deaths-door'],
    'disabled-to-half': ['dying', 'auto', 'deaths-door'],
    'massive-toughness': ['massive', 'auto', 'deaths-door'],
    'massive-gritty': ['massive', 'auto', ''],
    'death-number': ['death dying massive', 'auto', 'death-number'],
    defeated: ['death dying', 'auto', 'young-lords'],
    'fortitude-stabilize': ['stabilize', 'auto', 'young-lords'],
    'groggy-recovery': ['', 'auto', 'young-lords'],
    'delayed-bleeding': ['', 'auto', 'second-chances'],
    'nonlethal-overflow': ['', 'auto', 'second-chances'],
    'lingering-death-magic': ['', 'auto', 'second-chances'],
    'permanent-negative-levels': ['drain', 'auto', 'deaths-door death-number'],
    'temporary-negative-levels': ['drain', 'auto', 'second-chances'],
    'week-of-weakness': ['return-cost', 'auto', 'second-chances'],
    'risky-resurrection': ['', 'auto', 'high-stakes'],
    'weakened-return': ['return-cost', 'auto', 'high-stakes'],
    'fortitude-healing': ['natural-healing', 'auto', 'young-lords'],
    'healing-prayer': ['', 'tool', 'young-lords'],
    'fixed-potions': ['', 'auto', 'second-chances'],
    'action-points': ['', 'tool', 'young-lords'],
    'grim-resolve': ['', 'auto', 'young-lords'],
    sturdy: ['', 'auto', 'young-lords'],
  });
});

test.each(rules.map((rule) => [rule.id, rule]))('%s is told in whole sentences', (_, rule) => {
  const says = rule.says(valuesOf(rule.settings));
  expect(says).toMatch(/^[A-Z].*\.$/);
  expect(says).not.toMatch(/undefined|NaN|-\d/);
});
