import { memoize } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import { joined, stack, term } from '../../../engine/stacking';
import { diceText, splitDice, type Dice } from '../../../formula/evaluate';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Attack, Blow } from '../../../model/sheet';
import { extentOf } from '../../../model/movement';
import { presentExtent } from '../../creature/statistics/movement';
import { defaultAttack } from '../../../model/defaults';
import {
  attackAbility,
  gripOf,
  launcherOf,
  reachTimes,
  weaponFigures,
  type WeaponFigures,
} from '../../../model/tables/weapons';
import { bySize, strengthDamage, type Ability, type Grip } from '../../../model/vocabulary';
import { abilityTerm, baseAttackBonus, nonZero, cached, SIZE_MODIFIERS } from '../../creature/statistics/numbers';
import type { Situation } from '../../points/statistics';
import type { Stats } from '../../creature/statistics/stats';
import { resized } from '../../../model/tables/sized-dice';
import { weaponIds } from '../../../model/weapon-ids';
import { featuresOfWeapon, weaponIdsOf } from '../../creature/statistics/weapon-features';
import { unarmedDice } from '../../points/attacks';
import { weaponHandled, type Handling } from '../../points/weapons';

/** A blow taken apart and put together again for the creature as it stands, short of the situation's modifiers. */
export interface ReadyBlow extends Omit<Handling, 'creature' | 'stats'> {
  /** What tells its weapon from the creature's others. */
  id: string;
  /** The attack's index on the sheet. */
  index: number;
  /** How much of the Strength bonus its damage holds. */
  strength: number;
  /** As it is held, which may be in both hands. */
  grip: Grip;
  toHit: Term[];
  dice: Dice[];
  toDamage: Term[];
  /** The tags that hold for any use of it, such as `melee`. */
  situation: Situation;
}

/** Those that a modifier may ask for. */
const TRAITS_AS_TAGS = ['unarmed', 'bow', 'reach', 'double'] as const;

/**
 * Two hands add half as much Strength again, unless the printed bonus is too small for that, as with a double weapon.
 * A lesser hand's damage holds half of it, unless the printed bonus is large enough to hold it all.
 */
function usualShare(attack: Attack, lesser: boolean, modifier: number, printed: number): number {
  if (attack.range !== 'melee' || attack.touch) return 0;
  if (lesser && printed - attack.enhancement < modifier) return 0.5;
  return gripOf(attack) === 'two-handed' && printed >= strengthDamage(modifier, 1.5) ? 1.5 : 1;
}

function abilityBehind(stats: Stats, attack: Attack, scores: Pick<Stats, 'modifier'>): Ability {
  const str = stats.sheet.abilities.str === null ? null : scores.modifier('str');
  return attackAbility(attack, str, scores.modifier('dex'), stats.hasFlag('aims-with-dexterity'));
}

/** The ability that an attack's printed bonus holds. */
export const printedAbility = (stats: Stats, attack: Attack): Ability => abilityBehind(stats, attack, stats.printed);

/** A sheet of totals may leave out the feats that help, so only the weapons of one that was built are slow. */
function isSlowToReady({ sheet }: Stats, { properties }: Attack, { traits }: WeaponFigures): boolean {
  if (!sheet.parts) return false;
  if (properties.includes('thrown')) return !traits.includes('free draw');
  return traits.includes('reload') || traits.includes('slow reload');
}

/** What the features of the wielder and the weapon make of an attack. */
export function handled(stats: Stats, attack: Attack, features = featuresOfWeapon(stats, attack)): Handling {
  const weapon = weaponFigures(attack.weapon);
  return stats.rules.pipe(weaponHandled, {
    creature: stats.creature,
    stats,
    attack,
    weapon,
    features,
    slow: isSlowToReady(stats, attack, weapon),
    extraBlow: false,
    trainedThreat: false,
    magicThreat: false,
  });
}

/** For a stage of `weaponHandled`: the weapon counts as this too, such as `magic` or `good`. */
export function addProperty(handling: Handling, property: string): void {
  const { attack } = handling;
  if (!attack.properties.includes(property))
    handling.attack = { ...attack, properties: [...attack.properties, property] };
}

