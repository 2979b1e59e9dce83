import { defineHouseRule } from '../../engine/house-rule';
import { add, replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { keenRange } from '../../rules/points/attacks';
import { statistic } from '../../rules/points/statistics';

export const keenConfirms = defineHouseRule({
  id: 'keen-confirms',
  title: 'Keen weapons confirm',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'A keen weapon has twice the threat range, which does not add to Improved Critical.',
  says: ({ bonus }) =>
    `A keen weapon gives +${bonus} to confirm a critical hit and has its usual threat range. Improved Critical still doubles that.`,
  settings: { bonus: integer('Bonus to confirm', 5) },
  changes: ({ bonus }) => [
    replace(keenRange, ({ trained }) => trained),
    add(statistic.confirm, ({ situation }) => situation('keen') && term(bonus, 'Keen')),
  ],
});
