import { experienceFor } from '../../content/progressions';
import { list, pipeline, slot } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import type { Foes } from '../../model/challenge';
import type { Creature } from '../../model/creature';
import type { TableContext } from '../injury/life';
import { awardByChallenge } from './challenge-awards';

export interface LevelTable {
  /** What its points are called. */
  unit: string;
  /** The points that a level needs. No level may be more points wide than the book's. */
  at(level: number): number;
}
export const bookLevels: LevelTable = { unit: 'XP', at: experienceFor };
export const levelTable = slot<{ creature: Creature | null }, LevelTable>(
  'awards',
  'The level table',
  () => bookLevels,
);

export interface AwardContext extends TableContext {
  /** Everyone who shares in it. */
  characters: Creature[];
  foes: Foes[];
}
/** One character's award for a fight. A term of 0 says what the DM must judge. */
export const fightAward = slot<AwardContext, Term[]>('awards', 'The award for a fight', awardByChallenge);

/** An award that the DM can give by name, apart from any fight. */
export interface StoryAward {
  label: string;
  amount(level: number): number;
}
export const storyAwards = list<StoryAward>('Story awards');

/** The share of each award that uneven classes cost. `rule` names the house rule that changed it. */
export const multiclassPenalty = pipeline<TableContext & { percent: number; rule?: string }>('The multiclass penalty')(
  'alter',
);
