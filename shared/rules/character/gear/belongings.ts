import { isEqual } from 'es-toolkit';
import { canEquip } from '../../../model/item-figures';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { rebuild } from '../building/rebuild';

const fillsBothHands = ({ weapon, hand }: Owned) => hand !== undefined || weapon?.use === 'two-handed';
const needsHand = ({ kind, armor }: Owned) => kind === 'shield' && armor?.class !== 'buckler';
const placeOf = ({ slot, kind, hand }: Owned) =>
  slot ?? (kind === 'armor' ? 'body' : kind === 'shield' ? 'shield' : hand === 'off' ? 'off hand' : undefined);

/** What is equipped and would have to come off for this item: there is room for two rings, and one of anything else. */
export function rivalsOf({ gear = [] }: Creature, item: Owned): Owned[] {
  const others = gear.filter((each) => each.equipped && each.id !== item.id);
  const place = placeOf(item);
  const samePlace = others.filter((each) => place && placeOf(each) === place);
  const sameHand = others.filter(
    (each) => (needsHand(item) && fillsBothHands(each)) || (needsHand(each) && fillsBothHands(item)),
  );
  return [...(place === 'ring' ? samePlace.slice(0, -1) : samePlace), ...sameHand];
}

/** Adds to a like stack if there is one. What can be worn or wielded is equipped where there is room for it. */
export function giveItem(table: Table, creature: Creature, given: Omit<Owned, 'id'>): void {
  const item = { ...given, id: table.newId('i') };
  const gear = (creature.gear ??= []);
  const single = canEquip(item) || item.charges !== undefined;
  const stack = single
    ? undefined
    : gear.find((each) => isEqual(table.snapshot(each), { ...item, id: each.id, quantity: each.quantity }));
  if (gear.length >= 1000) refuse(`${creature.name} can own no more things.`);
  if (stack) stack.quantity = Math.min(100_000, stack.quantity + item.quantity);
  else gear.push({ ...item, equipped: item.equipped && canEquip(item) && rivalsOf(creature, item).length === 0 });
  rebuild(table, creature);
}

export function takeItem(table: Table, creature: Creature, item: Owned, quantity: number): void {
  if (quantity < item.quantity) item.quantity -= quantity;
  else creature.gear = creature.gear?.filter((each) => each.id !== item.id);
  rebuild(table, creature);
}
