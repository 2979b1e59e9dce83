// The special abilities of magic weapons, and their prices. What they do is in `weapon-quality-features.ts`.
import type { Feature } from '../../model/feature';
import { featureId } from '../../model/feature-text';

/** It is priced as so much more enhancement. */
interface WeaponQuality {
  plus: number;
  feature: Feature;
}

const worth = (plus: number, names: string) =>
  names.split(', ').map((name): [string, WeaponQuality] => [name, { plus, feature: { id: featureId(name), name } }]);

export const baneOf = (choice: string): Feature => ({ id: 'bane', name: `${choice} bane`, params: { choice } });

const banes = (foes: string) =>
  foes.split(', ').map((foe): [string, WeaponQuality] => [`${foe} bane`, { plus: 1, feature: baneOf(foe) }]);

// prettier-ignore
export const weaponQualities = new Map([
  ...worth(1, 'flaming, frost, shock, keen, thundering, ghost touch, merciful, vicious, seeking, defending, distance, returning'),
  ...banes('aberration, animal, construct, dragon, elemental, fey, giant, magical beast, outsider, undead'),
  ...worth(2, 'flaming burst, icy burst, shocking burst, holy, unholy, axiomatic, anarchic, wounding, disruption'),
  ...worth(3, 'speed'), ...worth(4, 'brilliant energy'), ...worth(5, 'vorpal'),
]);

const plusById = new Map([...weaponQualities.values()].map(({ feature, plus }) => [feature.id, plus]));

/** What a feature adds to a weapon's price, as enhancement. It is 0 for one that is none of the book's abilities. */
export const plusOf = ({ id }: Feature): number => plusById.get(id) ?? 0;

/** The ability that a word such as `keen`, `undead bane` or `bane (dragons)` stands for. */
export function qualityNamed(word: string): Feature | undefined {
  const foe = word.replace(/\bbane\b|[()]/g, '').trim();
  return /^bane\b|\bbane$/.test(word) && !word.startsWith('with ') && foe
    ? baneOf(foe)
    : weaponQualities.get(word)?.feature;
}
