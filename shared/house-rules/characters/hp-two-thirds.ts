import { sumBy } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { abilityModifier } from '../../model/vocabulary';
import { dieTerms } from '../../rules/character/building/hit-points';
import { hitDieRoll, hitPoints } from '../../rules/points/building';
import { sum } from '../../rules/character/building/steps';

export const hpTwoThirds = defineHouseRule({
  id: 'hp-two-thirds',
  title: 'Fixed hit points',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'Each level after the first rolls one Hit Die.',
  says: ({ parts, whole }) =>
    `Nobody rolls hit points. The first Hit Die is full, and the rest give ${parts}/${whole} of their maximum.`,
  ruling: 'The sum is rounded down once. Earlier rolls are kept, and count again without this rule.',
  settings: { parts: integer('Share of the maximum', 2, { min: 1 }), whole: integer('Out of', 3, { min: 1 }) },
  changes: ({ parts, whole }) => [
    replace(hitDieRoll, () => null),
    replace(hitPoints, ({ dice, constitution }) => {
      const most = sumBy(dice, ({ full, sides }) => (full ? 0 : sides));
      const terms = [
        ...dieTerms(dice.filter(({ full }) => full)),
        term(Math.floor((most * parts) / whole), `${parts}/${whole} of ${most}`),
      ];
      const least = dice.length - sum(terms);
      return [...terms, term(Math.max(least, abilityModifier(constitution) * dice.length), 'Constitution')];
    }),
  ],
});
