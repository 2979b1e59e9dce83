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

/** Each rule's file, by the rule's id. A campaign opens with only those that it has chosen. */
export const ruleFiles = [
  { title: 'Dying and death', files: dyingRules },
  { title: 'Negative levels, coming back and rest', files: recoveryRules },
  { title: 'Attacks and actions', files: combatRules },
  { title: 'Building and advancing characters', files: charactersRules },
  { title: 'Gear and magic', files: gearRules },
];

const files = new Map(ruleFiles.flatMap((group) => Object.entries<() => Promise<object>>(group.files)));
const loaded = new Map<string, HouseRule>();

/** Resolves to the rules in the order given. An id that no built-in rule has is passed over. */
export async function loadRules(ids: string[]): Promise<HouseRule[]> {
  const loading = ids.flatMap(
    (id) =>
      files
        .get(id)?.()
        .then((file) =>
          loaded.set(
            id,
            Object.values(file).find((each) => each.id === id),
          ),
        ) ?? [],
  );
  await Promise.all(loading);
  return ids.flatMap((id) => loaded.get(id) ?? []);
}

/** The built-in rules that are loaded, and the DM's own among these choices. */
export function rulesIn(choices: RuleChoices): HouseRule[] {
  const missing = Object.keys(choices).find((id) => files.has(id) && !loaded.has(id));
  if (missing) throw new Error(`The house rule ${missing} has not been loaded.`);
  return [...[...files.keys()].flatMap((id) => loaded.get(id) ?? []), ...ownRulesIn(choices)];
}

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
