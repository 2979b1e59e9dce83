// Spells that grapple: black tentacles, and the hands of force.
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Moment } from '../../../model/creature';
import { endEffect } from '../../../rules/creature/effects';
import { grappleBonus } from '../../../rules/creature/statistics/numbers';
import { skillBonus } from '../../../rules/creature/statistics/skills';
import { isSolid, oppose } from '../../../rules/resolution/manoeuvres/opposed';
import { leave } from '../../../rules/resolution/powers/outcomes';
import type { Use } from '../../../rules/resolution/powers/use';
import { damage } from '../notation';
import { resolveAs } from './answers';
import { forOne, spellAction } from './spell-actions';
import { standIn } from './stand-in';

const GRIPPED = 'gripped-by-a-spell';

const gripOf = (table: Table, user: Creature | null, victim: Creature, name: string, bonus: number) => ({
  creature: user ? standIn(table, user, name) : { ...standIn(table, victim, name), role: 'monster' as const },
  bonus: stack([term(bonus, 'Grapple bonus')]),
});

const resistanceOf = (table: Table, creature: Creature) => grappleBonus(table.stats(creature)) ?? stack([]);

export const gripKey = ({ power }: Use): string => `${power.key}-grip`;

export const isGripped = (use: Use, { effects }: Creature): boolean => effects.some(({ key }) => key === gripKey(use));

/** One grapple check by something Large. It takes hold of a target that is free. Returns whether it won. */
export function grip(use: Use, target: Creature, bonus: number, ends: Moment | null = null): boolean {
  const { table, user, power } = use;
  const stats = table.stats(target);
  if (!isSolid(stats) || stats.hasFlag('cannot-be-held') || stats.size === 'Gargantuan' || stats.size === 'Colossal') {
    table.log?.('plain', `${power.name} can get no hold on ${target.name}.`);
    return false;
  }
  const victim = { creature: target, bonus: resistanceOf(table, target) };
  if (oppose(table, 'Grapple', gripOf(table, user, target, power.name, bonus), victim) === null) return false;
  if (!isGripped(use, target))
    leave(use, target, {
      key: gripKey(use),
      name: `Held by ${power.name.toLowerCase()}`,
      conditions: ['grappling'],
      features: [{ id: GRIPPED, params: { amount: bonus } }],
      ends,
    });
  return true;
}

/** The first check that the tentacles win takes hold, and each later one crushes. */
export function tentacles(use: Use, target: Creature): void {
  const held = isGripped(use, target);
  if (grip(use, target, use.casterLevel + 8) && held)
    resolveAs(forOne(use, target), target, { outcomes: [damage('1d6 + 4', 'bludgeoning')] });
}

export const gripped: FeatureDefinition = {
  id: GRIPPED,
  name: 'Gripped by a spell',
  changes: ({ amount = 0 }) => [
    spellAction(
      GRIPPED,
      {
        label: 'Escape the spell’s grip',
        summary: 'A grapple or Escape Artist check, whichever is better.',
        cost: 'standard',
      },
      ({ table, user }, creature, effect) => {
        const [strength, skill] = [resistanceOf(table, creature), skillBonus(table.stats(creature), 'escape artist')];
        const own = { creature, bonus: skill.total > strength.total ? skill : strength };
        if (oppose(table, 'Escape', own, gripOf(table, user, creature, 'The spell', amount)) !== null)
          endEffect(table, creature, effect.id);
      },
    ),
  ],
};
