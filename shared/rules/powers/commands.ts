import { command } from '../../engine/step';
import { powerSchema } from '../../model/power';
import { id } from '../../model/zod';
import { creatureIds, named } from '../creatures/selection';
import { usePower } from './powers';

export const powerCommands = {
  'power.use': command({ creature: id.nullable(), power: powerSchema, targets: creatureIds }, (table, input) => {
    const user = input.creature === null ? null : table.creature(input.creature);
    const targets = input.targets.map((target) => table.creature(target));
    const label = `${input.power.name} on ${named(targets)}`;
    table.log?.('plain', `${user ? `${user.name}: ` : ''}${label}.`);
    usePower(table, user, input.power, targets);
    return label;
  }),
};
