import { command } from '../../../engine/step';
import { formula } from '../../../model/formula-text';
import { DAY } from '../../../model/time';
import { abilities, statNames } from '../../../model/vocabulary';
import { plural } from '../../../model/words';
import { count, id, name, rounds, z } from '../../../model/zod';
import { harmAbility } from '../../creature/injury/abilities';
import { gainNegativeLevels, removeNegativeLevels } from '../../creature/injury/negative-levels';

const abilityLoss = { creature: id, ability: z.enum(abilities), drain: z.boolean().default(false) };
const lossName = ({ ability, drain }: z.infer<z.ZodObject<typeof abilityLoss>>) =>
  `${statNames[ability]} ${drain ? 'drain' : 'damage'}`;

export const drainCommands = {
  /** With a `dc` each calls for a save after `rounds`. With none they fade then. */
  'drain.add': command(
    {
      creature: id,
      count: count.min(1).max(100),
      dc: count.nullable(),
      source: name,
      rounds: rounds.min(1).default(DAY),
    },
    (table, { dc, source, ...input }) => {
      const creature = table.creature(input.creature);
      gainNegativeLevels(
        table,
        creature,
        input.count,
        { source, kind: dc === null ? 'fading' : 'drain', dc },
        input.rounds,
      );
      return `${plural(input.count, 'negative level')} on ${creature.name}`;
    },
  ),
  'drain.remove': command({ creature: id, level: id }, (table, input) => {
    const creature = table.creature(input.creature);
    removeNegativeLevels(table, creature, (level) => level.id === input.level);
    return `Remove a negative level from ${creature.name}`;
  }),
  'ability.harm': command({ ...abilityLoss, amount: formula }, (table, input) => {
    const creature = table.creature(input.creature);
    harmAbility(table, creature, input.ability, table.rollFormula(null, lossName(input), input.amount), input.drain);
    return `${lossName(input)} to ${creature.name}`;
  }),
  'ability.clear': command(abilityLoss, (table, input) => {
    const creature = table.creature(input.creature);
    delete (input.drain ? creature.abilityDrain : creature.abilityDamage)[input.ability];
    table.changed(creature);
    table.log?.('heal', `The DM takes away ${creature.name}’s ${lossName(input)}.`);
    return `Remove ${creature.name}’s ${lossName(input)}`;
  }),
};
