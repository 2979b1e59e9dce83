import { defineHouseRule } from '../../engine/house-rule';
import { integer, row } from '../../engine/settings';
import { listed } from '../../model/words';
import { rollAbove, rollingHitDice } from './hit-dice';

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12'];

export const hpRerollLow = defineHouseRule({
  id: 'hp-reroll-low',
  title: 'Reroll low Hit Dice',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'Each level after the first rolls one Hit Die.',
  says: ({ percent, low }) =>
    `For a new level, take ${percent}% of the Hit Die, or roll it until it shows at least ${listed(
      low.map((face, at) => `${face + 1} on a ${DICE[at]}`),
      'or',
    )}.`,
  settings: {
    percent: integer('Share taken without a roll (%)', 50, { max: 100 }),
    low: row('Highest face that is rerolled', DICE, [0, 1, 2, 2, 3]),
  },
  changes: ({ percent, low }) => [
    rollingHitDice((rolling) => {
      const { table, creature, sides } = rolling;
      const taken = Math.max(1, Math.floor((sides * percent) / 100));
      const way = table.choose(creature, 'Hit points for the new level', {
        roll: `Roll a d${sides}`,
        take: `Take ${taken}`,
      });
      return way === 'take' ? taken : rollAbove(rolling, low[DICE.indexOf(`d${sides}`)] ?? 0);
    }),
  ],
});
