import type { Table } from '../../../engine/table';
import type { Treasure } from '../../../model/encounter';
import { knownTitle, timesText, titleOf } from '../../../model/item-figures';
import { gold } from '../../../model/words';
import { treasureTaken } from '../../points/gear';
import { itemWritten } from '../../points/treasure';
import { markMilestone } from '../../creature/milestones';
import { stashItem, type Thing } from './stash';

export interface Find {
  copper: number;
  /** The coins as they were found, such as “3,000 sp”. */
  coins?: string;
  things: readonly Thing[];
}

function tally(things: readonly Thing[], title: (thing: Thing) => string, counts = new Map<string, number>()) {
  for (const thing of things) counts.set(title(thing), (counts.get(title(thing)) ?? 0) + thing.quantity);
  return [...counts].map(([title, quantity]) => ({ title, quantity: Math.min(quantity, 1_000_000) }));
}

const listing = (counted: ReturnType<typeof tally>) => counted.map(({ title, quantity }) => timesText(title, quantity));

/** Coins go into the purse, and the rest into the stash. What the recap tells is only what the players know. */
export function gainTreasure(table: Table, from: string, { copper, coins = gold(copper), things }: Find): void {
  const { state } = table;
  if (copper === 0 && things.length === 0) return;
  state.purse += copper;
  for (const thing of things) stashItem(table, thing);
  const before = state.latestFind?.from === from ? state.latestFind : undefined;
  const counts = new Map(before?.things.map(({ title, quantity }) => [title, quantity]));
  state.latestFind = {
    at: state.now,
    from,
    copper: (before?.copper ?? 0) + copper,
    things: tally(things, knownTitle, counts),
  };
  const finds = [...(copper > 0 ? [coins] : []), ...listing(tally(things, knownTitle))];
  table.log?.('plain', `Treasure (${from}): ${finds.join('; ').replace(/\.$/, '')}.`);
  markMilestone(table, 'award');
  const secrets = things.filter(({ unidentified }) => unidentified);
  if (secrets.length > 0) table.log?.('cue', `Still unidentified: ${listing(tally(secrets, titleOf)).join('; ')}.`);
  table.rules.fire(treasureTaken, { table, creature: null, copper });
}

/** One thing to a line, or between semicolons. */
export const thingsWritten = (table: Table, lines: string): Thing[] =>
  lines
    .split(/[\n;]/)
    .map((line) => line.replace(/^\s*[-•*]\s/, '').trim())
    .filter(Boolean)
    .map((text) => table.rules.decide(itemWritten, { table, creature: null, text }));

export const takeTreasure = (table: Table, { copper, items }: Treasure, from: string): void =>
  gainTreasure(table, from, { copper, things: thingsWritten(table, items) });
