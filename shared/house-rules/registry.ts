import { compile } from '../engine/compile';
import type { HouseRule } from '../engine/house-rule';
import type { Ruleset } from '../engine/ruleset';
import type { RuleChoices } from '../model/state';
import { book } from '../rules/book';
import { charactersRules } from './characters';
import { combatRules } from './combat';
import { dyingRules } from './dying';
import { gearRules } from './gear';
import { ownRulesIn } from './own/own-rules';
import { recoveryRules } from './recovery';

export const ruleGroups = [
  { title: 'Dying and death', rules: dyingRules },
  { title: 'Negative levels, coming back and rest', rules: recoveryRules },
  { title: 'Attacks and actions', rules: combatRules },
  { title: 'Building and advancing characters', rules: charactersRules },
  { title: 'Gear and magic', rules: gearRules },
];

export const houseRules: readonly HouseRule[] = ruleGroups.flatMap(({ rules }) => rules);

/** The built-in rules, and the DM's own among these choices. */
export const rulesIn = (choices: RuleChoices): HouseRule[] => [...houseRules, ...ownRulesIn(choices)];

const compiled = new WeakMap<RuleChoices, Ruleset>();

/** Compiled once for each set of choices, which must not be changed afterwards. */
export function rulesetFor(choices: RuleChoices): Ruleset {
  let ruleset = compiled.get(choices);
  if (!ruleset) compiled.set(choices, (ruleset = compile(book, rulesIn(choices), choices)));
  return ruleset;
}
