import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import { rosterFields } from '../../rules/points/offers';
import { multiclassPenalty } from '../../rules/points/experience';

const ID = 'free-multiclassing';
const verdict = memory(ID, { flagged: false as boolean });

export const freeMulticlassing = defineHouseRule({
  id: ID,
  title: 'Free multiclassing',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'Each class that is two or more levels below a character’s highest costs 20% of its XP, favored classes aside.',
  says: ({ times }) =>
    `Mixing classes costs no XP, so long as the story explains it. If the DM and most of the table agree that you are abusing this, you pay ${times} × the book’s penalty.`,
  ruling: 'The DM flags such a character on its sheet.',
  settings: { times: integer('Times the book’s penalty for a flagged character', 2, { max: 10 }) },
  changes: ({ times }) => [
    stage(multiclassPenalty, 'alter', (penalty) => {
      penalty.percent *= verdict.of(penalty.creature).flagged ? times : 0;
      penalty.rule = penalty.table.rule;
    }),
    offer(rosterFields, { ruleId: ID, key: 'flagged', setting: toggle('Flagged for abusing multiclassing', false) }),
  ],
});
