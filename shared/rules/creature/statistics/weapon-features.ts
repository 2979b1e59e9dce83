import { uniqBy } from 'es-toolkit';
import type { FeatureSet } from '../../../engine/feature-set';
import type { Ruleset } from '../../../engine/ruleset';
import type { Feature } from '../../../model/feature';
import type { Attack } from '../../../model/sheet';
import { weaponIds } from '../../../model/weapon-ids';
import { weaponsCombined } from '../../points/weapons';
import { cached, cachedBySheet } from './cached';
import { effectsInForce } from '../forms';
import type { Stats } from './stats';

export const weaponIdsOf = cachedBySheet(({ sheet }) => weaponIds(sheet.attacks));

/** A feature without a name goes by that of what gives it. */
const named = (feature: Feature, name: string): Feature =>
  (feature.id ?? feature.name) ? feature : { ...feature, name };

const setsOf = cachedBySheet(() => new WeakMap<Ruleset, WeakMap<Attack, FeatureSet>>());

/** An attack's own features, compiled once for the sheet. */
function ownFeatures({ printed, rules }: Stats, attack: Attack): FeatureSet {
  let sets = setsOf(printed).get(rules);
  if (!sets) setsOf(printed).set(rules, (sets = new WeakMap()));
  let features = sets.get(attack);
  if (!features)
    sets.set(attack, (features = rules.featureSet(attack.features?.map((each) => named(each, attack.name)) ?? [])));
  return features;
}

const NONE: readonly Feature[] = [];

/** An attack's own features, and those of the effects that are on the weapon with this id. */
export function featuresOfWeapon(stats: Stats, attack: Attack, id?: string): FeatureSet | undefined {
  if (stats.unmagical && attack.enhancement > 0) return undefined;
  let set = attack.features?.length ? ownFeatures(stats, attack) : undefined;
  for (const { item, name, features = NONE } of effectsInForce(stats.creature)) {
    if (!item || item.id !== id) continue;
    for (const feature of features) set = (set ?? ownFeatures(stats, attack)).with(named(feature, name));
  }
  return set;
}

const wieldedCopies = new WeakMap<Feature, Feature>();

export function asWielded(feature: Feature): Feature {
  let wielded = wieldedCopies.get(feature);
  if (!wielded) wieldedCopies.set(feature, (wielded = { ...feature, wielded: true }));
  return wielded;
}

/** Each weapon once, though it may be listed for melee and for throwing. */
const enchantedWeapons = cachedBySheet((printed) =>
  uniqBy(
    printed.sheet.attacks.flatMap(({ name, features }, index) =>
      features?.length
        ? { id: weaponIdsOf(printed)[index], features: features.map((each) => asWielded(named(each, name))) }
        : [],
    ),
    ({ id }) => id,
  ),
);

/** What the weapons that a creature has in hand give to it. */
export function featuresFromWeapons({ printed, creature, unmagical }: Stats): readonly Feature[] {
  const weapons = enchantedWeapons(printed);
  if (weapons.length === 0 || unmagical) return NONE;
  return weapons.flatMap(({ id, features }) =>
    creature.effects.some(({ item }) => item?.recovery && item.id === id) ? [] : features,
  );
}

export const coordinationOf = cached((stats) =>
  stats.rules.pipe(weaponsCombined, {
    creature: stats.creature,
    stats,
    mainHandPenalty: -6,
    offHandPenalty: -10,
    offHandBlows: 1,
    pairsWeapons: false,
    secondaryPenalty: -5,
  }),
);
