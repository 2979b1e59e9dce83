import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, row, toggle } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { sizes } from '../../model/vocabulary';
import { figure, listed } from '../../model/words';
import { deathThreshold } from '../../rules/points/injury';
import { abilityTerm, nonZero } from '../../rules/creature/statistics/numbers';
import { baseAttackTerm, negated, sizeTerm, toughnessTerm } from './thresholds';

export const deathsDoor = defineHouseRule({
  id: 'deaths-door',
  title: 'Death’s door',
  kind: 'auto',
  presets: ['deaths-door'],
  book: 'Every creature dies at −10 hit points.',
  says({ base, byAttack, byToughness, toughness, byConstitution, bySize }) {
    const parts = [
      byAttack && 'your base attack bonus',
      byToughness && `${toughness} for each Toughness feat`,
      byConstitution && 'your Constitution modifier',
      bySize && 'a step for a very large or very small size',
    ].filter((part) => part !== false);
    return `You die at ${figure(-base)} hit points${parts.length > 0 ? `, pushed further down by ${listed(parts)}` : ''}.`;
  },
  ruling:
    'The threshold follows current Constitution, size and base attack bonus, and is never above −1. A creature with no Constitution score is still destroyed at 0.',
  settings: {
    base: integer('Hit points below 0, to start with', 10),
    byAttack: toggle('Add the base attack bonus', true),
    byToughness: toggle('Add for Toughness', true),
    toughness: integer('For each Toughness feat', 1),
    byConstitution: toggle('Add the Constitution modifier', true),
    bySize: toggle('Add a step for size', true),
    size: row('Step for size', sizes, [-8, -4, -2, 0, 0, 0, 5, 10, 20]),
  },
  changes: (settings) => [
    replace(deathThreshold, ({ stats }) => {
      const terms = [
        term(settings.base, 'Base'),
        settings.byAttack && baseAttackTerm(stats),
        settings.byToughness && toughnessTerm(stats, settings.toughness),
        settings.byConstitution && abilityTerm(stats, 'con'),
        settings.bySize && sizeTerm(stats, settings.size),
      ];
      return negated(nonZero(...terms.filter((each) => each !== false)));
    }),
  ],
});
