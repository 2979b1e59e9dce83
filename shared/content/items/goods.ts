import { featuresFrom } from '../../model/feature-text';
import type { Item } from '../../model/item';
import type { Defenses, Modifier } from '../../model/modifier';
import { defending, modifying } from '../../model/passive-features';
import { energyTypes, type Ability, type BonusType, type Modifiable } from '../../model/vocabulary';
import { forceArmor } from '../force-armor';
import { skilled } from './making';

type Gives = Partial<Item> & { modifiers?: Modifier[]; defenses?: Defenses };

const worn = (
  name: string,
  slot: Item['slot'],
  price: number,
  weight: number,
  { modifiers, defenses, ...more }: Gives,
): Item => ({
  name,
  kind: 'worn',
  price,
  weight,
  ...(slot && { slot }),
  ...(modifiers && { features: [modifying(modifiers)] }),
  ...(defenses && { features: [defending(defenses)] }),
  ...more,
});

const bonus = (amount: number, type: BonusType, ...stats: Modifiable[]): Modifier[] =>
  stats.map((stat) => ({ stat, type, amount }));

/** One item for each bonus, priced by its square. */
const graded = (
  name: string,
  slot: Item['slot'],
  rate: number,
  weight: number,
  amounts: number[],
  type: BonusType,
  stat: Modifiable,
) =>
  amounts.map((amount) =>
    worn(`${name} +${amount}`, slot, rate * amount ** 2, weight, { modifiers: bonus(amount, type, stat) }),
  );

const raising = (name: string, slot: Item['slot'], weight: number, ability: Ability, amounts = [2, 4, 6]) =>
  graded(name, slot, 1000, weight, amounts, 'enhancement', ability);

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const casts = (name: string, level: number, casterLevel: number) => ({ spell: { name, level, casterLevel } });

// prettier-ignore
export const magicItems: Item[] = [
  graded('Ring of protection', 'ring', 2000, 0, upTo(5), 'deflection', 'ac'),
  graded('Amulet of natural armor', 'neck', 2000, 0, upTo(5), 'natural armor enhancement', 'ac'),
  upTo(8).map((amount) => worn(`Bracers of armor +${amount}`, 'arms', 1000 * amount ** 2, 1, { modifiers: forceArmor(amount, 'armor') })),
  graded('Cloak of resistance', 'shoulders', 1000, 1, upTo(5), 'resistance', 'saves'),
  worn('Gauntlets of ogre power', 'hands', 4000, 4, { modifiers: bonus(2, 'enhancement', 'str') }),
  raising('Belt of giant strength', 'waist', 1, 'str', [4, 6]), raising('Gloves of dexterity', 'hands', 0, 'dex'),
  raising('Amulet of health', 'neck', 0, 'con'), raising('Headband of intellect', 'head', 0, 'int'),
  raising('Periapt of wisdom', 'neck', 0, 'wis'), raising('Cloak of charisma', 'shoulders', 2, 'cha'),
  worn('Boots of striding and springing', 'feet', 5500, 1, { stock: 'boots-of-striding', modifiers: [...bonus(10, 'enhancement', 'speed'), ...skilled(5, 'jump')] }),
  worn('Boots of elvenkind', 'feet', 2500, 1, { modifiers: skilled(5, 'move silently') }),
  worn('Cloak of elvenkind', 'shoulders', 2500, 1, { modifiers: skilled(5, 'hide') }),
  worn('Eyes of the eagle', 'eyes', 2500, 0, { modifiers: skilled(5, 'spot') }),
  worn('Goggles of minute seeing', 'eyes', 1250, 0, { modifiers: skilled(5, 'search') }),
  worn('Gloves of swimming and climbing', 'hands', 6250, 0, { modifiers: skilled(5, 'swim', 'climb') }),
  worn('Circlet of persuasion', 'head', 4500, 0, { modifiers: [...skilled(3, 'cha'), { stat: 'checks', type: 'competence', amount: 3, when: ['cha'] }] }),
  worn('Lesser bracers of archery', 'arms', 5000, 1, { modifiers: [{ stat: 'attack', type: 'competence', amount: 1, when: ['bow'] }] }),
  worn('Minor cloak of displacement', 'shoulders', 24_000, 1, { defenses: { missChance: 20 } }),
  worn('Mantle of spell resistance', 'shoulders', 90_000, 0, { defenses: { spellResistance: 21 } }),
  worn('Periapt of proof against poison', 'neck', 27_000, 0, { defenses: { immunities: ['poison'] } }),
  worn('Periapt of health', 'neck', 7400, 0, { defenses: { immunities: ['disease'] } }),
  worn('Stone of good luck', undefined, 20_000, 0, { modifiers: bonus(1, 'luck', 'saves', 'skills', 'checks') }),
  worn('Dusty rose ioun stone', undefined, 5000, 0, { modifiers: bonus(1, 'insight', 'ac') }),
  Object.entries({ 'Pale blue': 'str', 'Deep red': 'dex', Pink: 'con', 'Scarlet and blue': 'int', 'Incandescent blue': 'wis', 'Pink and green': 'cha' } as const)
    .map(([color, ability]) => worn(`${color} ioun stone`, undefined, 8000, 0, { modifiers: bonus(2, 'enhancement', ability) })),
  worn('Pale green ioun stone', undefined, 30_000, 0, { modifiers: bonus(1, 'competence', 'attack', 'saves', 'skills', 'checks') }),
  worn('Ring of evasion', 'ring', 25_000, 0, { features: featuresFrom('evasion') }),
  worn('Ring of invisibility', 'ring', 20_000, 0, casts('Invisibility', 2, 3)),
  worn('Ring of feather falling', 'ring', 2200, 0, { summary: 'Any fall of more than 5 feet is a gentle one.' }),
  worn('Ring of sustenance', 'ring', 2500, 0, { summary: 'No food or drink is needed, and two hours of sleep will do.' }),
  Object.entries({ climbing: 'climb', jumping: 'jump', swimming: 'swim' }).map(([name, skill]) => worn(`Ring of ${name}`, 'ring', 2500, 0, { modifiers: skilled(5, skill) })),
  energyTypes.flatMap((type) => ['Minor', 'Major', 'Greater'].map((degree, step) =>
    worn(`${degree} ring of ${type} resistance`, 'ring', 12_000 + 16_000 * step, 0, { defenses: { resistances: { [type]: 10 * (step + 1) } } }))),
].flat();

