import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { row } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { plural } from '../../model/words';
import { baseAttackTerms } from '../../rules/points/building';
import { levelsWhere } from './builds';

const POOLS = { Weak: 0.5, Moderate: 0.75, Strong: 1 };

export const pooledBab = defineHouseRule({
  id: 'pooled-bab',
  title: 'Pooled base attack',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'Each class’s base attack bonus is rounded down, and then they are added.',
  says: ({ percent: [weak, moderate, strong] }) =>
    `Add up your levels in weak, moderate and strong classes. Take ${weak}%, ${moderate}% and ${strong}% of those pools, each rounded down, as your base attack bonus.`,
  settings: { percent: row('Bonus for each level (%)', Object.keys(POOLS), [50, 75, 100]) },
  changes: ({ percent }) => [
    stage(baseAttackTerms, 'replace', (bab) => {
      bab.terms = Object.entries(POOLS).flatMap(([pool, rate], at) => {
        const levels = levelsWhere(bab.classes, ({ attack }) => attack === rate);
        const amount = Math.floor((levels * (percent[at] ?? 0)) / 100);
        return levels > 0 ? term(amount, plural(levels, `${pool.toLowerCase()} level`)) : [];
      });
    }),
  ],
});
