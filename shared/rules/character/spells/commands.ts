import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import { spellChoicesSchema } from '../../../model/item';
import { id, name, z } from '../../../model/zod';
import { rebuild } from '../building/rebuild';
import { reviewPrepared } from './changing';
import { forgetSpells } from './swapping';

export const spellCommands = {
  /** What has been cast today stays spent. */
  'spells.choose': command({ creature: id, choices: z.record(name, spellChoicesSchema) }, (table, input) => {
    const creature = table.creature(input.creature);
    if (!creature.build) refuse(`${creature.name} was entered as totals, so change the sheet.`);
    for (const [className, chosen] of Object.entries(input.choices)) forgetSpells(table, creature, className, chosen);
    const before = table.snapshot(creature.sheet).spellcasting;
    creature.spellChoices = { ...creature.spellChoices, ...input.choices };
    rebuild(table, creature);
    reviewPrepared(table, creature, before);
    return `Choose ${creature.name}’s spells`;
  }),
};
