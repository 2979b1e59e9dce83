import { featuresFrom } from '../../model/feature-text';
import type { Power } from '../../model/power';
import type { Attack } from '../../model/sheet';
import type { DamageType, Size } from '../../model/vocabulary';
import type { Special } from './stat-block';

export type AttackTraits = Partial<Omit<Attack, 'bonus' | 'damage' | 'riders'>>;

/** One weapon's part in a full attack, such as “2 claws +9 (1d6+6)” or “greataxe +9/+4 (3d6+6)”. */
export interface Blows {
  traits: AttackTraits & { name: string };
  bonuses: number[];
  damage: string | null;
  riders: Power[];
  twoHanded: boolean;
}

/** A power rides on each hit. An ability's powers do too, and its rules take part only in this weapon's blows. */
type Detail = Power | Special | AttackTraits;

const ridersIn = (detail: Detail): Power[] => ('key' in detail ? [detail] : 'powers' in detail ? detail.powers : []);

function withDetail(traits: Blows['traits'], detail: Detail): Blows['traits'] {
  if ('key' in detail) return traits;
  const added: AttackTraits = 'powers' in detail ? { features: detail.feature && [detail.feature] } : detail;
  const { features = [], extra = [], ...plain } = added;
  return {
    ...traits,
    ...plain,
    ...(features.length > 0 && { features: [...(traits.features ?? []), ...features] }),
    ...(extra.length > 0 && { extra: [...(traits.extra ?? []), ...extra] }),
  };
}

/** Makes the word for a weapon that is not listed here. */
export const weapon =
  (name: string, types: DamageType[], usual: AttackTraits = {}, twoHanded = false) =>
  (bonus: number | number[], damage: string | null, ...details: Detail[]): Blows => ({
    traits: details.reduce<Blows['traits']>(withDetail, {
      name,
      weapon: { kind: name.toLowerCase() },
      types,
      ...usual,
    }),
    bonuses: [bonus].flat(),
    damage,
    riders: details.flatMap(ridersIn),
    twoHanded,
  });

export const natural = (name: string, ...types: DamageType[]) => weapon(name, types, { natural: true });
export const twoHanded = (name: string, types: DamageType[], usual?: AttackTraits) => weapon(name, types, usual, true);

export const bite = natural('Bite', 'bludgeoning', 'piercing', 'slashing');
export const claw = natural('Claw', 'piercing', 'slashing');
export const talon = natural('Talon', 'piercing', 'slashing');
export const gore = natural('Gore', 'piercing');
export const sting = natural('Sting', 'piercing');
export const slam = natural('Slam', 'bludgeoning');
export const hoof = natural('Hoof', 'bludgeoning');
export const tail = natural('Tail slap', 'bludgeoning');
export const tentacle = natural('Tentacle', 'bludgeoning');
export const wing = natural('Wing', 'bludgeoning');
export const rake = natural('Rake', 'piercing', 'slashing');
export const touch = weapon('Touch', ['untyped'], { natural: true, touch: true });
/** It passes through armour, and is aimed with Dexterity. */
export const incorporealTouch = weapon('Incorporeal touch', ['untyped'], {
  weapon: { kind: 'touch' },
  natural: true,
  touch: true,
  ability: 'dex',
});
export const ray = weapon('Ray', ['untyped'], { range: 'ranged', touch: true });

export const battleaxe = weapon('Battleaxe', ['slashing'], { multiplier: 3 });
export const club = weapon('Club', ['bludgeoning']);
export const dagger = weapon('Dagger', ['piercing', 'slashing'], { threat: 19 });
export const longsword = weapon('Longsword', ['slashing'], { threat: 19 });
export const morningstar = weapon('Morningstar', ['bludgeoning', 'piercing']);
export const rapier = weapon('Rapier', ['piercing'], { threat: 18 });
export const scimitar = weapon('Scimitar', ['slashing'], { threat: 18 });
export const shortSword = weapon('Short sword', ['piercing'], { threat: 19 });
export const trident = weapon('Trident', ['piercing']);
export const warhammer = weapon('Warhammer', ['bludgeoning'], { multiplier: 3 });
export const falchion = twoHanded('Falchion', ['slashing'], { threat: 18 });
export const glaive = twoHanded('Glaive', ['slashing'], { multiplier: 3 });
export const greataxe = twoHanded('Greataxe', ['slashing'], { multiplier: 3 });
export const greatclub = twoHanded('Greatclub', ['bludgeoning']);
export const greatsword = twoHanded('Greatsword', ['slashing'], { threat: 19 });
export const spear = twoHanded('Spear', ['piercing'], { multiplier: 3 });

export const crossbow = weapon('Light crossbow', ['piercing'], { range: 'ranged', threat: 19, strength: 0 });
export const javelin = weapon('Javelin', ['piercing'], { range: 'ranged', strength: 1 });
export const longbow = weapon('Longbow', ['piercing'], { range: 'ranged', multiplier: 3 });
export const shortbow = weapon('Shortbow', ['piercing'], { range: 'ranged', multiplier: 3 });
export const rock = weapon('Rock', ['bludgeoning'], { range: 'ranged', strength: 1 });
export const sling = weapon('Sling', ['bludgeoning'], { range: 'ranged' });

export const times = (count: number, blows: Blows): Blows => ({
  ...blows,
  bonuses: Array.from({ length: count }, () => blows.bonuses).flat(),
});
export const two = (blows: Blows): Blows => times(2, blows);

/** Energy dice on top of the weapon's own. */
export const plus = (dice: string, type: DamageType): AttackTraits => ({ extra: [{ dice, type }] });

export const sneakAttack = (dice: string): AttackTraits => ({
  extra: [{ name: 'sneak attack', dice, precision: true }],
});

/** A swarm needs no attack roll. */
export const swarm = (damage: string, ...riders: Detail[]): Blows =>
  slam(0, damage, { name: 'Swarm', weapon: { kind: 'swarm' }, strength: 0 }, ...riders);

export const grab: AttackTraits = { features: featuresFrom('improved grab') };
/** Improved grab on foes up to a size. */
export const grabs = (largest: Size | 'any'): AttackTraits => ({
  features: featuresFrom(`improved grab (${largest.toLowerCase()})`),
});

export const trip: AttackTraits = { features: featuresFrom('trip') };
