import { skillTitle } from '../../../model/tables/skills';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { formula } from '../../../model/formula-text';
import { abilities, saves, statNames } from '../../../model/vocabulary';
import { figure, listed } from '../../../model/words';
import { count, name, z } from '../../../model/zod';
import { named } from '../../creature/selection';
import { creatureIds } from '../../creature/creature-ids';
import { rollD20, succeeds } from '../../creature/statistics/checks';
import { saveBonus } from '../../creature/statistics/numbers';
import { rollAbilityCheck } from '../../creature/statistics/skills';
import { attemptSkill } from './attempts';

const testSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('save'), save: z.enum(saves) }),
  z.object({ kind: z.literal('skill'), skill: name.toLowerCase() }),
  z.object({ kind: z.literal('ability'), ability: z.enum(abilities) }),
]);
export type GroupTest = z.infer<typeof testSchema>;

function titleOf(test: GroupTest): string {
  if (test.kind === 'skill') return skillTitle(test.skill);
  return test.kind === 'save' ? `${statNames[test.save]} save` : `${statNames[test.ability]} check`;
}

function passes(table: Table, creature: Creature, test: GroupTest, dc: number | null): boolean {
  if (test.kind === 'ability') return rollAbilityCheck(table, creature, test.ability, dc).made;
  if (test.kind === 'skill') return attemptSkill(table, creature, test.skill, dc);
  const roll = rollD20(table, creature, 'save', titleOf(test), saveBonus(table.stats(creature), test.save), dc);
  table.log?.('plain', `${creature.name}’s ${roll.label}: `, roll.result, '.');
  return succeeds(roll);
}

export const rollCommands = {
  'roll.group': command(
    {
      creatures: creatureIds,
      test: testSchema,
      dc: count.nullable().default(null),
      secret: z.boolean().default(false),
    },
    (table, { test, dc, secret, ...input }) => {
      table.secret = secret;
      const creatures = input.creatures.map((each) => table.creature(each));
      const made = table.each(creatures, (creature) => passes(table, creature, test, dc));
      const names = creatures.filter((_, index) => made[index]).map((creature) => creature.name);
      if (dc !== null) table.log?.('cue', `${titleOf(test)}, DC ${dc}: made by ${listed(names) || 'nobody'}.`);
      return `${titleOf(test)} for ${named(creatures)}`;
    },
  ),
  'roll.dice': command({ dice: formula }, (table, { dice }) => {
    const rolled = table.rollFormula(null, 'Roll', dice);
    table.log?.('plain', `${dice}: `, rolled, '.');
    return `Roll ${dice}: ${figure(rolled.total)}`;
  }),
};
