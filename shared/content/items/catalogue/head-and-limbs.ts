// Wondrous items for the head, the eyes, the arms, the hands and the feet, and the stones that circle the head.
import { statNames } from '../../../model/vocabulary';
import { bonus, condition, damage, lasting, negates, only as when } from '../../spells/notation';
import {
  byTheRound,
  casts,
  charged,
  charming,
  counted,
  daily,
  deed,
  has,
  only,
  onWearer,
  self,
  skilled,
  weekly,
  wondrous,
  works,
  type BookItem,
  type More,
} from '../notation';
import { storesSpells, STORING } from './rings';
import { raising } from './worn';

const BOWS = ['longbow', 'shortbow'];
const ONE_LENS = 'With one lens, count the DC as 10.';

const ioun = (color: string, price: number, does: string, more: More = {}) =>
  wondrous(
    `${color} ioun stone`,
    'held',
    price,
    0,
    ['moderate varied', 12, ''],
    `${does}\n\nOnce released it circles its owner’s head, and works only there. It must be grasped or netted to be taken, and has Armor Class 24, 10 hit points and hardness 5.`,
    more,
  );

const absorbing = (color: string, price: number, amount: number, levels: number) =>
  ioun(
    color,
    price,
    `With a readied action it swallows a ray or a single-target spell of up to level ${amount}, as a rod of absorption does, though it gives no energy back. It burns out after ${levels} spell levels.`,
    { ...charged(levels), features: [has('absorbs-spells', { amount, choice: 'readied' })] },
  );

