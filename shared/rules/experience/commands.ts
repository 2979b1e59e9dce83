import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { id, name, prose, z } from '../../model/zod';
import { takeTreasure } from '../treasure/loot';
import { endFight } from '../fight/lifecycle';
import { currentFight } from '../fight/order';
import { award } from './awards';

const awardsSchema = z.array(z.object({ creature: id, amount: z.int().min(-1e7).max(1e7) })).max(1000);

function awardAll(table: Table, awards: z.infer<typeof awardsSchema>, reason: string): void {
  for (const { creature, amount } of awards) award(table, table.creature(creature), amount, reason);
}

export const experienceCommands = {
  'experience.award': command({ awards: awardsSchema, reason: name }, (table, { awards, reason }) => {
    if (awards.every(({ amount }) => amount === 0)) refuse('Give someone an amount first.');
    awardAll(table, awards, reason);
    return `Award: ${reason}`;
  }),
  /** Ends the fight, with the awards and the treasure that the DM has settled on, as one step. */
  'fight.conclude': command(
    { awards: awardsSchema, copper: z.int().min(0).max(1e12).default(0), items: prose.default('') },
    (table, { awards, ...treasure }) => {
      const fightName = currentFight(table).name;
      endFight(table);
      awardAll(table, awards, fightName);
      takeTreasure(table, treasure, fightName);
      return 'End the fight';
    },
  ),
};
