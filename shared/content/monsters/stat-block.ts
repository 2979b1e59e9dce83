import { featuresFrom } from '../../model/feature-text';
import type { Defenses, Modifier } from '../../model/modifier';
import { unusualExtent, type Extent } from '../../model/movement';
import { readMovement } from '../../model/movement-text';
import type { Power, Spellcasting, SpellLike } from '../../model/power';
import type { Attack, Blow, Sheet, SheetInput } from '../../model/sheet';
import {
  abilityModifier,
  alignments,
  strengthDamage,
  type BonusType,
  type CreatureType,
  type Size,
} from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import type { Blows } from './weapons';

export interface Monster {
  name: string;
  summary: string;
  environment: string;
  sheet: MonsterSheet;
}

type AttackInput = NonNullable<SheetInput['attacks']>[number];

/** A sheet that spells out what advancement and templates work on. Every parsed sheet is one. */
export type MonsterSheet = Omit<SheetInput, Spelled | 'attacks'> &
  Pick<Sheet, Spelled> & { attacks: (AttackInput & Pick<Attack, 'riders'>)[] };
// prettier-ignore
type Spelled = 'size' | 'type' | 'subtypes' | 'alignment' | 'racialHitDice' | 'cr' | 'abilities' | 'ac' | 'touch' | 'flatFooted' | 'included'
  | 'fort' | 'ref' | 'will' | 'initiative' | 'bab' | 'speed' | 'routines' | 'feats' | 'features' | 'defenses' | 'powers';

export type Alignment = keyof typeof alignments;

const armorParts = {
  natural: 'natural armor',
  armor: 'armor',
  shield: 'shield',
  deflection: 'deflection',
  dodge: 'dodge',
  insight: 'insight',
} satisfies Record<string, BonusType>;
type ArmorParts = Partial<Record<keyof typeof armorParts, number>>;

const castingAbilities = { Cleric: 'wis', Sorcerer: 'cha', Wizard: 'int' } as const;

type Score = number | null;

/** A stat block's lines, in its order. Lists of words are separated by commas. */
export interface StatBlock extends Extent {
  cr: number;
  is: [Alignment, Size, CreatureType, ...subtypes: string[]];
  /** A fraction of a die is written `1/2d8`. */
  hd: [dice: string, hp: number];
  /** Its Hit Dice are levels of this class. */
  class?: string;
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
  saves: [fort: number, ref: number, will: number];
  scores: [str: Score, dex: Score, con: Score, int: Score, wis: Score, cha: Score];
  senses?: [listen: number, spot: number];
  stealth?: [hide: number, moveSilently?: number];
  feats?: string;
  /** The one of its feats that its whole kind has. */
  bonusFeat?: string;
  /** Bonuses that its totals hold, each before its skills: `4 hide, spot; 8 climb`. None that depends on terrain. */
  racialSkills?: string;
  has?: string;
  /** `10/cold iron and good`, `5/silver or good`, `5/-`. */
  dr?: `${number}/${string}`;
  /** `5/fire or acid`: what deals lethal damage. */
  regeneration?: `${number}/${string}`;
  fastHealing?: number;
  sr?: number;
  resist?: Defenses['resistances'];
  immune?: string;
  vulnerable?: string;
  missChance?: number;
  powers?: Power[];
  casterLevel?: number;
  /** Spell-like abilities, each with its DC if it has one: `darkness, sleep 14`. */
  atWill?: string;
  /** The same, by their uses a day. */
  daily?: Record<number, string>;
  /** Slots by spell level, then each level's spells, with how many times each is prepared if more than once. */
  casts?: [className: keyof typeof castingAbilities, slots: number[], ...spells: string[]];
  notes?: string;
}

const list = (words = ''): string[] => (words ? words.split(', ') : []);

const withoutBlanks = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

export const withBonus = (dice: string, bonus: number): string =>
  bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;
export const fixedPart = (damage: string): number => Number(/[+-]\d+$/.exec(damage)?.[0] ?? 0);

export const hitDiceLine = (count: number, sides: number, bonus: number): StatBlock['hd'] => [
  withBonus(`${count}d${sides}`, bonus),
  Math.max(1, Math.floor((count * (sides + 1)) / 2) + bonus),
];

/** The spells of a list, each with the number after its name. */
const numbered = (spells?: string) =>
  list(spells).map((entry) => {
    const [name = '', number] = entry.split(/ (?=\d+$)/);
    return { name: sentenceCase(name), number: number === undefined ? undefined : Number(number) };
  });

const spellcasting = ([className, slots, ...levels]: NonNullable<StatBlock['casts']>): Spellcasting => ({
  className,
  ability: castingAbilities[className],
  slots,
  spells: levels.flatMap((spells, level) =>
    numbered(spells).map(({ name, number = 1 }) => ({
      name,
      level,
      ...(className !== 'Sorcerer' && { prepared: number }),
    })),
  ),
});

const spellLike = (spells?: string, uses?: number): SpellLike[] =>
  numbered(spells).map(({ name, number }) => withoutBlanks({ name, dc: number, uses }));

