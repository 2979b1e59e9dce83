import type { Ruleset } from '../../../engine/ruleset';
import type { Level } from '../../../model/build';
import type { Creature } from '../../../model/creature';
import type { Ability } from '../../../model/vocabulary';
import { levelGives, type LevelGifts } from '../../points/advancement';
import type { Building } from '../../points/building';

/** By the book, a feat at 1st level and at every third, and a point on one score at every fourth. */
export const giftsAt = (
  rules: Ruleset,
  creature: Creature,
  level: number,
  { taken = [], levelAdjustment = creature.sheet.levelAdjustment }: Partial<LevelGifts> = {},
): LevelGifts =>
  rules.pipe(levelGives, {
    creature,
    level,
    levelAdjustment,
    taken,
    feats: Number(level === 1 || level % 3 === 0),
    optionalFeats: [],
    increases: Number(level % 4 === 0),
    increase: 1,
    classes: 1,
    classRanks: level + 3,
    otherRanks: (level + 3) / 2,
  });

export const adjustmentOf = ({ race, build }: Building): number =>
  Math.max(0, race.levelAdjustment + (build.levelAdjustment ?? 0));

export function giftsOf(building: Building, level: number): LevelGifts {
  const { rules, creature, build, content } = building;
  if (!rules.changes(levelGives)) return giftsAt(rules, creature, level, { levelAdjustment: 0 });
  const taken = build.levels[level - 1]?.feats.map(({ name }) => content.feats.get(name)?.groups ?? []);
  return giftsAt(rules, creature, level, { taken, levelAdjustment: adjustmentOf(building) });
}

/** A race's printed scores already hold the increases of its Hit Dice. */
export const increasesAt = (building: Building, level: number): number =>
  level > (building.race.hitDice?.count ?? 0) ? giftsOf(building, level).increases : 0;

export const raisedBy = ({ ability, moreAbilities = [] }: Level): Ability[] =>
  ability ? [ability, ...moreAbilities] : moreAbilities;
