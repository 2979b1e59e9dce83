import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { swingPrepared } from '../../rules/points/attacks';

export const vorpalMultiplier = defineHouseRule({
  id: 'vorpal-multiplier',
  title: 'Vorpal cuts deeper',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'A vorpal weapon beheads on a natural 20 that is confirmed.',
  says: ({ more }) => `A vorpal weapon never beheads. Its multiplier is higher by ${more} on every critical hit.`,
  settings: { more: integer('Added to the multiplier', 2, { max: 10 }) },
  changes: ({ more }) => [
    stage(swingPrepared, 'critical range', (swing) => {
      if (!swing.beheads) return;
      swing.beheads = false;
      swing.criticalMultiplier += more;
    }),
  ],
});
