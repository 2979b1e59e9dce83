import { maxBy } from 'es-toolkit';
import type { Race } from '../../../model/content';
import { featureId } from '../../../model/feature-text';
import type { Content } from '../../points/building';
import { classesOf, type Holder } from '../../creature/classes';
import { contentFor } from '../../creature/content';
import { raceOf } from '../../creature/lineage';

const PERCENT_FOR_EACH_CLASS = 20;

/** A paper sheet can name a kind of the race, as in `hill dwarf`. */
function raceCalled(words: string, { races }: Content): Race | undefined {
  const named = races.all.filter(({ name }) => `-${featureId(words)}-`.includes(`-${featureId(name)}-`));
  return maxBy(named, ({ name }) => name.length);
}

/**
 * Each class that is two or more levels below the highest costs a fifth of every award. The favoured class does not
 * count, which for a race without one is its highest. Nor does a prestige class, or one that the campaign lacks.
 */
export function unevenClassPenalty(holder: Holder): number {
  const { creature, rules } = holder;
  const content = contentFor(rules, creature);
  const race = creature.build ? raceOf(creature.build, content) : raceCalled(creature.sheet.race, content);
  const favored = race?.favoredClass?.toLowerCase();
  const isFavored = (name?: string) => favored !== undefined && name?.toLowerCase() === favored;
  const [highest = 0, ...others] = classesOf(holder)
    .filter(({ characterClass: { kind, name, countsAs } }) => kind !== 'prestige' && ![name, countsAs].some(isFavored))
    .map(({ level }) => level)
    .sort((one, other) => other - one)
    .slice(favored ? 0 : 1);
  return others.filter((level) => highest - level > 1).length * PERCENT_FOR_EACH_CLASS;
}
