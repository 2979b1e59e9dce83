import { command } from '../../../engine/step';
import { count, id, z } from '../../../model/zod';
import { singleBlow } from './blows';
import { fullAttack } from './full-attack';
import { attack } from './strike';

const aim = { creature: id, target: id, switches: z.record(id, count).default({}) };

export const attackCommands = {
  'attack.single': command({ ...aim, attack: count }, (table, input) => {
    const [creature, target] = [table.creature(input.creature), table.creature(input.target)];
    attack(table, creature, target, [singleBlow(table.stats(creature), input.attack)], input.switches);
    return `${creature.name} attacks ${target.name}`;
  }),
  'attack.full': command({ ...aim, routine: count }, (table, input) => {
    const [creature, target] = [table.creature(input.creature), table.creature(input.target)];
    fullAttack(table, creature, target, input.routine, input.switches);
    return `${creature.name}’s full attack on ${target.name}`;
  }),
};
