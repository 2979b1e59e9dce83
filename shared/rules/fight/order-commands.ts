import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import { count, id, label, z } from '../../model/zod';
import { named } from '../creature/selection';
import { creatureIds } from '../creature/creature-ids';
import { takeAction } from './acting';
import { arrive, holdBack } from './arrivals';
import { combatantOf, currentFight, formGroup } from './order';
import { fightSwitches } from '../points/fight';
import { publish } from './publicity';
import { comeLate } from './turns';
import { activeCreature, delay, ready, stepIn } from './waiting';

export const orderCommands = {
  /** If some but not all are unaware when the fight starts, it opens with a surprise round. */
  'fight.aware': command({ creatures: creatureIds, aware: z.boolean() }, (table, input) => {
    const creatures = input.creatures.map((each) => table.creature(each));
    const { started, round } = currentFight(table);
    if (started && round > 0) refuse('The time for surprise is past.');
    for (const creature of creatures) {
      const combatant = combatantOf(table, creature);
      if (combatant.unaware && input.aware) comeLate(table, creature);
      combatant.unaware = !input.aware;
    }
    return `Mark ${named(creatures)} ${input.aware ? 'aware' : 'unaware'}`;
  }),
  'fight.delay': command({}, (table) => {
    const creature = activeCreature(table);
    delay(table, creature);
    return `${creature.name} delays`;
  }),
  'fight.ready': command({ trigger: label.trim().default('') }, (table, { trigger }) => {
    const creature = activeCreature(table);
    ready(table, creature, trigger);
    return `${creature.name} readies`;
  }),
  /** A delaying creature takes its turn, or a readied action goes off, `before` the active creature or after it. */
  'fight.stepIn': command({ creature: id, before: z.boolean().optional() }, (table, input) => {
    const creature = table.creature(input.creature);
    stepIn(table, creature, input.before);
    return `${creature.name} steps in`;
  }),
  'fight.group': command({ creatures: creatureIds, together: z.boolean() }, (table, input) => {
    const creatures = [...new Set(input.creatures)].map((each) => table.creature(each));
    if (!input.together) for (const creature of creatures) delete combatantOf(table, creature).group;
    else if (creatures.length < 2) refuse('Select at least two creatures to act together.');
    else formGroup(table, creatures);
    return `${input.together ? 'Group' : 'Ungroup'} ${named(creatures)}`;
  }),
  /** Holds creatures back until a round, or with null brings them in now. */
  'fight.arrival': command({ creatures: creatureIds, round: count.min(1).nullable() }, (table, input) => {
    const creatures = [...new Set(input.creatures)].map((each) => table.creature(each));
    const fight = currentFight(table);
    const present = creatures.find((creature) => !combatantOf(table, creature).arrival);
    if (present && (fight.started || input.round === null)) refuse(`${present.name} is already here.`);
    if (input.round === null || input.round <= fight.round) {
      arrive(table, creatures);
      return `Bring in ${named(creatures)}`;
    }
    for (const creature of creatures) holdBack(table, creature, input.round);
    publish(table);
    return `Hold ${named(creatures)} back until round ${input.round}`;
  }),
  'fight.switch': command({ id, on: z.boolean() }, (table, input) => {
    const fight = currentFight(table);
    const { item } =
      table.rules.list(fightSwitches).find((each) => each.item.id === input.id) ??
      refuse('The house rule that has this switch is not on.');
    fight.switches = fight.switches.filter((each) => each !== item.id).concat(input.on ? item.id : []);
    const text = `${item.label}: ${input.on ? 'on' : 'off'}`;
    table.log?.('plain', `${text}.`);
    return text;
  }),
  /** Marks an action of the active creature's as used on something that the app did not see. */
  'fight.spend': command({ cost: z.enum(['move', 'standard', 'full-round']) }, (table, { cost }) => {
    const creature = activeCreature(table);
    takeAction(table, creature, cost, () => table.log?.('plain', `${creature.name} takes a ${cost} action.`));
    return `${creature.name}’s ${cost} action`;
  }),
};
