import { sumBy } from 'es-toolkit';
import type { CharacterClass } from '../../model/content';
import type { ClassLevels, Problem } from '../../rules/points/building';

/** The entries of a list that was typed into a setting or a field. */
export const entriesIn = (list: string): string[] =>
  list
    .split(/[,;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);

export const listHolds = (list: string, name: string): boolean =>
  entriesIn(list.toLowerCase()).includes(name.toLowerCase());

export const problem = (kind: Problem['kind'], level: number, id: string, text: string): Problem => ({
  id,
  kind,
  level,
  text,
});

export const levelsWhere = (classes: readonly ClassLevels[], test: (each: CharacterClass) => boolean): number =>
  sumBy(classes, ({ characterClass, level }) => (test(characterClass) ? level : 0));

/** A copy of one of the book's classes is on every list that the book's is on. */
export const listsClass = (list: string, { name, countsAs = name }: CharacterClass): boolean =>
  listHolds(list, name) || listHolds(list, countsAs);
