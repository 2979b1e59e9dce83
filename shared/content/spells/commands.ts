import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { ReturnSpell } from '../../model/return-spell';
import { remedyIds } from '../../model/vocabulary';
import { listed, sentenceCase } from '../../model/words';
import { count, id, z } from '../../model/zod';
import { pay } from '../../rules/character/treasure/purse';
import { planReturn, returnToLife } from '../../rules/downtime/return/return-to-life';
import { remedies } from '../remedies';
import { buyRemedy } from './remedy-rules';
import { castGentleRepose } from './returning/last-day';
import { returnSpellIds, returnSpells, type ReturnSpellId } from './returning/spells';

/** Refuses, naming the obstacles and the spells that would work. */
function refuseReturn(
  table: Table,
  creature: Creature,
  spell: ReturnSpell,
  casterLevel: number,
  obstacles: string[],
): never {
  const others = returnSpellIds
    .map((id): ReturnSpell => returnSpells[id])
    .filter(
      (other) =>
        other !== spell &&
        planReturn(table, creature, other, Math.max(casterLevel, other.lowestCasterLevel)).obstacles.length === 0,
    );
  const advice =
    others.length > 0
      ? ` ${sentenceCase(
          listed(
            others.map(({ name }) => name),
            'or',
          ),
        )} would work.`
      : '';
  refuse(`${sentenceCase(spell.name)} cannot work: ${listed(obstacles)}.${advice}`);
}

/** One of the spells that raise the dead, from a caster who has paid for it. */
export function bringBack(table: Table, creature: Creature, id: ReturnSpellId, casterLevel: number): void {
  const spell = returnSpells[id];
  const plan = planReturn(table, creature, spell, casterLevel);
  if (plan.obstacles.length > 0) refuseReturn(table, creature, spell, casterLevel, plan.obstacles);
  returnToLife(table, creature, spell, plan);
}

/** The spells that the DM casts on a creature from its own panel, as a temple would. */
export const recoveryCommands = {
  /** *Restoration*, or another of the spells that undo lasting harm. */
  'drain.restoration': command(
    {
      creature: id,
      spell: z.enum(remedyIds).default('restoration'),
      casterLevel: count.min(1),
      fromPurse: z.boolean().default(true),
    },
    (table, input) => {
      const creature = table.creature(input.creature);
      const { name, price } = remedies[input.spell];
      buyRemedy(table, creature, input.spell, input.casterLevel);
      if (price && input.fromPurse) pay(table, price, 'diamond dust');
      return `${sentenceCase(name)} on ${creature.name}`;
    },
  ),
  'death.repose': command({ creature: id, casterLevel: count.min(1) }, (table, input) => {
    const creature = table.creature(input.creature);
    castGentleRepose(table, creature, input.casterLevel);
    return `Gentle repose on ${creature.name}`;
  }),
  'life.return': command(
    {
      creature: id,
      spell: z.enum(returnSpellIds),
      casterLevel: count.min(1),
      fromPurse: z.boolean().default(true),
      overrule: z.boolean().default(false),
    },
    (table, input) => {
      const creature = table.creature(input.creature);
      const spell = returnSpells[input.spell];
      const plan = planReturn(table, creature, spell, input.casterLevel);
      if (plan.obstacles.length > 0 && !input.overrule)
        refuseReturn(table, creature, spell, input.casterLevel, plan.obstacles);
      if (plan.obstacles.length > 0) table.log?.('plain', `The DM lets it work although ${listed(plan.obstacles)}.`);
      if (input.fromPurse) pay(table, spell.price, spell.material);
      returnToLife(table, creature, spell, plan);
      return `${sentenceCase(spell.name)} on ${creature.name}`;
    },
  ),
};
