import { sumBy, union } from 'es-toolkit';
import { SPECIALTY } from '../../../model/tables/specialists';
import { baseAttack, baseSave } from '../../../model/tables/progressions';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { Level } from '../../../model/build';
import type { CharacterClass, ClassChoice } from '../../../model/content';
import { defaultClass } from '../../../model/defaults';
import { abilities, type Ability, type Save } from '../../../model/vocabulary';
import { raceTitle, racialClass, typeNamed } from '../../creature/lineage';
import {
  abilityAdjustments,
  baseAttackTerms,
  baseSaveTerms,
  epicTerms,
  type Building,
  type Caster,
  type ClassLevels,
  type Scores,
  type Step,
} from '../../points/building';
import { giftsOf, raisedBy } from './gifts';
import { explained } from './decisions';
import { castingLevels } from '../spells/advancement';

export const LAST_ORDINARY_LEVEL = 20;

export const sum = (terms: readonly { amount: number }[]): number => sumBy(terms, ({ amount }) => amount);

export const byAbility = (score: (ability: Ability) => number): Scores =>
  Object.fromEntries(abilities.map((ability) => [ability, score(ability)])) as Scores;

/** A term that is marked if a house rule brought or changed its source. */
export const termFrom = (amount: number, label: string, { rule }: { rule?: string }): Term =>
  rule ? { amount, label, rule } : { amount, label };

const unknownClass: CharacterClass = { ...defaultClass(), name: 'Unknown', attack: 0.5 };

/** A class that the campaign lacks counts as a plain one, so that the level is kept. */
export function classNamed({ content, race }: Building, name: string): CharacterClass {
  const known = content.classes.get(name);
  if (known) return known;
  const type = typeNamed(name);
  return type ? racialClass(race, type) : { ...unknownClass, name };
}

/** The class or the two classes of a level. A second counts only while the rules allow one. */
function classesOfLevel(building: Building, level: number): CharacterClass[] {
  const { className, secondClass } = building.build.levels[level - 1] as Level;
  const first = classNamed(building, className);
  const second = secondClass && giftsOf(building, level).classes > 1 && classNamed(building, secondClass);
  return second && second.name !== first.name && first.kind !== 'racial' ? [first, second] : [first];
}

/** What a level in two classes gives where they overlap: the better of each. */
export function betterOf(building: Building, level: number): CharacterClass {
  const [first, second] = classesOfLevel(building, level) as [CharacterClass, CharacterClass?];
  if (!second) return first;
  return {
    ...first,
    name: [first.name, second.name].sort().join('/'),
    hitDie: Math.max(first.hitDie, second.hitDie),
    attack: first.attack > second.attack ? first.attack : second.attack,
    goodSaves: union(first.goodSaves, second.goodSaves),
    skillPoints: Math.max(first.skillPoints, second.skillPoints),
  };
}

function tallied(
  building: Building,
  from: number,
  to: number,
  classesAt: (level: number) => CharacterClass[],
): ClassLevels[] {
  const classes = new Map<string, ClassLevels>();
  for (let level = from; level <= Math.min(to, building.build.levels.length); level++) {
    for (const characterClass of classesAt(level)) {
      const held = classes.get(characterClass.name.toLowerCase());
      if (held) held.level++;
      else classes.set(characterClass.name.toLowerCase(), { characterClass, level: 1 });
    }
  }
  return [...classes.values()];
}

/** The classes of a run of character levels, in the order that they were first taken. */
export const classesIn = (building: Building, from: number, to: number): ClassLevels[] =>
  tallied(building, from, to, (level) => classesOfLevel(building, level));

/** The same for base attack and saves, where each pair of classes counts as one. */
const progressionsIn = (building: Building, from: number, to: number): ClassLevels[] =>
  tallied(building, from, to, (level) => [betterOf(building, level)]);

/** A level as each of its classes sees it. */
export const sidesOf = (step: Step): Step[] => (step.second ? [step, { ...step, ...step.second }] : [step]);

export function racialAdjustment({ race, build }: Building, ability: Ability): number {
  const { count = 0, amount = 0 } = race.freeIncreases ?? {};
  return (race.adjustments[ability] ?? 0) + (build.racialChoices.slice(0, count).includes(ability) ? amount : 0);
}

/** A score at a character level, short of magic. */
export function scoreTerms(building: Building, ability: Ability, level: number): Term[] {
  const { build, race, rules } = building;
  const terms = [
    term(build.scores[ability], { rolled: 'Rolled', typed: 'Starting score', bought: 'Bought' }[build.method]),
    termFrom(racialAdjustment(building, ability), raceTitle(build, race), race),
  ];
  rules.gather(abilityAdjustments, { ...building, ability }, terms);
  const least = ability === 'int' ? Math.min(3, build.scores.int) : 1;
  terms.push(term(Math.max(0, least - sum(terms)), `Never under ${least}`));
  build.levels.slice(0, level).forEach((record, index) => {
    if (raisedBy(record).includes(ability))
      terms.push(term(giftsOf(building, index + 1).increase, `Level ${index + 1}`));
  });
  for (const { characterClass, level: reached } of classesIn(building, 1, level))
    for (const { name, from = 1, increases } of characterClass.traits)
      if (increases?.[ability] && from <= reached) terms.push(termFrom(increases[ability], name, characterClass));
  const over = sum(terms) - (race.maximums?.[ability] ?? Infinity);
  if (over > 0) terms.push(termFrom(-over, `${race.name} maximum`, race));
  return terms.filter(({ amount }) => amount !== 0);
}

