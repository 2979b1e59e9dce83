import { defineHouseRule } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { offerOpportunity } from '../../rules/resolution/attacks/opportunity';
import { actions } from '../../rules/points/offers';
import { takeAction } from '../../rules/fight/acting';
import { oppose, plus } from '../../rules/resolution/manoeuvres/opposed';
import { saveBonus } from '../../rules/creature/statistics/numbers';
import { skillBonus } from '../../rules/creature/statistics/skills';

export const opposedTumble = defineHouseRule({
  id: 'opposed-tumble',
  title: 'Opposed Tumble',
  kind: 'tool',
  presets: ['high-stakes'],
  book: 'Tumbling past a foe is DC 15, and 2 more for each foe after the first.',
  says: ({ step }) =>
    `A tumbler rolls against the Reflex roll of each foe that it passes, who gets +${step} for each one passed before.`,
  ruling: 'It is a move action, and a foe who wins gets an attack of opportunity.',
  settings: { step: integer('For each foe after the first', 1) },
  changes: ({ step }) => [
    offer(actions, {
      id: 'tumble',
      label: 'Tumble past',
      group: 'Movement',
      summary: 'Select the foes, in the order that they are passed.',
      targets: 'many',
      run: ({ table, creature, targets }) =>
        takeAction(table, creature, 'move', () => {
          for (const [passed, foe] of targets.filter((each) => each !== creature).entries()) {
            if (table.stats(creature).is('helpless')) return;
            const tumble = { creature, bonus: skillBonus(table.stats(creature), 'tumble') };
            const reflex = {
              creature: foe,
              bonus: plus(saveBonus(table.stats(foe), 'ref'), term(step * passed, 'Foes passed before')),
            };
            if (oppose(table, 'Tumble against Reflex', tumble, reflex) === null)
              offerOpportunity(table, foe, creature, 'tumbles badly');
          }
        }),
    }),
  ],
});
