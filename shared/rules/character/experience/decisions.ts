import { experienceFor } from '../../../model/tables/progressions';
import { slot } from '../../../engine/points';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { LevelTable, AwardContext } from '../../points/experience';
import { awardByChallenge } from './challenge-awards';

export const bookLevels: LevelTable = { unit: 'XP', at: experienceFor };
export const levelTable = slot<{ creature: Creature | null }, LevelTable>(
  'awards',
  'The level table',
  () => bookLevels,
);
/** One character's award for a fight. A term of 0 says what the DM must judge. */
export const fightAward = slot<AwardContext, Term[]>('awards', 'The award for a fight', awardByChallenge);
