import { command } from '../../../engine/step';
import { partsOf } from '../../../formula/names';
import { parseFormula } from '../../../formula/parse';
import { formula } from '../../../model/formula-text';
import { damageTypes } from '../../../model/vocabulary';
import { figure } from '../../../model/words';
import { count, id, label, tags, whole, z } from '../../../model/zod';
import { named } from '../selection';
import { creatureIds } from '../creature-ids';
import { adjusted } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import { refuse } from '../../../engine/refusal';
import { liftScoresFromZero } from './abilities';
import { dealDamage, harmOf } from './damage';
import { slay } from './death-effects';
import { stabilize } from './dying';
import { heal } from './healing';
import { die, setLife, settleLife } from './life';
import { deadAt, hitPoints, setHitPoints } from './thresholds';

function typedAmount(table: Table, what: string, amount: string) {
  const rolled = table.rollFormula(null, what, amount);
  // Dice with a penalty can fall below 0, but a plain figure that does is a slip.
  if (rolled.total < 0 && !partsOf(parseFormula(amount)).some(({ kind }) => kind === 'dice'))
    refuse(`${what} cannot be below 0.`);
  return adjusted(rolled, Math.max(0, rolled.total), 'Never below 0');
}

export const injuryCommands = {
  /** Untyped damage, the default, is taken as typed: no reduction or resistance applies. */
  'hp.damage': command(
    {
      creatures: creatureIds,
      amount: formula,
      damageType: z.enum(damageTypes).default('untyped'),
      nonlethal: z.boolean().default(false),
      properties: tags.default([]),
    },
    (table, input) => {
      const creatures = input.creatures.map((each) => table.creature(each));
      const amount = typedAmount(table, 'Damage', input.amount);
      table.each(creatures, (creature) =>
        dealDamage({
          ...harmOf(table, creature, 'wounds', amount, input.damageType, input.nonlethal),
          properties: input.properties,
        }),
      );
      return `${amount.total} damage to ${named(creatures)}`;
    },
  ),
  'hp.heal': command({ creatures: creatureIds, amount: formula }, (table, input) => {
    const creatures = input.creatures.map((each) => table.creature(each));
    const amount = typedAmount(table, 'Healing', input.amount);
    for (const creature of creatures) heal(table, creature, amount);
    return `${amount.total} healing for ${named(creatures)}`;
  }),
  'hp.set': command({ creature: id, hp: whole, nonlethal: whole.min(0).optional() }, (table, input) => {
    const creature = table.creature(input.creature);
    setHitPoints(table, creature, input.hp);
    creature.nonlethal = input.nonlethal ?? creature.nonlethal;
    table.log?.('plain', `The DM sets ${creature.name} to ${figure(hitPoints(table, creature))} hp.`);
    settleLife(table, creature);
    return `Set ${creature.name}’s hit points`;
  }),
  'life.stabilize': command({ creature: id }, (table, input) => {
    const creature = table.creature(input.creature);
    if (creature.life !== 'dying' && !creature.stable) refuse(`${creature.name} is not dying.`);
    stabilize(table, creature, true);
    return `Stabilize ${creature.name}`;
  }),
  /** A `deathEffect` meets immunities and house rules as a spell of that `casterLevel` would. */
  'life.kill': command(
    {
      creature: id,
      cause: label.default('the DM’s ruling'),
      deathEffect: z.boolean().default(false),
      casterLevel: count.min(1).default(1),
    },
    (table, { cause, deathEffect, casterLevel, ...input }) => {
      const creature = table.creature(input.creature);
      if (deathEffect) slay(table, creature, cause, casterLevel);
      else die(table, creature, cause);
      return `${deathEffect ? 'A death effect on' : 'Kill'} ${creature.name}`;
    },
  ),
  /** The DM rules that the death never happened, so it costs nothing. */
  'life.spare': command({ creature: id }, (table, input) => {
    const creature = table.creature(input.creature);
    if (creature.life !== 'dead') refuse(`${creature.name} is not dead.`);
    table.log?.('heal', `The DM rules that ${creature.name} did not die.`);
    creature.death = null;
    liftScoresFromZero(table, creature);
    creature.history = creature.history.filter(
      (_, index, all) => index !== all.findLastIndex(({ kind }) => kind === 'death'),
    );
    setHitPoints(table, creature, Math.max(hitPoints(table, creature), deadAt(table.stats(creature)).total + 1));
    creature.stable = { tended: true, conscious: false };
    setLife(table, creature, 'stable');
    return `Spare ${creature.name}`;
  }),
};
