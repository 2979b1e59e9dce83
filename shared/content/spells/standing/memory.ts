// What a lasting spell has settled about other creatures, kept among its feature's parameters.
import { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { effectWith } from '../../../rules/creature/effects';
import { saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';

export const paramsOf = (effect: Effect | undefined, feature: string): Params =>
  effect?.features?.find(({ id }) => id === feature)?.params ?? {};

export function remember(table: Table, bearer: Creature, feature: string, facts: Params): void {
  const effect = effectWith(bearer, feature);
  if (!effect) return;
  effect.features = table
    .snapshot(effect)
    .features?.map((each) => (each.id === feature ? { ...each, params: { ...each.params, ...facts } } : each));
  table.changed(bearer);
}

/** Whether `other` gets past the bearer's spell. It is tested only the first time. */
export function getsPast(
  table: Table,
  bearer: Creature,
  feature: string,
  other: Creature,
  test: (effect: Effect) => boolean,
): boolean {
  const effect = table.snapshot(effectWith(bearer, feature));
  if (!effect) return true;
  const known = paramsOf(effect, feature)[other.id];
  if (known !== undefined) return known === 1;
  const passes = test(effect);
  remember(table, bearer, feature, { [other.id]: Number(passes) });
  return passes;
}

/** A Will save against the spell that left an effect. */
export const savesAgainst = (table: Table, creature: Creature, effect: Effect, dc: Params[string]): boolean =>
  rollSave(table, creature, 'will', Number(dc), effect.name.toLowerCase(), saveTags(table, effect));
