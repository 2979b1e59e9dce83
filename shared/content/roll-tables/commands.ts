import { groupBy, sumBy } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { encounterSchema, type Treasure } from '../../model/encounter';
import { isMet, isTreasure } from '../../model/holdings';
import { groundSchema, ownTableSchema, readTableSchema, type Holding } from '../../model/own-table';
import { count, id, z } from '../../model/zod';
import { takeTreasure } from '../../rules/character/treasure/loot';
import { encounterCommands } from '../../rules/fight/encounters/commands';
import { currentFight } from '../../rules/fight/order';
import { sight } from '../../rules/resolution/hazards/sighting';
import { findHoard } from '../treasure/commands';
import { copperIn, HIGHEST_LEVEL } from '../treasure/hoard';
import { draw } from './rolling';

/** Takes these out of the last roll, so that they are had only once. */
function claim(table: Table, wanted: (holding: Holding) => boolean): Holding[] {
  const { drawn } = table.state;
  const claimed = table.snapshot(drawn)?.holdings.filter(wanted) ?? [];
  if (drawn) drawn.holdings = drawn.holdings.filter((each) => !wanted(each));
  return claimed;
}

function purseOf(holdings: Holding[]): Treasure {
  const { coins = [], item: items = [] } = groupBy(holdings, ({ kind }) => kind);
  return {
    copper: sumBy(coins, ({ subject, amount }) => copperIn({ cp: 0, sp: 0, gp: 0, pp: 0, [subject]: amount })),
    items: items.map(({ subject, amount }) => subject.replace(/^\d*d\d\S*/, `${amount}`)).join('\n'),
  };
}

export const rollTableCommands = {
  'table.save': command({ id, ...ownTableSchema.shape }, (table, { id, ...value }) => {
    table.put('table', id, value);
    return `Edit “${value.name}”`;
  }),
  /** Rolls on the first table. The others are those that its rows can lead to. */
  'table.roll': command({ tables: z.array(readTableSchema).min(1) }, (table, { tables }) => {
    table.secret = true;
    table.state.drawn = draw(table, tables);
    return `Roll on “${table.state.drawn.name}”`;
  }),
  /** Sets the last roll's creatures on the table. With `ground`, the distance and who notices whom are rolled too. */
  'table.meet': command(
    {
      encounter: encounterSchema,
      ground: groundSchema.optional(),
      feet: count.optional(),
      awake: z.array(id).optional(),
      sneaking: z.boolean().default(false),
    },
    (table, { encounter, ground, ...how }) => {
      if (claim(table, isMet).length === 0) refuse('The last roll has no creatures left.');
      // What the creatures carry is won with the fight.
      const carried = purseOf(claim(table, ({ kind }) => kind === 'coins' || kind === 'item'));
      encounter.copper += carried.copper;
      encounter.items = `${encounter.items}\n${carried.items}`.trim();
      if (table.state.fight?.started) return encounterCommands['encounter.join'].run(table, encounter);
      const label = encounterCommands['encounter.start'].run(table, encounter);
      const { prepared } = currentFight(table);
      if (ground && prepared) prepared.notes = `${sight(table, { ground, ...how })}\n${prepared.notes}`.trim();
      return label;
    },
  ),
  /** Puts the last roll's treasure in the purse and the stash. */
  'table.take': command({}, (table) => {
    const found = claim(table, isTreasure);
    if (found.length === 0) refuse('The last roll has no treasure left.');
    // The players are told where treasure came from, and a table's name may give something away.
    const from = 'Found';
    delete table.state.latestFind;
    takeTreasure(table, purseOf(found), from);
    for (const { kind, amount } of found) if (kind === 'hoard') findHoard(table, from, Math.min(HIGHEST_LEVEL, amount));
    return 'Take the treasure';
  }),
};
