import { sortBy } from 'es-toolkit';
import { diceFrom, seedGenerator } from '../../engine/dice';

/** The choices that are left to luck. One seed always makes the same ones. */
export interface Chance {
  die(sides: number): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
  shuffled<Item>(items: readonly Item[]): Item[];
  /** In about the same order: no item moves by as many as `places`. */
  jostled<Item>(items: readonly Item[], places: number): Item[];
}

export function chanceFrom(seed: number): Chance {
  const { die } = diceFrom(seedGenerator(seed));
  const jostled = <Item>(items: readonly Item[], places: number) =>
    sortBy(
      items.map((item, index) => ({ item, place: index + (places * die(1000)) / 1000 })),
      ['place'],
    ).map(({ item }) => item);
  return {
    die,
    pick: (items) => (items.length > 0 ? items[die(items.length) - 1] : undefined),
    shuffled: (items) => jostled(items, 1e6),
    jostled,
  };
}
