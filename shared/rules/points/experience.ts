import { trigger, list, pipeline, slot } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import { type Foes } from '../../model/challenge';
import type { Creature } from '../../model/creature';
import type { TableContext } from './injury';

/** Fired once for each level that a creature advances. A drained level that is restored is not a gain. */
export const levelGained = trigger<TableContext>('level-gained', 'A creature gained a level');

/** `amount` is in the campaign's own points. */
export const xpAwarded = trigger<TableContext & { amount: number; reason: string }>(
  'xp-awarded',
  'A creature earned XP',
);

export interface LevelTable {
  /** What its points are called. */
  unit: string;
  /** The points that a level needs. No level may be more points wide than the book's. */
  at(level: number): number;
}

export interface AwardContext extends TableContext {
  /** Everyone who shares in it. */
  characters: Creature[];
  /** Their average level. */
  partyLevel: number;
  foes: Foes[];
}

/** An award that the DM can give by name, apart from any fight. */
export interface StoryAward {
  label: string;
  amount(level: number): number;
}
export const storyAwards = list<StoryAward>('story-awards', 'Story awards');

/** The share of each award that uneven classes cost. `rule` names the house rule that changed it. */
export const multiclassPenalty = pipeline<TableContext & { percent: number; rule?: string }>(
  'multiclass-penalty',
  'The multiclass penalty',
)('alter');

export const levelTable = slot<{ creature: Creature | null }, LevelTable>('level-table', 'The level table', {
  group: 'awards',
});

/** One character's award for a fight. A term of 0 says what the DM must judge. */
export const fightAward = slot<AwardContext, Term[]>('fight-award', 'The award for a fight', { group: 'awards' });
