import { compile } from '../engine/compile';
import type { HouseRule } from '../engine/house-rule';
import type { Ruleset } from '../engine/ruleset';
import type { RuleChoices, State } from '../model/state';
import { bookWith } from '../content/book';
import { charactersRules } from './characters';
import { combatRules } from './combat';
import { dyingRules } from './dying';
import { gearRules } from './gear';
import { countersIn, ownRulesIn } from './own-rules';
import { recoveryRules } from './recovery';
import { variants } from './variants';

export const ruleGroups: { title: string; rules: HouseRule[] }[] = [
  { title: 'Dying and death', rules: dyingRules },
  { title: 'Negative levels, coming back and rest', rules: recoveryRules },
  { title: 'Attacks and actions', rules: combatRules },
  { title: 'Building and advancing characters', rules: charactersRules },
  { title: 'Gear and magic', rules: gearRules },
  { title: 'Well-known variants', rules: variants },
];

export const houseRules: readonly HouseRule[] = ruleGroups.flatMap(({ rules }) => rules);

/** The built-in rules, and the DM's own among these choices. */
export const rulesIn = (choices: RuleChoices): HouseRule[] => [...houseRules, ...ownRulesIn(choices)];

const compiled = new WeakMap<RuleChoices, Ruleset>();

const BY_THE_BOOK: RuleChoices = {};

/** Compiled once for each set of choices and of the DM's own content, which must not be changed afterwards. */
export function rulesetFor({
  rules: choices = BY_THE_BOOK,
  content,
}: Partial<Pick<State, 'rules' | 'content'>>): Ruleset {
  let ruleset = compiled.get(choices);
  if (!ruleset) compiled.set(choices, (ruleset = compile(bookWith(countersIn(choices)), rulesIn(choices), choices)));
  return content ? ruleset.withContent(content) : ruleset;
}
