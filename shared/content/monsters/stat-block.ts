// What a built-in monster's entry is written in. `monster.ts` makes a sheet of it.
import type { Hoard } from '../../model/ecology';
import type { Feature } from '../../model/feature';
import type { Defenses, Modifier } from '../../model/modifier';
import type { Extent } from '../../model/movement';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { strengthDamage, type Ability, type alignments, type CreatureType, type Size } from '../../model/vocabulary';
import type { Blows } from './weapons';

export type MonsterSheet = Sheet;
export type Alignment = keyof typeof alignments;
/** `hide` and `scale` are medium armor, which an `armor` bonus so small would not be taken for. */
export type ArmorParts = Partial<
  Record<'natural' | 'armor' | 'hide' | 'scale' | 'shield' | 'deflection' | 'dodge' | 'insight' | 'luck', number>
>;
export type CastingClass =
  'Adept' | 'Bard' | 'Blackguard' | 'Cleric' | 'Druid' | 'Paladin' | 'Ranger' | 'Sorcerer' | 'Wizard';
type Score = number | null;
type Reduction = `${number}/${string}`;

/** A special attack or quality as one creature has it. */
export interface Special {
  feature?: Feature;
  powers: Power[];
}

/** A stat block's lines, in its order. Lists of words are separated by commas. */
export interface StatBlock extends Extent {
  /** What it looks like, how it lives and how it fights. Its abilities describe themselves. */
  description?: string;
  /** Clauses that the DM must apply, and that belong to none of its abilities. */
  leftToDm?: string[];
  /** Other names by which it is found, such as `Osyluth`. */
  aliases?: string[];
  cr: number;
  is: [Alignment, Size, CreatureType, ...subtypes: string[]];
  /** How many of its kind have that alignment, or that they have `any`. */
  aligned?: 'always' | 'usually' | 'often' | 'any';
  /** A fraction of a die is written `1/2d8`, and dice of two kinds `4d8+4d12+35`. */
  hd: [dice: string, hp: number];
  /** All of its Hit Dice are levels of this class. */
  class?: string;
  /** Those of its Hit Dice that are class levels. It has their features. */
  levels?: Record<string, number>;
  /** A race of the builder's, whose traits it has. */
  race?: string;
  init: number;
  /** `30`, `30, fly 60 (good)`, or `swim 60` for one with no land speed. */
  speed: number | string;
  /** A bare number as the last part is natural armour. */
  ac: [ac: number, touch: number, flatFooted: number, parts?: number | ArmorParts];
  maxDex?: number;
  /** In feet, by the name of a weapon whose reach is not the creature's. */
  reaches?: Record<string, number>;
  bab: [bab: number, grapple: number | null];
  /** Its full attacks, each a weapon or several used together. The first weapon makes its usual single attack. */
  attacks: (Blows | Blows[])[];
  /** Weapons that are in no full attack, such as a rake, or that do better in a single attack than in any. */
  alsoAttacks?: Blows[];
  saves: [fort: number, ref: number, will: number];
  /** Bonuses that its saves do not hold, each before what it is against: `4 poison; 2 spell, spell-like`. */
  saveBonuses?: string;
  /** Any other bonus that holds only in some situations. */
  bonuses?: Modifier[];
  scores: [str: Score, dex: Score, con: Score, int: Score, wis: Score, cha: Score];
  /** Totals, with those for a circumstance in brackets: `hide 4 (12 in tall grass), knowledge (arcana) 9, spot -1`. */
  skills?: string;
  /** Bonuses that its totals hold, each before its skills: `4 hide, spot; 8 climb`. None that depends on terrain. */
  racialSkills?: string;
  /** A feat that is taken twice is listed twice. */
  feats?: string;
  /** Those of its `feats` that its whole kind has. */
  bonusFeats?: string;
  languages?: string;
  /** Shared abilities and class features by name: `darkvision 90 ft., scent, improved grab (large), evasion`. */
  has?: string;
  /** The senses of its type that it does not have. */
  lacks?: string;
  /** `10/cold iron and good`, `5/silver or good`, `5/-`. */
  dr?: Reduction | Reduction[];
  /** `5/fire or acid`: what deals lethal damage. */
  regeneration?: Reduction;
  fastHealing?: number;
  sr?: number;
  resist?: Defenses['resistances'];
  immune?: string;
  vulnerable?: string;
  missChance?: number;
  specials?: (Special | Power)[];
  casterLevel?: number;
  /** Spell-like abilities, each with its DC if it has one, and after `@` a caster level of its own: `darkness, sleep 14 @6`. */
  atWill?: string;
  /** The same, by their uses a day. */
  daily?: Record<number, string>;
  /** The same, once an hour. */
  hourly?: string;
  /** The same, by the days between two uses. */
  everyDays?: Record<number, string>;
  /** The ability that the DCs of all those rest on, if it is not Charisma. */
  keyAbility?: Ability;
  /** Slots by spell level, then each level's spells, with how many times each is prepared if more than once. */
  casts?: [className: CastingClass, slots: number[], ...spells: string[]];
  /** The caster level of those spells, if it is not `casterLevel`. */
  castsAt?: number;
  organization?: string;
  /** Multiples of the standard coins, goods and items. A word stands for all three. */
  treasure?: 'none' | 'standard' | 'double' | 'triple' | Hoard;
  /** `5-8 Large; 9-12 Huge; 13+ Gargantuan`, with or in place of `class`. Absent: it does not advance. */
  advancement?: string;
  /** Its level adjustment. Absent: it is not fit to be a character. */
  la?: number;
  /** The level adjustment is that of a cohort. */
  cohort?: true;
  favoredClass?: string;
  /** Its race's, where the printed scores do not come from 10s and 11s. */
  adjustments?: Partial<Record<Ability, number>>;
}

export const withBonus = (dice: string, bonus: number): string =>
  bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;

export const fixedPart = (damage: string): number => Number(/[+-]\d+$/.exec(damage)?.[0] ?? 0);

export const hitDiceLine = (count: number, sides: number, bonus: number): StatBlock['hd'] => [
  withBonus(`${count}d${sides}`, bonus),
  Math.max(1, Math.floor((count * (sides + 1)) / 2) + bonus),
];

/** The rulebook's share of Strength for a blow, unless the printed damage plainly holds another. */
export function strengthShare({ traits, damage, twoHanded }: Blows, routine: Blows[], strength: number): number {
  if (traits.strength !== undefined) return traits.strength;
  if (traits.touch || damage === null) return 0;
  const [first] = routine;
  const sole = traits.natural && routine.length === 1 && first?.bonuses.length === 1;
  const secondary = first?.damage !== damage || first.traits.name !== traits.name;
  const usual = traits.range === 'ranged' ? 0 : secondary ? 0.5 : twoHanded || sole ? 1.5 : 1;
  const printed = fixedPart(damage) - (traits.enhancement ?? 0);
  const holds = (share: number) => strengthDamage(strength, share) === printed;
  return [usual, 1, 1.5, 0.5].find(holds) ?? usual;
}
