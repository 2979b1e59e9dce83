import { conditions } from '../../../model/tables/conditions';
import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { formula } from '../../../model/formula-text';
import { conditionIds } from '../../../model/vocabulary';
import { id, rounds, z } from '../../../model/zod';
import { named } from '../../creature/selection';
import { creatureIds } from '../../creature/creature-ids';
import { after } from '../../creature/agenda';
import { addCondition, endEffect } from '../../creature/effects';
import { areaById, endArea, enterArea, leaveArea } from './areas';
import { endCasting } from '../powers/keeping-up';

function rollRounds(table: Table, creature: Creature, condition: string, dice: string): number {
  const rolled = table.rollFormula(null, `${condition}: rounds for ${creature.name}`, dice);
  table.log?.('plain', `${condition}, in rounds for ${creature.name}: `, rolled, '.');
  return Math.max(1, Math.floor(rolled.total));
}

export const effectCommands = {
  'effect.condition': command(
    { creatures: creatureIds, condition: z.enum(conditionIds), rounds: z.union([rounds.min(1), formula]).nullable() },
    (table, input) => {
      const creatures = input.creatures.map((each) => table.creature(each));
      const { name } = conditions[input.condition];
      for (const creature of creatures) {
        const span = typeof input.rounds === 'string' ? rollRounds(table, creature, name, input.rounds) : input.rounds;
        addCondition(table, creature, input.condition, span === null ? null : after(table, span));
      }
      return `${name} on ${named(creatures)}`;
    },
  ),
  'effect.end': command({ creature: id, effect: id }, (table, input) => {
    const creature = table.creature(input.creature);
    const name = creature.effects.find((effect) => effect.id === input.effect)?.name ?? 'an effect';
    endEffect(table, creature, input.effect);
    return `End ${name} on ${creature.name}`;
  }),
  /** The DM says that a creature is now in an area, or out of it. */
  'area.move': command({ area: id, creature: id, inside: z.boolean() }, (table, input) => {
    const [area, creature] = [areaById(table, input.area), table.creature(input.creature)];
    const name = area.name.toLowerCase();
    if (area.inside.includes(creature.id) === input.inside)
      refuse(`${creature.name} is ${input.inside ? 'already' : 'not'} in ${name}.`);
    (input.inside ? enterArea : leaveArea)(table, area, creature);
    return `${creature.name} ${input.inside ? 'enters' : 'leaves'} ${name}`;
  }),
  'area.end': command({ area: id }, (table, input) => {
    const { name, provenance } = table.snapshot(areaById(table, input.area));
    endArea(table, input.area);
    endCasting(table, provenance);
    return `End ${name}`;
  }),
  'effect.show': command({ creature: id, effect: id, visible: z.boolean() }, (table, input) => {
    const effect = table.creature(input.creature).effects.find((each) => each.id === input.effect);
    if (effect) effect.visible = input.visible;
    return `${input.visible ? 'Show' : 'Hide'} ${effect?.name ?? 'an effect'}`;
  }),
};
