import { defineHouseRule } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { pick } from '../../rules/attacks/arms';
import { offerOpportunity } from '../../rules/attacks/opportunity';
import { actions } from '../../rules/creatures/offers';
import { takeAction } from '../../rules/fight/acting';
import { oppose, plus } from '../../rules/manoeuvres/opposed';
import { saveBonus } from '../../rules/statistics/numbers';
import { skillBonus } from '../../rules/statistics/skills';

/** The selection is in the order of play, which need not be the tumbler's way through. */
function inOrderPassed(table: Table, tumbler: Creature, targets: Creature[]): Creature[] {
  const passed: Creature[] = [];
  for (;;) {
    const ahead = targets.filter((each) => each !== tumbler && !passed.includes(each));
    const question = `Who is passed ${passed.length > 0 ? 'next' : 'first'}?`;
    const foe = pick(table, tumbler, question, ahead, ({ name }) => name);
    if (!foe) return passed;
    passed.push(foe);
  }
}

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
      summary: 'Select the foes that are passed.',
      targets: 'many',
      run: ({ table, creature, targets }) =>
        takeAction(table, creature, 'move', () => {
          for (const [passed, foe] of inOrderPassed(table, creature, targets).entries()) {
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
