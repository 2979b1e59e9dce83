import { defineHouseRule } from '../../engine/house-rule';
import { add } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { damageTerms } from '../../rules/points/attacks';

export const mightyCharge = defineHouseRule({
  id: 'mighty-charge',
  title: 'Mighty charge',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A charge goes in a straight line, for +2 to hit and −2 AC.',
  says: ({ times, least }) =>
    `A charge adds ${times} × the Strength modifier to damage, and at least ${least}. Only its last half must be straight.`,
  ruling: 'This is on top of the book’s +2 to hit and −2 AC, and of the usual Strength damage.',
  settings: { times: integer('Times the Strength modifier', 2), least: integer('At least', 2) },
  changes: ({ times, least }) => [
    add(
      damageTerms,
      ({ table, creature, switches }) =>
        !!switches.charge && term(Math.max(least, times * table.stats(creature).modifier('str')), 'Charge'),
    ),
  ],
});
