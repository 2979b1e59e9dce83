import type { FeatureSet } from '../../engine/feature-set';
import { pipeline } from '../../engine/points';
import type { Attack } from '../../model/sheet';
import type { WeaponFigures } from '../../model/tables/weapons';
import type { StatsContext } from './statistics';
import type { Owned } from '../../model/item';

/** One attack in its wielder's hands, whoever the target is. */
export interface Handling extends StatsContext {
  /** A stage puts a changed copy in its place. */
  attack: Attack;
  weapon: WeaponFigures;
  /** The weapon's own, and those of the effects that are on it. */
  features: FeatureSet | undefined;
  /** It takes an action to draw or to load for each attack. */
  slow: boolean;
  /** A full attack with it has one more blow. */
  extraBlow: boolean;
  /** The wielder's training doubles its threat range. */
  trainedThreat: boolean;
  /** Magic doubles its threat range. The printed range of a weapon that was forged so may hold that already. */
  magicThreat: 'forged' | 'added' | false;
}

export const weaponHandled = pipeline<Handling>('weapon-handled', 'A weapon is taken in hand', {
  weapon: ({ features }) => features,
})('alter');

/** What it costs a creature to fight with more than one weapon. The penalties are for an off hand that is not light. */
export interface Coordination extends StatsContext {
  mainHandPenalty: number;
  offHandPenalty: number;
  offHandBlows: number;
  /** It is offered a full attack with two weapons even if none is marked as in the off hand. */
  pairsWeapons: boolean;
  secondaryPenalty: number;
}

export const weaponsCombined = pipeline<Coordination>('weapons-combined', 'Weapons are used together')('alter');

/** What a built character fights with, beside its fists and its gear. Dice are a Medium creature's, except for rocks. */
export interface Body extends StatsContext {
  /** `dice` are a Medium creature's. */
  natural: { kind: string; count: number; dice: string; traits?: Partial<Attack> }[];
  rocks: { dice: string; bothHands: boolean }[];
  /** Weapons that it makes for itself, and holds as it would gear. */
  held: Owned[];
}

export const bodyArmed = pipeline<Body>('body-armed', 'A character’s own weapons')('add');
