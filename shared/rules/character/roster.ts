import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { id } from '../../model/zod';
import { rebuild } from './building/rebuild';
import { leaveOrder, nextTurn, removeFromPausedFights } from '../fight/turns';
import { masterOf } from '../creature/companions';
import { runDue } from '../creature/agenda';

export function member(table: Table, id: string): Creature {
  const creature = table.creature(id);
  return table.state.party.includes(id) ? creature : refuse(`${creature.name} is not in the party.`);
}

/** Takes a member out of the party and of every fight, and returns them whole for whoever keeps them. */
export function takeOffRoster(table: Table, creature: Creature): Creature {
  const { state } = table;
  removeFromPausedFights(table, creature.id);
  const hadTheTurn = leaveOrder(table, creature);
  table.settle();
  const kept = structuredClone(table.snapshot(creature));
  state.party = state.party.filter((each) => each !== creature.id);
  delete state.creatures[creature.id];
  const master = masterOf(table, kept);
  if (master) table.changed(master);
  if (hadTheTurn) nextTurn(table);
  return kept;
}

/** The rules and the DM's content may have changed since they left, and the calendar has not waited. */
export function putOnRoster(table: Table, kept: Creature): Creature {
  table.state.creatures[kept.id] = structuredClone(kept);
  table.state.party.push(kept.id);
  const creature = table.creature(kept.id);
  rebuild(table, creature);
  runDue(table);
  return creature;
}

export const retirementCommands = {
  /** Nothing happens to them while they are away. What falls due meanwhile is played when they rejoin. */
  'party.retire': command({ creature: id }, (table, input) => {
    const creature = member(table, input.creature);
    const { name, life } = creature;
    if (life === 'dead') refuse(`${name} is dead. Lay them to rest instead.`);
    if (life === 'dying') refuse(`${name} is dying. Stabilize or heal them first.`);
    table.log?.('plain', `${name} retires from the party.`);
    const at = table.state.now;
    const kept = takeOffRoster(table, creature);
    (table.state.retired ??= []).push({ creature: kept, at });
    return `Retire ${name}`;
  }),
  'party.rejoin': command({ creature: id }, (table, input) => {
    const retired = table.snapshot(table.state.retired) ?? [];
    const { creature } =
      retired.find((each) => each.creature.id === input.creature) ?? refuse('That character is not retired.');
    table.state.retired = retired.filter((each) => each.creature !== creature);
    table.log?.('plain', `${creature.name} rejoins the party.`);
    const { absent, ...present } = creature;
    putOnRoster(table, present);
    return `${creature.name} rejoins the party`;
  }),
};
