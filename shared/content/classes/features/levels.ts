import { maxBy } from 'es-toolkit';
import { offer, type Change } from '../../../engine/points';
import type { Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import { classesOf } from '../../../rules/creature/classes';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { scalingPowers } from '../../../rules/points/powers';

/** Whether one of its classes has this feature. A monster's ability can go by the same name, and be another thing. */
export const isOfClass = (stats: Stats, id: string): boolean =>
  classesOf(stats).some(({ characterClass }) =>
    characterClass.traits.some(({ features }) => features?.some((feature) => feature.id === id)),
  );

/** The level in the class that gave a feature. One that no class gave goes by its holder's Hit Dice. */
export const levelOf = (stats: Stats, { level }: Params): number => level ?? stats.level;

/** Wherever a level is used in a calculation, each negative level lowers it by one. */
export const effective = ({ creature }: Stats, level: number): number =>
  Math.max(0, level - creature.negativeLevels.length);

export const effectiveLevel = (stats: Stats, params: Params): number => effective(stats, levelOf(stats, params));

/** A domain that is only written on a sheet goes by the level of the class that has domains. */
export const clericLevel = (stats: Stats, { level }: Params): number =>
  level ?? classesOf(stats).find(({ characterClass }) => characterClass.domains)?.level ?? stats.level;

export const domainLevel = (stats: Stats, params: Params): number => effective(stats, clericLevel(stats, params));

/** For a feature that counts once, however often it is held and whatever a sheet writes beside its name. */
export const once = (all: Params[]): Params[] => [maxBy(all, ({ level = 0 }) => level) ?? {}];

/** Offers a power whose formulas' `cl` is the class level. Where `uses` gives null, it is not offered. */
export const dailyPower = (
  power: Power,
  params: Params,
  uses: (stats: Stats, level: number) => number | null,
): Change =>
  offer(scalingPowers, (stats) => {
    const level = levelOf(stats, params);
    const count = uses(stats, level);
    return count === null ? null : { ...power, casterLevel: level, uses: count };
  });
