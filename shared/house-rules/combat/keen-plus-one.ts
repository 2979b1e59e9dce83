import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { keenRange } from '../../rules/points/attacks';

export const keenPlusOne = defineHouseRule({
  id: 'keen-plus-one',
  title: 'Keen adds one',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A keen weapon has twice the threat range, which does not add to Improved Critical.',
  says: ({ wider }) => `A keen weapon’s threat range is wider by ${wider}, not doubled.`,
  ruling: 'It is added after Improved Critical.',
  settings: { wider: integer('The range widens by', 1, { max: 18 }) },
  changes: ({ wider }) => [replace(keenRange, ({ trained }) => trained + wider)],
});
