import type { CharacterClass } from '../../model/content';
import type { Ability } from '../../model/vocabulary';
import { classesOf } from '../../rules/creature/classes';
import { cached } from '../../rules/creature/statistics/cached';
import type { Stats } from '../../rules/creature/statistics/stats';
import { isLevelIn } from '../../model/level-classes';

/** One class in which a creature manifests powers. */
export interface Manifester {
  className: string;
  ability: Ability;
  /** Its manifester level, before negative levels. */
  level: number;
  /** From the class's table. */
  points: number;
  /** By power level, from 1: how many powers of that level or higher it can have learned by now. */
  room: number[];
  /** The names of the lists that it learns from. */
  lists: string[];
}

const atLevel = (column: readonly number[], level: number) => column[Math.min(level, column.length) - 1] ?? 0;

/** An option of one of its choices, such as a discipline, opens the list of that name. A sheet of totals may have any. */
function listsOf({ creature: { build } }: Stats, { name, manifesting, choices }: CharacterClass): string[] {
  const picked = build?.levels.flatMap((level) => (isLevelIn(level, name) ? Object.values(level.choices) : []));
  return [manifesting?.list ?? name, ...(picked ?? choices.flatMap(({ options }) => options))];
}

export const manifestersOf = cached((stats): Manifester[] =>
  classesOf(stats).flatMap(({ characterClass, level }) => {
    if (!characterClass.manifesting) return [];
    const { ability, points, known, highest } = characterClass.manifesting;
    const knownBefore = (powerLevel: number) =>
      atLevel(
        known,
        highest.findIndex((each) => each >= powerLevel),
      );
    return {
      className: characterClass.name,
      ability,
      level,
      points: atLevel(points, level),
      room: Array.from(
        { length: atLevel(highest, level) },
        (_, index) => atLevel(known, level) - knownBefore(index + 1),
      ),
      lists: listsOf(stats, characterClass),
    };
  }),
);
