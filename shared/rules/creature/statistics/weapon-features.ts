import type { FeatureSet } from '../../../engine/feature-set';
import type { Ruleset } from '../../../engine/ruleset';
import type { Attack } from '../../../model/sheet';
import { weaponIds } from '../../../model/weapon-ids';
import { cachedBySheet } from './cached';
import type { Stats } from './stats';

export const weaponIdsOf = cachedBySheet(({ sheet }) => weaponIds(sheet.attacks));

const setsOf = cachedBySheet(() => new WeakMap<Ruleset, WeakMap<Attack, FeatureSet>>());

/** An attack's own features, compiled once for the sheet. */
function ownFeatures({ printed, rules }: Stats, attack: Attack): FeatureSet {
  let sets = setsOf(printed).get(rules);
  if (!sets) setsOf(printed).set(rules, (sets = new WeakMap()));
  let features = sets.get(attack);
  if (!features) sets.set(attack, (features = rules.featureSet(attack.features ?? [])));
  return features;
}

export function featuresOfWeapon(stats: Stats, attack: Attack, _id?: string): FeatureSet | undefined {
  return attack.features?.length ? ownFeatures(stats, attack) : undefined;
}
