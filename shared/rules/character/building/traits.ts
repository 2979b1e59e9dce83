import { traitsOf, type HeldTrait } from '../../creature/statistics/granted';
import type { Building, Step } from '../../points/building';

/** The traits of race, classes and domains at the last of `steps`. */
export function traitsAt({ race, content, build }: Building, steps: readonly Step[]): HeldTrait[] {
  const classes = (steps.at(-1)?.classes ?? []).map(({ characterClass: { name }, level }) => ({ name, level }));
  return traitsOf(
    { race, level: steps.length, classes, levels: steps.map(({ record }) => record), alignment: build.alignment },
    content,
  );
}
