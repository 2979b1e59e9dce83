import { expect, test } from 'vitest';
import { partKinds } from '../../renderer/widgets/features/part-kinds';
import { blankSteps } from '../../renderer/widgets/features/step-kinds';
import { valuesOf } from '#shared/engine/settings';
import { compileParts } from '#shared/features/parts';
import { counterNameProblem, partsProblem } from '#shared/features/problems';
import { usages } from '#shared/features/usages';
import { partInWords } from '#shared/features/words';
import { houseRules } from '#shared/house-rules/registry';
import { byFormulaName } from '#shared/model/named-parts';
import { ownRuleSchema } from '#shared/model/own-rule';
import { modifiable } from '#shared/model/vocabulary';

const pool = { kind: 'pool', name: 'Luck', size: 'level' };
const counters = new Map(byFormulaName([pool]));

/** Each thing that the editor's lists offer, as its form starts out. */
const offered = [
  ...Object.entries(usages()).flatMap(([kind, list]) =>
    list.map(({ point, case: usage, start, subject }) => ({
      kind,
      point: point.id,
      case: usage,
      ...(start === undefined
        ? { steps: [] }
        : { formula: start, subject: subject?.counter ? 'luck' : subject?.start }),
    })),
  ),
  ...Object.values(partKinds).map(({ blank }) => blank),
  { ...partKinds.switch.blank, on: 'fight' },
  ...modifiable.map((stat) => ({ kind: 'modifier', modifier: { stat, amount: '1' } })),
];

/** A rule's settings as they start, and with each switch and choice changed in turn. */
function settingsOf({ settings }) {
  const usual = valuesOf(settings);
  const others = ({ kind, options }) =>
    kind === 'toggle' ? [true, false] : kind === 'choice' ? Object.keys(options) : [];
  return [
    usual,
    ...Object.entries(settings).flatMap(([key, setting]) =>
      others(setting).map((value) => ({ ...usual, [key]: value })),
    ),
  ];
}

test('the editor reaches every point that a built-in rule uses', () => {
  const reached = new Set(
    offered.flatMap((part) => [
      part.point,
      ...compileParts([part], { id: 'own', title: 'Own', counters }).map(({ point }) => point.id),
    ]),
  );
  const ofCode = houseRules.filter(({ parts }) => !parts);
  const used = ofCode.flatMap((rule) =>
    settingsOf(rule).flatMap((each) => rule.changes(each).map(({ point }) => point.id)),
  );
  expect(new Set(used).size).toBeGreaterThan(70);
  expect([...new Set(used)].filter((id) => !reached.has(id))).toEqual([]);
});

test('whatever the editor offers can be saved as it starts out, and reads as a sentence', () => {
  const steps = blankSteps({ title: 'Own', counters: { luck: 'Luck' } }).flat();
  for (const part of [...offered, ...steps.map((step) => ({ kind: 'trigger', point: 'rested', steps: [step] }))]) {
    const says = partInWords(part, counters);
    expect(says).toMatch(/^[A-Z“].*\.$/);
    expect(says).not.toMatch(/undefined|…/);
    expect(ownRuleSchema.safeParse({ title: 'Own', parts: [part] }).error, says).toBeUndefined();
    expect(partsProblem([part], counters) ?? counterNameProblem([part]), says).toBeNull();
  }
});

test.each(houseRules.filter(({ parts }) => parts).map((rule) => [rule.id, rule]))(
  'a copy of %s can be saved as the DM’s own',
  (_, rule) => {
    for (const settings of settingsOf(rule)) {
      const parts = rule.parts(settings);
      expect(ownRuleSchema.parse({ title: rule.title, parts }).parts).toEqual(parts);
      expect(partsProblem(parts, new Map(byFormulaName(parts))) ?? counterNameProblem(parts)).toBeNull();
    }
    expect((rule.excludes ?? []).filter((id) => !houseRules.some((each) => each.id === id))).toEqual([]);
  },
);
