import { command } from '../engine/step';
import { remedyIds } from '../model/vocabulary';
import { sentenceCase } from '../model/words';
import { count, id, z } from '../model/zod';
import { pay } from '../rules/character/treasure/purse';
import { remedies } from './remedies';
import { buyRemedy } from './spells/remedy-rules';

/** The commands that cast particular spells. */
export const contentCommands = {
  /** *Restoration*, or another of the spells that undo lasting harm. */
  'drain.restoration': command(
    {
      creature: id,
      spell: z.enum(remedyIds).default('restoration'),
      casterLevel: count.min(1),
      fromPurse: z.boolean().default(true),
    },
    (table, input) => {
      const creature = table.creature(input.creature);
      const { name, price } = remedies[input.spell];
      buyRemedy(table, creature, input.spell, input.casterLevel);
      if (price && input.fromPurse) pay(table, price, 'diamond dust');
      return `${sentenceCase(name)} on ${creature.name}`;
    },
  ),
};
