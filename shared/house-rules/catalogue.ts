import { defaultChanges, slotsOf, type HouseRule } from '../engine/house-rule';
import { refuse } from '../engine/refusal';
import { settingProblem } from '../engine/setting-problem';
import { valuesOf } from '../engine/settings';
import { OWN_GROUP } from '../model/rule-words';
import type { RuleChoice, RuleChoices } from '../model/state';
import { ownRulesIn } from './own-rules';
import { ruleGroups, rulesIn } from './registry';

/** The first thing wrong with a rule's settings, or null. */
function choiceProblem(rule: HouseRule, choice: RuleChoice): string | null {
  const values = valuesOf(rule.settings, choice.settings);
  return (
    Object.entries(rule.settings)
      .map(([key, setting]) => settingProblem(setting, values[key]))
      .find(Boolean) ?? null
  );
}

/** Throws a `Refusal` that names the first bad setting that is new or in use. A rule's timers use them even while it is off. */
export function checkSettings(choices: RuleChoices, isNew?: (id: string) => boolean): void {
  for (const rule of rulesIn(choices)) {
    const choice = choices[rule.id];
    const problem = choice && (choice.on || rule.timers || isNew?.(rule.id)) && choiceProblem(rule, choice);
    if (problem) refuse(`In “${rule.title}”, ${problem}.`);
  }
}

/** A rule as plain data, with the chosen settings in its sentences. */
export function describeRule(rule: HouseRule, choice?: RuleChoice) {
  const { id, title, kind, book, ruling, presets, settings } = rule;
  const problem = choice ? choiceProblem(rule, choice) : null;
  const says = rule.says(valuesOf(settings, problem ? {} : choice?.settings));
  const slots = slotsOf(defaultChanges(rule));
  const { scoped = true, excludes = [] } = rule;
  return {
    id,
    title,
    kind,
    book,
    says,
    ruling,
    presets,
    settings,
    scoped,
    slots,
    excludes,
    editable: !!rule.parts,
    problem,
  };
}

export const catalogue = (choices: RuleChoices) =>
  [{ title: OWN_GROUP, rules: ownRulesIn(choices) }, ...ruleGroups].flatMap(({ title: group, rules }) =>
    rules.map((rule) => ({ ...describeRule(rule, choices[rule.id]), group })),
  );

export type CatalogueEntry = ReturnType<typeof catalogue>[number];
