import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import { id, label } from '../../model/zod';
import { creatureCommands } from '../creatures/commands';
import { deathOf, markLastDay } from './death-record';

/** The memorial keeps the whole character, since a resurrection may come years later. */
export const memorialCommands = {
  'memorial.add': command({ creature: id, epitaph: label.default('') }, (table, input) => {
    const creature = table.creature(input.creature);
    deathOf(creature);
    if (!table.state.party.includes(creature.id)) refuse(`${creature.name} is not in the party.`);
    const kept = { ...structuredClone(table.snapshot(creature)), timers: [] };
    kept.effects = kept.effects.filter(({ key }) => key !== 'disease');
    (table.state.memorial ??= []).push({ creature: kept, epitaph: input.epitaph });
    creatureCommands['party.remove'].run(table, input);
    return `Lay ${kept.name} to rest`;
  }),
  'memorial.recall': command({ creature: id }, (table, input) => {
    const { state } = table;
    const fallen = table.snapshot(state.memorial) ?? [];
    const { creature } =
      fallen.find((each) => each.creature.id === input.creature) ?? refuse('The memorial has no such name.');
    state.memorial = fallen.filter((each) => each.creature !== creature);
    state.creatures[creature.id] = structuredClone(creature);
    state.party.push(creature.id);
    markLastDay(table, table.creature(creature.id));
    table.log?.('plain', `${creature.name} is on the roster again, still dead.`);
    return `Put ${creature.name} back on the roster`;
  }),
};
