import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { adjusted, stack, term } from '../../engine/stacking';
import { naturalHealing } from '../../rules/points/rest';
import { saveBonus } from '../../rules/creature/statistics/numbers';

export const fortitudeHealing = defineHouseRule({
  id: 'fortitude-healing',
  title: 'Heal by Fortitude',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A night’s rest heals 1 hit point for each level.',
  says: ({ least, harsh }) =>
    `An extended rest heals hit points equal to your Fortitude bonus${least > 0 ? `, and at least ${least}` : ''}. In harsh conditions you get only ${harsh}% of that.`,
  ruling:
    'A Fortitude penalty takes nothing away, and fractions round down. Bed rest and long-term care still double the amount.',
  settings: {
    least: integer('The least that a rest heals', 0),
    harsh: integer('Share in harsh conditions (%)', 50, { max: 100 }),
  },
  changes: ({ least, harsh }) => [
    replace(naturalHealing, ({ table, creature, rest }) => {
      const bonus = stack([term(saveBonus(table.stats(creature), 'fort').total, 'Fortitude bonus')]);
      const full = adjusted(bonus, Math.max(least, bonus.total), `Never below ${least}`);
      return adjusted(full, Math.floor((full.total * (rest.harsh ? harsh : 100)) / 100), 'Harsh conditions').terms;
    }),
  ],
});
