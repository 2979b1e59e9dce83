// Where a level is taken in two classes, a feature that both have grows only at the rate of the faster.
import { isEqual } from 'es-toolkit';
import type { Build } from '../../model/build';
import type { Trait } from '../../model/content';
import { isLevelIn } from '../../model/level-classes';
import type { Content } from '../points/building';

type Taken = Pick<Build['levels'][number], 'className' | 'secondClass'>;

const isSame = (one: Trait, other: Trait) =>
  !other.chosen &&
  !!one.features?.some((mine) => other.features?.some((its) => (mine.id ? mine.id === its.id : isEqual(mine, its))));

/**
 * How many of a class's `levels` count for nothing toward one of its traits, because a faster class was taken beside
 * it. The faster is the one that gains the trait sooner, or else the one that was entered first.
 */
export function levelsOutpaced(
  trait: Trait,
  className: string,
  levels: readonly Taken[],
  { classes }: { classes: readonly { name: string }[] },
  content: Content,
): number {
  const paired = levels.filter(({ secondClass }) => secondClass);
  if (paired.length === 0) return 0;
  const starts = (name: string) =>
    Math.min(
      ...(content.classes.get(name)?.traits ?? []).flatMap((each) => (isSame(trait, each) ? (each.from ?? 1) : [])),
    );
  const [own, place] = [starts(className), classes.findIndex(({ name }) => name === className)];
  if (own === Infinity) return 0;
  const faster = classes.filter(({ name }, index) => starts(name) < own || (starts(name) === own && index < place));
  return paired.filter((level) => faster.some(({ name }) => isLevelIn(level, name))).length;
}
