import { classProgression } from '../../../model/tables/progressions';
import type { Sheet } from '../../../model/sheet';
import type { Building } from '../../points/building';

const PERCENT_FOR_EACH_CLASS = 20;

const favoredClasses: [race: RegExp, className: string][] = [
  [/half[- ]?orc/i, 'barbarian'],
  [/dwarf/i, 'fighter'],
  [/(?<!half[- ]?)elf/i, 'wizard'],
  [/gnome/i, 'bard'],
  [/halfling/i, 'rogue'],
];

/**
 * Each class that is two or more levels below the highest costs a fifth of every award. The favoured class does not
 * count, which for any other race is its highest, and nor does a class that the book lacks, taken as a prestige class.
 * A built character's race and classes say which is which.
 */
export function unevenClassPenalty({ race, classes }: Sheet, built?: Building | null): number {
  const favored = built
    ? built.race.favoredClass?.toLowerCase()
    : favoredClasses.find(([pattern]) => pattern.test(race))?.[1];
  const counts = (name: string) =>
    built ? (built.content.classes.get(name)?.kind ?? 'prestige') !== 'prestige' : classProgression(name);
  const [highest = 0, ...others] = classes
    .filter(({ name }) => counts(name) && name.toLowerCase() !== favored)
    .map(({ level }) => level)
    .sort((one, other) => other - one)
    .slice(favored ? 0 : 1);
  return others.filter((level) => highest - level > 1).length * PERCENT_FOR_EACH_CLASS;
}
