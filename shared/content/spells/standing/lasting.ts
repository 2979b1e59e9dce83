// Small tools for the features that lasting spells carry.
import { add, type Change } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { Feature } from '../../../model/feature';
import type { EffectRecipe, Power } from '../../../model/power';
import type { Ability } from '../../../model/vocabulary';
import { endEffect } from '../../../rules/creature/effects';
import { statistic } from '../../../rules/points/statistics';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import type { Use } from '../../../rules/resolution/powers/use';
import { keyOf, lasting } from '../notation';

/** Rolls d% and says whether it came under the chance. `then` ends the line in the log if it did. */
export function byChance(
  table: Table,
  creature: Creature | null,
  what: string,
  percent: number,
  then: string,
): boolean {
  const roll = table.rollFormula(creature, `${what} (${percent}%)`, '1d100');
  table.log?.(
    roll.total <= percent ? 'cue' : 'plain',
    `${what}, ${percent}%: `,
    roll,
    roll.total <= percent ? `. ${then}` : '.',
  );
  return roll.total <= percent;
}

export const counted = (name: string, left: number): string =>
  `${name.replace(/, \d+ left$/, '').slice(0, 180)}, ${left} left`;

/** The rounds that the spell lasts, with any metamagic. */
export const spanOf = ({ power }: Use): string | null => power.duration?.rounds ?? null;

/** Takes one of an effect's uses, and ends it with the last. */
export function useUp(table: Table, creature: Creature, effect: Effect, count = 1): void {
  effect.points = Math.max(0, (effect.points ?? 1) - count);
  if (effect.points === 0) endEffect(table, creature, effect.id);
  else effect.name = counted(effect.name, effect.points);
}

/** A penalty that takes a score from what the sheet prints down to 1. */
export const scoreOfOne = (ability: Ability, label: string): Change =>
  add(statistic[ability], ({ stats }) => term(1 - (stats.sheet.abilities[ability] ?? 1), label));

/** For a script: leaves an effect named after the spell, or as the traits name it. */
export function leaveLasting(use: Use, target: Creature, rounds: string | null, traits: Partial<EffectRecipe>): void {
  const name = traits.name ?? use.power.name;
  applyOutcomes(use, target, [
    lasting(rounds, { summary: use.power.summary, ...traits, name, key: traits.key ?? keyOf(name) }),
  ]);
}

/** A feature that gives its bearer a power to use. */
export const granting = (power: Power): Feature => ({ parts: [{ kind: 'power', power }] });
