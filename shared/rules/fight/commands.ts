import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Creature } from '../../model/creature';
import { individualSchema } from '../../model/individual';
import { portraitSchema } from '../../model/monster';
import { sheetSchema } from '../../model/sheet';
import { roles } from '../../model/vocabulary';
import { count, id, name, whole, z } from '../../model/zod';
import { keepPicture } from '../bookkeeping/pictures';
import { addCreature } from '../creature/new-creature';
import { companionsOf, masterOf } from '../creature/companions';
import { MOST_COMBATANTS, named } from '../creature/selection';
import { creatureIds } from '../creature/creature-ids';
import { holdBack } from './arrivals';
import {
  dropPausedFight,
  endFight,
  joinFight,
  openFight,
  pauseFight,
  resumeFight,
  rollCall,
  startFight,
} from './lifecycle';
import { combatantOf, currentFight, formGroup, placeAhead, setInitiative } from './order';
import { publish, publishTurn } from './publicity';
import { summon } from './summons';
import { nextTurn, removeFromFight } from './turns';

const arrival = {
  name,
  sheet: sheetSchema,
  count: count.min(1).max(MOST_COMBATANTS).default(1),
  /** Where they are not all alike: who each is, in turn. */
  individuals: z.array(individualSchema).max(MOST_COMBATANTS).default([]),
  role: z.enum(roles).default('monster'),
  side: z.enum(['party', 'foe']).default('foe'),
  portrait: id.nullable().default(null),
  /** A portrait that the campaign does not hold yet. */
  picture: portraitSchema.nullable().default(null),
  hidden: z.boolean().default(false),
  rollHp: z.boolean().default(false),
  /** They share one initiative. */
  together: z.boolean().default(false),
  unaware: z.boolean().default(false),
  /** The round in which they come, if not at once. */
  arrives: count.min(1).nullable().default(null),
  /** For summoned creatures, which act after whoever's turn it is: the rounds until they vanish. */
  summonedFor: count.min(1).nullable().default(null),
};

