// Wondrous items for the neck, the shoulders, the body and the waist.
import { flagged } from '../../../model/flags';
import { defending, modifying } from '../../../model/passive-features';
import { statNames, type Ability } from '../../../model/vocabulary';
import { forceArmor } from '../../force-armor';
import { bonus, condition, damage, half, lasting, negates, only as when } from '../../spells/notation';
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
  rejects,
  self,
  skilled,
  switched,
  upTo,
  wondrous,
  works,
  type BookItem,
  type Place,
} from '../notation';
import { moves } from './borrowed';

// prettier-ignore
export const raising = (name: string, place: Place, weight: number, ability: Ability, spell: string, amounts = [2, 4, 6], level = 8, note = '') =>
  amounts.map((amount) => wondrous(`${name} +${amount}`, place, 1000 * amount ** 2, weight, ['moderate transmutation', level, spell],
    `Its wearer has a +${amount} enhancement bonus to ${statNames[ability]}.${note}`, { gives: bonus(amount, 'enhancement', ability) }));

const SPHERES = [
  [1650, { 5: 1, 3: 2 }],
  [2700, { 6: 1, 4: 2, 2: 2 }],
  [4350, { 7: 1, 5: 2, 3: 4 }],
  [5400, { 8: 1, 6: 2, 4: 2, 2: 4 }],
  [5850, { 9: 1, 7: 2, 5: 2, 3: 2 }],
  [8100, { 10: 1, 8: 2, 6: 2, 4: 4 }],
  [8700, { 10: 1, 9: 2, 7: 2, 5: 2, 3: 2 }],
] as const;
export const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII'];

// prettier-ignore
const necklaces = () => SPHERES.map(([price, counts], type) => {
  const spheres = Object.entries(counts).reverse();
  return wondrous(`Necklace of fireballs type ${NUMERALS[type]}`, 'held', price, 0, ['moderate evocation', 10, 'fireball'],
    `Its owner can pull off a golden sphere and throw it up to 70 feet, where it bursts as a fireball (Reflex DC 14 for half). It has ${spheres.map(([dice, count]) => `${count} of ${dice}d6`).join(', ')}, each die being worth 150 gp, and takes no place on the body. When its owner fails a save against magical fire, the necklace must save at +7 or every sphere goes off at once.`,
    { features: [has('volatile')], does: spheres.map(([dice, count]) => works(`Sphere of ${dice}d6`, `A fireball for ${dice}d6.`, { level: 3, range: { feet: 70 }, area: { shape: 'radius', feet: 20 }, tags: ['evocation', 'fire'], spellResistance: true, save: { ...half('ref'), dc: 14 } }, [damage(`${dice}d6`, 'fire')], only(count))),
      left: ['When the necklace goes off, its spheres also burn everyone within 20 feet of the owner.'] });
});

// prettier-ignore
const archmagi = () => ([['white', 'good', 'is_evil'], ['gray', 'neither good nor evil', '0'], ['black', 'evil', 'is_good']] as const).map(([color, creed, opposed]) =>
  wondrous(`Robe of the archmagi (${color})`, 'body', 75_000, 1, ['strong varied', 14, `antimagic field, mage armor|shield of faith, be ${creed}`],
    `An arcane caster who wears it has a +5 armor bonus, spell resistance 18, a +4 resistance bonus on saves and +2 on checks against spell resistance. It is made for one who is ${creed}. A wearer who is one step from that has two negative levels while it is worn, and one of the opposite creed has three.`,
    { features: [{ ...modifying([...bonus(5, 'armor', 'ac'), ...bonus(4, 'resistance', 'saves')]), condition: 'casts_arcane' }, { ...defending({ spellResistance: 18 }), condition: 'casts_arcane' }, has('piercing-magic', { amount: 2 }, 'casts_arcane'),
      rejects(opposed, 3), rejects(color === 'gray' ? 'is_good or is_evil' : 'not(is_good or is_evil)', 2)] }));

const BONES = ['skeleton', 'zombie'].flatMap((kind) =>
  ['Goblin', 'Human commoner', 'Wolf'].map((body) => `${body} ${kind}`),
);
const PATCHES = ['Dagger', 'Lit bullseye lantern', 'Steel mirror', 'Ten-foot pole', 'Hempen rope', 'Sack'];

