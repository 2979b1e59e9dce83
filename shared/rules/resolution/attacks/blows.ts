import { memoize } from 'es-toolkit';
import type { FeatureSet } from '../../../engine/feature-set';
import { refuse } from '../../../engine/refusal';
import { joined, stack, term } from '../../../engine/stacking';
import { diceText, splitDice, type Dice } from '../../../formula/evaluate';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Attack, Blow } from '../../../model/sheet';
import { defaultAttack } from '../../../model/defaults';
import { weaponFigures, launcherOf, type WeaponFigures } from '../../../model/tables/weapons';
import { bySize, strengthDamage, type Grip } from '../../../model/vocabulary';
import { abilityTerm, baseAttackBonus, nonZero, cached, SIZE_MODIFIERS } from '../../creature/statistics/numbers';
import type { Situation } from '../../points/statistics';
import type { Stats } from '../../creature/statistics/stats';
import { unarmedDice } from '../../points/attacks';
import { resized } from './sized-dice';
import { featureFrom } from '../../../model/feature-text';

/** A blow taken apart and put together again for the creature as it stands, short of the situation's modifiers. */
export interface ReadyBlow {
  attack: Attack;
  /** The attack's index on the sheet. */
  index: number;
  /** How much of the Strength bonus its damage holds. */
  strength: number;
  features: FeatureSet | undefined;
  weapon: WeaponFigures;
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

function gripOf({ natural, weapon, strength = 1 }: Attack, usual: Grip): Grip {
  if (natural) return 'light';
  return weapon.grip ?? (strength > 1 ? 'two-handed' : usual);
}

/** Two hands add half as much Strength again, unless the printed bonus is too small for that, as with a double weapon. */
function usualShare({ range, touch }: Attack, grip: Grip, modifier: number, printed: number): number {
  if (range !== 'melee' || touch) return 0;
  return grip === 'two-handed' && printed >= strengthDamage(modifier, 1.5) ? 1.5 : 1;
}

function featuresOf({ rules }: Stats, { features = [], properties }: Attack): FeatureSet | undefined {
  const all = [...features, ...properties.filter((word) => /^(improved grab|trip$)/.test(word)).map(featureFrom)];
  return all.length > 0 ? rules.featureSet(all) : undefined;
}

/** `attack` stands in for one of the sheet's. `share` is the part of Strength to use in place of the printed one. */
export function readyBlow(stats: Stats, blow: Blow, given: { attack?: Attack; share?: number } = {}): ReadyBlow {
  const { sheet } = stats;
  const attack = given.attack ?? sheet.attacks[blow.attack] ?? refuse(`${stats.creature.name} has no such attack.`);
  const weapon = weaponFigures(attack.weapon);
  const grip = gripOf(attack, weapon.grip);
  const graceful = grip === 'light' || weapon.traits.includes('finesse');
  const finesse = sheet.abilities.str === null || (graceful && stats.has('weapon finesse'));
  const nimble = finesse && stats.printed.modifier('dex') >= stats.printed.modifier('str');
  const ability = attack.ability ?? (attack.range === 'ranged' || nimble ? 'dex' : 'str');
  const enhancement = term(attack.enhancement, 'Magic weapon', 'enhancement');
  const quality =
    attack.enhancement === 0 && attack.properties.includes('masterwork')
      ? term(1, 'Masterwork', 'enhancement')
      : enhancement;
  const known =
    sheet.bab +
    stats.printed.modifier(ability) +
    bySize(SIZE_MODIFIERS, sheet.size) +
    stack([quality, ...stats.printed.included('attack')]).total;
  const damage = blow.damage ?? attack.damage;
  const { dice, fixed } = damage === null ? { dice: [], fixed: 0 } : splitDice(damage);
  const printedShare =
    blow.strength ?? attack.strength ?? usualShare(attack, grip, stats.printed.modifier('str'), fixed);
  const strength = Math.min(given.share ?? printedShare, printedShare);
  const knownDamage =
    strengthDamage(stats.printed.modifier('str'), printedShare) +
    stack([enhancement, ...stats.printed.included('damage')]).total;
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
    features: featuresOf(stats, attack),
    weapon,
    grip,
    dice: dice.map((each, index) => (follows && index === 0 ? resized(each, sheet.size, stats.size) : each)),
    situation,
    toHit: nonZero(
      ...baseAttackBonus(stats).terms,
      abilityTerm(stats, ability),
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

export const singleBlows = cached((stats) =>
  stats.sheet.attacks.map(({ bonus }, attack) => readyBlow(stats, { attack, bonus })),
);

export const singleBlow = (stats: Stats, index: number): ReadyBlow =>
  singleBlows(stats)[index] ?? refuse(`${stats.creature.name} has no such attack.`);

const UNARMED_DICE: Dice = { count: 1, sides: 3 };

/** A blow with no weapon, from the sheet if it has one there. */
export const unarmedStrike = cached((stats): ReadyBlow => {
  const listed = singleBlows(stats).find(({ situation }) => situation('unarmed'));
  if (listed) return listed;
  const { bab, size } = stats.sheet;
  const strength = stats.printed.modifier('str');
  const bonus = bab + strength + bySize(SIZE_MODIFIERS, size) + stats.printed.declared('attack');
  const [dice = UNARMED_DICE] = stats.rules.list(unarmedDice, stats).flatMap(({ item }) => splitDice(item).dice);
  const damage = `${diceText(resized(dice, 'Medium', size))} + ${strength + stats.printed.declared('damage')}`;
  const attack: Attack = {
    ...defaultAttack(),
    name: 'Unarmed strike',
    weapon: { kind: 'unarmed strike' },
    bonus,
    damage,
    ability: 'str',
    types: ['bludgeoning'],
    properties: ['nonlethal'],
  };
  return readyBlow(stats, { attack: -1, bonus }, { attack });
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
  stats.total(figureKeys(blow.index).attack, stats.modifiers('attack', situation, joined(blow.toHit, extra)));

export const damageBonus = (stats: Stats, blow: ReadyBlow, situation = blow.situation, extra: Term[] = []): Breakdown =>
  stats.total(figureKeys(blow.index).damage, stats.modifiers('damage', situation, joined(blow.toDamage, extra)));
