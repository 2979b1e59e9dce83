import type { Breakdown } from '../../../model/breakdown';
import type { Situation } from '../../points/statistics';
import { cached } from './cached';
import type { Stats } from './stats';

/** A tag that working a figure out has asked about, with what follows from each answer, or at the end the figure. */
class Fork {
  tag?: string;
  holds?: Fork;
  fails?: Fork;
  figure?: Breakdown;
}

type Work = (stats: Stats, situation: Situation) => Breakdown;

/** Like `cached`, for a figure that depends on the situation: it is worked out once for each set of answers. */
export function situational(work: Work): Work {
  const rootOf = cached(() => new Fork());
  const learn: Work = (stats, situation) => {
    let fork = rootOf(stats);
    const figure = work(stats, (tag) => {
      const holds = situation(tag);
      fork.tag = tag;
      fork = holds ? (fork.holds ??= new Fork()) : (fork.fails ??= new Fork());
      return holds;
    });
    return (fork.figure = figure);
  };
  return (stats, situation) => {
    let fork: Fork | undefined = rootOf(stats);
    while (fork?.tag !== undefined) fork = situation(fork.tag) ? fork.holds : fork.fails;
    return fork?.figure ?? learn(stats, situation);
  };
}
