import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import { encounterDocuments, encounterSchema, type Encounter } from '../../../model/encounter';
import { id, name } from '../../../model/zod';
import { fightCommands } from '../commands';
import { joinFight, openFight, pauseFight } from '../lifecycle';
import { placeTrap } from './traps';

function bringOn(table: Table, { name, groups, traps = [], notes, copper, items }: Encounter): void {
  if (groups.length + traps.length === 0) refuse(`Add a creature or a trap to “${name}” first.`);
  const add = fightCommands['fight.add'];
  for (const group of groups) add.run(table, add.input.parse(group));
  for (const trap of traps) placeTrap(table, trap);
  const fight = openFight(table);
  const joined = (before = '', more: string) => [before, more].filter(Boolean).join('\n');
  fight.prepared = {
    notes: joined(fight.prepared?.notes, notes),
    items: joined(fight.prepared?.items, items),
    copper: (fight.prepared?.copper ?? 0) + copper,
  };
}

export const encounterCommands = {
  'encounter.save': command({ id, ...encounterSchema.shape }, (table, { id, ...encounter }) => {
    for (const { kind, value } of encounterDocuments(id, encounter)) table.put(kind, id, value);
    return `Edit “${encounter.name}”`;
  }),
  'encounter.delete': command({ id, name }, (table, { id, name }) => {
    table.put('encounter', id, null);
    table.put('encounterSheets', id, null);
    return `Delete “${name}”`;
  }),
  /** Sets it on the table with the party. A fight that is there is paused, unless only the party has gathered for it. */
  'encounter.start': command(encounterSchema.shape, (table, encounter) => {
    const { party, fight: former } = table.state;
    if (former && (former.started || Object.keys(former.combatants).some((each) => !party.includes(each))))
      pauseFight(table);
    const fight = openFight(table);
    fight.name = encounter.name;
    delete fight.prepared;
    const members = party.map((member) => table.creature(member));
    joinFight(
      table,
      members.filter(({ id, life, absent }) => life !== 'dead' && !absent && !fight.combatants[id]),
    );
    bringOn(table, encounter);
    return `Set up ${encounter.name}`;
  }),
  'encounter.join': command(encounterSchema.shape, (table, encounter) => {
    bringOn(table, encounter);
    return `Add ${encounter.name} to the fight`;
  }),
};
