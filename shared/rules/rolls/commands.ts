import { skillTitle } from '../../content/skills';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { formula } from '../../model/formula-text';
import { abilities, saves, statNames } from '../../model/vocabulary';
import { figure, listed } from '../../model/words';
import { count, name, z } from '../../model/zod';
import { creatureIds, named } from '../creatures/selection';
import { rollD20, succeeds } from '../statistics/checks';
import { saveBonus } from '../statistics/numbers';
import { rollAbilityCheck, rollSkill } from '../statistics/skills';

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

/** The sense that the creature lacks for a skill, which fails it outright. */
function senseless(table: Table, creature: Creature, skill: string): string | null {
  const lack = skill === 'spot' ? 'blinded' : skill === 'listen' ? 'deafened' : null;
  return lack && table.stats(creature).is(lack) ? lack : null;
}

function passes(table: Table, creature: Creature, test: GroupTest, dc: number | null): boolean {
  if (test.kind === 'ability') return rollAbilityCheck(table, creature, test.ability, dc).made;
  if (test.kind === 'skill') {
    const lack = senseless(table, creature, test.skill);
    if (lack) table.log?.('plain', `${creature.name} is ${lack}, and fails.`);
    return !lack && rollSkill(table, creature, test.skill, dc).made;
  }
  const roll = rollD20(table, creature, 'save', titleOf(test), saveBonus(table.stats(creature), test.save), dc);
  table.log?.('plain', `${creature.name}’s ${roll.label}: `, roll.result, '.');
  return succeeds(roll);
}

export const rollCommands = {
  'roll.group': command(
    { creatures: creatureIds, test: testSchema, dc: count.nullable().default(null) },
    (table, { test, dc, ...input }) => {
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
