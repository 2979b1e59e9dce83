import type { Stats } from './stats';

let places = 0;

/** Works a value out once for each creature's statistics. Call it at the top of a module: it takes a place for good. */
export function remembered<Value>(work: (stats: Stats) => Value): (stats: Stats) => Value {
  const place = places++;
  return (stats) => {
    const known = stats.known[place] as Value | undefined;
    return known === undefined ? (stats.known[place] = work(stats)) : known;
  };
}

export const nothingKnown = (): unknown[] => new Array(places);
