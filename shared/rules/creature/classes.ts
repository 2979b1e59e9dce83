import { sumBy } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { formulaName } from '../../formula/names';
import type { CharacterClass } from '../../model/content';
import type { Creature } from '../../model/creature';
import type { ClassLevels } from '../points/building';
import { contentFor } from './content';

/** A creature's statistics will do. */
export interface Holder {
  creature: Creature;
  rules: Ruleset;
}

export const classCalled = ({ creature, rules }: Holder, name: string): CharacterClass | undefined =>
  contentFor(rules, creature).classes.get(name);

/** The classes on its sheet, but for any that the campaign lacks. */
export const classesOf = (holder: Holder): ClassLevels[] =>
  holder.creature.sheet.classes.flatMap(({ name, level }) => {
    const characterClass = classCalled(holder, name);
    return characterClass ? { characterClass, level } : [];
  });

/** For house rules that speak of the book's classes, and so hold for copies of them too. */
export const countsAs = (holder: Holder, className: string, ...ids: string[]): boolean =>
  ids.includes(classCalled(holder, className)?.countsAs ?? '');

export const hasLevelsAs = (holder: Holder, ...ids: string[]): boolean =>
  holder.creature.sheet.classes.some(({ name }) => countsAs(holder, name, ...ids));

/** Its levels in a class, by the name that formulas have for it, and in that class's copies. */
export const levelsAs = (holder: Holder, id: string): number =>
  sumBy(holder.creature.sheet.classes, ({ name, level }) =>
    formulaName(name) === id || formulaName(classCalled(holder, name)?.countsAs ?? '') === id ? level : 0,
  );
