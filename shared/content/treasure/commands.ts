import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { hoardSchema, type Hoard } from '../../model/ecology';
import { ownedFields, type Owned } from '../../model/item';
import { knownTitle, timesText, titleOf } from '../../model/item-figures';
import { MOST_STASHED } from '../../model/spoils';
import { gold, grouped, listed, plural } from '../../model/words';
import { count, id, name, z } from '../../model/zod';
import { giveItem } from '../../rules/character/gear/belongings';
import { identify } from '../../rules/character/gear/identifying';
import { gainTreasure, takeTreasure } from '../../rules/character/treasure/loot';
import { stashed, stashItem, unstash } from '../../rules/character/treasure/stash';
import { salePrice } from '../items/making';
import { copperIn, HIGHEST_LEVEL, rollHoard, STANDARD, worthOf } from './hoard';
import { asFound, gearOfFoes, hoardsOf, overcome } from './spoils';

/** Rolls a hoard into the purse and the stash. */
export function findHoard(table: Table, from: string, level: number, line: Hoard = STANDARD): void {
  const { coins, goods, items } = rollHoard(table, level, line);
  const things = [...goods, ...items.flatMap((each) => each.things)];
  const copper = copperIn(coins);
  const piles = Object.entries(coins).flatMap(([coin, count]) => (count > 0 ? `${grouped(count)} ${coin}` : []));
  const worth = copper + Math.round(100 * worthOf(things));
  table.log?.('plain', `The treasure of level ${level} ${worth > 0 ? `is worth ${gold(worth)}` : 'comes to nothing'}.`);
  gainTreasure(table, from, { copper, coins: listed(piles), things: things.map(asFound) });
}

const spoilsOf = ({ state }: Table) => state.spoils ?? refuse('No fight has left anything behind.');

const ids = z.array(id).min(1).max(MOST_STASHED);
const all = z.boolean().default(false);

const these = ([first, ...rest]: Owned[]) =>
  first && rest.length === 0 ? `“${titleOf(first)}”` : plural(rest.length + 1, 'thing');

export const treasureCommands = {
  'treasure.roll': command(
    { level: count.min(1).max(HIGHEST_LEVEL), line: hoardSchema.optional(), from: name.default('A hoard') },
    (table, { level, line, from }) => {
      delete table.state.latestFind;
      findHoard(table, from, level, line);
      return `Roll a treasure of level ${level}`;
    },
  ),
  /** `items` is text, with one thing to a line. */
  'treasure.take': command(
    {
      copper: z.int().min(0).max(1e12).default(0),
      items: z.string().max(10_000).default(''),
      from: name.default('Found'),
    },
    (table, { from, ...treasure }) => {
      if (treasure.copper === 0 && !/[^\s;]/.test(treasure.items)) refuse('Name something first.');
      delete table.state.latestFind;
      takeTreasure(table, treasure, from);
      return 'Add to the stash';
    },
  ),
  /** With `all`, the foes who were still standing count too. */
  'spoils.roll': command({ all }, (table, input) => {
    const spoils = spoilsOf(table);
    const hoards = hoardsOf(overcome(table.snapshot(spoils), input.all));
    if (spoils.rolled) refuse('Their treasure has been rolled already.');
    if (hoards.length === 0) refuse('Those foes keep no treasure.');
    spoils.rolled = true;
    for (const { level, line } of hoards) findHoard(table, spoils.from, level, line);
    return 'Roll the treasure';
  }),
  'spoils.loot': command({ all }, (table, input) => {
    const spoils = spoilsOf(table);
    const find = gearOfFoes(table.rules, overcome(table.snapshot(spoils), input.all));
    if (spoils.looted) refuse('Their gear has been taken already.');
    if (find.copper === 0 && find.things.length === 0) refuse('Those foes carried nothing.');
    spoils.looted = true;
    gainTreasure(table, spoils.from, find);
    return 'Take their gear';
  }),
  'spoils.leave': command({}, (table) => {
    spoilsOf(table);
    delete table.state.spoils;
    return 'Leave the spoils';
  }),
  'stash.add': command({ item: z.object(ownedFields) }, (table, { item }) => {
    stashItem(table, item);
    return `Stash “${titleOf(item)}”`;
  }),
  /** The DM is asked how many of a stack change hands. */
  'stash.give': command({ id, creature: id, quantity: count.min(1).optional() }, (table, input) => {
    const creature = table.creature(input.creature);
    const { quantity: max, ammunition } = stashed(table, input.id);
    const ask = () => table.number(creature, `How many of the ${max}?`, ammunition ? max : 1, { min: 1, max });
    const item = unstash(table, input.id, input.quantity ?? (max > 1 ? ask() : 1));
    giveItem(table, creature, item);
    table.log?.('plain', `${creature.name} takes ${timesText(`“${knownTitle(item)}”`, item.quantity)} from the stash.`);
    return `Hand “${titleOf(item)}” to ${creature.name}`;
  }),
  /** Without `quantity`, the whole of each stack. */
  'stash.sell': command({ ids, quantity: count.min(1).optional() }, (table, input) => {
    const sold = [...new Set(input.ids)].map((each) => unstash(table, each, input.quantity));
    for (const item of sold) {
      const copper = salePrice(item, item.quantity);
      table.state.purse += copper;
      table.log?.('plain', `${timesText(`“${knownTitle(item)}”`, item.quantity)} sells for ${gold(copper)}.`);
    }
    table.log?.('plain', `The purse now holds ${gold(table.state.purse)}.`);
    return `Sell ${these(sold)}`;
  }),
  'stash.drop': command({ ids }, (table, input) => {
    return `Throw away ${these([...new Set(input.ids)].map((each) => unstash(table, each)))}`;
  }),
  'stash.identify': command({ ids }, (table, input) => {
    const items = [...new Set(input.ids)].map((each) => stashed(table, each)).filter((each) => each.unidentified);
    if (items.length === 0) refuse('There is nothing there to identify.');
    identify(table, items);
    return `Identify ${these(items)}`;
  }),
};
