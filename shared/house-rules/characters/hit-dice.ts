import { replace, type Change } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { withArticle } from '../../model/words';
import { hitDieRoll } from '../../rules/points/building';

export interface Rolling {
  table: Table;
  creature: Creature;
  sides: number;
  roll(which?: string): number;
}

/** Decides the Hit Die of each level after the first, whose die is always full. */
export const rollingHitDice = (decide: (rolling: Rolling) => number): Change =>
  replace(hitDieRoll, ({ table, creature, sides, level }) => {
    const roll = (which?: string) =>
      table.roll({ by: creature, sides, label: `Hit points for level ${level}${which ? `, ${which}` : ''}` }).amount;
    return level === 1 ? null : decide({ table, creature, sides, roll });
  });

/** Rolls until the die shows more than `low`. Its highest face always stands. */
export function rollAbove({ roll, sides }: Rolling, low: number): number {
  let face = roll();
  while (face <= low && face < sides) face = roll(`rerolling ${withArticle(`${face}`)}`);
  return face;
}
