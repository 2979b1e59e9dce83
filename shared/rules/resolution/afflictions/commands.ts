import { command } from '../../../engine/step';
import { afflictionSchema } from '../../../model/affliction';
import { named } from '../../creature/selection';
import { creatureIds } from '../../creature/creature-ids';
import { afflict } from './afflictions';

export const afflictionCommands = {
  'affliction.expose': command({ creatures: creatureIds, affliction: afflictionSchema }, (table, input) => {
    const creatures = input.creatures.map((each) => table.creature(each));
    table.each(creatures, (creature) => afflict(table, creature, input.affliction));
    return `${input.affliction.name} on ${named(creatures)}`;
  }),
};
