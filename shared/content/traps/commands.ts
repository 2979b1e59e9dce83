import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { trapSchema, type PlacedTrap, type Trap } from '../../model/trap';
import { trapsAsFoes } from '../../model/trap-text';
import { id, z } from '../../model/zod';
import { aftermathOf, concludeFight } from '../../rules/character/experience/aftermath';
import { award, proposeForFight } from '../../rules/character/experience/awards';
import { creatureIds } from '../../rules/creature/creature-ids';
import { placeTrap } from '../../rules/fight/encounters/traps';
import { disarm, search } from '../../rules/resolution/hazards/finding';
import { spring, stop } from '../../rules/resolution/hazards/springing';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';

const placed = ({ state }: Table, trap: string): PlacedTrap =>
  state.traps?.find((each) => each.id === trap) ?? refuse('That trap is no longer here.');

const creaturesIn = (table: Table, ids: string[]) => [...new Set(ids)].map((each) => table.creature(each));

function checkSpells({ rules }: Table, { spells }: Trap): void {
  for (const { name } of spells)
    if (!catalogueOf({ rules, creature: null }).spellNamed(name)) refuse(`There is no spell “${name}”.`);
}

function reward(table: Table, trap: Trap): void {
  const characters = creaturesIn(table, table.state.party).filter(
    ({ role, life, absent }) => role === 'pc' && life !== 'dead' && !absent,
  );
  if (characters.length === 0) refuse('No character is here to earn experience.');
  const amounts = characters.map((each) => proposeForFight(table, each, characters, trapsAsFoes([trap])).total);
  characters.forEach((each, index) => award(table, each, amounts[index] ?? 0, trap.name));
}

/** An encounter of nothing but traps is over with the last of them, and its treasure is won. */
function finishEncounter(table: Table): void {
  const { fight, traps = [], party } = table.state;
  if (!fight?.prepared || fight.started || traps.length > 0) return;
  if (Object.keys(fight.combatants).every((each) => party.includes(each)))
    concludeFight(table, fight.id, [], aftermathOf(table).treasure);
}

export const trapCommands = {
  'trap.place': command({ trap: trapSchema }, (table, { trap }) => {
    checkSpells(table, trap);
    placeTrap(table, trap);
    return `Set “${trap.name}”`;
  }),
  'trap.search': command(
    { id, creatures: creatureIds, take: z.literal([10, 20]).optional(), stonework: z.boolean().default(false) },
    (table, { id, creatures, ...how }) => {
      search(table, placed(table, id), creaturesIn(table, creatures), how);
      return 'Search for a trap';
    },
  ),
  'trap.disable': command({ id, creature: id, take: z.literal(10).optional() }, (table, input) => {
    const trap = placed(table, input.id);
    if (trap.state === 'disabled') refuse('It is disabled already.');
    disarm(table, trap, table.creature(input.creature), input.take);
    return `Try to disable “${trap.trap.name}”`;
  }),
  /** With `unwary`, its victims have no save to avoid it, as when they run onto a pit. */
  'trap.spring': command({ id, targets: creatureIds, unwary: z.boolean().default(false) }, (table, input) => {
    const trap = placed(table, input.id);
    if (trap.state !== 'armed') refuse(`“${trap.trap.name}” is ${trap.state}. Set it again first.`);
    spring(table, trap, creaturesIn(table, input.targets), input.unwary);
    return `Spring “${trap.trap.name}”`;
  }),
  /** The DM's ruling on whether it is found, and whether it is armed. */
  'trap.mark': command(
    { id, found: z.boolean().optional(), state: z.enum(['armed', 'disabled']).optional() },
    (table, input) => {
      const trap = placed(table, input.id);
      trap.found = input.found ?? trap.found;
      trap.state = input.state ?? trap.state;
      if (input.state === 'disabled') stop(table, trap);
      return `Mark “${trap.trap.name}”`;
    },
  ),
  /** With `award`, the characters who are present earn its experience. */
  'trap.clear': command({ id, award: z.boolean().default(false) }, (table, input) => {
    const held = placed(table, input.id);
    const trap = table.snapshot(held.trap);
    stop(table, held);
    table.state.traps = table.state.traps?.filter((each) => each.id !== input.id);
    if (!input.award) return `Remove “${trap.name}”`;
    reward(table, trap);
    finishEncounter(table);
    return `Award: ${trap.name}`;
  }),
  /** Keeps one of the DM's own traps in the campaign. */
  'trap.keep': command({ id, trap: trapSchema }, (table, { id, trap }) => {
    checkSpells(table, trap);
    table.put('trap', id, trap);
    return `Keep “${trap.name}”`;
  }),
};
