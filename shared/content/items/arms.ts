import { featureId } from '../../model/feature-text';
import type { Item } from '../../model/item';
import { modifying } from '../../model/passive-features';
import { weaponTypes } from '../../model/vocabulary';

type Weapon = NonNullable<Item['weapon']>;
type Armor = NonNullable<Item['armor']>;

/** Name, price, then damage, threat/multiplier and the initials of the damage types, then weight and range. */
type Row = [name: string, price: number, figures: string, weight: number, range?: number, more?: Partial<Weapon>];

const rack = (training: Weapon['training'], use: Weapon['use'], ...rows: Row[]): Item[] =>
  rows.map(([name, price, figures, weight, range, more]) => {
    const [damage = '', threat, multiplier, initials = ''] = figures.split(/[ /]/);
    const weapon: Weapon = {
      like: name.toLowerCase(),
      training,
      use,
      damage: damage === '-' ? null : damage,
      threat: Number(threat),
      multiplier: Number(multiplier),
      types: weaponTypes.filter((type) => initials.includes(type.charAt(0))),
      ...(range && { range }),
      ...more,
    };
    return { name, stock: featureId(name), kind: 'weapon', price, weight, weapon };
  });

const [reach, double, nonlethal] = ['reach', 'double', 'nonlethal'].map((property) => ({ properties: [property] }));

// prettier-ignore
export const weapons: Item[] = [
  rack('simple', 'light', ['Gauntlet', 2, '1d3 20/2 b', 1], ['Dagger', 2, '1d4 19/2 ps', 1, 10], ['Punching dagger', 2, '1d4 20/3 p', 1],
    ['Spiked gauntlet', 5, '1d4 20/2 p', 1], ['Light mace', 5, '1d6 20/2 b', 4], ['Sickle', 6, '1d6 20/2 s', 2]),
  rack('simple', 'one-handed', ['Club', 0, '1d6 20/2 b', 3, 10], ['Heavy mace', 12, '1d8 20/2 b', 8], ['Morningstar', 8, '1d8 20/2 bp', 6], ['Shortspear', 1, '1d6 20/2 p', 3, 20]),
  rack('simple', 'two-handed', ['Longspear', 5, '1d8 20/3 p', 9, 0, reach], ['Quarterstaff', 0, '1d6 20/2 b', 4, 0, double], ['Spear', 2, '1d8 20/3 p', 6, 20]),
  rack('simple', 'projectile', ['Heavy crossbow', 50, '1d10 19/2 p', 8, 120], ['Light crossbow', 35, '1d8 19/2 p', 4, 80], ['Sling', 0, '1d4 20/2 b', 0, 50]),
  rack('simple', 'thrown', ['Dart', 0.5, '1d4 20/2 p', 0.5, 20], ['Javelin', 1, '1d6 20/2 p', 2, 30]),
  rack('martial', 'light', ['Throwing axe', 8, '1d6 20/2 s', 2, 10], ['Light hammer', 1, '1d4 20/2 b', 2, 20], ['Handaxe', 6, '1d6 20/3 s', 3], ['Kukri', 8, '1d4 18/2 s', 2],
    ['Light pick', 4, '1d4 20/4 p', 3], ['Sap', 1, '1d6 20/2 b', 2, 0, nonlethal], ['Short sword', 10, '1d6 19/2 p', 2], ['Armor spikes', 50, '1d6 20/2 p', 10]),
  rack('martial', 'one-handed', ['Battleaxe', 10, '1d8 20/3 s', 6], ['Flail', 8, '1d8 20/2 b', 5], ['Longsword', 15, '1d8 19/2 s', 4], ['Heavy pick', 8, '1d6 20/4 p', 6],
    ['Rapier', 20, '1d6 18/2 p', 2], ['Scimitar', 15, '1d6 18/2 s', 4], ['Trident', 15, '1d8 20/2 p', 4, 10], ['Warhammer', 12, '1d8 20/3 b', 5]),
  rack('martial', 'two-handed', ['Falchion', 75, '2d4 18/2 s', 8], ['Glaive', 8, '1d10 20/3 s', 10, 0, reach], ['Greataxe', 20, '1d12 20/3 s', 12], ['Greatclub', 5, '1d10 20/2 b', 8],
    ['Heavy flail', 15, '1d10 19/2 b', 10], ['Greatsword', 50, '2d6 19/2 s', 8], ['Guisarme', 9, '2d4 20/3 s', 12, 0, reach], ['Halberd', 10, '1d10 20/3 ps', 12],
    ['Lance', 10, '1d8 20/3 p', 10, 0, reach], ['Ranseur', 10, '2d4 20/3 p', 12, 0, reach], ['Scythe', 18, '2d4 20/4 ps', 10]),
  rack('martial', 'projectile', ['Longbow', 75, '1d8 20/3 p', 3, 100], ['Composite longbow', 100, '1d8 20/3 p', 3, 110], ['Shortbow', 30, '1d6 20/3 p', 2, 60], ['Composite shortbow', 75, '1d6 20/3 p', 2, 70]),
  rack('exotic', 'light', ['Kama', 2, '1d6 20/2 s', 2], ['Nunchaku', 2, '1d6 20/2 b', 2], ['Sai', 1, '1d4 20/2 b', 1, 10], ['Siangham', 3, '1d6 20/2 p', 1]),
  rack('exotic', 'one-handed', ['Bastard sword', 35, '1d10 19/2 s', 6], ['Dwarven waraxe', 30, '1d10 20/3 s', 8], ['Whip', 1, '1d3 20/2 s', 2, 0, nonlethal]),
  rack('exotic', 'two-handed', ['Orc double axe', 60, '1d8 20/3 s', 15, 0, double], ['Spiked chain', 25, '2d4 20/2 p', 10, 0, reach], ['Dire flail', 90, '1d8 20/2 b', 10, 0, double],
    ['Gnome hooked hammer', 20, '1d8 20/3 b', 6, 0, double], ['Two-bladed sword', 100, '1d8 19/2 s', 10, 0, double], ['Dwarven urgrosh', 50, '1d8 20/3 s', 12, 0, double]),
  rack('exotic', 'projectile', ['Hand crossbow', 100, '1d4 19/2 p', 2, 30], ['Repeating heavy crossbow', 400, '1d10 19/2 p', 12, 120], ['Repeating light crossbow', 250, '1d8 19/2 p', 6, 80]),
  rack('exotic', 'thrown', ['Bolas', 5, '1d4 20/2 b', 2, 10, nonlethal], ['Net', 20, '- 20/2', 6, 10], ['Shuriken', 0.2, '1d2 20/2 p', 0.1, 10]),
].flat();

