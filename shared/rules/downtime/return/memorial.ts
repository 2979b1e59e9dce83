import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import { id, label } from '../../../model/zod';
import { member, putOnRoster, takeOffRoster } from '../../character/roster';
import { deathRecorded } from '../../points/death';
import { deathOf } from './time-dead';

/** The memorial keeps the whole character, since a resurrection may come years later. */
export const memorialCommands = {
  'memorial.add': command({ creature: id, epitaph: label.default('') }, (table, input) => {
    const creature = member(table, input.creature);
    deathOf(creature);
    table.log?.('plain', `${creature.name} is laid to rest.`);
    const kept = { ...takeOffRoster(table, creature), timers: [] };
    kept.effects = kept.effects.filter(({ key }) => key !== 'disease');
    (table.state.memorial ??= []).push({ creature: kept, epitaph: input.epitaph });
    return `Lay ${kept.name} to rest`;
  }),
  'memorial.recall': command({ creature: id }, (table, input) => {
    const { state } = table;
    const fallen = table.snapshot(state.memorial) ?? [];
    const { creature } =
      fallen.find((each) => each.creature.id === input.creature) ?? refuse('The memorial has no such name.');
    state.memorial = fallen.filter((each) => each.creature !== creature);
    table.log?.('plain', `${creature.name} is on the roster again, still dead.`);
    table.rules.fire(deathRecorded, { table, creature: putOnRoster(table, creature) });
    return `Put ${creature.name} back on the roster`;
  }),
};