/** What a weapon's make adds to damage, and to attack rolls. */
function qualityOf({ enhancement, properties }: Attack): [Term, Term] {
  const magic = term(enhancement, 'Magic weapon', 'enhancement');
  return [magic, enhancement === 0 && properties.includes('masterwork') ? term(1, 'Masterwork', 'enhancement') : magic];
}

/** The part of a printed attack bonus that any weapon of this make would have. */
const knownBonus = (stats: Stats, attack: Attack, quality: Term): number =>
  stats.sheet.bab +
  stats.printed.modifier(printedAbility(stats, attack)) +
  bySize(SIZE_MODIFIERS, stats.sheet.size) +
  stack([quality, ...stats.printed.included('attack')]).total;

interface Given {
  /** It stands in for one of the sheet's. */
  attack?: Attack;
  /** Which weapon it is, if not the attack's own. */
  id?: string;
  /** The part of Strength to use in place of the printed one. */
  share?: number;
}

export function readyBlow(stats: Stats, blow: Blow, given: Given = {}): ReadyBlow {
  const { sheet } = stats;
  const listed = given.attack ?? sheet.attacks[blow.attack] ?? refuse(`${stats.creature.name} has no such attack.`);
  const id = given.id ?? weaponIdsOf(stats.printed)[blow.attack] ?? '';
  const handling = handled(stats, listed, featuresOfWeapon(stats, listed, id));
  const { attack, weapon } = handling;
  const grip = gripOf(attack);
  const [enhancement, quality] = qualityOf(attack);
  // The printed figures hold an enhancement even while it does not work.
  const [printedEnhancement, printedQuality] =
    attack.enhancement < listed.enhancement ? qualityOf(listed) : [enhancement, quality];
  const known = knownBonus(stats, attack, printedQuality);
  const damage = blow.damage ?? attack.damage;
  const { dice, fixed } = damage === null ? { dice: [], fixed: 0 } : splitDice(damage);
  const printedShare =
    blow.strength ??
    attack.strength ??
    usualShare(attack, attack.hand === 'off' || given.share === 0.5, stats.printed.modifier('str'), fixed);
  const strength = Math.min(given.share ?? printedShare, printedShare);
  const knownDamage =
    strengthDamage(stats.printed.modifier('str'), printedShare) +
    stack([printedEnhancement, ...stats.printed.included('damage')]).total;
  const tags = [
    attack.range,
    attack.natural ? 'natural' : 'manufactured',
    `with ${weapon.kind}`,
    grip,
    ...attack.properties,
  ];
  if (attack.touch) tags.push('touch');
  if (weapon.like) tags.push(`with ${weapon.like}`);
  if (attack.hand) tags.push('off hand');
  for (const trait of TRAITS_AS_TAGS) if (weapon.traits.includes(trait)) tags.push(trait);
  const situation: Situation = (tag) => tags.includes(tag);
  // A printed attack holds what features give with this weapon, and they add it again to each roll.
  const held = (stat: 'attack' | 'damage') => (blow.attack < 0 ? 0 : stats.printed.situational(stat, situation));
  // A thrown weapon goes back to its own size as it leaves the hand.
  const follows = stats.size !== sheet.size && !attack.touch && (attack.range === 'melee' || launcherOf(weapon));
  return {
    attack,
    index: blow.attack,
    strength,
    id,
    features: handling.features,
    slow: handling.slow,
    extraBlow: handling.extraBlow,
    trainedThreat: handling.trainedThreat,
    magicThreat: handling.magicThreat,
    weapon,
    grip,
    dice: dice.map((each, index) => (follows && index === 0 ? resized(each, sheet.size, stats.size) : each)),
    situation,
    toHit: nonZero(
      ...baseAttackBonus(stats).terms,
      abilityTerm(stats, abilityBehind(stats, attack, stats)),
      term(bySize(SIZE_MODIFIERS, stats.size), 'Size'),
      quality,
      term(attack.bonus - known - held('attack'), 'Feats and other'),
      term(blow.bonus - attack.bonus, 'In a full attack'),
    ),
    toDamage: nonZero(
      term(strengthDamage(stats.modifier('str'), strength), strength === 1 ? 'Strength' : `Strength × ${strength}`),
      enhancement,
      term(fixed - knownDamage - held('damage'), dice.length > 0 ? 'Feats and other' : 'Damage'),
    ),
  };
}

