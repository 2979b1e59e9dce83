import { takenFeats } from '#shared/rules/character/building/feats';
import { buildingOf } from '#shared/rules/character/building/derive';
import { problemsOf } from '#shared/rules/character/building/problems';
import { stepsOf } from '#shared/rules/character/building/steps';
import { explain } from '#shared/rules/resolution/figures';
import { rulesetFor } from '#shared/house-rules/registry';

/** `count` levels of a class, each with 1 on its Hit Die so that none is rolled. `first` adds to the first of them. */
export const levels = (className, count = 1, first = {}) =>
  Array.from({ length: count }, (_, index) => ({ className, hitPoints: 1, ...(index === 0 && first) }));

/** A creature for a scene: a human with 10s, unless `more` says otherwise. */
export const built = (levelList, more = {}) => ({ build: { race: 'Human', levels: levelList, ...more } });

export function buildingIn(table, key) {
  const creature = table.state.creatures[table.id(key)];
  return buildingOf(creature, creature.build, rulesetFor(table.state));
}

export function problemsIn(table, key) {
  const building = buildingIn(table, key);
  const steps = stepsOf(building);
  return problemsOf(building, steps, takenFeats(building, steps));
}

/** A figure's breakdown, as `[amount, label]` or `[amount, label, rule]`. */
export function termsIn(table, key, figure) {
  const { creature, rules } = buildingIn(table, key);
  const { terms } = explain(rules.derive(creature, rules), figure).breakdown;
  return terms.map(({ amount, label, rule }) => (rule ? [amount, label, rule] : [amount, label]));
}
