import type { Outcome, Power, Resolution } from './power';

type Doing = Resolution & Pick<Power, 'cases' | 'versions' | 'persists' | 'onUser'>;

/** Changes every outcome of a power, in its cases and versions too. */
export function mapOutcomes<Whole extends Doing>(power: Whole, change: (outcome: Outcome) => Outcome): Whole {
  const resolved = <Part extends Resolution>(part: Part): Part => ({
    ...part,
    outcomes: part.outcomes.map(change),
    ...(part.onSave && { onSave: part.onSave.map(change) }),
  });
  const { cases, versions, persists, onUser } = power;
  return {
    ...resolved(power),
    ...(onUser && { onUser: onUser.map(change) }),
    ...(cases && { cases: cases.map(resolved) }),
    ...(persists?.cases && { persists: { ...persists, cases: persists.cases.map(resolved) } }),
    ...(versions && { versions: versions.map((version) => mapOutcomes(version, change)) }),
  };
}
