import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import { count, id, z } from '../../model/zod';
import { fullAttacks, singleBlow } from './blows';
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
    const blows =
      fullAttacks(table.stats(creature))[input.routine] ?? refuse(`${creature.name} has no such full attack.`);
    attack(table, creature, target, blows, input.switches);
    return `${creature.name}’s full attack on ${target.name}`;
  }),
};