/** What a sheet would print for an attack, if it held nothing that the rules do not know of. */
export function plainAttackBonus(stats: Stats, listed: Attack): number {
  const { attack, situation } = readyBlow(stats, { attack: -1, bonus: listed.bonus }, { attack: listed });
  return knownBonus(stats, attack, qualityOf(attack)[1]) + stats.printed.situational('attack', situation);
}

/** In feet, or null for a missile. A reach weapon doubles its wielder's, and gives the tiny 5 feet. */
export function reachOf(stats: Stats, { attack, weapon }: ReadyBlow): number | null {
  if (attack.range === 'ranged' && attack.reach === undefined) return null;
  const { reach } = presentExtent(stats);
  const printed = extentOf(stats.sheet).reach;
  if (attack.reach !== undefined)
    return printed > 0 ? 5 * Math.round((attack.reach * reach) / printed / 5) : attack.reach + reach;
  const times = reachTimes(weapon);
  return times > 1 ? Math.max(5, times * reach) : reach;
}

export const singleBlows = cached((stats) =>
  stats.sheet.attacks.map(({ bonus }, attack) => readyBlow(stats, { attack, bonus })),
);

export const singleBlow = (stats: Stats, index: number): ReadyBlow =>
  singleBlows(stats)[index] ?? refuse(`${stats.creature.name} has no such attack.`);

/** A blow that is not on the sheet, and so has only the bonuses that every attack has. */
export function unlistedBlow(stats: Stats, given: Omit<Attack, 'bonus'>): ReadyBlow {
  const { sheet, printed } = stats;
  const attack = { ...given, bonus: sheet.bab + bySize(SIZE_MODIFIERS, sheet.size) + printed.declared('attack') };
  attack.bonus += printed.modifier(printedAbility(stats, attack));
  return readyBlow(stats, { attack: -1, bonus: attack.bonus }, { attack, id: weaponIds([attack])[0] });
}

const UNARMED_DICE: Dice = { count: 1, sides: 3 };

/** A blow with no weapon, from the sheet if it has one there. */
export const unarmedStrike = cached((stats): ReadyBlow => {
  const listed = singleBlows(stats).find(({ situation }) => situation('unarmed'));
  if (listed) return listed;
  const { size } = stats.sheet;
  const strength = stats.printed.modifier('str');
  const [dice = UNARMED_DICE] = stats.rules.list(unarmedDice, stats).flatMap(({ item }) => splitDice(item).dice);
  const damage = `${diceText(resized(dice, 'Medium', size))} + ${strength + stats.printed.declared('damage')}`;
  return unlistedBlow(stats, {
    ...defaultAttack(),
    name: 'Unarmed strike',
    weapon: { kind: 'unarmed strike' },
    damage,
    types: ['bludgeoning'],
    properties: ['nonlethal'],
  });
});

/** The same blow as a touch that deals no damage, such as a grab. */
export const asTouch = (blow: ReadyBlow, name: string): ReadyBlow => ({
  ...blow,
  attack: { ...blow.attack, name, touch: true, damage: null, riders: [], properties: [] },
  features: undefined,
  situation: (tag) => tag === 'touch' || tag === 'manoeuvre' || blow.situation(tag),
});

export const withTerm = (blow: ReadyBlow, added: Term): ReadyBlow => ({ ...blow, toHit: [...blow.toHit, added] });

/** Made once, since looking a fresh string up on every blow is slow. */
const figureKeys = memoize((index: number) => ({ attack: `attack:${index}`, damage: `damage:${index}` }));

export const attackBonus = (stats: Stats, blow: ReadyBlow, situation = blow.situation, extra: Term[] = []): Breakdown =>
  stats.total(
    figureKeys(blow.index).attack,
    stats.modifiers('attack', situation, joined(blow.toHit, extra), blow.features),
  );

export const damageBonus = (stats: Stats, blow: ReadyBlow, situation = blow.situation, extra: Term[] = []): Breakdown =>
  stats.total(
    figureKeys(blow.index).damage,
    stats.modifiers('damage', situation, joined(blow.toDamage, extra), blow.features),
  );
