import { isEqual, range } from 'es-toolkit';
import { canEquip, isInUse } from '../../../model/item-figures';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { endEffect } from '../../creature/effects';
import { byReference } from '../../creature/gear';
import { removeNegativeLevels } from '../../creature/injury/negative-levels';
import { levelsWithheld } from '../../points/gear';
import { plural } from '../../../model/words';
import { rebuild } from '../building/rebuild';

const fillsBothHands = ({ kind, weapon, hand }: Owned) =>
  kind !== 'shield' && (hand !== undefined || weapon?.use === 'two-handed');
const floats = ({ features = [] }: Owned) =>
  features.some(({ parts = [] }) => parts.some((part) => part.kind === 'flag' && part.flag === 'shield-floats'));
const needsHand = (item: Owned) => item.kind === 'shield' && item.armor?.class !== 'buckler' && !floats(item);
const placeOf = ({ slot, kind, hand }: Owned) =>
  slot ?? (kind === 'armor' ? 'body' : kind === 'shield' ? 'shield' : hand === 'off' ? 'off hand' : undefined);

/** What is equipped and would have to come off for this item: there is room for two rings, and one of anything else. */
export function rivalsOf(table: Table, creature: Creature, item: Owned): Owned[] {
  const others = (creature.gear ?? []).filter((each) => each.equipped && each.id !== item.id);
  const place = placeOf(item);
  const samePlace = others.filter((each) => place && placeOf(each) === place);
  const sameHand = others.filter(
    (each) => (needsHand(item) && fillsBothHands(each)) || (needsHand(each) && fillsBothHands(item)),
  );
  if (place !== 'ring') return [...samePlace, ...sameHand];
  return samePlace.slice(0, table.stats(creature).hasFlag('wears-a-third-ring') ? -2 : -1);
}

const WITHHELD = 'an item that rejects its bearer';

function withholdLevels(table: Table, creature: Creature): void {
  const stats = table.stats(creature);
  const owed = table.rules.list(levelsWithheld, stats).reduce((sum, { item }) => sum + item(stats), 0);
  const held = table.snapshot(creature.negativeLevels).filter(({ source }) => source === WITHHELD);
  removeNegativeLevels(table, creature, ({ id }) => held.slice(owed).some((level) => level.id === id));
  if (owed <= held.length) return;
  const level = { source: WITHHELD, kind: 'fixed', dc: null, gainedAt: table.state.now } as const;
  creature.negativeLevels.push(...range(owed - held.length).map(() => ({ id: table.newId('n'), ...level })));
  table.log?.('harm', `${creature.name} has ${plural(owed, 'negative level')} from ${WITHHELD}.`);
  table.changed(creature);
}

/** Call after any change to what a creature owns or has in use. */
export function gearChanged(table: Table, creature: Creature): void {
  rebuild(table, creature);
  for (const { id, keptUpBy } of table.snapshot(creature.effects))
    if (keptUpBy && !creature.gear?.some((item) => item.id === keptUpBy.item && isInUse(item)))
      endEffect(table, creature, id);
  withholdLevels(table, creature);
}

/** Each keeps its own count of what is left in it. */
export const isCounted = ({ charges, rod, stores, activations }: Omit<Owned, 'id'>) =>
  charges !== undefined || !!rod || !!stores || !!activations?.some(({ uses }) => uses !== undefined);

export const stackAmong = (table: Table, held: Owned[], item: Owned): Owned | undefined =>
  held.find(
    (each) =>
      each.name === item.name &&
      isEqual(table.snapshot(each), { ...item, id: each.id, quantity: each.quantity, equipped: each.equipped }),
  );

/** Adds to a like stack if there is one. What can be worn or wielded is equipped where there is room for it. */
export function giveItem(table: Table, creature: Creature, given: Omit<Owned, 'id'>): Owned[] {
  if (given.quantity > 1 && isCounted(given))
    return range(given.quantity).flatMap(() => giveItem(table, creature, { ...given, quantity: 1 }));
  const item = structuredClone(byReference(table.rules, { ...given, id: table.newId('i') }));
  const gear = (creature.gear ??= []);
  const stack = canEquip(item) || isCounted(given) ? undefined : stackAmong(table, gear, item);
  if (gear.length >= 1000) refuse(`${creature.name} can own no more things.`);
  if (stack) stack.quantity = Math.min(100_000, stack.quantity + item.quantity);
  else
    gear.push({ ...item, equipped: item.equipped && canEquip(item) && rivalsOf(table, creature, item).length === 0 });
  gearChanged(table, creature);
  return [stack ?? (gear.at(-1) as Owned)];
}

export function takeItem(table: Table, creature: Creature, { id }: Pick<Owned, 'id'>, quantity: number): void {
  const item = creature.gear?.find((each) => each.id === id);
  if (item && quantity < item.quantity) item.quantity -= quantity;
  else creature.gear = creature.gear?.filter((each) => each.id !== id);
  gearChanged(table, creature);
}

export const ownedBy = (creature: Creature, item: string): Owned =>
  creature.gear?.find((each) => each.id === item) ?? refuse(`${creature.name} no longer has that.`);
