import { skillTitle } from '../../model/tables/skills';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { synergyTerms } from '../../rules/points/building';

export const growingSynergy = defineHouseRule({
  id: 'growing-synergy',
  title: 'Growing synergy',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'Five ranks in a skill give +2 on related ones, and more ranks add nothing.',
  says: ({ ranks, bonus, every, more }) =>
    `Synergy gives +${bonus} at ${ranks} ranks, and +${more} for every ${every} ranks beyond.`,
  settings: {
    ranks: integer('Ranks for the first bonus', 5, { min: 1 }),
    bonus: integer('First bonus', 2),
    every: integer('Ranks for each increase', 10, { min: 1 }),
    more: integer('Increase', 1),
  },
  changes: ({ ranks, bonus, every, more }) => [
    stage(synergyTerms, 'replace', (synergy) => {
      const increases = Math.floor((synergy.ranks - ranks) / every);
      synergy.terms = increases < 0 ? [] : [term(bonus + increases * more, `${skillTitle(synergy.from)} synergy`)];
    }),
  ],
});