type Suit = [
  name: string,
  price: number,
  bonus: number,
  maxDex: number | null,
  checkPenalty: number,
  spellFailure: number,
  weight: number,
];

const stand = (kind: 'armor' | 'shield', heft: Armor['class'], ...rows: Suit[]): Item[] =>
  rows.map(([name, price, bonus, maxDex, checkPenalty, spellFailure, weight]) => ({
    name,
    kind,
    price,
    weight,
    stock: featureId(name),
    armor: { class: heft, bonus, checkPenalty, spellFailure, ...(maxDex !== null && { maxDex }) },
  }));

const hinders = (items: Item[], amount: number, ...whens: string[][]): Item[] =>
  items.map((item) => ({
    ...item,
    features: [modifying(whens.map((when) => ({ stat: 'attack', amount, ...(when.length > 0 && { when }) })))],
  }));

// prettier-ignore
export const armors: Item[] = [
  stand('armor', 'light', ['Padded armor', 5, 1, 8, 0, 5, 10], ['Leather armor', 10, 2, 6, 0, 10, 15], ['Studded leather', 25, 3, 5, 1, 15, 20], ['Chain shirt', 100, 4, 4, 2, 20, 25]),
  stand('armor', 'medium', ['Hide armor', 15, 3, 4, 3, 20, 25], ['Scale mail', 50, 4, 3, 4, 25, 30], ['Chainmail', 150, 5, 2, 5, 30, 40], ['Breastplate', 200, 5, 3, 4, 25, 30]),
  stand('armor', 'heavy', ['Splint mail', 200, 6, 0, 7, 40, 45], ['Banded mail', 250, 6, 1, 6, 35, 35], ['Half-plate', 600, 7, 0, 7, 40, 50], ['Full plate', 1500, 8, 1, 6, 35, 50]),
  hinders(stand('shield', 'buckler', ['Buckler', 15, 1, null, 1, 5, 5]), -1, ['off hand'], ['two-handed', 'melee']),
  stand('shield', 'shield', ['Light wooden shield', 3, 1, null, 1, 5, 5], ['Light steel shield', 9, 1, null, 1, 5, 6],
    ['Heavy wooden shield', 7, 2, null, 2, 15, 10], ['Heavy steel shield', 20, 2, null, 2, 15, 15]),
  hinders(stand('shield', 'tower', ['Tower shield', 30, 4, 2, 10, 50, 45]), -2, []),
].flat();

// prettier-ignore
export const ammunition: Item[] = ([['Arrow', 'bow', 0.05, 0.15], ['Crossbow bolt', 'crossbow', 0.1, 0.1], ['Sling bullet', 'sling', 0.01, 0.5]] as const)
  .map(([name, shotBy, price, weight]) => ({ name, stock: featureId(name), kind: 'goods', price, weight, ammunition: shotBy }));

const among = (items: Item[]) => (name: string) => items.find((item) => item.name === name) as Item;
export const weaponNamed = among(weapons);
export const armorNamed = among(armors);
export const ammunitionNamed = among(ammunition);
