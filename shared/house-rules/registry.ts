// Importing this file loads every rule.
import type { HouseRule } from '../engine/house-rule';
import { loadRules, ruleFiles } from './loading';

export { rulesetFor, rulesIn } from './loading';

export const ruleGroups = await Promise.all(
  ruleFiles.map(async ({ title, files }) => ({ title, rules: await loadRules(Object.keys(files)) })),
);

export const houseRules: readonly HouseRule[] = ruleGroups.flatMap(({ rules }) => rules);