export const fightCommands = {
  /** Without `creatures`, every living member who is present. */
  'fight.addParty': command({ creatures: creatureIds.optional() }, (table, input) => {
    const { combatants } = openFight(table);
    const present = ({ life, absent }: Creature) => life !== 'dead' && !absent;
    const comesAlone = (member: Creature) => present(member) && masterOf(table, member)?.absent !== true;
    const leaders = input.creatures ?? table.state.party.filter((member) => comesAlone(table.creature(member)));
    const following = leaders.flatMap((member) => companionsOf(table, table.creature(member))).filter(present);
    const chosen = [...leaders, ...following.map(({ id }) => id)];
    const joining = [...new Set(chosen)]
      .filter((member) => !combatants[member])
      .map((member) => table.creature(member));
    if (joining.length === 0)
      refuse(
        chosen.length > 0 ? 'The party is already in the fight.' : 'Nobody on the Party screen is present and alive.',
      );
    joinFight(table, joining);
    return input.creatures ? `Add ${named(joining)} to the fight` : 'Add the party to the fight';
  }),
  'fight.add': command(arrival, (table, input) => {
    const { picture } = input;
    const seed = { ...input, portrait: picture ? keepPicture(table, input.name, picture.url) : input.portrait };
    const creatures = Array.from({ length: input.count }, (_, index) => {
      const { alias, ...own } = input.individuals[index % input.individuals.length] ?? {};
      const creature = addCreature(table, { ...seed, ...own });
      if (alias && input.side === 'foe' && !table.state.options.plainLabels) creature.alias = alias;
      return creature;
    });
    for (const { sheet, build } of creatures) {
      if (input.rollHp && sheet.hpDice && !build)
        sheet.hp = Math.max(1, table.rollFormula(null, 'Hit points', sheet.hpDice).total);
    }
    joinFight(table, creatures, input.hidden, () => {
      if (input.together && creatures.length > 1) formGroup(table, creatures);
      for (const creature of creatures) {
        if (input.unaware) combatantOf(table, creature).unaware = true;
        if (input.arrives !== null) holdBack(table, creature, input.arrives);
      }
      if (input.summonedFor !== null) summon(table, creatures, input.summonedFor);
    });
    return `Add ${input.count > 1 ? `${input.count} × ` : ''}${input.name}`;
  }),
  'fight.remove': command({ creatures: creatureIds }, (table, input) => {
    const fight = currentFight(table);
    const creatures = [...new Set(input.creatures)].map((each) => table.creature(each));
    for (const creature of creatures) combatantOf(table, creature);
    const label = `Remove ${named(creatures)} from the fight`;
    table.log?.('plain', `${rollCall(fight, creatures, 'leave')} the fight.`);
    // The active creature goes last, so that the turn does not pass to another who is leaving.
    const leaving = input.creatures.toSorted(
      (one, other) => Number(one === fight.active) - Number(other === fight.active),
    );
    for (const each of leaving) removeFromFight(table, each);
    publish(table);
    return label;
  }),
  'fight.rename': command({ name }, (table, input) => {
    openFight(table).name = input.name;
    return 'Name the fight';
  }),
  'fight.initiative': command({ creature: id, initiative: whole.min(-1000).max(1000) }, (table, input) => {
    const creature = table.creature(input.creature);
    setInitiative(table, creature, input.initiative);
    return `${creature.name}’s initiative`;
  }),
  /** Drags a creature to just before another, or with null to the end. */
  'fight.move': command({ creature: id, before: id.nullable() }, (table, input) => {
    const creature = table.creature(input.creature);
    const place = input.before === null ? null : combatantOf(table, table.creature(input.before)).place;
    if (combatantOf(table, creature).place === null) refuse(`Give ${creature.name} an initiative first.`);
    placeAhead(table, creature, place);
    return `Move ${creature.name} in the order`;
  }),
  'fight.hide': command({ creatures: creatureIds, hidden: z.boolean() }, (table, input) => {
    const creatures = input.creatures.map((each) => table.creature(each));
    for (const creature of creatures) {
      const combatant = combatantOf(table, creature);
      (combatant.arrival ?? combatant).hidden = input.hidden;
    }
    publish(table);
    publishTurn(table);
    return `${input.hidden ? 'Hide' : 'Reveal'} ${named(creatures)}`;
  }),
  /** What the players see a creature called, in a fight and out of one. Null identifies it. */
  'fight.alias': command({ creature: id, alias: name.nullable() }, (table, input) => {
    const creature = table.creature(input.creature);
    if (input.alias === null) delete creature.alias;
    else creature.alias = input.alias;
    if (table.state.fight) publish(table);
    return `${input.alias === null ? 'Identify' : 'Disguise'} ${creature.name}`;
  }),
  'fight.start': command({}, (table) => {
    startFight(table);
    return 'Start the fight';
  }),
  /** With `pastGroup`, the turns of the rest of the active creature's group pass too. */
  'fight.next': command({ pastGroup: z.boolean().default(false) }, (table, { pastGroup }) => {
    const fight = currentFight(table);
    if (!fight.started) refuse('Start the fight first.');
    const activeGroup = () => (fight.active === null ? undefined : fight.combatants[fight.active]?.group);
    const { round } = fight;
    const group = pastGroup && activeGroup();
    do nextTurn(table);
    while (group && activeGroup() === group && fight.round === round);
    return 'Next turn';
  }),
  'fight.end': command({}, (table) => {
    endFight(table);
    return 'End the fight';
  }),
  'fight.pause': command({}, (table) => {
    pauseFight(table);
    return 'Pause the fight';
  }),
  'fight.resume': command({ fight: id }, (table, input) => {
    resumeFight(table, input.fight);
    return 'Resume the fight';
  }),
  'fight.drop': command({ fight: id }, (table, input) => {
    dropPausedFight(table, input.fight);
    return 'End the paused fight';
  }),
};
