import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Creature } from '../../../model/creature';
import { ownedFields, type Owned } from '../../../model/item';
import { powerSchema } from '../../../model/power';
import { sheetSchema } from '../../../model/sheet';
import { gold, plural } from '../../../model/words';
import { count, id, name, z } from '../../../model/zod';
import { rebuild } from '../building/rebuild';
import { MOST_COMBATANTS } from '../../creature/selection';
import { activate, announcePower, inVersion, useLabel } from '../../resolution/powers/casting';
import { catalogueOf } from '../../resolution/powers/repertoire';
import { chooseTargets } from '../../resolution/powers/target-limit';
import { pay } from '../treasure/purse';
import { shareOut } from '../treasure/shares';
import { canEquip, titleOf } from '../../../model/item-figures';
import { isMelded } from '../../creature/forms';
import { overrule } from '../../fight/acting';
import { giveItem, rivalsOf, takeItem } from './belongings';
import { masterItem, spellIn } from './spell-items';

const ownedBy = (creature: Creature, item: string): Owned =>
  creature.gear?.find((each) => each.id === item) ?? refuse(`${creature.name} no longer has that.`);

const item = z.object(ownedFields);

export const gearCommands = {
  'gear.add': command(
    { creature: id, item, payer: z.enum(['purse', 'own']).optional(), cost: z.number().min(0).max(1e9).default(0) },
    (table, input) => {
      const creature = table.creature(input.creature);
      const title = titleOf(input.item);
      const copper = Math.round(input.cost * 100);
      if (input.payer === 'purse') pay(table, copper / 100, title.toLowerCase());
      if (input.payer === 'own') {
        const { coins = 0 } = creature;
        if (coins < copper) refuse(`${creature.name} has ${gold(coins)}, short of ${gold(copper)}.`);
        creature.coins = coins - copper;
      }
      giveItem(table, creature, input.item);
      return `Give ${creature.name} “${title}”`;
    },
  ),
  'gear.change': command({ creature: id, id, item }, (table, input) => {
    const creature = table.creature(input.creature);
    const { equipped } = ownedBy(creature, input.id);
    const changed = { ...input.item, id: input.id, equipped: input.item.equipped && canEquip(input.item) };
    for (const rival of changed.equipped ? rivalsOf(creature, changed) : []) {
      rival.equipped = false;
      table.log?.('plain', `${creature.name} puts away “${titleOf(rival)}” to make room.`);
    }
    creature.gear = creature.gear?.map((each) => (each.id === changed.id ? changed : each));
    rebuild(table, creature);
    return `${changed.equipped === equipped ? 'Change' : equipped ? 'Put away' : 'Equip'} “${titleOf(changed)}”`;
  }),
  /** With a `target` it changes hands. */
  'gear.remove': command({ creature: id, id, target: id.optional() }, (table, input) => {
    const creature = table.creature(input.creature);
    const owned = table.snapshot(ownedBy(creature, input.id));
    takeItem(table, creature, owned, Infinity);
    if (!input.target) return `Remove “${titleOf(owned)}”`;
    const target = table.creature(input.target);
    giveItem(table, target, { ...owned, equipped: false });
    return `Hand “${titleOf(owned)}” to ${target.name}`;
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
  /** Evenly, among the player characters who are alive and present. */
  'purse.share': command({ copper: z.int().min(1) }, (table, { copper }) => {
    const { party, purse } = table.state;
    if (copper > purse) refuse(`The purse holds only ${gold(purse)}.`);
    const members = party
      .map((id) => table.creature(id))
      .filter(({ role, life, absent }) => role === 'pc' && life !== 'dead' && !absent);
    if (members.length === 0) refuse('No character is here to take a share.');
    shareOut(table, copper, members);
    return `Share out ${gold(copper)}`;
  }),
  /** `spell` is the place in a staff of the spell that is used. `power` takes the place of the item's own. */
  'gear.use': command(
    {
      creature: id,
      id,
      spell: count.default(0),
      power: powerSchema.optional(),
      targets: z.array(id).max(MOST_COMBATANTS),
      form: z.object({ name, sheet: sheetSchema }).optional(),
      switches: z.record(id, count).default({}),
    },
    (table, { form, switches, ...input }) => {
      const creature = table.creature(input.creature);
      const owned = ownedBy(creature, input.id);
      const spell = spellIn(table.snapshot(owned), input.spell);
      const cost = spell?.charges ?? 1;
      if (isMelded(creature))
        overrule(table, creature, `${creature.name}’s “${titleOf(owned)}” has melded into its form.`);
      const stock = (left: number) =>
        `${creature.name}’s “${titleOf(owned)}” has ${left ? plural(left, 'charge') : 'no charges'} left.`;
      if (owned.charges !== undefined && owned.charges < cost) refuse(stock(owned.charges));
      const wielder = owned.staff && table.stats(creature).sheet.spellcasting[0];
      const held =
        input.power ??
        catalogueOf(table.stats(creature)).itemPower(table.snapshot(owned), input.spell) ??
        refuse(`“${titleOf(owned)}” has nothing to use.`);
      const { power, targets } = chooseTargets(
        table,
        creature,
        inVersion(table, creature, held),
        input.targets,
        wielder,
      );
      announcePower(table, creature, power, targets);
      const mastered = masterItem(table, creature, owned, spell);
      if (!mastered) return `${creature.name} fails to use “${titleOf(owned)}”`;
      if (owned.charges !== undefined) table.log?.('plain', stock((owned.charges -= cost)));
      else if (owned.kind === 'potion' || owned.kind === 'scroll' || !spell) takeItem(table, creature, owned, 1);
      activate(table, creature, power, targets, { form, switches, ...mastered });
      return useLabel(power, targets);
    },
  ),
};
