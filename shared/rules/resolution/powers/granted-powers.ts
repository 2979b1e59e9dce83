import { uniqBy } from 'es-toolkit';
import type { Power } from '../../../model/power';
import type { Stats } from '../../creature/statistics/stats';
import { scalingPowers } from '../../points/powers';
import { featurePowers } from '../../points/statistics';

/** The powers that its features give, with their uses as they stand. One that the sheet spells out takes their place. */
export function grantedPowers(stats: Stats): Power[] {
  const { rules, sheet } = stats;
  const all = [
    ...rules.list(featurePowers, stats).map(({ item }) => item),
    ...rules.list(scalingPowers, stats).flatMap(({ item }) => item(stats) ?? []),
  ];
  return uniqBy(all, ({ key }) => key).filter(({ key }) => !sheet.powers.some((own) => own.key === key));
}
