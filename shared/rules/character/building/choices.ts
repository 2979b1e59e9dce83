// What the builder asks at a level of a class, and what comes of the answers.
import { clamp, uniq } from 'es-toolkit';
import { formulaFault } from '../../../formula/names';
import type { ClassChoice } from '../../../model/content';
import type { Feature } from '../../../model/feature';
import { skillTitle } from '../../../model/tables/skills';
import { prohibitionsFor, SPECIALTY } from '../../../model/tables/specialists';
import { rowAt } from '../../../model/tables/spell-tables';
import { abilities } from '../../../model/vocabulary';
import { amountOf } from '../../creature/statistics/granted';
import { listsInForce, type Building, type Caster, type Step } from '../../points/building';
import { advancedBy, magicOf } from '../spells/advancement';
import { tablesOf } from '../spells/slots';
import { skillsFor } from './skills';
import { castersOf, isAsked, sidesOf } from './steps';

export interface OpenChoice extends Omit<ClassChoice, 'levels'> {
  /** The answer is typed, and is not one of `options`. */
  typed?: boolean;
  /** The only answer that there can be, which stands without being given. */
  implied?: string;
}

const FORMULA_NAMES = Object.fromEntries(['level', ...abilities].map((name) => [name, name]));

/** A formula of the class level and the ability modifiers. One that cannot be worked out comes to 1. */
export const worthAt = (formula: string, { classLevel, scores }: Step): number =>
  formulaFault(formula, FORMULA_NAMES, false) ? 1 : amountOf(formula, classLevel, scores);

/** The spell levels that a caster's table has reached and its score allows. */
export const spellLevelsOf = ({ characterClass, level, ability }: Caster, { scores }: Step): number[] =>
  rowAt(tablesOf(characterClass).perDay, level).flatMap((count, spellLevel) =>
    count === null || scores[ability] < 10 + spellLevel ? [] : spellLevel,
  );

const SLOT = /^(.*), level (\d)$/;

function slotOptions(
  steps: readonly Step[],
  { least = 0, most = 9, magic }: Partial<NonNullable<ClassChoice['slots']>> = {},
) {
  return castersOf(steps)
    .filter(({ characterClass }) => !magic || magicOf(characterClass) === magic)
    .flatMap((caster) =>
      spellLevelsOf(caster, steps.at(-1) as Step)
        .filter((level) => level >= least && level <= most)
        .map((level) => `${caster.characterClass.name}, level ${level}`),
    );
}

function optionsOf(building: Building, steps: readonly Step[], { of, options, among, slots }: ClassChoice): string[] {
  if (among) return uniq(steps.flatMap(({ record }) => record.choices[among] ?? []));
  if (of === 'slot') return slotOptions(steps, slots);
  if (of === 'skill') return [...skillsFor(building).keys()].sort().map(skillTitle);
  if (of !== 'weapon' || options.length > 0) return options;
  return building.rules
    .decide(listsInForce, building)
    .weapons()
    .map(({ name }) => name)
    .sort();
}

function ownChoices(building: Building, steps: readonly Step[]): OpenChoice[] {
  return sidesOf(steps.at(-1) as Step).flatMap((step) =>
    step.characterClass.choices
      .filter((choice) => isAsked(choice, step.classLevel, step.record))
      .flatMap((choice) => {
        const options = optionsOf(building, steps, choice);
        const open = {
          ...choice,
          options,
          typed: choice.of === 'language' || choice.of === 'spell',
          implied: choice.of === 'slot' && options.length === 1 ? options[0] : undefined,
        };
        if (!choice.count) return open;
        const length = clamp(worthAt(choice.count, step), 1, 30);
        return Array.from({ length }, (_, index) => ({ ...open, name: `${choice.name} ${index + 1}` }));
      }),
  );
}

/** The choices that the last of `steps` calls for. */
export function choicesAt(building: Building, steps: readonly Step[]): OpenChoice[] {
  const step = steps.at(-1) as Step;
  const { record } = step;
  const advanced = sidesOf(step).flatMap(({ characterClass, classLevel, classes }) =>
    characterClass.advancesCasting?.includes(classLevel) ? advancedBy(characterClass, classes) : [],
  );
  return [
    ...ownChoices(building, steps),
    ...prohibitionsFor(record.choices[SPECIALTY]),
    ...advanced
      .map(({ name, classes: open }) => ({ name, options: open.map((each) => each.characterClass.name) }))
      .filter(({ options }) => options.length > 1),
  ];
}

export interface Picked {
  choice: OpenChoice;
  value: string;
  /** The character level at which it was picked. */
  level: number;
  slot?: { className: string; level: number };
}

/** Every answer that still has a question. */
export const picksOf = (building: Building, steps: readonly Step[]): Picked[] =>
  steps.flatMap(({ record, level, characterClass, second }) =>
    characterClass.choices.length === 0 && !second
      ? []
      : ownChoices(building, steps.slice(0, level)).flatMap((choice) => {
          const value = record.choices[choice.name] ?? choice.implied;
          if (!value) return [];
          const [, className, spellLevel] = (choice.of === 'slot' && SLOT.exec(value)) || [];
          return { choice, value, level, ...(className && { slot: { className, level: Number(spellLevel) } }) };
        }),
  );

export const pickedFeatures = (picks: readonly Picked[]): Feature[] =>
  picks.flatMap(({ choice: { feature }, value, level }) => {
    if (!feature) return [];
    const slot = picks.findLast((each) => each.level === level && each.slot)?.slot?.level;
    const choice = value.toLowerCase();
    const name = `${feature.replaceAll('-', ' ')} (${choice})`.slice(0, 200);
    return { id: feature.slice(0, 100), name, params: { choice, ...(slot !== undefined && { slot }) } };
  });

export const languagesAt = (building: Building, steps: readonly Step[]): string[] =>
  uniq([
    ...building.race.languages,
    ...building.build.languages,
    ...(steps.at(-1)?.classes ?? []).flatMap(({ characterClass }) => characterClass.languages ?? []),
    ...picksOf(building, steps).flatMap(({ choice, value }) => (choice.of === 'language' ? value : [])),
  ]).slice(0, 200);
