import type { Stats } from '../../creature/statistics/stats';

export const isUnseen = (stats: Stats): boolean =>
  stats.is('invisible') && !stats.hasFlag('outlined') && !stats.hasFlag('cannot-be-invisible');

export const seesUnseen = (stats: Stats): boolean =>
  stats.hasFlag('needs-no-sight') || (!stats.is('blinded') && stats.hasFlag('sees-invisible'));

export const cannotSee = (looker: Stats, other: Stats): boolean =>
  (looker.is('blinded') || isUnseen(other)) && !seesUnseen(looker);

/** Whether a blurred outline or a false image means nothing to it. */
export const ignoresIllusions = (stats: Stats): boolean =>
  stats.hasFlag('needs-no-sight') || (!stats.is('blinded') && stats.hasFlag('sees-through-illusions'));
