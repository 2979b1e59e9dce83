import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { plural } from '../../model/words';
import { baseSaveTerms } from '../../rules/points/building';
import { nonZero } from '../../rules/creature/statistics/numbers';
import { levelsWhere } from './builds';

export const pooledSaves = defineHouseRule({
  id: 'pooled-saves',
  title: 'Pooled saves',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'Each class’s base saves are added, so each class with a good save brings its own +2.',
  says: ({ bonus, strong, weak }) =>
    `For each save, pool your strong levels and your weak ones. Strong levels give +${bonus} once, and +1 for every ${strong}. Weak levels give +1 for every ${weak}.`,
  ruling: 'With no strong level there is no starting bonus.',
  settings: {
    bonus: integer('For having a strong level', 2),
    strong: integer('Strong levels for each +1', 2, { min: 1 }),
    weak: integer('Weak levels for each +1', 3, { min: 1 }),
  },
  changes: (settings) => [
    stage(baseSaveTerms, 'replace', (base) => {
      const strong = levelsWhere(base.classes, ({ goodSaves }) => goodSaves.includes(base.save));
      const weak = levelsWhere(base.classes, ({ goodSaves }) => !goodSaves.includes(base.save));
      base.terms = nonZero(
        term(strong && settings.bonus + Math.floor(strong / settings.strong), plural(strong, 'strong level')),
        term(Math.floor(weak / settings.weak), plural(weak, 'weak level')),
      );
    }),
  ],
});