// prettier-ignore
const stock: [name: string, price: number, weight: number][] = [
  ['Arrow', 0.05, 0.15], ['Crossbow bolt', 0.1, 0.1], ['Sling bullet', 0.01, 0.5], ['Backpack', 2, 2], ['Bedroll', 0.1, 5], ['Winter blanket', 0.5, 3],
  ['Caltrops', 1, 2], ['Crowbar', 2, 5], ['Flint and steel', 1, 0], ['Grappling hook', 1, 4], ['Hooded lantern', 7, 2], ['Oil', 0.1, 1], ['Ten-foot pole', 0.2, 8],
  ['Trail rations', 0.5, 1], ['Hempen rope', 1, 10], ['Silk rope', 10, 5], ['Sack', 0.1, 0.5], ['Tent', 10, 20], ['Torch', 0.01, 1], ['Waterskin', 1, 4],
  ['Acid flask', 10, 1], ['Alchemist’s fire', 20, 1], ['Antitoxin', 50, 0], ['Holy water', 25, 1], ['Sunrod', 2, 1], ['Tanglefoot bag', 50, 4], ['Thunderstone', 30, 1],
  ['Healer’s kit', 50, 1], ['Thieves’ tools', 30, 1], ['Wooden holy symbol', 1, 0], ['Spell component pouch', 5, 2], ['Spellbook', 15, 3],
  ['Bag of holding (250 lb.)', 2500, 15], ['Handy haversack', 2000, 5], ['Portable hole', 20_000, 0], ['Rope of climbing', 3000, 3], ['Immovable rod', 5000, 5],
];
const SHOT: Record<string, Item['ammunition']> = { Arrow: 'bow', 'Crossbow bolt': 'crossbow', 'Sling bullet': 'sling' };
const SIZED = ['Backpack', 'Bedroll', 'Winter blanket', 'Trail rations', 'Sack', 'Tent', 'Waterskin'];
export const goods = stock.map(([name, price, weight]): Item => ({
  name,
  kind: 'goods',
  price,
  weight,
  ...(SIZED.includes(name) && { sized: true }),
  ...(SHOT[name] && { ammunition: SHOT[name] }),
}));
