import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface DiceSource {
  die(sides: number): number;
  /** The generator's state, to keep with the campaign. */
  save(): number[];
}

export function seedGenerator(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump parts them.
  generator.jump();
  return [...generator.getState()];
}

export function diceFrom(state: readonly number[]): DiceSource {
  const generator = xoroshiro128plusFromState(state);
  return { die: (sides) => uniformInt(generator, 1, sides), save: () => [...generator.getState()] };
}
