import { experienceFor } from '../../../model/tables/progressions';
import { levelTable, fightAward, type LevelTable } from '../../points/experience';
import { awardByChallenge } from './challenge-awards';
import type { Chapter } from '../../../engine/house-rule';
import { byTheBook } from '../../../engine/points';

export const bookLevels: LevelTable = { unit: 'XP', at: experienceFor };

export const experience: Chapter = {
  changes: [byTheBook(levelTable, () => bookLevels), byTheBook(fightAward, awardByChallenge)],
};
