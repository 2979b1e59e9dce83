import { sumBy, uniqBy } from 'es-toolkit';
import type { Trait } from '../../../model/content';
import type { Feature } from '../../../model/feature';
import { featureFrom, featureName } from '../../../model/feature-text';
import type { Building, SheetDraft, Step } from '../../points/building';
import { stepsIn } from './steps';

/** A trait that a character has. `level` is what its formulas mean by the word. */
export interface HeldTrait {
  trait: Trait;
  level: number;
  rule?: string;
  /** What a feat was taken for. */
  choice?: string;
  feat?: true;
}

/** The traits of race, classes and domains at the last of `steps`. */
export function traitsAt({ race, content }: Building, steps: readonly Step[]): HeldTrait[] {
  const reached = (traits: Trait[], level: number, picks: string[] = []) =>
    traits
      .filter(({ from = 1, chosen }) => from <= level && (!chosen || picks.includes(chosen)))
      .map((trait) => ({ trait, level }));
  return [
    ...reached(race.traits, steps.length),
    ...(steps.at(-1)?.classes ?? []).flatMap(({ characterClass, level }) => {
      const records = stepsIn(steps, characterClass).map(({ record }) => record);
      const picks = records.flatMap(({ choices }) => Object.values(choices));
      const domains = records.flatMap((record) => record.domains).map((name) => content.domains.get(name));
      return reached([...characterClass.traits, ...domains.flatMap((domain) => domain?.traits ?? [])], level, picks);
    }),
  ];
}

const WEIGHTS = ['none', 'light', 'medium', 'heavy'];

export const worksUnder = ({ armor, load }: Trait, burden: SheetDraft['burden']): boolean =>
  WEIGHTS.indexOf(burden.armor) <= WEIGHTS.indexOf(armor ?? 'heavy') &&
  WEIGHTS.indexOf(burden.load) <= WEIGHTS.indexOf(load ?? 'heavy') &&
  !(armor === 'none' && burden.shield);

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
