import { monster, type Monster } from '../monster';
import type { StatBlock } from '../stat-block';
import { slam, two } from '../weapons';
import * as own from './abilities/golems';

const GOLEM =
  'A golem has no mind and no tactics. It obeys its maker from within 60 feet, or whoever the maker names, keeps to its last order, and hits back if it is attacked. It cannot speak. Each further Hit Die adds 5,000 gp to its price, and a larger size 50,000 gp.';

const golem = (looks: string, making: string) =>
  ({
    description: `${looks}\n\n${GOLEM}\n\nMaking one takes Craft Construct, ${making}`,
    is: ['N', 'Large', 'Construct'],
    aligned: 'always',
    init: -1,
    immune: 'magic',
    organization: 'Alone or a gang of 2–4',
    treasure: 'none',
  }) satisfies Partial<StatBlock>;

const STONE = 'antimagic field, geas/quest, symbol of stunning and caster level 14.';

// prettier-ignore
export const golems: Monster[] = [
  monster('Flesh Golem', 'Any', 'Stitched corpses, apt to slip their maker’s control.', () => ({
    ...golem('Eight feet and 500 pounds of sewn limbs, with a stiff walk and a hoarse roar. Animals refuse to track it.', 'animate dead, bull’s strength, geas/quest, limited wish and caster level 8. The body needs six fresh corpses, 500 gp of salves and a DC 13 Heal or Craft (leatherworking) check. It costs 10,500 gp and 780 XP, and sells for 20,000 gp.'),
    cr: 7, hd: ['9d10+30', 79], speed: 30, ac: [18, 8, 18, 10], bab: [6, 15], attacks: [two(slam(10, '2d8+5'))], specials: [own.berserk(), own.fleshImmunity()],
    saves: [3, 2, 3], scores: [21, 9, null, null, 11, 1], dr: '5/adamantine', advancement: '10-18 Large; 19-27 Huge' })),
  monster('Clay Golem', 'Any', 'A priest’s statue whose blows resist healing.', () => ({
    ...golem('A lumpish, silent figure of 600 pounds.', 'animate objects, commune, resurrection and caster level 11. The body needs a 1,000-pound block of clay, 1,500 gp of oils and a DC 15 Craft (sculpting or pottery) check. It costs 21,500 gp and 1,540 XP, and sells for 40,000 gp.'),
    cr: 10, hd: ['11d10+30', 90], speed: 20, ac: [22, 8, 22, 14], bab: [8, 19], attacks: [two(slam(14, '2d10+7', own.cursedWound()))], specials: [own.berserk({ calm: 0 }), own.golemHaste(), own.clayImmunity()],
    saves: [3, 2, 3], scores: [25, 9, null, null, 11, 1], dr: '10/adamantine and bludgeoning', casterLevel: 3, daily: { 1: 'haste' }, advancement: '12-18 Large; 19-33 Huge' })),
  monster('Stone Golem', 'Any', 'A carved sentinel that drags its foes down to its own pace.', () => ({
    ...golem('A statue of 9 feet and a ton, carved to its maker’s taste.', `${STONE} The body needs a 3,000-pound block worth 5,000 gp and a DC 17 Craft (sculpting or stonemasonry) check. It costs 50,000 gp and 3,400 XP, and sells for 90,000 gp.`),
    cr: 11, hd: ['14d10+30', 107], speed: 20, ac: [26, 8, 26, 18], bab: [10, 23], attacks: [two(slam(18, '2d10+9'))], specials: [own.golemSlow(), own.stoneImmunity()],
    saves: [4, 3, 4], scores: [29, 9, null, null, 11, 1], dr: '10/adamantine', advancement: '15-21 Large; 22-42 Huge' })),
  monster('Greater Stone Golem', 'Any', 'A walking monument.', () => ({
    ...golem('A statue of 18 feet and 16 tons.', `${STONE} It costs 105,000 gp and 7,640 XP, and sells for 196,000 gp.`), is: ['N', 'Huge', 'Construct'], init: -2,
    cr: 16, hd: ['42d10+40', 271], speed: 20, ac: [27, 6, 27, 21], bab: [31, 52], attacks: [two(slam(42, '4d8+13'))], specials: [own.golemSlow({ dc: 31 }), own.stoneImmunity()],
    saves: [14, 12, 14], scores: [37, 7, null, null, 11, 1], dr: '10/adamantine' })),
  monster('Iron Golem', 'Any', 'Twelve feet of iron, with poison for breath.', () => ({
    ...golem('A smooth, armored figure of 5,000 pounds, whose tread shakes the floor.', 'cloudkill, geas/quest, limited wish, polymorph any object and caster level 16. The body needs its weight in iron, 10,000 gp of tinctures and a DC 20 Craft (armorsmithing or weaponsmithing) check. It costs 80,000 gp and 5,600 XP, and sells for 150,000 gp.'),
    cr: 13, hd: ['18d10+30', 129], speed: 20, ac: [30, 8, 30, 22], bab: [12, 28], attacks: [two(slam(23, '2d10+11'))], specials: [own.golemBreath(), own.ironImmunity()],
    saves: [6, 5, 6], scores: [33, 9, null, null, 11, 1], dr: '15/adamantine', advancement: '19-24 Large; 25-54 Huge' })),
];
