import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { constitutionTerm, dieTerms } from '../../rules/character/building/hit-points';
import { hitPoints } from '../../rules/points/building';
import { rollAbove, rollingHitDice } from './hit-dice';

export const hpHeroicStart = defineHouseRule({
  id: 'hp-heroic-start',
  title: 'Heroic hit points',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'The first level gives a full Hit Die plus the Constitution modifier.',
  says: ({ percent, low }) =>
    `You start with a full Hit Die plus ${percent}% of your Constitution score. Later levels roll until the die beats ${low}, and add the modifier.`,
  ruling: 'At first level the share of the score takes the place of the modifier.',
  settings: {
    percent: integer('Share of the Constitution score (%)', 50),
    low: integer('Highest face that is rerolled', 1),
  },
  changes: ({ percent, low }) => [
    rollingHitDice((rolling) => rollAbove(rolling, low)),
    replace(hitPoints, ({ dice, constitution }) => [
      ...dieTerms(dice),
      term(Math.floor((constitution * percent) / 100), `${percent}% of Constitution ${constitution}`),
      constitutionTerm(dice.slice(1), constitution),
    ]),
  ],
});
