// Two slots decide a deed, where the DM gives only its size. Doing it takes the book's rules, which a point cannot import.
import type { Breakdown } from '../model/breakdown';
import { plural } from '../model/words';
import { award } from '../rules/character/experience/awards';
import { pointsText, progressOf } from '../rules/character/experience/progress';
import { lowerAbility } from '../rules/creature/injury/abilities';
import { rollSave } from '../rules/creature/statistics/checks';
import { loseLevel } from '../rules/downtime/drain/level-loss';
import { lastingConstitution } from '../rules/downtime/return/return-to-life';
import { stabilizationRoll, type TableContext } from '../rules/points/injury';
import { returnCost, type ReturnContext, type ReturnCost } from '../rules/points/return';

const cost =
  (of: (amount: number, context: ReturnContext) => ReturnCost) =>
  ({ total }: Breakdown, context: ReturnContext): ReturnCost =>
    total > 0 ? of(total, context) : { says: 'loses nothing', pay() {} };

/** By the point's id and the case. */
export const deeds: Record<string, Record<string, (amount: Breakdown, context: never) => unknown>> = {
  [stabilizationRoll.id]: {
    dc: (dc, { table, creature }: TableContext) => rollSave(table, creature, 'fort', dc, 'bleeding'),
  },
  [returnCost.id]: {
    levels: cost((levels, { table, creature }) => ({
      says: `loses ${plural(levels, 'level')}`,
      obstacle:
        levels >= table.stats(creature).level ? `${creature.name} has too few levels to lose ${levels}` : undefined,
      pay() {
        for (let lost = 0; lost < levels; lost++) loseLevel(table, creature, false);
      },
    })),
    constitution: cost((points, { table, creature }) => ({
      says: `loses ${points} Constitution`,
      obstacle:
        points >= lastingConstitution(table, creature)
          ? `${creature.name} has too little Constitution to lose ${points} more`
          : undefined,
      pay: () => lowerAbility(table, creature, 'con', points),
    })),
    xp: cost((xp, { table, creature }) => ({
      says: `loses ${pointsText({ ...progressOf(table.rules, creature), points: xp })}`,
      pay: () => award(table, creature, -xp, 'Came back to life'),
    })),
  },
};
