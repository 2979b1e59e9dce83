// What a treasure of each level holds, and what its gems, art and plain items are. `chances.ts` explains the rows.

/** Coins, goods and items, from level 1. The SRD prints 4d12 × 1,000 sp at 4th level, which is ten times too much. */
// prettier-ignore
export const LEVELS: [coins: string, goods: string, items: string][] = [
  ['14 none; 15 1d6*1000 cp; 23 1d8*100 sp; 43 2d8*10 gp; 5 1d4*10 pp', '90 none; 5 1 gems; 5 1 art', '71 none; 24 1 mundane; 5 1 minor'],
  ['13 none; 10 1d10*1000 cp; 20 2d10*100 sp; 52 4d10*10 gp; 5 2d8*10 pp', '81 none; 14 1d3 gems; 5 1d3 art', '49 none; 36 1 mundane; 15 1 minor'],
  ['11 none; 10 2d10*1000 cp; 20 4d8*100 sp; 54 1d4*100 gp; 5 1d10*10 pp', '77 none; 18 1d3 gems; 5 1d3 art', '49 none; 30 1d3 mundane; 21 1 minor'],
  ['11 none; 10 3d10*1000 cp; 20 4d12*100 sp; 54 1d6*100 gp; 5 1d8*10 pp', '70 none; 25 1d4 gems; 5 1d3 art', '42 none; 20 1d4 mundane; 38 1 minor'],
  ['10 none; 9 1d4*10000 cp; 19 1d6*1000 sp; 57 1d8*100 gp; 5 1d10*10 pp', '60 none; 35 1d4 gems; 5 1d4 art', '57 none; 10 1d4 mundane; 33 1d3 minor'],
  ['10 none; 8 1d6*10000 cp; 19 1d8*1000 sp; 58 1d10*100 gp; 5 1d12*10 pp', '56 none; 36 1d4 gems; 8 1d4 art', '54 none; 5 1d4 mundane; 40 1d3 minor; 1 1 medium'],
  ['11 none; 7 1d10*10000 cp; 17 1d12*1000 sp; 58 2d6*100 gp; 7 3d4*10 pp', '48 none; 40 1d4 gems; 12 1d4 art', '51 none; 46 1d3 minor; 3 1 medium'],
  ['10 none; 5 1d12*10000 cp; 14 2d6*1000 sp; 58 2d8*100 gp; 13 3d6*10 pp', '45 none; 40 1d6 gems; 15 1d4 art', '48 none; 48 1d4 minor; 4 1 medium'],
  ['10 none; 5 2d6*10000 cp; 14 2d8*1000 sp; 56 5d4*100 gp; 15 2d12*10 pp', '40 none; 40 1d8 gems; 20 1d4 art', '43 none; 48 1d4 minor; 9 1 medium'],
  ['10 none; 14 2d10*1000 sp; 55 6d4*100 gp; 21 5d6*10 pp', '35 none; 44 1d8 gems; 21 1d6 art', '40 none; 48 1d4 minor; 11 1 medium; 1 1 major'],
  ['8 none; 6 3d10*1000 sp; 61 4d8*100 gp; 25 4d10*10 pp', '24 none; 50 1d10 gems; 26 1d6 art', '31 none; 53 1d4 minor; 14 1 medium; 2 1 major'],
  ['8 none; 6 3d12*1000 sp; 61 1d4*1000 gp; 25 1d4*100 pp', '17 none; 53 1d10 gems; 30 1d8 art', '27 none; 55 1d6 minor; 15 1 medium; 3 1 major'],
  ['8 none; 67 1d4*1000 gp; 25 1d10*100 pp', '11 none; 55 1d12 gems; 34 1d10 art', '19 none; 54 1d6 minor; 22 1 medium; 5 1 major'],
  ['8 none; 67 1d6*1000 gp; 25 1d12*100 pp', '11 none; 55 2d8 gems; 34 2d6 art', '19 none; 39 1d6 minor; 34 1 medium; 8 1 major'],
  ['3 none; 71 1d8*1000 gp; 26 3d4*100 pp', '9 none; 56 2d10 gems; 35 2d8 art', '11 none; 35 1d10 minor; 44 1 medium; 10 1 major'],
  ['3 none; 71 1d12*1000 gp; 26 3d4*100 pp', '7 none; 57 4d6 gems; 36 2d10 art', '40 none; 6 1d10 minor; 44 1d3 medium; 10 1 major'],
  ['3 none; 65 3d4*1000 gp; 32 2d10*100 pp', '4 none; 59 4d8 gems; 37 3d8 art', '33 none; 50 1d3 medium; 17 1 major'],
  ['2 none; 63 3d6*1000 gp; 35 5d4*100 pp', '4 none; 50 3d12 gems; 46 3d10 art', '24 none; 56 1d4 medium; 20 1 major'],
  ['2 none; 63 3d8*1000 gp; 35 3d10*100 pp', '3 none; 47 6d6 gems; 50 6d6 art', '4 none; 66 1d4 medium; 30 1 major'],
  ['2 none; 63 4d8*1000 gp; 35 4d10*100 pp', '2 none; 36 4d10 gems; 62 7d6 art', '25 none; 40 1d4 medium; 35 1d3 major'],
];

