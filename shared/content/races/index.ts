import { once, uniqBy } from 'es-toolkit';
import { monsterNamed } from '../monsters';
import { trueDragons } from '../monsters/dragons/true-dragons';
import { naturalMonsters } from '../monsters/natural';
import { planarMonsters } from '../monsters/planar';
import { unnaturalMonsters } from '../monsters/unnatural';
import { isPlayable, raceOfMonster } from './from-bestiary';
import { monsterRaces } from './monstrous';
import type { RaceEntry } from './notation';
import { standardRaces } from './standard';
import { psionicRaces } from '../psionics/races';

/** The common races and their subraces, and then the monsters by name. Templated monsters are played by their templates. */
export const allRaces = once((): RaceEntry[] => {
  const listed = monsterRaces.map((race) => ({ race, about: monsterNamed(race.name)?.summary ?? '' }));
  const derived = [naturalMonsters, unnaturalMonsters, planarMonsters, trueDragons]
    .flat()
    .filter(isPlayable)
    .map(raceOfMonster);
  const monsters = [...listed, ...derived].sort((one, other) => one.race.name.localeCompare(other.race.name));
  return uniqBy([...standardRaces, ...psionicRaces(), ...monsters], ({ race }) => race.name);
});
