// The words that the sample traps are written in.
import type { Poison } from '../../model/affliction';
import type { TrapInput } from '../../model/trap';
import { poisons } from '../afflictions';

type Attack = NonNullable<TrapInput['attacks']>[number];
type Spell = NonNullable<TrapInput['spells']>[number];
export type Fields = Partial<TrapInput>;

/** Its Challenge Rating, its Search and Disable Device DCs, and its price. */
type Figures = [cr: number, search: number, disable: number, gold: number];

export const trap = (
  name: string,
  [cr, search, disable, gold]: Figures,
  trigger: string,
  reset: TrapInput['reset'],
  ...does: Fields[]
): TrapInput => Object.assign({ name, cr, search, disable, trigger, reset, cost: { gold } }, ...does);

const TYPES = { b: 'bludgeoning', p: 'piercing', s: 'slashing' } as const;

/** `damage` ends with the initial of its type, as in `1d6 p`. */
export function blow(
  range: Attack['range'],
  name: string,
  bonus: number,
  damage: string,
  more?: Partial<Attack>,
): Attack {
  const [dice = '', initial] = damage.split(' ');
  return { name, bonus, range, damage: dice || null, type: TYPES[initial as 'b'], ...more };
}

type Blow = [name: string, bonus: number, damage: string, more?: Partial<Attack>];
export const swings = (...attack: Blow): Fields => ({ attacks: [blow('melee', ...attack)] });
export const shoots = (...attack: Blow): Fields => ({ attacks: [blow('ranged', ...attack)] });

export const pit = (fall: number, reflex = 20): Fields => ({ fall, reflex });

/** Each spike is a dagger, with +1 damage for each 10 feet, up to +5. */
export const spikedPit = (fall: number, reflex = 20): Fields => ({
  ...pit(fall, reflex),
  ...swings('Spike', 10, `1d4+${Math.min(5, fall / 10)} p`, { count: '1d4', threat: 19 }),
});

export const crushes = (amount: string, delay?: number): Fields => ({
  damage: { amount, type: 'bludgeoning' },
  ...(delay && { delay }),
});

/** With the figures that the trap gives it, where they are not the poison's usual ones. */
export const venom = (name: string, more?: Partial<Poison>): Fields => ({
  poison: { ...(poisons.find((each) => each.name === name) as Poison), ...more },
});

export const twoSquares = { reach: 'the first creature in each of two adjacent squares' };
export const allInTwo = { reach: 'everyone in two adjacent squares' };
export const tenFeet = { reach: 'everyone in a 10-foot square' };
export const gas = (name: string, delay: number): Fields => ({ ...venom(name), ...tenFeet, gas: true, delay });

export const lock = { bypass: 'a lock (Open Lock DC 30)' };
export const hiddenSwitch = { bypass: 'a hidden switch (Search DC 25)' };
export const hiddenLock = { bypass: 'a hidden lock (Search DC 25, Open Lock DC 30)' };

export const cast = (name: string, casterLevel: number, dc?: number, more?: Partial<Spell>): Spell => ({
  name,
  casterLevel,
  ...(dc && { dc }),
  ...more,
});

/** Finding and disarming a magic trap have the same DC. */
export const device = (
  [cr, dc, gold, xp]: [cr: number, dc: number, gold: number, xp: number],
  trigger: string,
  spell: Spell,
  more: Fields = {},
): TrapInput =>
  trap(
    `${spell.name} trap`,
    [cr, dc, dc, gold],
    trigger,
    'automatic',
    { kind: 'magic device', spells: [spell], cost: { gold, xp } },
    more,
  );

/** Its price is that of hiring its caster. */
export const ward = (
  name: string,
  [cr, dc, gold]: [cr: number, dc: number, gold: number],
  spell: Spell,
  more: Fields = {},
) => trap(name, [cr, dc, dc, gold], 'spell', 'none', { kind: 'spell', spells: [spell] }, more);
