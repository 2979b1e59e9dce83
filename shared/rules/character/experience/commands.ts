import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import { id, name, prose, z } from '../../../model/zod';
import { awardAll, concludeFight } from './aftermath';

const awardsSchema = z.array(z.object({ creature: id, amount: z.int().min(-1e7).max(1e7) })).max(1000);

export const experienceCommands = {
  'experience.award': command({ awards: awardsSchema, reason: name }, (table, { awards, reason }) => {
    if (awards.every(({ amount }) => amount === 0)) refuse('Give someone an amount first.');
    awardAll(table, awards, reason);
    return `Award: ${reason}`;
  }),
  /** Ends the fight, or a paused one, with the awards and the treasure that the DM has settled on, as one step. */
  'fight.conclude': command(
    {
      fight: id.optional(),
      awards: awardsSchema,
      copper: z.int().min(0).max(1e12).default(0),
      items: prose.default(''),
    },
    (table, { fight, awards, ...treasure }) => {
      concludeFight(table, fight, awards, treasure);
      return 'End the fight';
    },
  ),
};
