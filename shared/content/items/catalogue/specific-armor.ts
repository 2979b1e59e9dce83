import type { Item } from '../../../model/item';
import { armorNamed } from '../arms';
import {
  byTheRound,
  casts,
  charming,
  daily,
  deed,
  entry,
  has,
  magicFields,
  rejects,
  self,
  type BookItem,
  type ItemGroup,
  type Magic,
  type More,
} from '../notation';

/** Its price is the whole of it, and it goes by its own name. Without `magic` it has none. */
export function madeFrom(
  group: ItemGroup,
  plain: Item,
  name: string,
  price: number | undefined,
  magic: Magic | null,
  description: string,
  more: More,
): BookItem {
  const { stock: base, features = [], price: _, ...figures } = plain;
  return entry(group, name, description, {
    ...figures,
    base,
    ...(price !== undefined && { price }),
    ...(magic && magicFields('Craft Magic Arms and Armor', magic)),
    ...more,
    features: [...features, ...(more.features ?? [])],
  });
}

const specific = (name: string, plain: string, price: number, magic: Magic | null, description: string, more: More) =>
  madeFrom(
    armorNamed(plain).kind === 'shield' ? 'specific shield' : 'specific armor',
    armorNamed(plain),
    name,
    price,
    magic,
    description,
    more,
  );

const HASTE =
  'A free action hastes the wearer, as the spell does, for up to 10 rounds a day, which need not be in a row.';
export const hasteByTheRound = { text: HASTE, does: [casts('Haste', 3, { ...byTheRound(10), action: 'free' })] };

