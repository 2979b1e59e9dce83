// Skill ranks on a sheet that holds only totals.
import { sumBy } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { Sheet } from '../../../model/sheet';
import { hitDiceOf } from '../../../model/vocabulary';
import { featureBonuses } from '../../../rules/creature/statistics/basis';
import { modifierOf, unrankedBonus } from '../reshape';

/** The points that so many Hit Dice or levels give. A mindless creature has none. */
export const skillPointsFor = (sheet: Sheet, each: number, count: number): number =>
  sheet.abilities.int === null ? 0 : Math.max(1, each + modifierOf(sheet, 'int')) * count;

/** Fills each of the `wanted` skills in turn, by up to `most` ranks, and then goes round again with what is left. */
export function withSkillPoints(
  sheet: Sheet,
  points: number,
  wanted: readonly string[],
  most: number,
  rules: Ruleset,
): Sheet {
  const bonuses = featureBonuses(sheet, rules).filter(({ stat, when }) => stat === 'skills' && when?.length === 1);
  const unranked = (skill: string) =>
    unrankedBonus(sheet, skill) + sumBy(bonuses, ({ when, amount }) => (when?.[0] === skill ? amount : 0));
  const skills = { ...sheet.skills };
  let left = points;
  for (const limit of [most, Infinity])
    for (const skill of wanted) {
      const total = skills[skill] ?? unranked(skill);
      const ranks = Math.min(left, limit, Math.floor(hitDiceOf(sheet)) + 3 - Math.max(0, total - unranked(skill)));
      if (ranks <= 0) continue;
      skills[skill] = total + ranks;
      left -= ranks;
    }
  return { ...sheet, skills };
}

/** Its own skills, those with the most ranks first. */
export const ownSkills = (sheet: Sheet): string[] => {
  const ranks = (skill: string) => (sheet.skills[skill] ?? 0) - unrankedBonus(sheet, skill);
  return [...new Set([...Object.keys(sheet.skills).sort((one, other) => ranks(other) - ranks(one)), 'listen', 'spot'])];
};
