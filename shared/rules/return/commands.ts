import { command } from '../../engine/step';
import { sentenceCase } from '../../model/words';
import { count, id, z } from '../../model/zod';
import { pay } from '../campaign/purse';
import { planReturn, refuseReturn, returnToLife } from './return-to-life';
import { returnSpellIds, returnSpells } from './spells';

export const returnCommands = {
  'life.return': command(
    {
      creature: id,
      spell: z.enum(returnSpellIds),
      casterLevel: count.min(1),
      fromPurse: z.boolean().default(true),
      overrule: z.boolean().default(false),
    },
    (table, input) => {
      const creature = table.creature(input.creature);
      const spell = returnSpells[input.spell];
      const plan = planReturn(table, creature, spell, input.casterLevel);
      if (plan.obstacles.length > 0 && !input.overrule)
        refuseReturn(table, creature, spell, input.casterLevel, plan.obstacles);
      if (input.fromPurse) pay(table, spell.price, 'diamonds');
      returnToLife(table, creature, spell, plan);
      return `${sentenceCase(spell.name)} on ${creature.name}`;
    },
  ),
};
