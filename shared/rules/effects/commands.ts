import { conditions } from '../../content/conditions';
import { command } from '../../engine/step';
import { conditionIds } from '../../model/vocabulary';
import { id, rounds, z } from '../../model/zod';
import { named } from '../creatures/selection';
import { creatureIds } from '../creatures/creature-ids';
import { after } from '../time/agenda';
import { addCondition, endEffect } from './effects';

export const effectCommands = {
  'effect.condition': command(
    { creatures: creatureIds, condition: z.enum(conditionIds), rounds: rounds.min(1).nullable() },
    (table, input) => {
      const creatures = input.creatures.map((each) => table.creature(each));
      for (const creature of creatures) {
        addCondition(table, creature, input.condition, input.rounds === null ? null : after(table, input.rounds));
      }
      return `${conditions[input.condition].name} on ${named(creatures)}`;
    },
  ),
  'effect.end': command({ creature: id, effect: id }, (table, input) => {
    const creature = table.creature(input.creature);
    const name = creature.effects.find((effect) => effect.id === input.effect)?.name ?? 'an effect';
    endEffect(table, creature, input.effect);
    return `End ${name} on ${creature.name}`;
  }),
  'effect.show': command({ creature: id, effect: id, visible: z.boolean() }, (table, input) => {
    const effect = table.creature(input.creature).effects.find((each) => each.id === input.effect);
    if (effect) effect.visible = input.visible;
    return `${input.visible ? 'Show' : 'Hide'} ${effect?.name ?? 'an effect'}`;
  }),
};
