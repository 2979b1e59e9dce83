import { mixedChoices } from '#shared/house-rules/presets';
import { skillBudgets } from '#shared/rules/character/building/skills';
import { stepsOf } from '#shared/rules/character/building/steps';
import { skillBonus } from '#shared/rules/creature/statistics/skills';
import { buildingIn, built, levels, problemsIn } from '../../support/builds';
import { scene } from '../../support/scene';

/** A scene with one built character, `hero`, whose illegal choices are allowed. `rules` may be a preset's id. */
export const withHero = (rules, levelList = levels('Fighter'), more = {}, rest = {}) =>
  scene({
    ...(typeof rules === 'string' ? { preset: rules } : { rules }),
    hero: { ...built(levelList, more), allow: true, ...rest },
  });

export const sheetOf = (table) => table.get('hero').sheet;

export const scoresOf = (table) => Object.values(sheetOf(table).abilities);

/** The texts of the hero's problems of one kind. */
export const problems = (table, kind = 'illegal') =>
  problemsIn(table, 'hero').flatMap((problem) => (problem.kind === kind ? problem.text : []));

export function budgets(table) {
  const building = buildingIn(table, 'hero');
  return skillBudgets(building, stepsOf(building));
}

export function skillOf(table, skill, key = 'hero') {
  const { creature, rules } = { ...buildingIn(table, 'hero'), creature: table.state.creatures[table.id(key)] };
  return skillBonus(rules.derive(creature, rules), skill).total;
}

export const setField = (table, ruleId, key, value) =>
  table.run('creature.field', { creature: 'hero', ruleId, key, value });

export const mixIn = (table, preset) => table.run('rules.set', { rules: mixedChoices(table.state.rules, preset) });

/** Returns the hit points that the level gave. */
export function levelUp(table, className, ...dice) {
  const before = table.get('hero').hp;
  table.dice(dice);
  table.run('build.levelUp', { creature: 'hero', level: { className } });
  return table.get('hero').hp - before;
}

export const rollSkill = (table, skill, dc = null, creature = 'hero') =>
  table.run('roll.group', { creatures: [creature], test: { kind: 'skill', skill }, dc });

export const inOrder = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });
