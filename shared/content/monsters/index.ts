import { once } from 'es-toolkit';
import { featureId } from '../../model/feature-text';
import { trueDragons } from './dragons/true-dragons';
import type { Monster } from './monster';
import { naturalMonsters } from './natural';
import { planarMonsters } from './planar';
import { templatedMonsters } from './templated';
import { unnaturalMonsters } from './unnatural';

export type { Monster };

/** The built-in bestiary, by name. */
export const monsters: Monster[] = [naturalMonsters, unnaturalMonsters, planarMonsters, templatedMonsters, trueDragons]
  .flat()
  .sort((one, other) => (one.name < other.name ? -1 : 1));

/** “Bear, Black” and “black bear” are one name. */
export const nameKey = (name: string): string => featureId(name).split('-').sort().join('-');

const byName = once(
  () =>
    new Map([
      ...monsters.flatMap((monster) =>
        (monster.block.aliases ?? []).map((alias) => [nameKey(alias), monster] as const),
      ),
      ...monsters.map((monster) => [nameKey(monster.name), monster] as const),
    ]),
);

/** By its id, its name or an alias, in any order of words. */
export const monsterNamed = (name: string): Monster | undefined =>
  monsters.find((monster) => monster.name === name || monster.id === name) ?? byName().get(nameKey(name));