/** The base attack bonus or a base save that these classes' own tables give. */
export function classTerms(building: Building, stat: 'bab' | Save, classes: ClassLevels[]): Term[] {
  const terms = classes.map(({ characterClass, level }) => {
    const amount = stat === 'bab' ? baseAttack(characterClass, level) : baseSave(characterClass, stat, level);
    return term(amount, `${characterClass.name} ${level}`);
  });
  return stat === 'bab'
    ? explained(baseAttackTerms, { ...building, classes, terms }).terms
    : explained(baseSaveTerms, { ...building, classes, save: stat, terms }).terms;
}

/** The base attack bonus or a base save at a character level, class by class. */
export function baseTerms(building: Building, stat: 'bab' | Save, level: number): Term[] {
  const ordinary = classTerms(building, stat, progressionsIn(building, 1, Math.min(level, LAST_ORDINARY_LEVEL)));
  const beyond = level - LAST_ORDINARY_LEVEL;
  if (beyond <= 0) return ordinary;
  const bonus =
    stat === 'bab' ? term(Math.ceil(beyond / 2), 'Epic attack bonus') : term(Math.floor(beyond / 2), 'Epic save bonus');
  const later = progressionsIn(building, LAST_ORDINARY_LEVEL + 1, level);
  return [...ordinary, ...explained(epicTerms, { ...building, classes: later, level, stat, terms: [bonus] }).terms];
}

/** Whether a level of a class calls for this choice. */
export const isAsked = (
  { levels, chosen }: Pick<ClassChoice, 'levels' | 'chosen'>,
  classLevel: number,
  record: Level,
): boolean => levels.includes(classLevel) && (!chosen || Object.values(record.choices).includes(chosen));

function withInnateCasting({ race, content }: Building, classes: ClassLevels[]): ClassLevels[] {
  return Object.entries(race.castsAs ?? {}).reduce((all, [name, innate]) => {
    const characterClass = content.classes.get(name);
    if (!characterClass) return all;
    const others = all.filter((each) => each.characterClass.name !== characterClass.name);
    return [{ characterClass, level: innate + levelIn(all, characterClass.name) }, ...others];
  }, classes);
}

export function stepsOf(building: Building): Step[] {
  const steps: Step[] = [];
  for (const record of building.build.levels) {
    const before = steps.at(-1);
    const level = steps.length + 1;
    const classes = classesIn(building, 1, level);
    const [characterClass, other] = classesOfLevel(building, level) as [CharacterClass, CharacterClass?];
    const ranks = new Map(before?.ranks);
    for (const [skill, gained] of Object.entries(record.skills)) ranks.set(skill, (ranks.get(skill) ?? 0) + gained);
    const classLevel = levelIn(classes, characterClass.name);
    for (const choice of characterClass.choices) {
      const skill = record.choices[choice.name]?.toLowerCase();
      if (skill && choice.ranks && isAsked(choice, classLevel, record))
        ranks.set(skill, (ranks.get(skill) ?? 0) + choice.ranks);
    }
    const raises =
      raisedBy(record).length > 0 ||
      other ||
      characterClass.traits.some(({ from, increases }) => increases && (from ?? 1) === classLevel);
    steps.push({
      level,
      record,
      characterClass,
      classLevel,
      ...(other && { second: { characterClass: other, classLevel: levelIn(classes, other.name) } }),
      classes,
      castingClasses: withInnateCasting(building, classes),
      scores: before && !raises ? before.scores : byAbility((each) => sum(scoreTerms(building, each, level))),
      ranks,
      bab: sum(baseTerms(building, 'bab', level)),
    });
  }
  return steps;
}

export const levelIn = (classes: readonly ClassLevels[], name: string): number =>
  classes.find(({ characterClass }) => characterClass.name.toLowerCase() === name.toLowerCase())?.level ?? 0;

export const stepsIn = (steps: readonly Step[], { name }: CharacterClass): Step[] =>
  steps.flatMap(sidesOf).filter(({ characterClass }) => characterClass.name === name);

/** The classes that cast spells at the last of `steps`. */
export function castersOf(steps: readonly Step[]): Caster[] {
  return castingLevels(
    steps.at(-1)?.castingClasses ?? [],
    steps.map(({ record }) => record),
  ).map((caster) => {
    const own = stepsIn(steps, caster.characterClass);
    return {
      ...caster,
      domains: own.flatMap(({ record, second, characterClass }) =>
        second && !characterClass.domains ? [] : record.domains,
      ),
      specialty: own[0]?.record.choices[SPECIALTY],
    };
  });
}
