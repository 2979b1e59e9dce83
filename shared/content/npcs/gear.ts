// Spends an NPC's wealth: on better weapons and armor, on what it wears, and on potions.
import { groupBy, maxBy, once, sortBy, sumBy } from 'es-toolkit';
import type { CharacterClass } from '../../model/content';
import type { Item, Owned } from '../../model/item';
import { modifiersIn } from '../../model/passive-features';
import { encounterTreasure } from '../../model/tables/encounter-treasure';
import type { Ability } from '../../model/vocabulary';
import { tablesOf } from '../../rules/character/spells/slots';
import { bookItems } from '../items/catalogue';
import { itemById } from '../items/makers';
import { marketPrice } from '../items/making';
import { storing } from '../items/spell-items';
import type { Chance } from './chance';
import type { Style } from './style';
import type { Arms } from './weapons';

/** In gold pieces: three times the treasure of an encounter of its level. */
export const npcWealth = (level: number): number => 3 * encounterTreasure(level);

export const gearValue = (gear: readonly (Item & { quantity?: number })[]): number =>
  sumBy(gear, (item) => marketPrice(item) * (item.quantity ?? 1));

export interface Shopper {
  wealth: number;
  style: Style;
  arms: Arms;
  /** What it has besides, at no choice. */
  tools: Item[];
  /** The scores that it would raise, the best first. */
  scores: Ability[];
  isAlive: boolean;
  /** It has armor that is not among its `arms`. */
  isArmored?: boolean;
  /** A spell of the 1st level that it could use a wand of. */
  wand?: string;
}

/** What its classes cannot do without. */
export function toolsOf(classes: readonly CharacterClass[]): Item[] {
  const casters = classes.filter(({ casting }) => casting);
  const ids = [
    casters.length > 0 && 'spell-component-pouch',
    casters.some(({ domains }) => domains) && 'wooden-holy-symbol',
    casters.some((each) => tablesOf(each).spellbook) && 'spellbook',
    classes.some(({ classSkills }) => classSkills.includes('open lock')) && 'thieves-tools',
  ];
  return ids.flatMap((id) => (id ? itemById(id) : []));
}

/** Ever dearer forms of one thing. `weight` is how much the next is wanted, against its price. */
interface Ladder {
  rungs: Item[];
  weight: number;
  held?: Item;
}

/** The worn items that do nothing but give one bonus, by its statistic and type, the cheapest first. */
const wornByBonus = once(() => {
  const plain = bookItems().flatMap(({ item }) => {
    const [bonus, ...others] = modifiersIn(item.features);
    const isPlain = item.slot && item.features?.length === 1 && !item.activations?.length && !item.cursed;
    return isPlain && bonus && others.length === 0 && !bonus.when && typeof bonus.amount === 'number'
      ? { item, key: `${bonus.stat} ${bonus.type}` }
      : [];
  });
  return groupBy(sortBy(plain, [({ item }) => item.price]), ({ key }) => key);
});

const worn = (key: string, weight: number): Ladder => ({
  rungs: (wornByBonus()[key] ?? []).map(({ item }) => item),
  weight,
});

const forged = (held: Item | undefined, weight: number): Ladder[] =>
  held
    ? [
        {
          held,
          weight,
          rungs: [{ ...held, masterwork: true }, ...[1, 2, 3, 4, 5].map((enhancement) => ({ ...held, enhancement }))],
        },
      ]
    : [];

/** The cheapest of the worn items. */
const LEAST_MAGIC = 1000;

function laddersOf({ style, arms, scores: [first, second, third], wealth, isArmored }: Shopper): Ladder[] {
  const fights = style === 'caster' ? 0.05 : style === 'priest' ? 1.5 : 4;
  const made = [
    ...forged(arms.melee, style === 'archer' ? 0.6 : fights),
    ...forged(arms.ranged, style === 'archer' ? fights : fights / 12),
    ...forged(arms.armor, 1.5),
    ...forged(arms.shield, 1.2),
  ];
  if (wealth < LEAST_MAGIC) return made;
  return [
    ...made,
    worn(`${first} enhancement`, style === 'caster' || style === 'priest' ? 8 : 4),
    worn(`${second} enhancement`, 1.6),
    worn(`${third} enhancement`, 1),
    worn('saves resistance', 1.3),
    worn('ac deflection', 1.3),
    worn('ac natural armor enhancement', 1.1),
    ...(arms.armor || isArmored ? [] : [worn('ac armor', 1.1)]),
  ];
}

