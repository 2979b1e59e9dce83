import { defineHouseRule } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { integer } from '../../engine/settings';
import { actions } from '../../rules/points/offers';
import { takeAction } from '../../rules/fight/acting';
import { runningFight } from '../../rules/creature/agenda';
import { shiftInitiative, shiftTimers } from '../../rules/fight/initiative-shift';

export const refocus = defineHouseRule({
  id: 'refocus',
  title: 'Refocusing',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'Only delaying or readying changes an initiative count.',
  says: ({ bonus }) => `A creature can spend a round refocusing to raise its initiative by ${bonus}.`,
  ruling: 'It is a full-round action, and the new count holds from the next round.',
  settings: { bonus: integer('Added to initiative', 20, { max: 100 }) },
  changes: ({ bonus }) => [
    offer(actions, {
      id: 'refocus',
      label: 'Refocus',
      group: 'Order',
      summary: `A full round, for +${bonus} initiative from the next.`,
      when: ({ table, creature }) => !!runningFight(table.state)?.combatants[creature.id],
      run: ({ table, creature }) =>
        takeAction(table, creature, 'full-round', () => {
          table.log?.('plain', `${creature.name} refocuses.`);
          shiftInitiative(table, creature, 'refocus', { by: bonus });
        }),
    }),
  ],
  timers: () => shiftTimers('refocus'),
});
