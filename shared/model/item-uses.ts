// What is left of an item's uses. They are kept on the item, so they go with it to a new owner. Free of zod.
import type { Activation } from './activation';
import type { Effect } from './creature';
import type { Owned } from './item';
import type { Power } from './power';
import { DAY, formatSpan, HOUR, MINUTE, WEEK } from './time';
import { featureId } from './feature-text';
import { plural } from './words';

const periods = {
  round: 1,
  'ten minutes': 10 * MINUTE,
  hour: HOUR,
  day: DAY,
  'two days': 2 * DAY,
  week: WEEK,
  'two weeks': 2 * WEEK,
  month: 30 * DAY,
  lifetime: Infinity,
};
export type Period = keyof typeof periods;
export const periodNames = Object.keys(periods) as [Period];

/** So many uses in a period, counted under a key. */
export interface Allowance extends Pick<Activation, 'uses' | 'per'> {
  key: string;
}

/** One way of using an item that a creature owns. */
export interface ItemUse extends Omit<Activation, 'power'>, Allowance {
  /** The item's id, and this use's place among its uses. */
  item: string;
  place: number;
  /** The heading that it is listed under. */
  group: string;
  power: Power;
  /** Its place among the spells that have been cast into the item. */
  held?: number;
}

type Spell = NonNullable<Activation['spell']>;

function powerOf(item: Owned, activation: Activation, spellOf: (spell: Spell) => Power): Power {
  const {
    spell,
    power,
    name = power?.name ?? spell?.name ?? item.name,
    summary,
    action,
    wearerOnly,
    deed,
  } = activation;
  const own: Power = spell ? spellOf(spell) : (power ?? { key: featureId(name) || 'item', name, outcomes: [] });
  // Its maker paid for the spell's components.
  const { cost: _, ...free } = own;
  const isBare = !spell && !power;
  return {
    ...free,
    name,
    origin: item.kind === 'potion' ? 'potion' : (power?.origin ?? 'item'),
    casterLevel: spell?.casterLevel ?? power?.casterLevel ?? item.casterLevel ?? 1,
    ...((isBare || deed?.params?.many) && { targets: 'any' }),
    ...(item.kind === 'potion' && { action: undefined, castingTime: undefined }),
    ...(summary && { summary }),
    ...(action && { action, castingTime: undefined }),
    ...(wearerOnly && { aim: 'self' }),
  };
}

/** Every way of using an item: a staff's spells, its one spell, its activations, and the spells that it holds. */
export function usesOf(item: Owned, spellOf: (spell: Spell) => Power): ItemUse[] {
  const { id, name, kind, spell, staff, activations = [], held = [], stores } = item;
  const isSpent = kind === 'potion' || kind === 'scroll';
  const all: (Activation & { held?: number })[] = [
    ...(staff?.spells.map(({ charges, ...each }) => ({
      spell: { ...each, casterLevel: staff.casterLevel },
      charges,
    })) ?? []),
    ...(spell
      ? [{ name, spell, ...(isSpent ? { consumes: true } : item.charges !== undefined && { charges: 1 }) }]
      : []),
    ...activations,
    ...(stores?.release ? [] : held.map((each, place) => ({ spell: each, held: place }))),
  ];
  const isAlone = all.length === 1 && !staff && !item.weapon && !item.armor;
  return all.map((activation, place) => {
    const power = powerOf(item, activation, spellOf);
    const key = activation.pool ?? (featureId(power.name) || 'use');
    return {
      ...activation,
      item: id,
      place,
      key,
      group: isAlone ? 'Items' : name,
      power: isAlone ? { ...power, name } : power,
    };
  });
}

type Counted = Pick<Owned, 'spent'>;

function running({ spent }: Counted, key: string, now: number) {
  const tally = spent?.[key];
  return tally && now < (tally.until ?? Infinity) ? tally : undefined;
}

export const timesUsed = (item: Counted, key: string, now: number): number => running(item, key, now)?.count ?? 0;

export const itemUsesLeft = (item: Counted, { key, uses = Infinity }: Allowance, now: number): number =>
  Math.max(0, uses - timesUsed(item, key, now));

/** The period starts with the first use. A negative count gives uses back. */
export function markUsed(item: Counted, { key, per = 'day' }: Allowance, now: number, count = 1): void {
  const length = periods[per];
  const fresh = { ...(length < Infinity && { until: now + length }), ...(length <= DAY && { daily: true }) };
  const total = Math.max(0, timesUsed(item, key, now) + count);
  item.spent = { ...item.spent, [key]: { ...(running(item, key, now) ?? fresh), count: total } };
}

/** A night's rest starts a new day, even if fewer than 24 hours have gone by. Returns whether anything came back. */
export function refillDaily(item: Counted): boolean {
  const tallies = Object.entries(item.spent ?? {});
  const kept = tallies.filter(([, { daily }]) => !daily);
  if (kept.length === tallies.length) return false;
  if (kept.length > 0) item.spent = Object.fromEntries(kept);
  else delete item.spent;
  return true;
}

export const ROD_USES: Allowance = { key: 'rod', uses: 3 };

export const isKeptUpBy = ({ keptUpBy }: Effect, item: string, key?: string): boolean =>
  keptUpBy?.item === item && (key === undefined || keptUpBy.key === key);

function leftOfAllowance(use: ItemUse, owned: Owned, now: number): string {
  const { uses = 0, per = 'day', sustained, takes = 1, key } = use;
  const left = itemUsesLeft(owned, use, now);
  if (per === 'lifetime') return `×${left}`;
  const until = running(owned, key, now)?.until;
  if (left === 0 && per !== 'day' && until !== undefined) return `in ${formatSpan(until - now)}`;
  if (sustained) return uses > 100 ? `${formatSpan(left)} left` : `${left} of ${uses} rounds`;
  return `${takes > 1 ? `takes ${takes}, ` : ''}${left} of ${uses}${per === 'day' ? '' : ` per ${per}`}`;
}

/** What is left of a use, in a word or two, and whether that is too little. */
export function stateOfUse(use: ItemUse, owned: Owned, effects: readonly Effect[], now: number) {
  const on = use.sustained && effects.find((effect) => isKeptUpBy(effect, owned.id, use.key));
  if (on) return { left: on.ends ? `on, ${formatSpan(Math.max(1, on.ends.at - now))} left` : 'on', spent: false };
  const { charges, quantity, magic } = owned;
  if (use.charges && charges !== undefined) {
    const isOnly = use.charges === 1 && !owned.staff;
    return {
      left: isOnly ? plural(charges, 'charge') : `takes ${use.charges} of ${charges}`,
      spent: use.charges > charges,
    };
  }
  if (use.consumes) return { left: `${magic ? `${magic} ` : ''}×${quantity}`, spent: false };
  if (use.held !== undefined) return { left: 'stored', spent: false };
  if (use.uses === undefined) return { left: use.sustained ? 'off' : 'at will', spent: false };
  return { left: leftOfAllowance(use, owned, now), spent: itemUsesLeft(owned, use, now) < (use.takes ?? 1) };
}
