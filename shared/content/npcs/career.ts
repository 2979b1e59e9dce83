// The order of an NPC's levels, and those that it must take before a prestige class will have it.
import { maxBy, partition, range, sumBy, uniq } from 'es-toolkit';
import { levelSchema } from '../../model/build';
import type { CharacterClass, Prerequisites } from '../../model/content';
import { attainments, unmet } from '../../rules/character/building/prerequisites';
import { stepsOf } from '../../rules/character/building/steps';
import type { Building } from '../../rules/points/building';
import { neededFeats } from './feats';
import type { Levels } from './phrase';

export const LONGEST_APPRENTICESHIP = 20;

export const levelCount = (levels: readonly Levels[]): number => sumBy(levels, ({ count }) => count);

export const recordsOf = (levels: readonly { characterClass: { name: string }; count: number }[]) =>
  levels.flatMap(({ characterClass, count }) =>
    range(count).map(() => levelSchema.parse({ className: characterClass.name })),
  );

/** Prestige classes come last, and a class that is named twice is taken in one run. */
export function inOrder(levels: readonly Levels[]): Levels[] {
  const merged = uniq(levels.map(({ characterClass }) => characterClass)).map((characterClass) => ({
    characterClass,
    count: levelCount(levels.filter((each) => each.characterClass === characterClass)),
  }));
  return partition(merged, ({ characterClass }) => characterClass.kind !== 'prestige').flat();
}

/** Whether these levels would do for someone with the best of scores. */
function meets(building: Building, levels: readonly Levels[], needs: Prerequisites): boolean {
  if (levels.length === 0) return false;
  const scores = { str: 30, dex: 30, con: 30, int: 30, wis: 30, cha: 30 };
  const trial = { ...building, build: { ...building.build, scores, levels: recordsOf(levels) } };
  return unmet(needs, attainments(trial, stepsOf(trial))).length === 0;
}

/** How well a class leads to a prestige class: by its skills, its attack bonus, its feats and its alignments. */
function fitness({ content }: Building, base: CharacterClass, prestige: CharacterClass): number {
  const { skills = {}, someSkills = [], bab = 0 } = prestige.prerequisites ?? {};
  const isTaught = (skill: string) =>
    base.classSkills.includes(skill) || base.classSkills.includes(skill.replace(/ \(.*/, ''));
  const wanted = [...Object.entries(skills), ...someSkills.map(({ skill, ranks }) => [skill, ranks] as const)];
  const feats = neededFeats([prestige.prerequisites ?? {}], content).map(({ name }) => content.feats.get(name));
  const bonus = base.bonusFeats.filter(({ from }) =>
    feats.some((feat) => feat?.groups?.some((group) => from.includes(group))),
  );
  const isAtOdds =
    base.alignments &&
    (base.alignments.length < 4 || prestige.alignments?.every((each) => !base.alignments?.includes(each)));
  return (
    sumBy(wanted, ([skill, ranks]) => (isTaught(skill) ? ranks : 0)) +
    3 * bab * base.attack +
    Math.min(
      6,
      sumBy(bonus, ({ levels }) => levels.length),
    ) +
    (prestige.advancesCasting && base.casting === 1 && base.attack < 1 ? 2 - base.skillPoints : 0) +
    sumBy(base.classSkills, (skill) => Number(prestige.classSkills.includes(skill))) / 100 -
    (isAtOdds ? 50 : 0)
  );
}

/** `levels` with `count` more of one class. */
export const withMore = (levels: readonly Levels[], characterClass: CharacterClass, count = 1): Levels[] =>
  inOrder([...levels, { characterClass, count }]);

/**
 * The levels with whatever a prestige class needs that only a class can give: spells and class features. `filler` is the
 * class to take more of for as long as it lacks ranks, feats or an attack bonus.
 */
export function leadingTo(building: Building, given: readonly Levels[], prestige: CharacterClass) {
  const { spells = [], features = [], classLevels = {}, casterLevel, bab } = prestige.prerequisites ?? {};
  const bases = building.content.classes.all.filter(({ kind, forbidden }) => kind === 'base' && !forbidden);
  const before = (levels: readonly Levels[]) =>
    levels.slice(
      0,
      levels.findIndex(({ characterClass }) => characterClass === prestige),
    );
  const parts: Prerequisites[] = [
    ...features.map((feature) => ({ features: [feature] })),
    ...spells.toReversed().map((need) => ({ spells: [need] })),
    ...Object.entries(classLevels).map((entry) => ({ classLevels: Object.fromEntries([entry]) })),
    ...(casterLevel ? [{ casterLevel }] : []),
  ];
  let levels = [...given];
  for (const part of parts) {
    if (meets(building, before(levels), part)) continue;
    const ways = bases.flatMap((base) => {
      const does = (count: number) => meets(building, before(withMore(levels, base, count)), part);
      const count =
        (base.casting || part.features || part.classLevels) &&
        does(LONGEST_APPRENTICESHIP) &&
        range(1, LONGEST_APPRENTICESHIP + 1).find(does);
      const isHeld = levels.some(({ characterClass }) => characterClass === base);
      return count ? { base, count, worth: fitness(building, base, prestige) / 4 - count + 20 * Number(isHeld) } : [];
    });
    const way = maxBy(ways, ({ worth }) => worth);
    if (way) levels = withMore(levels, way.base, way.count);
  }
  const held = before(levels).flatMap(({ characterClass }) =>
    characterClass.kind === 'prestige' ? [] : characterClass,
  );
  const wasGiven = before(given).length > 0;
  const filler = maxBy(held.length > 0 && (wasGiven || !bab) ? held : bases, (base) =>
    fitness(building, base, prestige),
  );
  return { levels: filler && held.length === 0 ? withMore(levels, filler) : levels, filler };
}
