import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Creature } from '../../../model/creature';
import { ownedFields, type Owned } from '../../../model/item';
import { powerSchema } from '../../../model/power';
import { sheetSchema } from '../../../model/sheet';
import { gold } from '../../../model/words';
import { count, id, name, z } from '../../../model/zod';
import { rebuild } from '../building/rebuild';
import { MOST_COMBATANTS } from '../../creature/selection';
import { pay, payFromOwn } from '../treasure/purse';
import { shareOut } from '../treasure/shares';
import { stashItem } from '../treasure/stash';
import { purseDivided } from '../../points/treasure';
import type { Table } from '../../../engine/table';
import { canEquip, titleOf } from '../../../model/item-figures';
import { byReference, inFull } from '../../creature/gear';
import { overrule } from '../../fight/acting';
import { gearChanged, giveItem, ownedBy, rivalsOf, takeItem } from './belongings';
import { identifyItem } from './identifying';
import { don, useItem } from './using';

const item = z.object(ownedFields);

function objectToParting(table: Table, creature: Creature, owned: Owned): void {
  const { cursed, equipped } = inFull(table.rules, table.snapshot(owned));
  if (equipped && cursed?.freedBy)
    overrule(table, creature, `${creature.name} cannot be rid of “${titleOf(owned)}” without ${cursed.freedBy}.`);
}

export const gearCommands = {
  'gear.add': command(
    { creature: id, item, payer: z.enum(['purse', 'own']).optional(), cost: z.number().min(0).max(1e9).default(0) },
    (table, input) => {
      const creature = table.creature(input.creature);
      const title = titleOf(input.item);
      const copper = Math.round(input.cost * 100);
      if (input.payer === 'purse') pay(table, copper / 100, title.toLowerCase());
      if (input.payer === 'own') payFromOwn(table, creature, copper);
      for (const owned of giveItem(table, creature, input.item)) if (owned.equipped) don(table, creature, owned);
      return `Give ${creature.name} “${title}”`;
    },
  ),
  'gear.change': command({ creature: id, id, item }, (table, input) => {
    const creature = table.creature(input.creature);
    const { equipped } = ownedBy(creature, input.id);
    const changed = byReference(table.rules, {
      ...input.item,
      id: input.id,
      equipped: input.item.equipped && canEquip(input.item),
    });
    if (changed.equipped) delete changed.stowed;
    else objectToParting(table, creature, ownedBy(creature, input.id));
    for (const rival of changed.equipped ? rivalsOf(table, creature, changed) : []) {
      objectToParting(table, creature, rival);
      rival.equipped = false;
      table.log?.('plain', `${creature.name} puts away “${titleOf(rival)}” to make room.`);
    }
    creature.gear = creature.gear?.map((each) => (each.id === changed.id ? changed : each));
    gearChanged(table, creature);
    if (changed.equipped && !equipped) don(table, creature, ownedBy(creature, changed.id));
    return `${changed.equipped === equipped ? 'Change' : equipped ? 'Put away' : 'Equip'} “${titleOf(changed)}”`;
  }),
  /** With a `target` it changes hands, and the DM is asked how many of a stack do. */
  'gear.remove': command(
    { creature: id, id, target: id.optional(), quantity: count.min(1).optional() },
    (table, input) => {
      const creature = table.creature(input.creature);
      const target = input.target === undefined ? undefined : table.creature(input.target);
      const { stowed: _, ...owned } = inFull(table.rules, table.snapshot(ownedBy(creature, input.id)));
      const max = owned.quantity;
      const ask = () => table.number(creature, `How many of the ${max}?`, owned.ammunition ? max : 1, { min: 1, max });
      const quantity = Math.min(max, input.quantity ?? (target && max > 1 ? ask() : max));
      objectToParting(table, creature, owned);
      takeItem(table, creature, owned, quantity);
      if (!target) return `Remove “${titleOf(owned)}”`;
      giveItem(table, target, { ...owned, quantity, equipped: false });
      return `Hand “${titleOf(owned)}” to ${target.name}`;
    },
  ),
  'gear.stash': command({ creature: id, id }, (table, input) => {
    const creature = table.creature(input.creature);
    const owned = inFull(table.rules, table.snapshot(ownedBy(creature, input.id)));
    objectToParting(table, creature, owned);
    takeItem(table, creature, owned, owned.quantity);
    stashItem(table, owned);
    return `Stash “${titleOf(owned)}”`;
  }),
  'gear.identify': identifyItem,
  'gear.stowCoins': command({ creature: id, stowed: z.boolean() }, (table, input) => {
    const creature = table.creature(input.creature);
    creature.coinsStowed = input.stowed;
    rebuild(table, creature);
    return `${input.stowed ? 'Stow' : 'Carry'} ${creature.name}’s coins`;
  }),
  /** `copper` goes to the creature, or from it if negative. With `purse`, the party's purse is the other side. */
  'gear.coins': command(
    { creature: id, copper: z.int().min(-1e12).max(1e12), purse: z.boolean().default(false) },
    (table, { copper, purse, ...input }) => {
      const creature = table.creature(input.creature);
      const { coins = 0 } = creature;
      if (coins + copper < 0) refuse(`${creature.name} has only ${gold(coins)}.`);
      if (purse && copper > 0 && copper > table.state.purse) refuse(`The purse holds only ${gold(table.state.purse)}.`);
      creature.coins = coins + copper;
      rebuild(table, creature);
      if (purse) table.state.purse -= copper;
      const verb = purse
        ? copper < 0
          ? 'puts into the purse'
          : 'takes from the purse'
        : copper < 0
          ? 'spends'
          : 'gains';
      table.log?.('plain', `${creature.name} ${verb} ${gold(Math.abs(copper))}.`);
      return `Change ${creature.name}’s coins`;
    },
  ),
  /** Evenly, among the player characters who are alive and present. Without `copper` it is all, by the table's rules. */
  'purse.share': command({ copper: z.int().min(1).optional() }, (table, input) => {
    const { party, purse } = table.state;
    const { copper = purse } = input;
    if (copper <= 0) refuse('The purse is empty.');
    if (copper > purse) refuse(`The purse holds only ${gold(purse)}.`);
    const members = party
      .map((id) => table.creature(id))
      .filter(({ role, life, absent }) => role === 'pc' && life !== 'dead' && !absent);
    if (members.length === 0) refuse('No character is here to take a share.');
    const evenly = { table, creature: null, copper, members, shares: members.map(() => 1) };
    const agreed = input.copper ? evenly : table.rules.pipe(purseDivided, evenly);
    shareOut(table, agreed.copper, agreed.members, agreed.shares);
    return `Share out ${gold(agreed.copper)}`;
  }),
  /** `place` is which of the item's uses it is. */
  'gear.use': command(
    {
      creature: id,
      id,
      place: count.default(0),
      power: powerSchema.optional(),
      targets: z.array(id).max(MOST_COMBATANTS).default([]),
      form: z.object({ name, sheet: sheetSchema }).optional(),
      switches: z.record(id, count).default({}),
    },
    (table, input) => {
      const creature = table.creature(input.creature);
      return useItem(table, creature, ownedBy(creature, input.id), input);
    },
  ),
};
