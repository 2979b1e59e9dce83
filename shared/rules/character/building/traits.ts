import { sumBy, uniqBy } from 'es-toolkit';
import type { Feature } from '../../../model/feature';
import { featureFrom, featureName } from '../../../model/feature-text';
import { traitsOf, type HeldTrait } from '../../creature/statistics/granted';
import type { Building, Step } from '../../points/building';

/** The traits of race, classes and domains at the last of `steps`. */
export function traitsAt({ race, content }: Building, steps: readonly Step[]): HeldTrait[] {
  const classes = (steps.at(-1)?.classes ?? []).map(({ characterClass: { name }, level }) => ({ name, level }));
  return traitsOf({ race, level: steps.length, classes, levels: steps.map(({ record }) => record) }, content);
}

const SNEAK_ATTACK = /^sneak attack \+(\d+)d6$/;

/** Sneak attack from several classes adds up, and uncanny dodge from a second class becomes improved uncanny dodge. */
export function combined(features: readonly Feature[]): Feature[] {
  const dice = sumBy(features, (feature) => Number(SNEAK_ATTACK.exec(featureName(feature))?.[1] ?? 0));
  const all = features.filter((feature) => !SNEAK_ATTACK.test(featureName(feature)));
  if (dice > 0) all.push(featureFrom(`sneak attack +${dice}d6`));
  if (features.filter(({ id }) => id === 'uncanny-dodge').length > 1) all.push(featureFrom('improved uncanny dodge'));
  return uniqBy(all, featureName);
}

/** Each naming of a foe, as a new favoured enemy or as the one to improve, is worth +2. */
export function favoredEnemies(steps: readonly Step[]): Feature[] {
  const named = steps.flatMap(({ record }) =>
    Object.entries(record.choices).flatMap(([choice, foe]) => (/^favou?red enemy/i.test(choice) ? foe : [])),
  );
  return [...new Set(named)].map((foe) =>
    featureFrom(`favored enemy (${foe.toLowerCase()}) +${2 * named.filter((each) => each === foe).length}`),
  );
}
