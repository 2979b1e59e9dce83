import { defineHouseRule } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { integer } from '../../engine/settings';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { actionBegun, actionTaken } from '../../rules/points/fight';
import { actionsLeft, hindrance, overrule } from '../../rules/fight/acting';
import { runningFight } from '../../rules/creature/agenda';

function leftTo(table: Table, creature: Creature) {
  const fight = runningFight(table.state);
  return fight?.active === creature.id ? actionsLeft(fight, table.stats(creature)) : null;
}

export const threeActionTypes = defineHouseRule({
  id: 'three-action-types',
  title: 'Three kinds of action',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A turn’s actions are shown as they are used, and nothing stops a creature from taking more.',
  says: ({ step }) =>
    `A turn is a standard and a move action, or two move actions, or one full-round action with a ${step}-ft. step. The log says what is left, and the DM is asked before a creature takes more.`,
  settings: { step: integer('Feet of the step in a full round', 5) },
  changes: ({ step }) => [
    on(actionBegun, ({ table, creature, cost }) => {
      const left = leftTo(table, creature);
      // A condition that bars an action has been put to the DM already.
      if (!left || cost === 'free' || hindrance(table.stats(creature), cost)) return;
      const allowed = { move: left.moves > 0, standard: left.standard, 'full-round': left.fullRound };
      if (!allowed[cost]) overrule(table, creature, `${creature.name} has no ${cost} action left this turn.`);
    }),
    on(actionTaken, ({ table, creature, cost }) => {
      const left = table.log && cost !== 'free' && leftTo(table, creature);
      if (!left) return;
      const rest = left.standard
        ? 'a standard or a move action'
        : left.moves > 0
          ? 'a move action'
          : cost === 'full-round'
            ? `a ${step}-ft. step`
            : 'no action';
      table.log?.('plain', `${creature.name} has ${rest} left.`);
    }),
  ],
});