// Check penalties and weights are given as they would be before masterwork and the material lessen them.
// prettier-ignore
export const specificArmor = (): BookItem[] => [
  specific('Adamantine breastplate', 'Breastplate', 10_200, null, 'A breastplate of adamantine, with no magic. Its wearer has damage reduction 2/—.', { material: 'adamantine' }),
  specific('Banded mail of luck', 'Banded mail', 18_900, ['strong enchantment', 12, 'bless'], 'This +3 banded mail is set with ten gems of 100 gp each. Once a week its wearer can have an attack on them rolled again, before damage is rolled, and must abide by the second roll.',
    { enhancement: 3, features: [has('lucky-armor')], cost: [10_150, 700] }),
  specific('Breastplate of command', 'Breastplate', 25_400, ['strong enchantment', 15, 'mass charm monster'], 'A +2 breastplate that gives a +2 competence bonus on Charisma checks, turning checks and Charisma-based skills, and on the wearer’s Leadership score. Friendly troops within 360 feet are braver than usual. None of that works while the wearer is hidden or concealed.',
    { enhancement: 2, gives: charming(2), cost: [10_975, 850], left: ['The wearer’s Leadership score is 2 higher.', 'Its bonuses lapse while the wearer hides or is concealed.'] }),
  specific('Celestial armor', 'Chainmail', 22_400, ['faint transmutation [good]', 5, 'be good, fly'], 'This +3 chainmail of silver or gold is fine enough to hide under clothes. It is light armor of 20 pounds, with a maximum Dexterity bonus of +8, a check penalty of −2 and 15% spell failure. Once a day, on command, its wearer can fly as by the spell.',
    { enhancement: 3, weight: 20, armor: { class: 'light', bonus: 5, maxDex: 8, checkPenalty: 3, spellFailure: 15 }, does: [casts('Fly', 3, { ...self, ...daily(1) })], cost: [12_550, 1004] }),
  specific('Demon armor', 'Full plate', 52_260, ['strong necromancy [evil]', 13, 'contagion'], 'This +4 full plate is shaped like a horned demon. Its gauntlets are claws that strike as +1 weapons for 1d10 damage, and whoever they hit suffers contagion (Fortitude DC 14 negates). A wearer who is not evil has one negative level while it is worn, which never becomes permanent and which no spell lifts.',
    { enhancement: 4, features: [rejects('not(is_evil)')], does: [casts('Contagion', 3, { name: 'Demon claws', dc: 14, ...deed('strike', { dice: '1d10', amount: 1, choice: 'melee' }) })], cost: [26_130, 2090] }),
  specific('Dragonhide plate', 'Full plate', 3300, null, 'Masterwork full plate with no metal in it, which a druid may therefore wear.', { material: 'dragonhide' }),
  specific('Dwarven plate', 'Full plate', 16_500, null, 'Full plate of adamantine, with no magic. Its wearer has damage reduction 3/—.', { material: 'adamantine' }),
  specific('Elven chain', 'Chainmail', 4150, null, 'Chainmail of fine mithral links. It is light armor of 20 pounds, with a maximum Dexterity bonus of +4, a check penalty of −2 and 20% spell failure.', { material: 'mithral' }),
  specific('Mithral full plate of speed', 'Full plate', 26_500, ['faint transmutation', 5, 'haste'], `This +1 mithral full plate is medium armor of 25 pounds, with a maximum Dexterity bonus of +3, a check penalty of −3 and 25% spell failure. ${HASTE}`,
    { enhancement: 1, material: 'mithral', does: hasteByTheRound.does }),
  specific('Mithral shirt', 'Chain shirt', 1100, null, 'A chain shirt of mithral. It is light armor of 10 pounds, with a maximum Dexterity bonus of +6, no check penalty and 10% spell failure.', { material: 'mithral', weight: 20 }),
  specific('Plate armor of the deep', 'Full plate', 24_650, ['moderate abjuration', 11, 'freedom of movement, water breathing, tongues'], 'In this +1 full plate the wearer swims as if unarmored, breathes water, and can talk with any water-breather that has a language.',
    { enhancement: 1, gives: [{ stat: 'skills', amount: 10, when: ['swim'], label: 'Plate armor of the deep' }], defenses: { immunities: ['drowning'] }, cost: [17_150, 600] }),
  specific('Rhino hide', 'Hide armor', 5165, ['moderate transmutation', 9, 'bull’s strength'], 'This +2 hide armor has a check penalty of only −1. Whenever its wearer hits in a charge, on foot or mounted, the blow deals 2d6 more damage.',
    { enhancement: 2, armor: { class: 'medium', bonus: 3, maxDex: 4, checkPenalty: 2, spellFailure: 20 }, features: [has('goring-charge', { dice: '2d6' })], cost: [2665, 200] }),

  specific('Absorbing shield', 'Heavy steel shield', 50_170, ['strong transmutation', 17, 'disintegrate'], 'A dull black +1 heavy steel shield. Once in two days, on command, it disintegrates an object that it touches, as the spell does but with a melee touch attack.',
    { enhancement: 1, does: [{ name: 'Disintegrate an object', summary: 'A melee touch destroys one object, as disintegrate does at caster level 17.', uses: 1, per: 'two days' }], cost: [25_170, 2000],
      left: ['Make the melee touch attack, and the object’s DC 19 Fortitude save if it is held or magical.'] }),
  specific('Caster’s shield', 'Light wooden shield', 3153, ['moderate abjuration', 6, 'Scribe Scroll'], 'A +1 light wooden shield with 5% spell failure. A strip of leather on its back can be scribed again and again with one spell of up to 3rd level, as a scroll is, for half of the usual materials and the usual experience and components. Half of those found carry a spell, which is divine four times in five.',
    { enhancement: 1, cost: [1653, 120], left: ['Add the scribed spell as a scroll, whose materials cost half.'] }),
  specific('Darkwood buckler', 'Light wooden shield', 205, null, 'A light wooden shield of darkwood, with no magic. It weighs 2½ pounds and has no check penalty.', { material: 'darkwood' }),
  specific('Darkwood shield', 'Heavy wooden shield', 257, null, 'A heavy wooden shield of darkwood, with no magic. It weighs 5 pounds and has no check penalty.', { material: 'darkwood' }),
  specific('Lion’s shield', 'Heavy steel shield', 9170, ['moderate conjuration', 10, 'summon nature’s ally IV'], 'A +2 heavy steel shield with a lion’s head. Three times a day, as a free action, the head bites for 2d6 damage. It uses its bearer’s base attack bonus, with the further attacks that this gives, and the bearer acts as usual besides.',
    { enhancement: 2, does: [{ name: 'Lion’s bite', action: 'free', ...daily(3), ...deed('strike', { dice: '2d6', choice: 'by itself', iterative: 1 }) }], cost: [4670, 360] }),
  specific('Mithral heavy shield', 'Heavy steel shield', 1020, null, 'A heavy shield of mithral, with no magic. It weighs 5 pounds, and has no check penalty and 5% spell failure.', { material: 'mithral', weight: 10 }),
  specific('Spined shield', 'Heavy steel shield', 5580, ['moderate evocation', 6, 'magic missile'], 'A +1 heavy steel shield that bashes as a spiked one. Three times a day, on command, it shoots a spine: a +1 missile with a range increment of 120 feet that deals 1d10 damage (19–20/×2).',
    { enhancement: 1, features: [has('shield-spikes')], does: [{ name: 'Shoot a spine', ...daily(3), ...deed('strike', { dice: '1d10', amount: 1, choice: 'ranged', threat: 19 }) }], cost: [2740, 223] }),
  specific('Winged shield', 'Heavy wooden shield', 17_257, ['faint transmutation', 5, 'fly'], 'A +3 heavy wooden shield ringed with little wings. Once a day it flies as by the spell and carries its bearer: up to 133 pounds at 60 feet, or up to 266 pounds at 40 feet.',
    { enhancement: 3, does: [casts('Fly', 3, { ...self, ...daily(1) })], cost: [8628.5, 690], left: ['It flies at 40 feet under more than 133 pounds, and lifts no more than 266.'] }),
];
