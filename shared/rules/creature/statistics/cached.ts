import type { Printed } from './printed';
import type { Stats } from './stats';

function memory<Owner extends { known: unknown[] }>() {
  let places = 0;
  return {
    blank: (): unknown[] => new Array(places),
    cached<Value>(work: (owner: Owner) => Value): (owner: Owner) => Value {
      const place = places++;
      return (owner) => {
        const known = owner.known[place] as Value | undefined;
        return known === undefined ? (owner.known[place] = work(owner)) : known;
      };
    },
  };
}

/** Works a value out once for each creature's statistics. Call it at the top of a module: it takes a place for good. */
export const { cached, blank: emptyCache } = memory<Stats>();

/** The same for what follows from the sheet alone, which no effect or injury changes. */
export const { cached: cachedBySheet, blank: emptyCacheOfSheet } = memory<Printed>();
