import { defineHouseRule } from '../../engine/house-rule';
import { integer } from '../../engine/settings';
import { rollingHitDice } from './hit-dice';

export const hpBestOfTwo = defineHouseRule({
  id: 'hp-best-of-two',
  title: 'The better Hit Die',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Each level after the first rolls one Hit Die.',
  says: ({ dice, low }) =>
    `Roll ${dice} Hit Dice for a new level and keep the best. If none beats ${low}, roll one more, which stands.`,
  settings: { dice: integer('Dice', 2, { min: 1, max: 10 }), low: integer('One more die if none beats', 1) },
  changes: ({ dice, low }) => [
    rollingHitDice(({ table, roll }) => {
      const best = Math.max(...table.each([...Array(dice).keys()], (index) => roll(`die ${index + 1}`)));
      return best > low ? best : roll('last chance');
    }),
  ],
});
