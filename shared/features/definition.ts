import type { Change } from '../engine/points';
import type { Params } from '../model/feature';
import type { Part } from '../model/part';

/** A built-in feature. What data can say is in `parts`, and the rest is code in `changes`. */
export interface FeatureDefinition {
  /** What `featureFrom` makes of its name in a stat block. Campaigns store it, so it never changes. */
  id: string;
  name: string;
  /** The ids that other spellings of its name come to. */
  aliases?: string[];
  /** It belongs to a body, and is lost in another form. Whoever takes that body's form gains it if it is an attack. */
  bodily?: 'attack' | 'quality';
  /** `times` is how often its holder has it with these parameters. */
  parts?: Part[] | ((params: Params, times: number) => Part[]);
  changes?(params: Params, times: number): Change[];
  /** What several of it come to, where they add up. Otherwise those that differ only in level count as the highest. */
  combine?(all: Params[]): Params[];
}
