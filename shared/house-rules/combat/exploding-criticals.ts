import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { criticalHit } from '../../rules/points/attacks';
import { rollAgain, rollConfirmation } from '../../rules/resolution/attacks/critical';
import { succeeds } from '../../rules/creature/statistics/checks';

export const explodingCriticals = defineHouseRule({
  id: 'exploding-criticals',
  title: 'Exploding criticals',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A threat is confirmed by one more attack roll.',
  says: ({ on }) =>
    `A natural ${on}${on < 20 ? ' or more' : ''} to confirm a critical hit is rolled again, for as long as they keep coming, and each one after the first multiplies the damage once more.`,
  ruling:
    'The confirming roll gives the usual multiplier. Multipliers add up as the book has it: ×2 goes to ×3 and ×4, and ×3 goes to ×5.',
  settings: { on: integer('Rolls again on', 20, { min: 11, max: 20 }) },
  changes: (settings) => [
    replace(criticalHit, (strike) => {
      let roll = rollConfirmation(strike);
      if (!succeeds(roll)) return 1;
      let multiplier = strike.criticalMultiplier;
      while (roll.natural >= settings.on) {
        roll = rollAgain(strike, 'the critical explodes');
        if (roll.natural >= settings.on) multiplier += strike.criticalMultiplier - 1;
        strike.table.log?.('plain', `Rolled again: a natural ${roll.natural}.`);
      }
      return multiplier;
    }),
  ],
});
