import type { LibraryEntry } from '../../widgets/bestiary/library.svelte';

// prettier-ignore
export const environments = {
  Forest: /forest|jungle|wood/i, Hills: /hill/i, Mountains: /mountain/i, Plains: /plains|grass/i, Desert: /desert/i,
  Marsh: /marsh|swamp|fen\b/i, Aquatic: /aquatic|ocean|water|sea\b/i, Underground: /underground|cave/i,
  Cold: /cold/i, Temperate: /temperate/i, Warm: /warm/i, 'Other planes': /plane|abyss|hell/i,
};

/** A blank or null lets everything through. */
export interface Filters {
  lowest: number | null;
  highest: number | null;
  type: string;
  size: string;
  environment: keyof typeof environments | '';
  own: boolean;
}

export const noFilters = (): Filters => ({
  lowest: null,
  highest: null,
  type: '',
  size: '',
  environment: '',
  own: false,
});

/** A creature of "any" environment is at home in each. */
export const admits =
  ({ lowest, highest, type, size, environment, own }: Filters) =>
  (monster: LibraryEntry): boolean =>
    (lowest === null || (monster.glance.cr ?? -1) >= lowest) &&
    (highest === null || (monster.glance.cr ?? Infinity) <= highest) &&
    (!type || monster.glance.type === type) &&
    (!size || monster.glance.size === size) &&
    (!own || monster.own) &&
    (!environment || /^any$/i.test(monster.environment) || environments[environment].test(monster.environment));
