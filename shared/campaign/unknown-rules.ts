import { rulesIn } from '../house-rules/registry';
import type { RuleChoices } from '../model/state';
import { listed } from '../model/words';

/** The rules that are on, and that this release does not have. */
export function unknownRules(choices: RuleChoices): string[] {
  const known = new Set(rulesIn(choices).map(({ id }) => id));
  return Object.keys(choices).filter((id) => choices[id]?.on && !known.has(id));
}

export function describeUnknownRules(ids: string[]): string | null {
  if (ids.length === 0) return null;
  const [rules, theyAre] = ids.length > 1 ? ['rules', 'They are'] : ['rule', 'It is'];
  return `This release does not know the house ${rules} ${listed(ids.map((id) => `“${id}”`))}. ${theyAre} kept, and switched off.`;
}
