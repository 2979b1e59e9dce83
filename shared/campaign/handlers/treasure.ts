import { groupBy, sumBy } from 'es-toolkit';
import { marketPrice, salePrice } from '../../content/items/making';
import { wealthOf } from '../../content/treasure/chapter';
import { gearOfFoes, hoardsOf, overcome } from '../../content/treasure/spoils';
import { foesText } from '../../model/challenge';
import { z } from '../../model/zod';
import { inFull } from '../../rules/creature/gear';
import { query } from '../handler';

export const treasureHandlers = {
  /** Each stack, with what it is worth and what it would sell for, in copper. */
  stash: query({}, ({ state, rules }) =>
    (state.stash ?? []).map((held) => {
      const item = inFull(rules, held);
      return { item, worth: Math.round(100 * marketPrice(item) * item.quantity), sale: salePrice(item, item.quantity) };
    }),
  ),
  /** What is still to be had from the last fight. With `all`, the foes who were still standing count too. */
  spoils: query({ all: z.boolean() }, ({ state: { spoils }, rules }, { all }) => {
    if (!spoils) return null;
    const foes = overcome(spoils, all);
    const { copper, things } = gearOfFoes(rules, spoils.looted ? [] : foes);
    const kinds = Object.entries(groupBy(foes, ({ name }) => `× ${name}`));
    return {
      foes: foesText(kinds.map(([kind, { length }]) => ({ name: kind.slice(2), count: length }))),
      standing: sumBy(spoils.foes, ({ beaten }) => Number(!beaten)),
      hoards: spoils.rolled ? [] : hoardsOf(foes),
      carried: things.length + Number(copper > 0),
    };
  }),
  wealth: query({}, (table) =>
    Object.fromEntries(table.state.party.map((id) => [id, wealthOf(table, table.creature(id))])),
  ),
};
