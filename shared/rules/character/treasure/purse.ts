import { refuse } from '../../../engine/refusal';
import type { Creature } from '../../../model/creature';
import { rebuild } from '../building/rebuild';
import type { Table } from '../../../engine/table';
import { gold } from '../../../model/words';

/** Pays gold pieces from the party's purse. If it holds too little, the DM says where the rest comes from. */
export function pay(table: Table, goldPieces: number, what: string): void {
  const { state } = table;
  const price = Math.round(goldPieces * 100);
  if (state.purse < price) {
    const question = `The purse holds ${gold(state.purse)}, short of ${gold(price)} for the ${what}.`;
    if (
      table.choose(null, question, { elsewhere: 'Someone else pays', debt: 'The party goes into debt' }) === 'elsewhere'
    )
      return;
  }
  state.purse -= price;
  table.log?.('plain', `The party pays ${gold(price)} for the ${what}, which leaves ${gold(state.purse)}.`);
}

export function payFromOwn(table: Table, creature: Creature, copper: number): void {
  const { coins = 0 } = creature;
  if (coins < copper) refuse(`${creature.name} has ${gold(coins)}, short of ${gold(copper)}.`);
  creature.coins = coins - copper;
  rebuild(table, creature);
}
