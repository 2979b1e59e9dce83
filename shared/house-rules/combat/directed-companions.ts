import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { pick } from '../../rules/resolution/attacks/arms';
import { attackDeclared, type Declaration } from '../../rules/points/attacks';
import { actionOnOne } from '../../rules/fight/offers';
import { actions } from '../../rules/points/offers';
import { actionsLeft, takeAction } from '../../rules/fight/acting';
import { fightEnding, turnStarted } from '../../rules/points/fight';
import { runningFight } from '../../rules/creature/agenda';

const ID = 'directed-companions';

/** A companion remembers its master and whom it was set on. A master remembers an order that it has yet to pay for. */
const bond = memory(ID, { master: '', quarry: '', owesMove: false as boolean });

const masterId = (companion: Creature) => companion.bond?.master ?? bond.of(companion).master;

const masterOf = (table: Table, companion: Creature) => table.state.creatures[masterId(companion)];

const companionsOf = (table: Table, master: Creature) =>
  Object.values(table.snapshot(table.state.creatures)).filter((each) => masterId(each) === master.id);

/** A companion that turns on a new foe was told to: that takes a move action which its master had left, or else its next. */
function chargeForOrder({ table, creature, target, switches }: Declaration): void {
  const master = (creature.bond ?? creature.ruleData[ID]) && masterOf(table, creature);
  const fight = runningFight(table.state);
  const combatant = master && fight?.combatants[master.id];
  if (
    !fight ||
    !combatant ||
    switches.opportunity ||
    bond.of(creature).quarry === target.id ||
    table.stats(master).is('helpless')
  )
    return;
  bond.set(table, creature, { quarry: target.id });
  const now = combatant.lastRound === fight.round && actionsLeft(fight, table.stats(master)).moves > 0;
  if (now) (combatant.spent ??= { moves: 0, standard: false }).moves++;
  else bond.set(table, master, { owesMove: true });
  table.log?.(
    'cue',
    `Setting ${creature.name} on ${target.name} costs ${master.name} ${now ? 'a' : 'its next'} move action.`,
  );
}

export const directedCompanions = defineHouseRule({
  id: ID,
  title: 'Companions need orders',
  kind: 'auto',
  scoped: false,
  presets: ['young-lords'],
  book: 'A druid or ranger handles an animal companion as a free action, and a familiar acts by itself.',
  says: () => 'Giving an order to a companion, familiar or pet costs its master a move action.',
  ruling:
    'Name the master from the companion’s actions. An attack on a new foe counts as an order, and takes the master’s next move action if none is left.',
  settings: {},
  changes: () => [
    offer(
      actions,
      actionOnOne(
        {
          id: 'serve',
          label: 'Be this creature’s companion',
          group: 'Companions',
          when: ({ table, creature }) => !masterOf(table, creature),
        },
        (table, creature, master) => {
          bond.set(table, creature, { master: master.id });
          table.log?.('plain', `${creature.name} takes orders from ${master.name}.`);
        },
      ),
    ),
    offer(actions, {
      id: 'stop-serving',
      label: 'Stop being a companion',
      group: 'Companions',
      when: ({ table, creature }) => !creature.bond && !!masterOf(table, creature),
      run: ({ table, creature }) => bond.set(table, creature, { master: '', quarry: '' }),
    }),
    offer(
      actions,
      actionOnOne(
        {
          id: 'order',
          label: 'Give a companion an order',
          group: 'Companions',
          summary: 'A move action. Select whom it is to attack, or the companion itself for any other order.',
          when: ({ table, creature }) => companionsOf(table, creature).length > 0,
        },
        (table, master, target) => {
          const companions = companionsOf(table, master);
          const told =
            companions.find(({ id }) => id === target.id) ??
            pick(table, master, 'Which companion?', companions, ({ name }) => name);
          if (!told) return;
          takeAction(table, master, 'move', () => {
            bond.set(table, table.creature(told.id), { quarry: target.id });
            table.log?.('plain', `${master.name} gives ${told.name} an order.`);
          });
        },
      ),
    ),
    stage(attackDeclared, 'stance', chargeForOrder),
    on(turnStarted, ({ table, creature }) => {
      if (!creature.ruleData[ID]?.owesMove) return;
      bond.set(table, creature, { owesMove: false });
      const combatant = table.state.fight?.combatants[creature.id];
      if (combatant) combatant.spent = { moves: 1, standard: false };
      table.log?.('plain', `${creature.name}’s move action went on an order.`);
    }),
    on(fightEnding, ({ table }) => {
      for (const id of table.state.party) {
        if (table.creature(id).ruleData[ID]) bond.set(table, table.creature(id), { quarry: '', owesMove: false });
      }
    }),
  ],
});