function reductionOf(text: string): NonNullable<Defenses['regeneration']> {
  const [amount, bypass = '-'] = text.split('/');
  return {
    amount: Number(amount),
    bypass: bypass === '-' ? [] : bypass.split(' or ').map((all) => all.split(' and ')),
  };
}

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

/** Each weapon once, at its best, and the routines that use them. */
function armament(block: StatBlock): Pick<MonsterSheet, 'attacks' | 'routines'> {
  const strength = abilityModifier(block.scores[0]);
  const attacks: MonsterSheet['attacks'] = [];
  const routines = block.attacks.map((entry) =>
    [entry].flat().flatMap((blows, _, routine): Blow[] => {
      const { traits, bonuses, damage, riders } = blows;
      const share = strengthShare(blows, routine, strength);
      const single = {
        ...traits,
        bonus: Math.max(...bonuses),
        damage,
        strength: share,
        riders,
        ...withoutBlanks({ reach: block.reaches?.[traits.name] }),
      };
      let attack = attacks.findIndex(({ name }) => name === traits.name);
      if (attack < 0) attack = attacks.push(single) - 1;
      else if (single.bonus > (attacks[attack]?.bonus ?? 0)) attacks[attack] = single;
      return bonuses.map((bonus) => ({ attack, bonus, strength: share, ...(damage !== null && { damage }) }));
    }),
  );
  return { attacks, routines };
}

function armor(parts: number | ArmorParts = {}): Modifier[] {
  return Object.entries(typeof parts === 'number' ? { natural: parts } : parts).map(([part, amount]) => {
    const type = armorParts[part as keyof ArmorParts];
    return { stat: 'ac', type, amount, label: sentenceCase(type) };
  });
}

function racialTraits({ racialSkills = '', bonusFeat }: StatBlock): Pick<Sheet, 'racial'> {
  if (!racialSkills && !bonusFeat) return {};
  const skills = Array.from(racialSkills.matchAll(/(\d+) ([^;]+)/g)).flatMap(([, amount, names]) =>
    list(names).map((skill) => [skill, Number(amount)] as const),
  );
  return { racial: { skills: Object.fromEntries(skills), feats: list(bonusFeat) } };
}

const seesInTheDark = /Aberration|Construct|Dragon|Elemental|Magical Beast|Monstrous|Outsider|Undead|Vermin/;
const seesInDimLight = /Animal|Construct|Dragon|Fey|Magical Beast|Plant/;

export function monster(name: string, environment: string, summary: string, block: StatBlock): Monster {
  const [alignment, size, type, ...subtypes] = block.is;
  const [dice, hp] = block.hd;
  const [, count, parts = 1, die] = /^(\d+)(?:\/(\d+))?(d.*)$/.exec(dice) ?? [];
  const hitDice = Number(count) / Number(parts);
  const [str, dex, con, int, wis, cha] = block.scores;
  const [listen, spot] = block.senses ?? [];
  const [hide, moveSilently] = block.stealth ?? [];
  const sheet: MonsterSheet = {
    size,
    type,
    subtypes,
    alignment: alignments[alignment],
    cr: block.cr,
    classes: block.class ? [{ name: block.class, level: hitDice }] : [],
    racialHitDice: block.class ? 0 : hitDice,
    abilities: { str, dex, con, int, wis, cha },
    hp,
    hpDice: hitDice < 1 ? `max(1, floor(1${die?.replace(/^d\d+/, `$& / ${parts}`)}))` : dice,
    ac: block.ac[0],
    touch: block.ac[1],
    flatFooted: block.ac[2],
    ...withoutBlanks({ maxDex: block.maxDex }),
    included: armor(block.ac[3]),
    fort: block.saves[0],
    ref: block.saves[1],
    will: block.saves[2],
    initiative: block.init,
    bab: block.bab[0],
    grapple: block.bab[1],
    speed: 0,
    ...readMovement(`${block.speed}`),
    ...unusualExtent({ size, type }, block),
    ...armament(block),
    feats: list(block.feats),
    ...racialTraits(block),
    skills: withoutBlanks({ listen, spot, hide, 'move silently': moveSilently }) as Record<string, number>,
    features: featuresFrom(
      ...list(block.has),
      ...(seesInTheDark.test(type) ? ['darkvision'] : []),
      ...(seesInDimLight.test(type) ? ['low-light vision'] : []),
    ),
    defenses: withoutBlanks({
      reduction: block.dr && [reductionOf(block.dr)],
      regeneration: block.regeneration && reductionOf(block.regeneration),
      fastHealing: block.fastHealing,
      spellResistance: block.sr,
      resistances: block.resist,
      immunities: block.immune === undefined ? undefined : list(block.immune),
      vulnerabilities: block.vulnerable === undefined ? undefined : list(block.vulnerable),
      missChance: block.missChance,
    }),
    powers: block.powers ?? [],
    spellLike: [
      ...spellLike(block.atWill),
      ...Object.entries(block.daily ?? {}).flatMap(([uses, spells]) => spellLike(spells, Number(uses))),
    ],
    spellcasting: block.casts ? [spellcasting(block.casts)] : [],
    casterLevel: block.casterLevel ?? 0,
    notes: block.notes ?? '',
  };
  return { name, summary, environment, sheet };
}
