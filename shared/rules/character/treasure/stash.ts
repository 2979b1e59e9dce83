import { range } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Owned } from '../../../model/item';
import { MOST_STASHED } from '../../../model/spoils';
import { byReference, inFull } from '../../creature/gear';
import { isCounted, stackAmong } from '../gear/belongings';

export type Thing = Omit<Owned, 'id'>;

/** Adds to a like stack if there is one. */
export function stashItem(table: Table, { hand: _, stowed: __, ...given }: Thing): void {
  if (given.quantity > 1 && isCounted(given))
    return range(given.quantity).forEach(() => stashItem(table, { ...given, quantity: 1 }));
  const item = structuredClone(byReference(table.rules, { ...given, equipped: false, id: table.newId('i') }));
  const stash = (table.state.stash ??= []);
  if (stash.length >= MOST_STASHED) refuse('The stash can hold no more. Sell or hand out some of it first.');
  const stack = isCounted(given) ? undefined : stackAmong(table, stash, item);
  if (stack) stack.quantity = Math.min(100_000, stack.quantity + item.quantity);
  else stash.push(item);
}

export const stashed = ({ state }: Table, id: string): Owned =>
  state.stash?.find((each) => each.id === id) ?? refuse('That is no longer in the stash.');

/** Takes out so many, or all, and returns them in full. */
export function unstash(table: Table, id: string, most = Infinity): Owned {
  const held = stashed(table, id);
  const taken = { ...inFull(table.rules, table.snapshot(held)), quantity: Math.min(most, held.quantity) };
  if (taken.quantity < held.quantity) held.quantity -= taken.quantity;
  else table.state.stash?.splice(table.state.stash.indexOf(held), 1);
  return taken;
}