/** Climbs the ladders while the money lasts, and returns what is left. */
function climb(ladders: readonly Ladder[], gold: number): number {
  const costOf = ({ rungs: [next], held }: Ladder) =>
    next ? marketPrice(next) - (held ? marketPrice(held) : 0) : Infinity;
  const hasRoom = (ladder: Ladder) => {
    const slot = ladder.rungs[0]?.slot;
    return !slot || ladders.every((other) => other === ladder || other.held?.slot !== slot);
  };
  let left = gold;
  for (;;) {
    const open = ladders.filter((ladder) => costOf(ladder) <= left && hasRoom(ladder));
    const best = maxBy(open, (ladder) => ladder.weight / costOf(ladder));
    if (!best) return left;
    left -= costOf(best);
    best.held = best.rungs.shift();
  }
}

const CURES = ['Cure serious wounds', 'Cure moderate wounds', 'Cure light wounds'];
// prettier-ignore
const DRAUGHTS: [spell: string, level: number][] = [['Fly', 3], ['Haste', 3], ['Invisibility', 2], ['Blur', 2], ['Shield of faith', 1]];

type Stack = Item & { quantity: number };

function consumables({ isAlive, wand }: Shopper, gold: number, chance: Chance): Stack[] {
  const bought: Stack[] = [];
  const buy = (item: Item | null, most: number, share = 1) => {
    const quantity = item ? Math.min(most, Math.floor(((gold - gearValue(bought)) * share) / marketPrice(item))) : 0;
    if (item && quantity > 0) bought.push({ ...item, quantity });
  };
  if (wand) buy(storing('wand', wand, 1), 1);
  if (isAlive) CURES.forEach((name, place) => buy(storing('potion', name, 3 - place), 2, place < 2 ? 0.6 : 1));
  for (const [name, level] of chance.jostled(DRAUGHTS, 2).slice(0, 4)) buy(storing('potion', name, level), 1, 0.8);
  return bought;
}

/** The share that is kept back for potions. */
const KEPT = 0.06;
const SHOTS = 20;

/** All that it owns, which is worth its wealth to the gold piece unless its plain arms cost more. */
export function equip(shopper: Shopper, chance: Chance): Owned[] {
  const { wealth, style, arms, tools } = shopper;
  const ladders = laddersOf(shopper).map((ladder) => ({
    ...ladder,
    weight: ladder.weight * (0.8 + chance.die(40) / 100),
  }));
  const held = () => ladders.flatMap(({ held }) => (held ? { ...held, quantity: 1, equipped: true } : []));
  const packed: Stack[] = [
    ...(arms.ammunition ? [{ ...arms.ammunition, quantity: style === 'archer' ? 2 * SHOTS : SHOTS }] : []),
    ...tools.map((item) => ({ ...item, quantity: 1 })),
  ];
  const left = () => wealth - gearValue([...held(), ...packed]);
  climb(ladders, left() - wealth * KEPT);
  packed.push(...consumables(shopper, left(), chance));
  const price = Math.floor(left());
  if (price > 0) packed.push({ name: `Coins and gems (${price} gp)`, kind: 'goods', price, quantity: 1 });
  // The first weapon is the one that it attacks with unless the DM picks another.
  const inUse = sortBy(held(), [({ weapon }) => Number(style !== 'archer' || weapon?.use !== 'projectile')]);
  return [...inUse, ...packed.map((item) => ({ ...item, equipped: false }))].map((item, index) => ({
    ...item,
    id: `own${index + 1}`,
  }));
}
