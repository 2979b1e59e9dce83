import { sentenceCase } from '../../../model/words';
import { bonus, condition, damage, half, lasting, negates } from '../../spells/notation';
import { weaponNamed } from '../arms';
import {
  being,
  casts,
  counted,
  daily,
  deed,
  entry,
  has,
  magicFields,
  onWearer,
  self,
  weekly,
  works,
  type BookItem,
  type Magic,
  type More,
} from '../notation';
import { summons } from './borrowed';
import { madeFrom } from './specific-armor';
import { weaponLike } from './specific-weapons';

const rod = (name: string, price: number, magic: Magic, description: string, more: More = {}) =>
  entry('rod', name, description, { price, weight: 5, ...magicFields('Craft Rod', magic), ...more });

/** It is a magic weapon too. */
const striking = (
  name: string,
  plain: string,
  enhancement: number,
  price: number,
  magic: Magic,
  description: string,
  more: More,
) =>
  madeFrom('rod', weaponNamed(plain), name, price, null, description, {
    enhancement,
    weight: 5,
    ...magicFields('Craft Rod', magic),
    ...more,
  });

/** An effect on the wielder that the weapon's own feature looks for. */
export const readied = (
  name: string,
  summary: string,
  rounds: string,
  feature: string,
  limits: Parameters<typeof works>[4],
) => works(name, summary, onWearer, [lasting(rounds, { features: [has(feature)] })], limits);

const ARMS = 'Craft Magic Arms and Armor';
const free = { action: 'free' } as const;

/** The prices of the lesser, the normal and the greater rod. */
const METAMAGIC = [
  ['empower', [9000, 32_500, 73_000]],
  ['enlarge', [3000, 11_000, 24_500]],
  ['extend', [3000, 11_000, 24_500]],
  ['maximize', [14_000, 54_000, 121_500]],
  ['quicken', [35_000, 75_500, 170_000]],
  ['silent', [3000, 11_000, 24_500]],
] as const;

// prettier-ignore
const metamagicRods = () => METAMAGIC.flatMap(([feat, prices]) => prices.map((price, grade) =>
  rod(`${['Lesser rod', 'Rod', 'Greater rod'][grade]} of ${feat} spell`, price, ['strong (no school)', 17, `${sentenceCase(feat)} Spell`],
    `Three times a day its wielder can cast a spell of up to level ${3 + 3 * grade} as if with ${sentenceCase(feat)} Spell, in the spell’s own slot. Only one rod works on a spell, though the caster’s own metamagic can be added. A sorcerer or a bard still needs a full round.`,
    { rod: { feat, level: 3 + 3 * grade } })));

const reshape = (name: string, choice: string, amount: number, ability?: string) =>
  ({ name, action: 'move', ...self, ...deed('reshape', { choice, amount, ...(ability && { ability }) }) }) as const;
const bolt = (amount: string) => damage(amount, 'electricity');
const extinguish = (name: string, takes: number) =>
  counted(name, 'Lasting magical flames flare up again after 6 rounds.', { uses: 10, pool: 'charges', takes });

