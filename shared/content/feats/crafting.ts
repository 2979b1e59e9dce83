import { after, general } from './notation';

const COST =
  'Making one takes materials worth half its base price, and XP of a twenty-fifth of that price, which may never cost a level.';
const TIME = 'It takes a day for each 1,000 gp of the price, and at least one.';
const MENDING = 'Mending a broken one that the character could have made takes half the materials, XP and time.';
const EXTRAS = 'A costly component or an XP cost is paid as well';

const crafting = (name: string, casterLevel: number, what: string, text: string) =>
  general(name, `Makes ${what}.`, { groups: ['item creation'], prerequisites: { casterLevel }, applied: true, text });

// prettier-ignore
export const craftingFeats = [
  crafting('Scribe Scroll', 1, 'scrolls', `Makes a scroll of any spell that the character knows. Its base price is 25 gp × spell level × caster level, with a 0-level spell counting as a half. ${COST} ${TIME} ${EXTRAS}.`),
  crafting('Brew Potion', 3, 'potions', `Makes a potion, in one day, of a known spell of up to 3rd level that targets creatures. Its base price is 50 gp × spell level × caster level, with a 0-level spell counting as a half. The brewer sets the caster level, up to his own, and makes the spell’s choices. ${COST} ${EXTRAS}.`),
  crafting('Craft Wondrous Item', 3, 'wondrous items', `Makes any wondrous item whose prerequisites are met. ${COST} ${TIME} ${MENDING} ${EXTRAS}.`),
  crafting('Craft Magic Arms and Armor', 5, 'magic weapons, armor and shields', `Puts magic into a masterwork weapon, suit of armor or shield, which is bought separately. The base price is that of the magic alone, whose prerequisites must be met. ${COST} ${TIME} ${MENDING}`),
  crafting('Craft Wand', 5, 'wands', `Makes a wand with 50 charges of a known spell of up to 4th level. Its base price is 750 gp × spell level × caster level, with a 0-level spell counting as a half. ${COST} ${TIME} ${EXTRAS}, fifty times over.`),
  crafting('Craft Rod', 9, 'rods', `Makes any rod whose prerequisites are met. ${COST} ${TIME} ${EXTRAS}.`),
  crafting('Craft Staff', 12, 'staffs', `Makes any staff whose prerequisites are met, with 50 charges. ${COST} ${TIME} ${EXTRAS}.`),
  crafting('Forge Ring', 12, 'rings', `Makes any ring whose prerequisites are met. ${COST} ${TIME} ${MENDING} ${EXTRAS}.`),
  general('Craft Construct', 'Makes and repairs constructs.', { groups: ['item creation'], prerequisites: after('Craft Magic Arms and Armor, Craft Wondrous Item'),
    text: `Makes any construct whose prerequisites are met, with average hit points. ${COST} ${TIME} A day’s work repairs up to 20 points of damage to a construct, at 50 gp a point.`,
    left: ['Take the gold, XP and days for a construct or its repair, and add it to the party.'] }),
];