// prettier-ignore
export const wornItems = (): BookItem[] => [
  ...raising('Amulet of health', 'neck', 0, 'con', 'bear’s endurance'), ...raising('Periapt of wisdom', 'neck', 0, 'wis', 'owl’s wisdom'),
  ...raising('Cloak of charisma', 'shoulders', 2, 'cha', 'eagle’s splendor'), ...raising('Belt of giant strength', 'waist', 1, 'str', 'bull’s strength', [4, 6], 10),
  ...upTo(5).flatMap((amount) => [
    wondrous(`Amulet of mighty fists +${amount}`, 'neck', 6000 * amount ** 2, 0, ['faint evocation', 5, `greater magic fang, CL ${3 * amount}`], `Its wearer’s unarmed strikes and natural weapons have a +${amount} enhancement bonus on attack and damage rolls.`, { features: [has('mighty-fists', { amount })] }),
    wondrous(`Amulet of natural armor +${amount}`, 'neck', 2000 * amount ** 2, 0, ['faint transmutation', 5, `barkskin, CL ${3 * amount}`], `Its wearer’s natural armor has a +${amount} enhancement bonus.`, { gives: bonus(amount, 'natural armor enhancement', 'ac') }),
    wondrous(`Cloak of resistance +${amount}`, 'shoulders', 1000 * amount ** 2, 1, ['faint abjuration', 5, `resistance, CL ${3 * amount}`], `Its wearer has a +${amount} resistance bonus on all saves.`, { gives: bonus(amount, 'resistance', 'saves') })]),
  ...upTo(8).map((amount) => wondrous(`Bracers of armor +${amount}`, 'arms', 1000 * amount ** 2, 1, ['moderate conjuration', 7, `mage armor, CL ${2 * amount}`], `The pair wraps its wearer in force, for a +${amount} armor bonus that counts against incorporeal attacks too.`, { gives: forceArmor(amount, 'armor') })),
  wondrous('Amulet of the planes', 'neck', 120_000, 0, ['strong conjuration', 15, 'plane shift'], 'It casts plane shift. Its wearer needs a DC 15 Intelligence check to arrive as intended. On a failure all the travelers land at a random spot on that plane (01–60) or on a random plane.',
    { does: [casts('Plane shift', 7, deed('steer', { amount: 15 }))] }),
  wondrous('Amulet of proof against detection and location', 'neck', 35_000, 0, ['moderate abjuration', 8, 'nondetection'], 'A divination works on its wearer only if its caster makes a DC 19 caster level check.', { features: [has('hard-to-find', { amount: 19 })] }),
  wondrous('Monk’s belt', 'waist', 13_000, 1, ['moderate transmutation', 10, 'righteous might|transformation'], 'Its wearer has the Armor Class bonus and the unarmed damage of a monk five levels higher, or of a 5th-level monk if not a monk at all. The bonus needs no armor, no shield and a light load, as a monk’s does. With Stunning Fist the wearer has one more stunning attack a day.',
    { features: [has('monks-belt'), { ...modifying(bonus('if(levels_monk, 1, 1 + max(0, wis))', 'untyped', 'ac')), condition: 'not(armor_worn or has_shield or load_carried or is_helpless)' }] }),
  wondrous('Belt of dwarvenkind', 'waist', 14_900, 1, ['moderate divination', 12, 'tongues, be a dwarf'], 'Its wearer knows Dwarven, and on Charisma checks and skills has a +4 competence bonus with dwarves, +2 with gnomes and halflings, and −2 with anyone else. A wearer who is no dwarf also gains darkvision to 60 feet, stonecunning, a +2 enhancement bonus to Constitution, and a +2 resistance bonus on saves against poison, spells and spell-like effects.',
    { features: [{ ...modifying([...bonus(2, 'enhancement', 'con'), ...['poison', 'spell', 'spell-like'].flatMap((tag) => when(tag, bonus(2, 'resistance', 'saves'))), ...when(['search', 'stonework'], bonus(2, 'racial', 'skills'))]), condition: 'not(subtype_dwarf)' }, has('darkvision', { amount: 60 }, 'not(subtype_dwarf)')],
      gives: [...charming(4, 'vs dwarf'), ...charming(2, 'vs gnome'), ...charming(2, 'vs halfling')], left: ['Take 2 off Charisma checks and skills with anyone but dwarves, gnomes and halflings.'] }),
  wondrous('Brooch of shielding', 'neck', 1500, 0, ['faint abjuration', 1, 'shield'], 'It soaks up magic missiles, and melts once it has taken 101 points of their damage.', { ...charged(101), features: [has('soaks-missiles')] }),
  wondrous('Cape of the mountebank', 'shoulders', 10_080, 1, ['moderate conjuration', 9, 'dimension door'], 'Once a day, on command, it casts dimension door, with a puff of smoke at each end.', { does: [casts('Dimension door', 4, { ...self, ...daily(1) })] }),
  wondrous('Cloak of arachnida', 'shoulders', 14_000, 1, ['faint conjuration and transmutation', 6, 'spider climb, web'], 'Its wearer climbs as by spider climb, is never caught in a web and moves through one at half speed, and has a +2 luck bonus on Fortitude saves against spiders’ poison. Once a day it casts web.',
    { features: [moves('climb', 20), has('proof-against-spells', { choice: 'web' })], gives: when(['poison', 'spider'], bonus(2, 'luck', 'fort')), does: [casts('Web', 2, daily(1))], left: ['Add its +2 to a save against a spider’s poison.'] }),
  wondrous('Cloak of the bat', 'shoulders', 26_000, 1, ['moderate transmutation', 7, 'fly, polymorph'], 'Its wearer has a +5 competence bonus on Hide checks, and can hang from a ceiling. In darkness the wearer can fly as by the spell, or turn into a bat with all gear, for up to 7 minutes. The cloak must then rest for as long as it flew.',
    { gives: skilled(5, 'hide'), does: [casts('Fly', 3, self), casts('Polymorph', 4, { name: 'Become a bat', ...self })], left: ['It flies only in darkness, and then rests for as long as it flew.'] }),
  wondrous('Minor cloak of displacement', 'shoulders', 24_000, 1, ['faint illusion', 3, 'displacement'], 'Attacks on its wearer always have a 20% miss chance.', { defenses: { missChance: 20 } }),
  wondrous('Major cloak of displacement', 'shoulders', 50_000, 1, ['moderate illusion', 7, 'Extend Spell, displacement'], 'On command its wearer is under displacement, with its 50% miss chance, for up to 15 rounds a day in any portions.', { does: [casts('Displacement', 3, byTheRound(15))] }),
  wondrous('Cloak of elvenkind', 'shoulders', 2500, 1, ['faint illusion', 3, 'invisibility, be an elf'], 'With its hood up, its wearer has a +5 competence bonus on Hide checks.', { gives: skilled(5, 'hide') }),
  wondrous('Cloak of etherealness', 'shoulders', 55_000, 1, ['strong transmutation', 15, 'ethereal jaunt'], 'On command its wearer is ethereal, as by ethereal jaunt, for up to 10 minutes a day in any portions.', { does: [casts('Ethereal jaunt', 7, byTheRound(100))] }),
  wondrous('Cloak of the manta ray', 'shoulders', 7200, 1, ['moderate transmutation', 9, 'polymorph, water breathing'], 'In salt water its wearer looks like a manta ray, with +3 natural armor, water breathing and a swim speed of 60 feet, and can still free both arms. The tail strikes foes behind for 1d6 damage, at the best melee bonus and on top of any other attacks.',
    { does: [works('In salt water', '+3 natural armor, and swims at 60 feet.', onWearer, [lasting(null, { features: [modifying(bonus(3, 'natural armor', 'ac')), moves('swim', 60), defending({ immunities: ['drowning'] })] })], { ...switched, action: 'free' }),
      { name: 'Tail spine', action: 'free', uses: 1, per: 'round', ...deed('strike', { dice: '1d6', choice: 'melee' }) }] }),
  wondrous('Hand of glory', 'neck', 8000, 2, ['faint varied', 5, 'animate dead, daylight, see invisibility'], 'A mummified hand on a cord. A magic ring on its finger works for the wearer as a third ring. It casts daylight and see invisibility, once a day each.',
    { features: [{ parts: flagged('wears-a-third-ring') }], does: [casts('Daylight', 3, daily(1)), casts('See invisibility', 2, { ...self, ...daily(1) })] }),
  wondrous('Hand of the mage', 'neck', 900, 2, ['faint transmutation', 2, 'mage hand'], 'A mummified elf’s hand on a chain, which casts mage hand at will.', { does: [casts('Mage hand', 0)] }),
  wondrous('Mantle of faith', 'torso', 76_000, 0, ['strong abjuration [good]', 20, 'stoneskin'], 'Its wearer has damage reduction 5/evil.', { defenses: { reduction: [{ amount: 5, bypass: [['evil']] }] } }),
  wondrous('Mantle of spell resistance', 'shoulders', 90_000, 0, ['moderate abjuration', 9, 'spell resistance'], 'Its wearer has spell resistance 21.', { defenses: { spellResistance: 21 } }),
  wondrous('Medallion of thoughts', 'neck', 12_000, 0, ['faint divination', 5, 'detect thoughts'], 'It casts detect thoughts at will.', { does: [casts('Detect thoughts', 2)] }),
  wondrous('Necklace of adaptation', 'neck', 9000, 0, ['moderate transmutation', 7, 'alter self'], 'Its wearer always has fresh air, under water or in a vacuum too, and no gas, vapor or inhaled poison has any hold.',
    { features: [has('proof-against-spells', { choice: 'cloudkill stinking-cloud stench' })], defenses: { immunities: ['inhaled', 'gas', 'suffocation', 'drowning'] }, left: ['Spare the wearer any other gas.'] }),
  ...necklaces(),
  wondrous('Periapt of health', 'neck', 7400, 0, ['faint conjuration', 5, 'remove disease'], 'Its wearer is immune to disease, even the supernatural kind.', { defenses: { immunities: ['disease'] } }),
  wondrous('Periapt of proof against poison', 'neck', 27_000, 0, ['faint conjuration', 5, 'neutralize poison'], 'Its wearer is immune to poison. One that was at work before it was put on runs its course.', { defenses: { immunities: ['poison'] } }),
  wondrous('Periapt of wound closure', 'neck', 15_000, 0, ['moderate conjuration', 10, 'heal'], 'Its wearer becomes stable at once between −1 and −9 hit points, heals naturally twice as fast, even from wounds that would not heal at all, and loses no hit points to bleeding. Constitution damage from a wounding weapon still applies.',
    { features: [has('closes-wounds'), has('heals-doubly')], defenses: { immunities: ['bleeding'] } }),
  ...archmagi(),
  wondrous('Robe of blending', 'body', 30_000, 1, ['moderate illusion', 10, 'disguise self'], 'Its wearer has a +10 competence bonus on Hide checks and can use disguise self at will. Friends always see the wearer truly.', { gives: skilled(10, 'hide'), does: [casts('Disguise self', 1, self)] }),
  wondrous('Robe of bones', 'body', 2400, 1, ['moderate necromancy [evil]', 6, 'animate dead'], 'Once a round its wearer can pull off an embroidered figure, which becomes a real undead creature under nobody’s control. It has two each of goblin, human commoner and wolf skeletons, and the same of zombies.',
    { does: BONES.map((name) => counted(name, 'It is under nobody’s control.', only(2))), left: ['Add the skeleton or the zombie to the fight.'] }),
  wondrous('Robe of eyes', 'body', 120_000, 1, ['moderate divination', 11, 'true seeing'], 'Its wearer sees all around, has darkvision to 120 feet, sees the invisible and the ethereal as far, and has a +10 competence bonus on Search and Spot checks. The wearer keeps the Dexterity bonus when flat-footed and cannot be flanked, but cannot avert or shut the eyes against a gaze. Light or continual flame cast on the robe blinds it for 1d3 minutes, and daylight for 2d4.',
    { gives: skilled(10, 'search', 'spot'), features: [{ parts: flagged('sees-invisible', 'keeps-dexterity') }, has('darkvision', { amount: 120 })], defenses: { immunities: ['flanking'] }, left: ['The wearer always meets a gaze.', 'Take the robe off while a light spell has blinded it.'] }),
  wondrous('Robe of scintillating colors', 'body', 27_000, 1, ['moderate illusion', 11, 'blur, rainbow pattern'], 'A full round after the command, colors flow over it for up to 10 rounds a day and light 30 feet around. They are a mind-affecting gaze that dazes those within 30 feet for 1d4 + 1 rounds (Will DC 16 negates). Attacks on the wearer have a 10% miss chance, which grows by 10% each round to 50%.',
    { does: [works('Flowing colors', 'A miss chance that grows from 10% to 50%.', onWearer, [lasting(null, { features: [has('scintillating')] })], { ...byTheRound(10), action: 'full-round' }),
      works('Dazing colors', 'For those who see the colors.', { action: 'free', area: { shape: 'radius', feet: 30 }, tags: ['mind-affecting', 'pattern', 'gaze'], save: { ...negates('will'), dc: 16 } }, [condition('dazed', '1d4+1')])], left: ['Each round, use “Dazing colors” on those who look at the wearer.'] }),
  wondrous('Robe of stars', 'body', 58_000, 1, ['strong varied', 15, 'magic missile, astral projection|plane shift'], 'Its wearer has a +1 luck bonus on saves, and can travel bodily to the Astral Plane. Six of its stars can each be thrown once, with proficiency, as +5 shuriken.',
    { gives: bonus(1, 'luck', 'saves'), does: [{ name: 'Throw a star', ...only(6), ...deed('strike', { dice: '1d2', amount: 5, choice: 'thrown' }) }, counted('To the Astral Plane', 'With all that the wearer carries.')] }),
  wondrous('Robe of useful items', 'body', 7000, 1, ['moderate transmutation', 9, 'fabricate'], 'Once a round its wearer can pull off a patch, which becomes the real thing. It has two each of a dagger, a lit bullseye lantern, a steel mirror of 2 by 4 feet, a 10-foot pole, 50 feet of hempen rope and a sack, and 4d4 others.\n\n|d%|Patch\n|01–08|100 gp\n|09–15|A silver coffer worth 500 gp\n|16–22|A barred iron door up to 10 feet square\n|23–30|Ten gems of 100 gp\n|31–44|A 24-foot ladder\n|45–51|A mule with saddlebags\n|52–59|A 10-foot pit\n|60–68|A potion of cure serious wounds\n|69–75|A rowboat\n|76–83|A minor scroll\n|84–90|Two war dogs\n|91–96|A window of 2 by 4 feet\n|97–100|A portable ram',
    { does: PATCHES.map((name) => counted(name, 'The patch becomes the thing.', only(2))), left: ['Roll its 4d4 other patches, and add what a patch becomes to the gear.'] }),
  wondrous('Scarab of protection', 'neck', 38_000, 0, ['strong abjuration and necromancy', 18, 'death ward, spell resistance'], 'Its owner has spell resistance 20. It also absorbs energy drain, death effects and negative energy, and crumbles with the twelfth such attack.',
    { ...charged(12), defenses: { spellResistance: 20 }, features: [has('absorbs-death')] }),
  wondrous('Golembane scarab', 'neck', 2500, 0, ['moderate divination', 8, 'detect magic, CL 10'], 'As a standard action its wearer senses any golem within 60 feet. The wearer’s weapons and blows ignore a golem’s damage reduction.', { features: [has('golembane')] }),
  wondrous('Vest of escape', 'torso', 5200, 0, ['faint conjuration and transmutation', 4, 'knock, grease'], 'Its wearer has a +6 competence bonus on Escape Artist checks, and its hidden picks give +4 on Open Lock checks.', { gives: [...skilled(6, 'escape artist'), ...skilled(4, 'open lock')] }),
  wondrous('Druid’s vestment', 'torso', 10_000, 0, ['moderate transmutation', 10, 'polymorph'], 'A wearer who has wild shape can use it once more each day. That ability serves its maker in place of the spell.',
    { does: [{ name: 'Regain a wild shape', action: 'free', ...self, ...daily(1), ...deed('regain', { choice: 'wild-shape' }) }] }),
  wondrous('Wings of flying', 'shoulders', 54_000, 2, ['moderate transmutation', 10, 'fly'], 'On command this cloak becomes wings, with a fly speed of 60 feet and good maneuverability.', { features: [moves('fly', 60, 'good')] }),
];
