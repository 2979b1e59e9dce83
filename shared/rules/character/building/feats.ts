import { average } from '../../../formula/evaluate';
import { formulaFault } from '../../../formula/names';
import { skillTitle } from '../../../model/tables/skills';
import type { FeatChoice } from '../../../model/build';
import type { Feat, Prerequisites } from '../../../model/content';
import type { Feature } from '../../../model/feature';
import { featureId, featureName } from '../../../model/feature-text';
import { abilities, statNames } from '../../../model/vocabulary';
import { listed } from '../../../model/words';
import { featuresAt } from '../../creature/statistics/granted';
import { featStanding, type Building, type Step, type TakenFeat } from '../../points/building';
import { ranksIn } from './skills';
import { castersOf, levelIn } from './steps';
import { traitsAt } from './traits';

export const featTitle = ({ name, choice }: FeatChoice): string => (choice ? `${name} (${choice})` : name);

export const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

/** What prerequisites are checked against. */
export interface Attainments {
  step: Step;
  casterLevel: number;
  feats: FeatChoice[];
  features: Feature[];
}

/** At the last of `steps`, with the feats that were taken and those that race and class gave. */
export function attainments(building: Building, steps: readonly Step[]): Attainments {
  const step = steps.at(-1) as Step;
  const traits = traitsAt(building, steps);
  const taken = steps
    .flatMap(({ record }) => record.feats)
    .flatMap(({ name }) => building.content.feats.get(name) ?? []);
  return {
    step,
    casterLevel: Math.max(0, ...castersOf(steps).map(({ casterLevel }) => casterLevel)),
    feats: [
      ...steps.flatMap(({ record }) => record.feats),
      ...traits.flatMap(({ trait }) => trait.feats ?? []).map((name) => ({ name })),
    ],
    features: [
      ...traits.flatMap(({ trait, level }) => [
        { id: featureId(trait.name) },
        ...featuresAt(trait, level, step.scores),
      ]),
      ...taken.flatMap((feat) => featuresAt(feat, step.level, step.scores)),
      ...[...step.classes.map(({ characterClass }) => characterClass), ...taken]
        .flatMap(({ proficiencies = [] }) => proficiencies)
        .map((proficiency) => ({ id: featureId(proficiency) })),
    ],
  };
}

/** Dice from several classes add up. `ki-strike` is met by any kind of it, and `turn` by `turn-undead`. */
function hasAtLeast(features: readonly Feature[], { id, params: { choice, amount = 0, dice } = {} }: Feature): boolean {
  const held = features
    .filter((each) => `${each.id}-`.startsWith(`${id}-`) && (!choice || each.params?.choice === choice))
    .map(({ params = {} }) => params);
  const strength = (all: (string | undefined)[]) =>
    average(['0', ...all.filter((text) => text && !formulaFault(text, {}))].join('+'));
  return (
    held.some((each) => (each.amount ?? 0) >= amount) && strength(held.map((each) => each.dice)) >= strength([dice])
  );
}

/** The prerequisites that do not hold, in words. */
export function unmet(needs: Prerequisites | undefined, has: Attainments, choice?: string): string[] {
  if (!needs) return [];
  const { scores, bab, level, classes, ranks } = has.step;
  const holds = (name: string) =>
    has.feats.some(
      (feat) =>
        (sameName(feat.name, name) && (!choice || !feat.choice || feat.choice === choice)) ||
        sameName(featTitle(feat), name),
    );
  return [
    ...abilities.map(
      (each) => scores[each] < (needs.abilities?.[each] ?? 0) && `${statNames[each]} ${needs.abilities?.[each]}`,
    ),
    bab < (needs.bab ?? 0) && `a base attack bonus of +${needs.bab}`,
    level < (needs.level ?? 0) && `character level ${needs.level}`,
    has.casterLevel < (needs.casterLevel ?? 0) && `caster level ${needs.casterLevel}`,
    ...Object.entries(needs.classLevels ?? {}).map(
      ([name, least]) => levelIn(classes, name) < least && `${name.toLowerCase()} level ${least}`,
    ),
    ...Object.entries(needs.skills ?? {}).map(
      ([skill, least]) =>
        ranksIn(ranks, skill) < least && `${least} ${least === 1 ? 'rank' : 'ranks'} in ${skillTitle(skill)}`,
    ),
    ...(needs.feats ?? []).map((name) => !holds(name) && name),
    ...(needs.features ?? []).map((feature) => !hasAtLeast(has.features, feature) && featureName(feature)),
  ].filter((text) => text !== false);
}

export interface FeatSlot {
  label: string;
  /** Feats' names and groups. Absent: any feat. */
  from?: string[];
  waived?: boolean;
  /** The place of the feat that fills it among the level's. */
  filledBy?: number;
}

export const fits = ({ from }: FeatSlot, name: string, feat: Feat | undefined): boolean =>
  !from || from.some((each) => sameName(each, name) || feat?.groups?.includes(each.toLowerCase()));

/** A level's feat slots. The narrow ones come first, so that each feat leaves the wide ones for the others. */
export function featSlots(
  { race, content }: Building,
  { level, characterClass, classLevel, record }: Step,
): FeatSlot[] {
  const slots: FeatSlot[] = [
    ...record.domains.flatMap((name) =>
      (content.domains.get(name)?.bonusFeats ?? []).map((feat) => ({
        label: `${feat} from the ${name} domain`,
        from: [feat],
        waived: true,
      })),
    ),
    ...characterClass.bonusFeats
      .filter(
        ({ levels, chosen }) =>
          levels.includes(classLevel) && (!chosen || Object.values(record.choices).includes(chosen)),
      )
      .map(({ from, waived }) => ({
        label: `${characterClass.name} bonus feat`,
        from: from.length > 0 ? from : undefined,
        waived,
      })),
    ...(level === 1 || level % 3 === 0 ? [{ label: 'Feat' }] : []),
    ...Array.from({ length: level === 1 ? race.bonusFeats : 0 }, () => ({ label: `${race.name} bonus feat` })),
  ];
  record.feats.forEach(({ name }, index) => {
    const slot = slots.find((each) => each.filledBy === undefined && fits(each, name, content.feats.get(name)));
    if (slot) slot.filledBy = index;
  });
  return slots;
}

export function takenFeats(building: Building, steps: readonly Step[]): TakenFeat[] {
  const now = attainments(building, steps);
  const all: TakenFeat[] = [];
  for (const step of steps.filter(({ record }) => record.feats.length > 0)) {
    const then = attainments(building, steps.slice(0, step.level));
    const slots = featSlots(building, step);
    step.record.feats.forEach((taken, index) => {
      const feat = building.content.feats.get(taken.name);
      const needs = slots.find(({ filledBy }) => filledBy === index)?.waived ? undefined : feat?.prerequisites;
      const standing: TakenFeat = {
        taken,
        feat,
        level: step.level,
        repeats: all.filter((each) => sameName(featTitle(each.taken), featTitle(taken))).length,
        stacks: feat?.stacks ?? !feat,
        unmetThen: unmet(needs, then, taken.choice),
        unmetNow: unmet(needs, now, taken.choice),
        early: false,
        dormant: false,
      };
      all.push(building.rules.pipe(featStanding, { ...building, standing }).standing);
      // A dormant feat is no footing for another.
      if (standing.dormant) now.feats = now.feats.filter((each) => each !== taken);
    });
  }
  return all;
}

export const needing = (name: string, lacks: string[]): string => `${name} needs ${listed(lacks)}.`;
