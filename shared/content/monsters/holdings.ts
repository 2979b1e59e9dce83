// How each built-in monster has each of its abilities: the figures, and the weapons that carry it.
import { groupBy, memoize, once, uniq, uniqBy } from 'es-toolkit';
import type { Feature } from '../../model/feature';
import { featureId, featureName } from '../../model/feature-text';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { monsters, type Monster } from '.';
import { abilityWithId } from './abilities';
import type { AbilityEntry } from './abilities/ability';

/** One ability as one sheet has it. */
export interface Holding {
  name: string;
  /** As ids, every name that a stat block may give it. */
  names: string[];
  entry?: AbilityEntry;
  /** `weapon` is the name of the attack that has the part, and is absent where the creature itself does. */
  features: { weapon?: string; feature: Feature }[];
  powers: { weapon?: string; power: Power }[];
}

export const entryOfPower = ({ entry, key }: Power): AbilityEntry | undefined => abilityWithId(entry ?? key);
export const entryOfFeature = ({ id }: Feature): AbilityEntry | undefined => abilityWithId(id?.replace(/^power:/, ''));

export function holdingsOf({ features, powers, attacks }: Pick<Sheet, 'features' | 'powers' | 'attacks'>): Holding[] {
  const holders = [
    { weapon: undefined, features, powers },
    ...attacks.map(({ name, natural, features = [], riders }) => ({
      weapon: name,
      // The magic of a manufactured weapon is no ability of its wielder.
      features: features.filter((feature) => natural || entryOfFeature(feature)),
      powers: riders,
    })),
  ];
  const found: Holding[] = [];
  function holding(name: string, entry: AbilityEntry | undefined, isSame: (other: Holding) => boolean): Holding {
    const known = found.find(isSame);
    const held = known ?? { name, names: [], entry, features: [], powers: [] };
    held.names = uniq([
      ...held.names,
      ...[name, entry?.about.name ?? name, ...(entry?.about.aliases ?? [])].map(featureId),
    ]);
    if (!known) found.push(held);
    return held;
  }
  for (const { weapon, powers } of holders)
    for (const power of powers) {
      const entry = entryOfPower(power);
      // Two powers of a general kind, such as two diseases, are two abilities.
      const isOne = (other: Holding) => other.name === power.name || (entry?.makesPowers && other.entry === entry);
      holding(power.name, entry, (other) => !!isOne(other)).powers.push({ weapon, power });
    }
  for (const { weapon, features } of holders)
    for (const feature of features) {
      const entry = entryOfFeature(feature);
      const name = entry?.about.name ?? featureName(feature);
      if (name)
        holding(name, entry, (other) => (entry ? other.entry === entry : other.name === name)).features.push({
          weapon,
          feature,
        });
    }
  return found;
}

export type Precedent = Holding & { monster: Monster };

const index = once(() => {
  const all = monsters.flatMap((monster) => holdingsOf(monster.sheet).map((held): Precedent => ({ ...held, monster })));
  const pairs = all.flatMap((each) =>
    uniq([...each.names, ...(each.entry ? [each.entry.about.id] : [])]).map((key) => ({ key, each })),
  );
  return new Map(
    Object.entries(groupBy(pairs, ({ key }) => key)).map(([key, group]) => [key, group.map(({ each }) => each)]),
  );
});

/** The different ways in which the built-in monsters have an ability of this name or id. */
export const precedentsFor = (name: string): Precedent[] =>
  index().has(featureId(name)) ? distinct(featureId(name)) : [];

const distinct = memoize((id: string) =>
  uniqBy(index().get(id) ?? [], ({ features, powers }) => JSON.stringify([features, powers])),
);

export const isOnWeapons = ({ features, powers }: Holding): boolean =>
  powers.length > 0
    ? powers.every(({ weapon }) => weapon !== undefined)
    : features.every(({ weapon }) => weapon !== undefined);
