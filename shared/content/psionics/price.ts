// What a manifestation costs. It reads no content, so that pages can import it.
import { sumBy } from 'es-toolkit';
import type { Switches } from '../../rules/points/attacks';
import type { ManifestOption } from './options';

/** The switch that counts how often a power's augment is bought. */
export const augmentKey = (index: number): string => `augment ${index + 1}`;

/** What can be chosen as one power is manifested. */
export interface Terms {
  cost: number;
  augments: ManifestOption[];
  options: ManifestOption[];
}

export const timesOf = ({ id, most }: ManifestOption, switches: Switches): number => Math.min(most, switches[id] ?? 0);

/** `total` counts towards the limit, which is `raised` above the manifester level, and `paid` comes out of the reserve. */
export function priceOf({ cost, augments, options }: Terms, switches: Switches) {
  const sum = (all: ManifestOption[], each: (option: ManifestOption) => number) =>
    sumBy(all, (option) => each(option) * timesOf(option, switches));
  const extra = sum(augments, ({ points }) => points);
  const total = cost + extra + sum(options, ({ points }) => points);
  const supplied = sum(options, ({ raises }) => Number(raises === 'pays'));
  return {
    total,
    paid: total - Math.min(extra, supplied),
    raised: sum(options, ({ raises }) => Number(!!raises)),
    focuses: sum(options, ({ focus }) => Number(!!focus)),
  };
}
