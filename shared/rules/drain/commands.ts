import { command } from '../../engine/step';
import { plural } from '../../model/words';
import { count, id, name, z } from '../../model/zod';
import { pay } from '../campaign/purse';
import { gainNegativeLevels, removeNegativeLevels } from './negative-levels';
import { castRestoration } from './restoration';

export const drainCommands = {
  'drain.add': command({ creature: id, count: count.min(1).max(100), dc: count, source: name }, (table, input) => {
    const creature = table.creature(input.creature);
    gainNegativeLevels(table, creature, input.count, { source: input.source, kind: 'drain', dc: input.dc });
    return `${plural(input.count, 'negative level')} on ${creature.name}`;
  }),
  'drain.remove': command({ creature: id, level: id }, (table, input) => {
    const creature = table.creature(input.creature);
    removeNegativeLevels(table, creature, (level) => level.id === input.level);
    return `Remove a negative level from ${creature.name}`;
  }),
  'drain.restoration': command(
    { creature: id, casterLevel: count.min(1), fromPurse: z.boolean().default(true) },
    (table, input) => {
      const creature = table.creature(input.creature);
      if (input.fromPurse) pay(table, 100, 'diamond dust');
      castRestoration(table, creature, input.casterLevel);
      return `Restoration on ${creature.name}`;
    },
  ),
};