// prettier-ignore
export const rods = (): BookItem[] => [
  rod('Rod of absorption', 50_000, ['strong abjuration', 15, 'spell turning'], 'While it is in hand, with no action, it swallows any ray or single-target spell or spell-like ability that is aimed at its wielder or their gear, and stores the spell’s levels. The wielder can spend those levels to cast a prepared or known spell without losing it, given its material components. The rod takes in 50 levels in all and is never recharged, and its wielder knows what room and what energy it has left. One found as treasure has room for d% ÷ 2 levels, and three times in ten holds half of what it has taken in.',
    { kind: 'worn', charges: 50, features: [has('absorbs-spells', { amount: 9, choice: 'stores' })], does: [{ name: 'Spend stored energy on a spell', ...self, ...free, ...deed('release-energy') }] }),
  striking('Rod of alertness', 'Light mace', 1, 85_000, ['moderate abjuration, divination, enchantment and evocation', 11, 'alarm, detect chaos, detect evil, detect good, detect law, detect magic, discern lies, light, see invisibility, prayer, animate objects'],
    'A +1 light mace that gives a +1 insight bonus on initiative. As a standard action it casts detect chaos, evil, good, law or magic, discern lies, light or see invisibility, all at will.\n\nOnce a day it can be planted in the ground as a standard action. For 10 minutes it then senses whatever means its owner harm within 120 feet, warns friends within 20 feet of that, and puts them under prayer. Also once a day, while planted, it animates up to eleven Small objects within 5 feet for 11 rounds.',
    { gives: bonus(1, 'insight', 'initiative'), does: [...['chaos', 'evil', 'good', 'law'].map((what) => casts(`Detect ${what}`, 1)), casts('Detect magic', 0), casts('Discern lies', 4), casts('Light', 0), casts('See invisibility', 2, self),
      casts('Prayer', 3, { ...daily(1), lasts: '100' }), casts('Animate objects', 6, daily(1))] }),
  rod('Rod of cancellation', 11_000, ['strong abjuration', 17, 'mage’s disjunction'], 'Its touch drains all magic from an item that fails a DC 23 Will save. A held item takes a melee touch attack to reach, and uses its holder’s save if that is better than its own. The rod crumbles once it has drained something, and only wish or miracle restores the item.',
    { does: [{ name: 'Drain an item', ...deed('cancel', { amount: 23 }) }] }),
  rod('Rod of enemy detection', 23_500, ['moderate divination', 10, 'true seeing'], 'Three times a day, as a standard action and for up to 10 minutes, it points towards those within 60 feet who are hostile to its bearer, the nearest first, even if they are invisible, ethereal, hidden or disguised. A full round of concentration pinpoints the nearest and tells how many there are.',
    { does: [counted('Detect enemies', 'For 10 minutes it points to enemies within 60 feet.', daily(3))] }),
  striking('Rod of flailing', 'Dire flail', 3, 50_000, ['moderate enchantment', 9, `${ARMS}, bless`], 'A move action turns it into a +3 dire flail, or back. Its wielder can attack with both heads at −2, as if with Two-Weapon Fighting. Once a day, in either shape, a free action gives a +4 deflection bonus to Armor Class and a +4 resistance bonus on saves for 10 minutes.',
    { ...weaponLike('Dire flail', { bothEnds: true }), features: [has('two-weapon-fighting')],
      does: [works('Rod’s protection', '+4 deflection bonus to Armor Class and +4 resistance bonus on saves.', onWearer, [lasting('100', [...bonus(4, 'deflection', 'ac'), ...bonus(4, 'resistance', 'saves')])], { ...daily(1), ...free })] }),
  rod('Rod of flame extinguishing', 15_000, ['strong transmutation', 12, 'pyrotechnics'], 'Its touch, a standard action, puts out an ordinary fire of up to Medium size for nothing. It has 10 charges a day for the rest. One puts out a larger ordinary fire, or a magical one of up to Medium size such as burning hands or a flaming weapon. Two put out a larger magical fire, such as a fireball or a wall of fire. Lasting flames return after 6 rounds, and an instantaneous spell is stopped only by a readied action within its area. For three charges, a melee touch deals 6d6 damage to a fire creature.',
    { does: [extinguish('Put out a large or a magical fire', 1), extinguish('Put out a large magical fire', 2),
      works('Quench a fire creature', 'A touch for 6d6 damage.', { touch: 'melee', affects: 'fire' }, [damage('6d6')], { uses: 10, pool: 'charges', takes: 3 })], left: ['End or suspend the fire that it is used on.'] }),
  rod('Immovable rod', 5000, ['moderate transmutation', 10, 'levitate'], 'Pressing its button, a move action, fixes it where it is, even in the air. It then bears up to 8,000 pounds, and a DC 30 Strength check shifts it by up to 10 feet in a round. Two make a ladder.'),
  striking('Rod of lordly might', 'Light mace', 2, 70_000, ['strong enchantment, evocation, necromancy and transmutation', 19, `${ARMS}, inflict light wounds, bull’s strength, flame blade, hold person, fear`],
    'A +2 light mace of 10 pounds with six buttons, each as quick to press as a weapon is to draw. They make it a +1 flaming longsword, a +4 battleaxe, or a +3 shortspear, longspear or lance. It can also become a ladder of up to 50 feet that bears 4,000 pounds, force a door within 30 feet with a Strength modifier of +12, and show north and the height or depth at which it is.\n\nIt has three powers, each once a day. A melee touch casts hold person (Will DC 14). Foes within 10 feet who see it suffer fear (Will DC 16 partial). A melee touch deals 2d4 damage (Will DC 17 for half) and heals the wielder by as much. A touch that misses is wasted.',
    { weight: 10, does: [casts('Hold person', 2, { dc: 14, ...daily(1), ...deed('weapon-touch') }), casts('Fear', 4, { dc: 16, ...daily(1) }),
      works('Drain life', 'A touch for 2d4 damage, which heals the wielder.', { touch: 'melee', save: { ...half('will'), dc: 17 } }, [damage('2d4', 'negative')], { ...daily(1), ...deed('drain-life') }),
      reshape('As a +2 light mace', 'Light mace', 2), reshape('As a +1 flaming longsword', 'Longsword', 1, 'flaming'), reshape('As a +4 battleaxe', 'Battleaxe', 4),
      reshape('As a +3 shortspear', 'Shortspear', 3), reshape('As a +3 longspear', 'Longspear', 3), reshape('As a +3 lance', 'Lance', 3)] }),
  rod('Rod of metal and mineral detection', 10_500, ['moderate divination', 9, 'locate object'], 'As a full-round action it points to the largest mass of metal within 30 feet. If its wielder thinks of one metal or mineral, it points to each deposit of that, the largest first, and tells roughly how much there is.'),
  ...metamagicRods(),
  rod('Rod of negation', 37_000, ['strong varied', 15, 'dispel magic, limited wish|miracle'], 'Three times a day it shoots a gray ray, a ranged touch attack, at a magic item. The ray works as greater dispel magic at caster level 15 on the item’s spells and spell-like powers, and the item has no save. An instantaneous effect takes a readied action to stop. Artifacts are proof against it.',
    { does: [{ name: 'Negate an item', ...daily(3), ...deed('negate') }] }),
  striking('Rod of the python', 'Quarterstaff', 1, 13_000, ['moderate transmutation', 10, `${ARMS}, baleful polymorph, be good`], 'It works only for a good owner, and strikes as a +1/+1 quarterstaff of 10 pounds. Thrown down as a standard action, it grows by the end of the round into an obedient giant constrictor snake with +1 on attack and damage. It turns back in a full round when its owner wishes, or when it is over 100 feet away. If the snake is slain, the rod cannot change for three days.',
    { weight: 10, ...weaponLike('Quarterstaff', { bothEnds: true }), does: [summons('Giant constrictor snake', null, { needs: being('good') })],
      left: ['The snake has +1 on attack and damage rolls, and if it is slain the rod rests for three days.'] }),
  rod('Rod of rulership', 60_000, ['strong enchantment', 20, 'mass charm monster'], 'A scepter worth 5,000 gp for its making alone. As a standard action it makes up to 300 Hit Dice of creatures within 120 feet obey its wielder as their sovereign. Those with Intelligence 12 or more have a DC 16 Will save. An order against their nature breaks the magic. The rod has 500 minutes of use in all, and then crumbles.',
    { charges: 500, cost: [27_500, 2200], does: [works('Rule for a minute', 'Creatures within 120 feet obey the wielder.', { area: { shape: 'radius', feet: 120 }, hitDice: 300, tags: ['enchantment', 'mind-affecting'],
      cases: [{ when: 'intelligence >= 12', save: { ...negates('will'), dc: 16 }, outcomes: [lasting('10', { name: 'Ruled' })] }] }, [lasting('10', { name: 'Ruled' })], { charges: 1 })],
      left: ['Each further minute of rule takes another of its charges, with no new save.'] }),
  rod('Rod of security', 61_000, ['strong conjuration', 20, 'gate'], 'Once a week, as a standard action, it takes its wielder and up to 199 others who are linked to it by touch to a pocket paradise, for up to 200 days divided by their number. The unwilling have a DC 17 Will save. Nobody ages there, fruit and water are plentiful, and natural healing is doubled. When the stay ends, is dismissed or is dispelled, all return to where they were, or as near as there is room.',
    { does: [works('Pocket paradise', 'Safe outside the world, and healing twice as fast.', { aim: 'allies', targets: '200', cases: [{ when: 'foe', save: { ...negates('will'), dc: 17 }, outcomes: [lasting('14400 * floor(200 / targets)', { features: [has('heals-doubly')] })] }] },
      [lasting('14400 * floor(200 / targets)', { features: [has('heals-doubly')] })], weekly(1))] }),
  rod('Rod of splendor', 25_000, ['strong conjuration and transmutation', 12, 'eagle’s splendor, fabricate, major creation'], 'Whoever carries it has a +4 enhancement bonus to Charisma. Once a day it dresses them for 12 hours in furs and jewels that seem worth 1d4 + 6 thousand gold pieces, and that vanish if any part is sold, given, used or taken. Once a week it raises a silk pavilion 60 feet across, furnished and laid for a hundred guests, which vanishes with all its contents after a day.',
    { kind: 'worn', gives: bonus(4, 'enhancement', 'cha'), does: [counted('Noble garb', 'Finery for 12 hours.', daily(1)), counted('Pavilion', 'A furnished tent for a hundred, for a day.', weekly(1))] }),
  striking('Rod of thunder and lightning', 'Light mace', 2, 33_000, ['moderate evocation', 9, `${ARMS}, lightning bolt, shout`], 'A +2 light mace with four powers that work once a day each. Thunder, a free action, makes its next blow within a round a +3 one that stuns (Fortitude DC 16 negates). Lightning, a free action, adds 2d6 electricity to its next blow within a round, even one that is only good enough to touch. Thunderclap is a shout for 2d6 sonic damage and 2d6 rounds of deafness (Fortitude DC 16 partial). Lightning stroke is a bolt of 200 feet for 9d6 (Reflex DC 16 for half).\n\nOnce a week the last two come together, with one DC 16 Reflex save. The bolt’s dice then count as at least 3 each, and the clap reaches all within 10 feet of it.',
    { features: [has('thunder-and-lightning')], does: [readied('Thunder', 'The rod’s next hit is +3 and stuns.', '1', 'thunder-readied', { ...daily(1), ...free }), readied('Lightning', 'The rod’s next hit or touch deals 2d6 electricity.', '1', 'lightning-readied', { ...daily(1), ...free }),
      works('Thunderclap', '2d6 sonic damage, and deaf for 2d6 rounds.', { area: { shape: 'cone', feet: 30 }, tags: ['sonic'], spellResistance: true, save: { ...half('fort'), dc: 16 } }, [damage('2d6', 'sonic'), condition('deafened', '2d6')], daily(1)),
      works('Lightning stroke', '9d6 electricity along 200 feet.', { area: { shape: 'line', feet: 200 }, tags: ['electricity'], spellResistance: true, save: { ...half('ref'), dc: 16 } }, [bolt('9d6')], daily(1)),
      works('Thunder and lightning', '27 to 54 electricity and 2d6 sonic damage, and deaf for 2d6 rounds.', { area: { shape: 'line', feet: 200 }, spellResistance: true, save: { ...half('ref'), dc: 16 } },
        [bolt(Array(9).fill('max(3, 1d6)').join(' + ')), damage('2d6', 'sonic'), condition('deafened', '2d6')], weekly(1))],
      left: ['In the weekly stroke, those beside the bolt and within 10 feet of it suffer only the thunderclap.'] }),
  striking('Rod of the viper', 'Heavy mace', 2, 19_000, ['moderate necromancy', 10, `${ARMS}, poison, be evil`], 'A +2 heavy mace that works only for an evil owner. Once a day, on command, its head is a living serpent’s for 10 minutes. Each hit meanwhile also poisons: Fortitude DC 14, for 1d10 Constitution damage at once and again after a minute.',
    { features: [has('viper')], does: [readied('Serpent’s head', 'The rod’s hits poison.', '100', 'serpent-readied', { ...daily(1), needs: being('evil') })] }),
  striking('Rod of withering', 'Light mace', 1, 25_000, ['strong necromancy', 13, `${ARMS}, contagion`], 'It is wielded as a +1 light mace, but makes melee touch attacks and takes no hit points. Whoever it touches must make a DC 17 Fortitude save or take 1d4 Strength and 1d4 Constitution damage, which on a critical hit is permanent drain.',
    { ...weaponLike('Light mace', { damage: null, traits: ['touch'] }), features: [has('withering')] }),
  rod('Rod of wonder', 12_000, ['moderate enchantment', 10, 'confusion, be chaotic'], 'Each use, a standard action, brings one effect by d%.\n\n01–05 slow on the target for 10 rounds (Will DC 15). 06–10 faerie fire on the target. 11–15 the wielder believes for a round in the result of a second roll. 16–20 a gust of wind of windstorm force (Fortitude DC 14). 21–25 the wielder reads the target’s thoughts for 1d4 rounds. 26–30 a stinking cloud 30 feet away (Fortitude DC 15). 31–33 a round of heavy rain within 60 feet. 34–36 a rhinoceros (01–25), an elephant (26–50) or a mouse. 37–46 a lightning bolt of 70 feet for 6d6 (Reflex DC 15). 47–49 butterflies blind all within 25 feet, the wielder too, for 2 rounds (Reflex DC 14). 50–53 enlarge person on a target within 60 feet (Fortitude DC 13).\n\n54–58 a hemisphere of darkness 30 feet across, 30 feet away. 59–62 grass springs up, or grows tenfold, over 160 square feet. 63–65 an object of up to 1,000 pounds and 30 cubic feet turns ethereal. 66–69 the wielder shrinks to a twelfth. 70–79 a fireball for 6d6 at the target or 100 feet ahead (Reflex DC 15). 80–84 the wielder turns invisible. 85–87 a target within 60 feet sprouts leaves for a day. 88–90 10 to 40 gems of 1 gp fly 30 feet, and 5d4 of them hit for 1 damage each. 91–95 colors blind those in an area of 40 by 30 feet for 1d6 rounds (Fortitude DC 15). 96–97 the wielder or the target turns blue, green or purple for good. 98–100 flesh to stone, or its reverse, on a target within 60 feet (Fortitude DC 18).',
    { does: [{ name: 'Wonder', summary: 'Select the target first, and then any others who stand near it.', ...deed('wonder') }], left: ['Play out the results that have no figures: rain, grass, leaves, colors, the animal and the shrunken wielder.', 'Its windstorm also blows away the Small, and holds back the Large and the Huge.'] }),
];