/** The major items that each level from 21 adds to a treasure of level 20. */
export const EPIC_ITEMS = [1, 2, 4, 6, 9, 12, 17, 23, 31, 42];

type Goods = [chances: number, [value: string, kinds: string]][];

// prettier-ignore
export const GEMS: Goods = [
  [25, ['4d4', 'Moss agate, Azurite, Blue quartz, Hematite, Lapis lazuli, Malachite, Obsidian, Turquoise, Freshwater pearl']],
  [25, ['2d4*10', 'Bloodstone, Carnelian, Chalcedony, Citrine, Jasper, Moonstone, Onyx, Peridot, Rose quartz, Zircon']],
  [20, ['4d4*10', 'Amber, Amethyst, Coral, Red garnet, Jade, Jet, White pearl, Red spinel, Tourmaline']],
  [20, ['2d4*100', 'Alexandrite, Aquamarine, Violet garnet, Black pearl, Blue spinel, Topaz']],
  [9, ['4d4*100', 'Emerald, Black opal, Fire opal, Sapphire, Star sapphire, Star ruby']],
  [1, ['2d4*1000', 'Flawless emerald, Diamond, Jacinth']],
];

// prettier-ignore
export const ART: Goods = [
  [10, ['1d10*10', 'Silver jug, Ivory chessman, Thin gold bangle, Carved drinking horn']],
  [15, ['3d6*10', 'Brocade cope, Mask sewn with citrines, Silver goblet, Enameled brooch']],
  [15, ['1d6*100', 'Hunting tapestry, Tankard inlaid with jade, Illuminated psalter']],
  [10, ['1d10*100', 'Moonstone hair comb, Silvered parade sword, Amber rosary']],
  [10, ['2d6*100', 'Harp inlaid with ivory, Small gold idol, Lacquered jewel casket']],
  [10, ['3d6*100', 'Garnet-eyed gold serpent, Topaz scent bottle, Electrum ritual knife']],
  [10, ['4d6*100', 'Opal pendant, Portrait by an old master, Jeweled reliquary']],
  [5, ['5d6*100', 'Mantle sewn with moonstones, Sapphire locket']],
  [5, ['1d4*1000', 'Jeweled hawking glove, Gold anklet with gems, Clockwork songbird']],
  [5, ['1d6*1000', 'Aquamarine diadem, Rope of pink pearls']],
  [4, ['2d4*1000', 'Gold crown, Jeweled signet of a lost house']],
  [1, ['2d6*1000', 'Great ruby ring, Gold chalice ringed with emeralds']],
];

export const MUNDANE = '17 alchemy; 33 armor; 33 weapon; 17 tool';

export const ALCHEMY = `12 1d4 alchemists-fire; 12 2d4 acid-flask; 12 1d4 smokestick; 12 1d4 holy-water; 14 1d4 antitoxin;
  12 1 everburning-torch; 14 1d4 tanglefoot-bag; 12 1d4 thunderstone`;

export const PLAIN_ARMOR = `12 chain-shirt; 6 masterwork studded-leather; 8 breastplate; 8 banded-mail; 20 half-plate; 26 full-plate;
  10 darkwood; 10 masterwork shield`;
export const DARKWOOD = '50 darkwood-buckler; 50 darkwood-shield';
export const MASTERWORK_SHIELDS =
  '17 buckler; 23 light-wooden-shield; 20 light-steel-shield; 23 heavy-wooden-shield; 17 heavy-steel-shield';
export const MASTERWORK_WEAPONS = '50 melee; 20 uncommon; 30 ranged';

export const TOOLS = `3 backpack; 3 crowbar; 5 bullseye-lantern; 5 very-simple-lock; 5 average-lock; 7 good-lock; 7 amazing-lock;
  5 masterwork-manacles; 3 steel-mirror; 3 silk-rope; 7 spyglass; 5 masterwork-artisans-tools; 5 climbers-kit; 5 disguise-kit; 5 healers-kit;
  4 silver-holy-symbol; 4 hourglass; 7 magnifying-glass; 7 masterwork-musical-instrument; 5 masterwork-thieves-tools`;
