import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { replacing } from '../notation';

export const keenPlusOne = defineFromParts({
  id: 'keen-plus-one',
  title: 'Keen adds one',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A keen weapon has twice the threat range, which does not add to Improved Critical.',
  says: ({ wider }) => `A keen weapon’s threat range is wider by ${wider}, not doubled.`,
  ruling: 'It is added after Improved Critical.',
  settings: { wider: integer('The range widens by', 1, { max: 18 }) },
  parts: ({ wider }) => [replacing('keen-range', `trained_range + ${wider}`)],
});