// prettier-ignore
export const headAndLimbItems = (): BookItem[] => [
  ...raising('Gloves of dexterity', 'hands', 0, 'dex', 'cat’s grace'), ...raising('Headband of intellect', 'head', 0, 'int', 'fox’s cunning', undefined, 8, ' It earns no skill points.'),
  wondrous('Boots of elvenkind', 'feet', 2500, 1, ['faint transmutation', 5, 'be an elf'], 'Their wearer has a +5 competence bonus on Move Silently checks.', { gives: skilled(5, 'move silently') }),
  wondrous('Boots of levitation', 'feet', 7500, 1, ['faint transmutation', 3, 'levitate'], 'On command they cast levitate on their wearer.', { does: [casts('Levitate', 2, self)] }),
  wondrous('Boots of speed', 'feet', 12_000, 1, ['moderate transmutation', 10, 'haste'], 'A click of the heels, a free action, puts their wearer under haste for up to 10 rounds a day, in any portions.', { does: [casts('Haste', 3, { ...byTheRound(10), action: 'free' })] }),
  wondrous('Boots of striding and springing', 'feet', 5500, 1, ['faint transmutation', 3, 'longstrider, have 5 ranks in Jump'], 'Their wearer has a +10-foot enhancement bonus to land speed and a +5 competence bonus on Jump checks.',
    { stock: 'boots-of-striding', gives: [...bonus(10, 'enhancement', 'speed'), ...skilled(5, 'jump')] }),
  wondrous('Boots of teleportation', 'feet', 49_000, 3, ['moderate conjuration', 9, 'teleport'], 'They cast teleport three times a day.', { does: [casts('Teleport', 5, daily(3))] }),
  wondrous('Boots of the winterlands', 'feet', 2500, 1, ['faint abjuration and transmutation', 5, 'cat’s grace, endure elements, pass without trace'], 'Their wearer crosses snow at full speed and leaves no tracks, never slips on level ice, and is kept warm as by endure elements.', { defenses: { immunities: ['exposure'] }, left: ['Spare the wearer the rolls for ice, and the cost of snow.'] }),
  wondrous('Winged boots', 'feet', 16_000, 1, ['faint transmutation', 5, 'fly'], 'Three times a day, on command, their wearer can fly as by the spell for up to 5 minutes.', { does: [casts('Fly', 3, { ...self, ...daily(3) })] }),
  wondrous('Slippers of spider climbing', 'feet', 4800, 0.5, ['faint transmutation', 4, 'spider climb'], 'For 10 minutes a day, in any portions, their wearer walks on walls and ceilings at 20 feet with both hands free. Ice, oil and grease defeat them.', { does: [casts('Spider climb', 2, { ...byTheRound(100), action: 'free' })] }),
  wondrous('Horseshoes of speed', 'feet', 3000, 12, ['faint transmutation', 3, 'haste'], 'An animal that wears all four has a +30-foot enhancement bonus to land speed, and jumps farther for it.', { gives: bonus(30, 'enhancement', 'speed') }),
  wondrous('Horseshoes of a zephyr', 'feet', 6000, 4, ['faint transmutation', 3, 'levitate'], 'A horse that wears all four runs at its usual speed 4 inches above any roughly level surface, solid or not, and leaves no tracks.'),
  wondrous('Bracelet of friends', 'arms', 19_000, 0, ['strong conjuration', 15, 'refuge'], 'Each of its four charms can be keyed to a person whom the owner knows, as a standard action. Grasping it and speaking the name, another standard action, brings that person with their gear from anywhere on the plane, if they are willing. They know who calls. The charm is then gone, with a quarter of the bracelet’s worth.',
    { ...charged(4), does: [counted('Call a friend', 'A willing friend on the same plane arrives.', { charges: 1 })] }),
  wondrous('Greater bracers of archery', 'arms', 25_000, 1, ['moderate transmutation', 8, 'Craft Magic Arms and Armor'], 'Their wearer is proficient with all bows, though not with crossbows. With a bow that the wearer could use already, they give a +2 competence bonus on attack rolls and +1 on damage.',
    { proficiencies: BOWS, gives: when('bow', [...bonus(2, 'competence', 'attack'), ...bonus(1, 'competence', 'damage')]), left: ['A wearer who owes the proficiency to the bracers has no bonus from them.'] }),
  wondrous('Lesser bracers of archery', 'arms', 5000, 1, ['faint transmutation', 4, 'Craft Magic Arms and Armor'], 'Their wearer is proficient with all bows, though not with crossbows. With a bow that the wearer could use already, they give a +1 competence bonus on attack rolls.',
    { proficiencies: BOWS, gives: when('bow', bonus(1, 'competence', 'attack')), left: ['A wearer who owes the proficiency to the bracers has no bonus from them.'] }),
  wondrous('Minor circlet of blasting', 'head', 6480, 0, ['faint evocation', 6, 'searing light'], 'Once a day, on command, it casts searing light for 3d8 damage.', { does: [casts('Searing light', 3, daily(1))] }),
  wondrous('Major circlet of blasting', 'head', 23_760, 0, ['strong evocation', 17, 'Maximize Spell, searing light'], 'Once a day, on command, it casts a maximized searing light for 40 damage.', { does: [casts('Maximized searing light', 6, daily(1))] }),
  wondrous('Circlet of persuasion', 'head', 4500, 0, ['faint transmutation', 5, 'eagle’s splendor'], 'Its wearer has a +3 competence bonus on Charisma checks and Charisma-based skills.', { gives: charming(3) }),
  wondrous('Eyes of charming', 'eyes', 56_000, 0, ['moderate enchantment', 7, 'Heighten Spell, charm person'], 'Once a round their wearer can cast charm person by meeting someone’s gaze (Will DC 16, or DC 10 with one lens).', { does: [casts('Charm person', 4, { dc: 16 })], left: [ONE_LENS] }),
  wondrous('Eyes of doom', 'eyes', 25_000, 0, ['moderate necromancy', 11, 'doom, deathwatch, fear'], 'As a standard action their wearer’s gaze casts doom on one creature (Will DC 11, or DC 10 with one lens). The pair also gives a constant deathwatch, and once a week a gaze of fear (Will DC 16 partial).',
    { does: [casts('Doom', 1, { dc: 11 }), casts('Fear', 4, { dc: 16, ...weekly(1) }), casts('Deathwatch', 1, { action: 'free' })], left: [ONE_LENS] }),
  wondrous('Eyes of the eagle', 'eyes', 2500, 0, ['faint divination', 3, 'clairaudience/clairvoyance'], 'Their wearer has a +5 competence bonus on Spot checks. Putting on only one lens stuns for a round, after which it works if the other eye is covered.', { gives: skilled(5, 'spot'), left: ['Stun a wearer who puts on only one lens.'] }),
  wondrous('Eyes of petrification', 'eyes', 98_000, 0, ['moderate transmutation', 11, 'flesh to stone'], 'For 10 rounds a day their wearer has a gaze that turns those within 30 feet to stone (Fortitude DC 19 negates).',
    { does: [works('Petrifying gaze', 'One round of the gaze, for all who meet it.', { area: { shape: 'radius', feet: 30 }, tags: ['gaze', 'petrification'], save: { ...negates('fort'), dc: 19 } }, [condition('petrified')], { ...daily(10), action: 'free' })] }),
  wondrous('Gauntlets of ogre power', 'hands', 4000, 4, ['faint transmutation', 6, 'bull’s strength'], 'Their wearer has a +2 enhancement bonus to Strength.', { gives: bonus(2, 'enhancement', 'str') }),
  wondrous('Gauntlet of rust', 'hands', 11_500, 2, ['moderate transmutation', 7, 'rusting grasp'], 'Once a day it casts rusting grasp. No rust can touch its wearer’s gear, not even a rust monster’s.', { features: [has('proof-against-spells', { choice: 'rust rusting-grasp' })], does: [casts('Rusting grasp', 4, daily(1))] }),
  wondrous('Gloves of arrow snaring', 'hands', 4000, 0, ['faint abjuration', 3, 'shield'], 'Twice a day their wearer, with a hand free, can catch a missile that would hit as if with Snatch Arrows.', { features: [has('arrow-snaring')] }),
  wondrous('Glove of storing', 'hands', 10_000, 0, ['faint transmutation', 6, 'shrink item'], 'A free action shrinks away one thing of up to 20 pounds that is held in this hand, or brings it back. Meanwhile it weighs nothing and is in stasis, though spells on it run on. It reappears if the glove’s magic is suppressed.', { holds: 20 }),
  wondrous('Gloves of swimming and climbing', 'hands', 6250, 0, ['faint transmutation', 5, 'bull’s strength, cat’s grace'], 'Their wearer has a +5 competence bonus on Swim and Climb checks.', { gives: skilled(5, 'swim', 'climb') }),
  wondrous('Goggles of minute seeing', 'eyes', 1250, 0, ['faint divination', 3, 'true seeing'], 'Their wearer sees very well within a foot, for a +5 competence bonus on Search checks for secret doors, traps and the like.', { gives: skilled(5, 'search') }),
  wondrous('Goggles of night', 'eyes', 12_000, 0, ['faint transmutation', 3, 'darkvision'], 'Their wearer has darkvision to 60 feet.', { features: [has('darkvision', { amount: 60 })] }),
  wondrous('Hat of disguise', 'head', 1800, 0, ['faint illusion', 1, 'disguise self'], 'It casts disguise self at will, and can itself look like any headgear.', { does: [casts('Disguise self', 1, self)] }),
  wondrous('Helm of brilliance', 'head', 125_000, 3, ['strong varied', 13, 'detect undead, fireball, flame blade, light, prismatic spray, protection from energy, wall of fire'],
    'Once a round it can spend a gem: ten diamonds for prismatic spray (DC 20), twenty rubies for wall of fire, thirty fire opals for a 10d6 fireball (DC 20) and forty opals for daylight. While any gem is left it gives resistance to fire 30, glows to deal 1d6 damage a round to undead within 30 feet, and can make its wearer’s weapon flaming, which takes a round.\n\nIf magical fire gets through to the wearer, a failed DC 15 Will save sets off every gem: the sprays at random creatures, the walls in random directions and the fireballs on the wearer. That destroys the helm.',
    { defenses: { resistances: { fire: 30 } }, does: [casts('Prismatic spray', 7, { dc: 20, ...only(10) }), casts('Wall of fire', 4, only(20)), casts('Fireball', 3, { dc: 20, ...only(30) }), casts('Daylight', 3, only(40)),
      works('Blue glow', '1d6 damage to undead within 30 feet.', { area: { shape: 'radius', feet: 30 }, affects: 'undead' }, [damage('1d6')], { action: 'free', uses: 1, per: 'round' }),
      works('Flaming weapon', 'One of the wearer’s weapons is flaming.', onWearer, [lasting(null, { onWeapon: 'manufactured', features: [has('flaming')] })], { sustained: true })],
      left: ['When magical fire harms the wearer, call for the DC 15 Will save and set off the gems on a failure.'] }),
  wondrous('Helm of comprehend languages and read magic', 'head', 5200, 3, ['faint divination', 4, 'comprehend languages, read magic'], 'Its wearer understands all speech and writing, magical writing too, and has a +5 competence bonus on Decipher Script checks.', { gives: skilled(5, 'decipher script') }),
  wondrous('Helm of telepathy', 'head', 27_000, 3, ['faint divination and enchantment', 5, 'detect thoughts, suggestion'], 'It casts detect thoughts at will, and its wearer can talk by thought with anyone so read. Once a day such a message can carry a suggestion (Will DC 14).', { does: [casts('Detect thoughts', 2), casts('Suggestion', 3, { dc: 14, ...daily(1) })] }),
  wondrous('Helm of teleportation', 'head', 73_500, 3, ['moderate conjuration', 9, 'teleport'], 'It casts teleport three times a day.', { does: [casts('Teleport', 5, daily(3))] }),
  wondrous('Helm of underwater action', 'head', 24_000, 3, ['faint transmutation', 5, 'water breathing'], 'Its lenses let the wearer see five times as far under water, and on command it holds a globe of air around the head.', { defenses: { immunities: ['drowning'] } }),
  wondrous('Mask of the skull', 'head', 22_000, 3, ['strong necromancy and transmutation', 13, 'animate objects, finger of death, fly'], 'Once a day, after an hour on the face, it can fly up to 50 feet and make a touch attack at its wearer’s base attack bonus. The victim dies as by finger of death, or on a DC 20 Fortitude save takes 3d6 + 13 damage. It then flies back. It has Armor Class 16, 10 hit points and hardness 6.',
    { does: [casts('Finger of death', 7, { dc: 20, ...daily(1), ...deed('strike', { choice: 'by itself' }) })] }),
  wondrous('Phylactery of faithfulness', 'head', 1000, 0, ['faint divination', 1, 'detect chaos, detect evil, detect good, detect law'], 'With a moment’s thought its wearer knows beforehand whether a deed or an item would harm their alignment or their standing with their deity.'),
  wondrous('Phylactery of undead turning', 'head', 11_000, 0, ['moderate necromancy [good]', 10, 'be a 10th-level cleric'], 'A wearer who can turn undead does so as if four levels higher.', { features: [has('stronger-turning', { amount: 4 })] }),

  ioun('Clear', 4000, 'This spindle spares its owner food and water.', { defenses: { immunities: ['starvation', 'thirst'] } }), ioun('Iridescent', 18_000, 'This spindle spares its owner the need for air.', { defenses: { immunities: ['suffocation', 'drowning'] } }),
  ioun('Dusty rose', 5000, 'This prism gives a +1 insight bonus to Armor Class.', { gives: bonus(1, 'insight', 'ac') }),
  ...Object.entries({ 'Pale blue': 'str', 'Deep red': 'dex', Pink: 'con', 'Scarlet and blue': 'int', 'Incandescent blue': 'wis', 'Pink and green': 'cha' } as const)
    .map(([color, ability]) => ioun(color, 8000, `It gives a +2 enhancement bonus to ${statNames[ability]}.`, { gives: bonus(2, 'enhancement', ability) })),
  ioun('Dark blue', 10_000, 'This rhomboid gives Alertness: +2 on Listen and Spot checks.', { gives: ['listen', 'spot'].flatMap((skill) => when(skill, bonus(2, 'untyped', 'skills'))), left: ['It adds nothing for an owner who has Alertness.'] }),
  ioun('Vibrant purple', 36_000, `This prism holds up to three levels of spells. ${STORING}`, storesSpells(3)),
  absorbing('Pale lavender', 20_000, 4, 20), absorbing('Lavender and green', 40_000, 8, 50),
  ioun('Pearly white', 20_000, 'This spindle heals 1 hit point an hour, of the damage taken while it was in use.', { features: [has('hourly-healing', { amount: 1 })], left: ['Wounds from before the stone was released do not heal by it.'] }),
  ioun('Pale green', 30_000, 'This prism gives a +1 competence bonus on attack rolls, saves, skill checks and ability checks.', { gives: bonus(1, 'competence', 'attack', 'saves', 'skills', 'checks') }),
  ioun('Orange', 30_000, 'This prism raises its owner’s caster level by 1.', { gives: bonus(1, 'untyped', 'casterLevel') }),
];
