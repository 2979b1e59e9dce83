import { pipeline } from '../../engine/points';
import type { Creature } from '../../model/creature';

/** What a character level brings, whatever its class. `taken` holds the groups of each feat chosen at it. */
export interface LevelGifts {
  creature: Creature;
  level: number;
  levelAdjustment: number;
  taken: (readonly string[])[];
  feats: number;
  /** Slots that may stay empty, each for a feat of one group. */
  optionalFeats: string[];
  /** How many scores rise, and by how much each. */
  increases: number;
  increase: number;
  /** How many classes the level is taken in. */
  classes: number;
  /** The most ranks in a class skill, and in any other. */
  classRanks: number;
  otherRanks: number;
}

export const levelGives = pipeline<LevelGifts>('level-gives', 'What a level brings')('alter');

/** The highest level that a character can reach. */
export const levelCap = pipeline<{ creature: Creature; level: number }>('level-cap', 'The highest level')('alter');
