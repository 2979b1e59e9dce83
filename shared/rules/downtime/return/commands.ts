import { command } from '../../../engine/step';
import { deathSchema } from '../../../model/creature';
import { listed, sentenceCase } from '../../../model/words';
import { count, id, z } from '../../../model/zod';
import { pay } from '../../character/treasure/purse';
import { castGentleRepose, deathOf, markLastDay } from './death-record';
import { memorialCommands } from './memorial';
import { planReturn, refuseReturn, returnToLife } from './return-to-life';
import { returnSpellIds, returnSpells } from './spells';

export const returnCommands = {
  ...memorialCommands,
  /** Replaces the record's details. */
  'death.record': command(
    { creature: id, ...deathSchema.omit({ at: true, provenance: true, repose: true }).shape },
    (table, { creature: id, ...record }) => {
      const creature = table.creature(id);
      const { at, provenance, repose } = table.snapshot(deathOf(creature));
      creature.death = { at, ...(provenance && { provenance }), ...(repose && { repose }), ...record };
      markLastDay(table, creature);
      return `Edit the record of ${creature.name}’s death`;
    },
  ),
  'death.repose': command({ creature: id, casterLevel: count.min(1) }, (table, input) => {
    const creature = table.creature(input.creature);
    castGentleRepose(table, creature, input.casterLevel);
    return `Gentle repose on ${creature.name}`;
  }),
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
      if (plan.obstacles.length > 0) table.log?.('plain', `The DM lets it work although ${listed(plan.obstacles)}.`);
      if (input.fromPurse) pay(table, spell.price, spell.material);
      returnToLife(table, creature, spell, plan);
      return `${sentenceCase(spell.name)} on ${creature.name}`;
    },
  ),
};
