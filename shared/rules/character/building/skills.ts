import { fieldsOfKnowledge, skillNamed, skills, skillTitle, synergies } from '../../../model/tables/skills';
import { term } from '../../../engine/stacking';
import type { Breakdown, Term } from '../../../model/breakdown';
import { abilityModifier, type Ability } from '../../../model/vocabulary';
import {
  classSkills,
  rankCost,
  skillsInForce,
  skillPointTerms,
  synergyTerms,
  type Building,
  type Step,
} from '../../points/building';
import { explained } from './decisions';
import { giftsOf } from './gifts';
import { betterOf, sidesOf, stepsIn, termFrom } from './steps';

/** The skills on offer, with any other that the character has ranks in, such as a kind of Craft. */
export function skillsFor(building: Building): Map<string, Ability | undefined> {
  const offered = new Map<string, Ability | undefined>([['speak language', undefined]]);
  for (const { name, ability } of skills) {
    if (name !== 'knowledge') offered.set(name, ability);
    else for (const field of fieldsOfKnowledge) offered.set(`knowledge (${field})`, ability);
  }
  const inForce = building.rules.pipe(skillsInForce, { ...building, skills: offered }).skills;
  for (const name of building.build.levels.flatMap((level) => Object.keys(level.skills))) {
    if (!inForce.has(name)) inForce.set(name, skillNamed(name)?.ability);
  }
  return inForce;
}

const among = (set: ReadonlySet<string>, skill: string): boolean =>
  set.has(skill) || set.has(skill.replace(/\s*\(.*/, ''));

/** The ranks in a skill, or in the best kind of it. */
export function ranksIn(ranks: Step['ranks'], skill: string): number {
  let best = ranks.get(skill) ?? 0;
  for (const [name, held] of ranks) if (name.startsWith(`${skill} (`)) best = Math.max(best, held);
  return best;
}

/** As books write it: “Knowledge (all skills, taken individually)”. */
const EVERY_KIND = /\s*\((all|any)\b.*/;

function classSkillsAt(building: Building, steps: readonly Step[], step: Step): Set<string> {
  const { classSkills: listed, chosenSkills = 0 } = step.characterClass;
  const records = stepsIn(steps, step.characterClass).map(({ record }) => record);
  const picked = [...new Set(records.flatMap((record) => Object.keys(record.skills)))];
  const open = picked.length < chosenSkills ? [...skillsFor(building).keys()] : picked.slice(0, chosenSkills);
  const domains = records.flatMap((record) => record.domains).map((name) => building.content.domains.get(name));
  const written = [...listed, ...open, ...domains.flatMap((domain) => domain?.classSkills ?? [])];
  const all = new Set(written.map((skill) => skill.replace(EVERY_KIND, '')));
  return building.rules.pipe(classSkills, { ...building, step, skills: all }).skills;
}

function pointsAt(building: Building, step: Step): Breakdown {
  const { race } = building;
  const { scores, level } = step;
  const characterClass = betterOf(building, level);
  const times = level === 1 ? 4 : 1;
  const intelligence = Math.max(abilityModifier(scores.int), 1 - characterClass.skillPoints);
  const label = (name: string) => (level === 1 ? `${name} × 4` : name);
  const terms = [
    termFrom(characterClass.skillPoints * times, label(characterClass.name), characterClass),
    term(intelligence * times, label('Intelligence')),
    term(race.skillPoints * times, label(race.name)),
  ].filter(({ amount }) => amount !== 0);
  return explained(skillPointTerms, { ...building, step, terms });
}

export interface SkillBudget {
  points: Breakdown;
  spent: number;
  isClassSkill(skill: string): boolean;
  cost(skill: string): number;
  /** The most ranks at this level. A class skill of any class so far has the higher limit. */
  most(skill: string): number;
}

export function skillBudgets(building: Building, steps: readonly Step[]): SkillBudget[] {
  const lists = steps.map(
    (step) => new Set(sidesOf(step).flatMap((side) => [...classSkillsAt(building, steps.slice(0, step.level), side)])),
  );
  return steps.map((step, index) => {
    const isClassSkill = (skill: string) => among(lists[index] as Set<string>, skill);
    const { classRanks, otherRanks } = giftsOf(building, step.level);
    const cost = (skill: string) => {
      const classSkill = isClassSkill(skill);
      return building.rules.pipe(rankCost, { ...building, step, skill, classSkill, cost: classSkill ? 1 : 2 }).cost;
    };
    return {
      points: pointsAt(building, step),
      spent: Object.entries(step.record.skills).reduce((total, [skill, ranks]) => total + ranks * cost(skill), 0),
      isClassSkill,
      cost,
      most: (skill) => (lists.some((list, at) => at <= index && among(list, skill)) ? classRanks : otherRanks),
    };
  });
}

/** Each synergy bonus, with the skill that gets it and the circumstance, if it needs one. */
export function synergyBonuses(building: Building, ranks: Step['ranks']): { term: Term; when: string[] }[] {
  return synergies.flatMap(([from, to, circumstance]) => {
    const held = ranksIn(ranks, from);
    if (held === 0) return [];
    const terms = held >= 5 ? [term(2, `${skillTitle(from)} synergy`)] : [];
    const when = circumstance ? [to, circumstance] : [to];
    return explained(synergyTerms, { ...building, from, to, ranks: held, terms }).terms.map((term) => ({ term, when }));
  });
}
