import { sumBy } from 'es-toolkit';
import { conditions } from '../../model/tables/conditions';
import type { Table } from '../../engine/table';
import type { Creature, Effect, Moment } from '../../model/creature';
import { formatSpan } from '../../model/time';
import type { ConditionId } from '../../model/vocabulary';
import { effectArriving, effectEnded, type NewEffect } from '../points/effects';
import { ELSEWHERE, isOfKind } from './provenance';

/** The immunity that keeps an effect off a creature, if it has one. */
export function immunityToEffect(
  table: Table,
  creature: Creature,
  { tags = [], conditions: brought = [] }: Pick<Effect, 'tags' | 'conditions'>,
): string | undefined {
  const stats = table.stats(creature);
  if (stats.defenses.immunities.length === 0) return undefined;
  const stops = (kind?: string) => kind !== undefined && stats.immuneTo(kind);
  return tags.find(stops) ?? brought.find(stops) ?? brought.map((id) => conditions[id].immunity).find(stops);
}

/** Adds an effect with no word in the log and no test of immunity. */
export function attach(table: Table, creature: Creature, effect: NewEffect): Effect {
  const attached = table.newEffect(creature, effect);
  creature.effects.push(attached);
  table.changed(creature);
  return attached;
}

/** Removes effects with no word in the log. */
export function detach(table: Table, creature: Creature, matches: (effect: Effect) => boolean): void {
  if (!table.snapshot(creature.effects).some(matches)) return;
  creature.effects = creature.effects.filter((effect) => !matches(effect));
  table.changed(creature);
}

/** Returns null if the creature is immune. */
export function addEffect(table: Table, creature: Creature, offered: NewEffect): Effect | null {
  const immunity = immunityToEffect(table, creature, offered);
  if (immunity) {
    table.log?.('plain', `${creature.name} is immune to ${immunity}: ${offered.name} has no hold.`);
    return null;
  }
  const { effect } = table.rules.pipe(effectArriving, { table, creature, effect: offered });
  if (!effect) return null;
  const span = table.log && effect.ends ? ` for ${formatSpan(Math.max(1, effect.ends.at - table.state.now))}` : '';
  table.log?.('plain', `${creature.name}: ${effect.name}${span}.`);
  return attach(table, creature, effect);
}

export const conditionEffect = (condition: ConditionId, ends: Moment | null): NewEffect => ({
  key: condition,
  name: conditions[condition].name,
  conditions: [condition],
  ends,
});

export const addCondition = (
  table: Table,
  creature: Creature,
  condition: ConditionId,
  ends: Moment | null,
): Effect | null => addEffect(table, creature, conditionEffect(condition, ends));

export function endEffect(table: Table, creature: Creature, id: string): void {
  const effect = table.snapshot(creature.effects).find((each) => each.id === id);
  if (!effect) return;
  detach(table, creature, (each) => each.id === id);
  const ending = effect.tags?.includes(ELSEWHERE) ? 'ends for' : 'ends on';
  // A long casting says for itself whether it was finished or lost.
  if (!effect.pending) table.log?.('plain', `${effect.name} ${ending} ${creature.name}.`);
  table.rules.fire(effectEnded, { table, creature, effect });
}

/** Ends the effects that one of these words names. */
export function endEffects(table: Table, creature: Creature, words: readonly string[]): void {
  for (const effect of table.snapshot(creature.effects))
    if (words.some((word) => isOfKind(effect, word))) endEffect(table, creature, effect.id);
}

/** Keeps a condition in step with its cause, such as nonlethal damage. Null lifts it. */
export function holdCondition(table: Table, creature: Creature, cause: string, condition: ConditionId | null): void {
  const held = creature.effects.find(({ key }) => key === cause)?.conditions?.[0] ?? null;
  if (held === condition) return;
  detach(table, creature, ({ key }) => key === cause);
  if (condition)
    attach(table, creature, Object.assign(conditionEffect(condition, null), { key: cause, visible: true }));
  table.log?.(condition ? 'harm' : 'heal', `${creature.name} is ${condition ?? `no longer ${held}`}.`);
}

export const temporaryHp = (creature: Creature): number => sumBy(creature.effects, (effect) => effect.temporaryHp ?? 0);

/** The effect through which a creature has a built-in feature. */
export const effectWith = ({ effects }: Creature, featureId: string): Effect | undefined =>
  effects.findLast(({ features }) => features?.some(({ id }) => id === featureId));
