// Spells that make a creature stronger, larger, smaller or harder.
import { featuresFrom } from '../../../model/feature-text';
import { defending, modifying } from '../../../model/passive-features';
import { armorCheckSkills } from '../../../model/tables/skills';
import { statNames, type Ability } from '../../../model/vocabulary';
import { channelsNegative } from '../../classes/features/turning';
import type { SpellDraft, SpellLevels } from '../draft';
import {
  bonus,
  damage,
  DURATION,
  feature,
  lasting,
  negates,
  only,
  penalty,
  remove,
  script,
  temporaryHp,
} from '../notation';
import { counted, leaveLasting, spanOf } from '../standing/lasting';
import { halfSpeed } from '../standing/words';
import { bodyFeatures, stone } from './bodies';
import { group, harmless, personal, touched } from './words';

function animalGift(
  name: string,
  ability: Ability,
  levels: SpellLevels,
  mass: SpellLevels,
  components: string,
  follows: string,
  sr = 'yes',
): SpellDraft[] {
  const summary = `+4 ${statNames[ability]}.`;
  const does = [lasting(DURATION, { name, features: [modifying(bonus(4, 'enhancement', ability))] })];
  const text = `The subject gains a +4 enhancement bonus to ${statNames[ability]}. ${follows}`;
  return [
    { name, levels, components, ...touched, duration: '1 min/level', ...harmless, sr, summary, text, does },
    {
      name: `Mass ${name.toLowerCase()}`,
      like: name,
      levels: mass,
      ...group,
      summary,
      text: `As *${name.toLowerCase()}*, on one creature a level.`,
    },
  ];
}

const NO_SPELLS = 'Save DCs that rest on it rise, but it gives no bonus spells';

const resizing = (step: number) => [
  modifying([...bonus(step, 'size', 'size'), ...bonus(2 * step, 'size', 'str'), ...bonus(-2 * step, 'size', 'dex')]),
];

/** The willing do not save. */
function resized(name: string, step: number, opposite: string) {
  const outcomes = [lasting(DURATION, { name, features: resizing(step) })];
  return {
    does: outcomes,
    rolls: false as const,
    cases: [
      { when: opposite.replace('-', '_'), outcomes: [remove(opposite)] },
      { when: 'foe', save: negates('fort'), outcomes },
    ],
  };
}

const CRAMPED =
  'In too small a space it grows as far as it can, and may try a Strength check to burst out; it is never crushed.';

const grown = [
  lasting(DURATION, {
    features: [
      modifying([
        ...bonus(1, 'size', 'size'),
        ...bonus(8, 'size', 'str'),
        ...bonus(4, 'size', 'con'),
        ...bonus(-2, 'size', 'dex'),
        ...bonus(4, 'resistance', 'saves'),
      ]),
      feature('thicker-hide'),
      defending({ reduction: [{ amount: 10, bypass: [['magic']] }] }),
    ],
  }),
];

const might = (bypass: string) => ({
  features: [
    modifying([
      ...bonus(1, 'size', 'size'),
      ...bonus(8, 'size', 'str'),
      ...bonus(4, 'size', 'con'),
      ...bonus(4, 'natural armor enhancement', 'ac'),
    ]),
    defending({ reduction: [{ amount: 0, bypass: [[bypass]] }] }, '5 * (1 + (cl >= 12) + (cl >= 15))'),
  ],
});

// prettier-ignore
export const enhancements: SpellDraft[] = [
  ...animalGift('Bull’s strength', 'str', { clr: 2, drd: 2, pal: 2, wiz: 2, strength: 2, adept: 2, blackguard: 2 }, { clr: 6, drd: 6, wiz: 6 }, 'V S M/DF', 'Melee attacks, damage and all else that rests on Strength follow.', 'yes (harmless)'),
  ...animalGift('Cat’s grace', 'dex', { brd: 2, drd: 2, rgr: 2, wiz: 2, adept: 2, assassin: 2 }, { brd: 6, drd: 6, wiz: 6 }, 'V S M', 'Armor Class, Reflex saves and all else that rests on Dexterity follow.'),
  ...animalGift('Bear’s endurance', 'con', { clr: 2, drd: 2, rgr: 2, wiz: 2, adept: 2 }, { clr: 6, drd: 6, wiz: 6 }, 'V S DF', 'Fortitude saves and hit points follow. These are not temporary hit points: they are not lost first, and they go when the spell does.'),
  ...animalGift('Fox’s cunning', 'int', { brd: 2, wiz: 2, assassin: 2 }, { brd: 6, wiz: 6 }, 'V S M/DF', `${NO_SPELLS} or skill points.`),
  ...animalGift('Owl’s wisdom', 'wis', { clr: 2, drd: 2, pal: 2, rgr: 2, wiz: 2 }, { clr: 6, drd: 6, wiz: 6 }, 'V S M/DF', `${NO_SPELLS}.`),
  ...animalGift('Eagle’s splendor', 'cha', { brd: 2, clr: 2, pal: 2, wiz: 2, blackguard: 2 }, { brd: 6, clr: 6, wiz: 6 }, 'V S M/DF', `${NO_SPELLS}.`),
  { name: 'Virtue', levels: { clr: 0, drd: 0, pal: 1 }, components: 'V S DF', ...touched, duration: '1 min', save: 'Fortitude negates (harmless)', sr: 'yes (harmless)',
    summary: 'One temporary hit point.', text: 'For a minute, the creature that you touch has one temporary hit point.', does: [temporaryHp('1', DURATION)] },
  { name: 'Barkskin', levels: { drd: 2, rgr: 2, plant: 2 }, components: 'V S DF', range: 'touch', target: 'The living creature touched', duration: '10 min/level', sr: 'yes (harmless)',
    summary: '+2 natural armor, rising to +5 at 12th level.',
    text: 'The subject’s natural armor, even if it is +0, gains an enhancement bonus: +2, or +3 from 6th level, +4 from 9th and +5 from 12th. That adds to natural armor, but not to another enhancement of it.',
    affects: 'living', does: [lasting(DURATION, bonus('max(2, min(1 + floor(cl / 3), 5))', 'natural armor enhancement', 'ac'))] },
  { name: 'Enlarge person', levels: { wiz: 1, strength: 1 }, components: 'V S M', time: 1, range: 'close', target: 'One humanoid', duration: '1 min/level (D)', save: 'Fortitude negates', sr: 'yes', aim: 'ally', counters: ['Reduce person'],
    summary: 'One size larger: +2 Strength, −2 Dexterity, −1 on attacks and AC.',
    text: `A humanoid grows one size, to twice its height and eight times its weight. It gains +2 Strength and takes −2 Dexterity (never below 1), both for size, and −1 on attacks and Armor Class. A Large one has 10 feet of space and reach. Its speed is unchanged. ${CRAMPED}\n\nIts gear grows too, so melee and projectile weapons deal more damage, but whatever leaves its hand shrinks back and thrown weapons deal their usual damage. Magical growth does not stack. It counters and dispels *reduce person*, and *permanency* can fix it.`,
    affects: 'humanoid', ...resized('Enlarge person', 1, 'reduce-person') },
  { name: 'Mass enlarge person', like: 'Enlarge person', levels: { wiz: 4 }, target: 'One humanoid a level, within 30 ft. of one another', targets: 'cl', aim: 'allies',
    summary: 'One size larger: +2 Strength, −2 Dexterity, −1 on attacks and AC.', text: 'As *enlarge person*, on one humanoid a level.' },
  { name: 'Reduce person', levels: { wiz: 1 }, components: 'V S M', time: 1, range: 'close', target: 'One humanoid', duration: '1 min/level (D)', save: 'Fortitude negates', sr: 'yes', aim: 'ally', counters: ['Enlarge person'],
    summary: 'One size smaller: +2 Dexterity, −2 Strength, +1 on attacks and AC.',
    text: 'A humanoid shrinks one size, to half its height and an eighth of its weight. It gains +2 Dexterity and takes −2 Strength (never below 1), both for size, and gains +1 on attacks and Armor Class. A Tiny one has 2½ feet of space and no reach, and a Medium one 5 feet of each. Its speed is unchanged.\n\nIts gear shrinks too, so melee and projectile weapons deal less damage, but whatever leaves its hand grows back and thrown weapons deal their usual damage. Magical shrinking does not stack. It counters and dispels *enlarge person*, and *permanency* can fix it.',
    affects: 'humanoid', ...resized('Reduce person', -1, 'enlarge-person') },
  { name: 'Mass reduce person', like: 'Reduce person', levels: { wiz: 4 }, target: 'One humanoid a level, within 30 ft. of one another', targets: 'cl', aim: 'allies',
    summary: 'One size smaller: +2 Dexterity, −2 Strength, +1 on attacks and AC.', text: 'As *reduce person*, on one humanoid a level.' },
  { name: 'Reduce animal', like: 'Reduce person', levels: { drd: 2, rgr: 3 }, components: 'V S', time: undefined, range: 'touch', target: 'One willing animal, Small to Huge', duration: '1 hour/level (D)', save: undefined, sr: undefined, counters: undefined,
    summary: 'An animal is one size smaller: +2 Dexterity, −2 Strength.', text: 'As *reduce person*, on a willing animal from Small to Huge. Its natural attacks deal damage for the new size.',
    affects: 'animal and size >= -1 and size <= 2', cases: undefined, does: [lasting(DURATION, { features: resizing(-1) })] },
  { name: 'Animal growth', levels: { drd: 5, rgr: 4, wiz: 5 }, components: 'V S', range: 'medium', target: 'One animal, Gargantuan or smaller, for two levels, within 30 ft. of one another', targets: 'floor(cl / 2)', aim: 'allies',
    duration: '1 min/level', save: 'Fortitude negates', sr: 'yes', summary: 'One size larger: +8 Strength, +4 Constitution, −2 Dexterity, +2 natural armor, DR 10/magic, +4 on saves.',
    text: `Each animal grows one size, to eight times its weight, with the space, reach, damage and modifiers of that size but its old speed. For size it gains +8 Strength and +4 Constitution and takes −2 Dexterity. Its natural armor rises by 2, and it gains damage reduction 10/magic and a +4 resistance bonus on saves. ${CRAMPED} Its gear grows while it is worn. You gain no control over it, and magical growth does not stack.`,
    affects: 'animal and size <= 3', rolls: false, does: grown, cases: [{ when: 'foe', save: negates('fort'), outcomes: grown }] },
  { name: 'Righteous might', levels: { clr: 5, strength: 5 }, components: 'V S DF', ...personal, duration: '1 round/level (D)', summary: 'One size larger: +8 Strength, +4 Constitution, +4 natural armor and damage reduction.',
    text: 'You grow one size, with the space, reach and modifiers of that size but your old speed. You gain +8 Strength and +4 Constitution for size, a +4 enhancement bonus to natural armor, and damage reduction 5, or 10 from 12th level and 15 from 15th. Evil gets through it if you channel positive energy, and good if you channel negative.\n\nYour gear grows, so melee and projectile weapons deal more damage; thrown ones do not. In too small a space you grow as far as you can and may try a Strength check to burst out, unharmed either way. Magical growth does not stack.',
    timer: false, does: [script('righteous-might')],
    scripts: { 'righteous-might': (use, caster) => leaveLasting(use, caster, spanOf(use), might(channelsNegative(use.table.stats(caster)) ? 'good' : 'evil')) } },
  { name: 'Transformation', levels: { wiz: 6 }, components: 'V S M', cost: { gp: 300, of: 'a potion of bull’s strength' }, ...personal, duration: '1 round/level',
    summary: 'A fighter’s base attack bonus, +4 to the physical scores and natural armor, +5 Fortitude, and no spells.',
    text: 'You drink a potion of *bull’s strength* and become a warrior. You gain a +4 enhancement bonus to Strength, Dexterity and Constitution, +4 natural armor and a +5 competence bonus on Fortitude saves. Your base attack bonus equals your character level, with the extra attacks that brings, and you are proficient with all simple and martial weapons. You cannot cast spells, nor use wands, staffs or scrolls.',
    leftToDm: ['Take off any −4 for a simple or martial weapon with which the caster is not otherwise proficient.'],
    does: [lasting(DURATION, { features: [feature('no-spellcasting'), modifying([...bonus('max(0, level - bab)', 'untyped', 'bab'), ...bonus(4, 'enhancement', 'str', 'dex', 'con'), ...bonus(4, 'natural armor', 'ac'), ...bonus(5, 'competence', 'fort')])] })] },
  { name: 'Iron body', features: bodyFeatures, levels: { wiz: 8, earth: 8 }, components: 'V S M/DF', ...personal, duration: '1 min/level (D)', summary: 'Living iron: DR 15/adamantine, many immunities, +6 Strength, −6 Dexterity, half speed.',
    text: 'You become living iron, with damage reduction 15/adamantine. You take half damage from acid and fire, and are immune to blindness, deafness, critical hits, ability damage, disease, drowning, electricity, poison, stunning and whatever works on flesh or breath. What specially harms an iron golem harms you.\n\nYou gain a +6 enhancement bonus to Strength and take −6 Dexterity (never below 1). You move at half speed, with a −8 armor check penalty and 50% arcane spell failure. Your fists count as armed, and deal a club’s damage (1d6 if Medium, 1d4 if Small). You cannot drink potions or play wind instruments. You weigh ten times as much and sink, but survive any depth.',
    leftToDm: ['Rust and other banes of iron golems harm the caster, and any other attack on flesh or breath does not.'],
    does: [lasting(DURATION, { features: [feature('iron-body'),
      modifying([...bonus(6, 'enhancement', 'str'), ...penalty(-6, 'dex'), ...halfSpeed, ...armorCheckSkills.flatMap((skill) => only(skill, penalty(skill === 'swim' ? -16 : -8, 'skills')))]),
      defending({ reduction: [{ amount: 15, bypass: [['adamantine']] }], immunities: ['blinded', 'deafened', 'critical hits', 'ability damage', 'disease', 'drowning', 'electricity', 'poison', 'stunning'] })] })] },
  { name: 'Statue', levels: { wiz: 7 }, components: 'V S M', time: 1, ...touched, duration: '1 hour/level (D)', ...harmless, summary: 'Turns to stone of hardness 8, and back, as a free action.',
    text: 'The subject and its gear turn to stone of hardness 8, keeping its hit points. It sees, hears and smells, needs no food or air, and feels only what would mark granite. A chip is a scratch, but a lost limb is a grave wound. As a free action it can turn to flesh, act, and turn back, as often as it likes.',
    does: [lasting(DURATION, { features: [feature('statue'), ...stone()] })] },
  { name: 'Tree shape', levels: { drd: 2, rgr: 3 }, components: 'V S DF', ...personal, duration: '1 hour/level (D)', summary: 'A tree: +10 natural armor, no Dexterity or speed, and no critical hits.',
    text: 'You and your gear become a Large tree, shrub or dead trunk, which only *detect magic* tells from a real one, by a faint transmutation. You perceive all around you, and keep your hit points and saves. You have +10 natural armor, Dexterity 0 and speed 0, and are immune to critical hits. Ending the spell is a free action.',
    does: [lasting(DURATION, { escape: { action: 'free' }, features: [feature('tree-shape'), modifying([...bonus(10, 'natural armor', 'ac'), ...penalty('-speed', 'speed')]), defending({ immunities: ['critical hits'] })] })] },
  { name: 'Meld into stone', tags: 'earth', levels: { clr: 3, drd: 3 }, components: 'V S DF', ...personal, duration: '10 min/level', summary: 'Hidden inside a block of stone. Step out in time, or take 5d6.',
    text: 'You sink, with up to 100 pounds of gear, into a block of stone larger than you in every direction; otherwise the spell fails. Inside you hear but do not see, know how time passes and can cast spells on yourself. You may step out by the face that you entered.\n\nYou are thrown out for 5d6 damage if the spell runs out or is dispelled, if the stone is broken too small to hold you, or by *stone to flesh*. *Stone shape* deals you 3d6. If the stone is destroyed or turned to mud you are thrown out, and die unless you make a DC 18 Fortitude save. *Passwall* puts you out unharmed.',
    does: [lasting(DURATION, { features: [feature('melded'), feature('cannot-attack')], afterwards: [damage('5d6')] })] },
  { name: 'Darkvision', levels: { rgr: 3, wiz: 2 }, components: 'V S M', ...touched, duration: '1 hour/level', ...harmless, summary: 'Sees 60 feet in the dark.',
    text: 'The subject sees 60 feet in total darkness, in black and white. It is no help in magical darkness. *Permanency* can fix the spell.', does: [lasting(DURATION, { features: featuresFrom('darkvision 60 ft.') })] },
  { name: 'Glibness', levels: { brd: 3, assassin: 4 }, components: 'S', ...personal, duration: '10 min/level (D)', summary: '+30 on Bluff to be believed, and lies may slip past magic.',
    text: 'You gain +30 on Bluff checks to make someone believe you, though not to feint, make a diversion or pass a hidden message. Magic that would detect your lies or force the truth from you works only if its user makes a caster level check against 15 + your caster level.',
    leftToDm: ['Magic that detects lies needs a caster level check against 15 + the caster’s level. Zone of truth rolls its own.'], does: [lasting(DURATION, { features: [feature('glibness')] })] },
  { name: 'Water breathing', levels: { clr: 3, drd: 3, wiz: 3, water: 3 }, components: 'V S M/DF', range: 'touch', target: 'The living creatures touched', targets: 'any', duration: '2 hours/level; see text', ...harmless,
    summary: 'Breathes water as well as air.', text: 'The subjects breathe water, and can still breathe air. The duration is shared equally among all whom you touch.',
    affects: 'living', does: [lasting('floor(duration / targets)', { features: [defending({ immunities: ['drowning'] })] })] },
  { name: 'Goodberry', levels: { drd: 1 }, components: 'V S DF', range: 'touch', target: '2d4 fresh berries touched', aim: 'nobody', duration: '1 day/level', sr: 'yes', summary: '2d4 berries, each a meal that heals 1 hit point.',
    text: 'Of a handful of fresh berries, 2d4 turn magical; you and any druid of 3rd level can tell which. Each is a full meal for a Medium creature and heals 1 hit point, up to 8 points for one eater in 24 hours.',
    timer: false, onUser: [script('ripen-berries')],
    scripts: {
      'ripen-berries'(use, caster) {
        const { total } = use.roll('berries', '2d4');
        leaveLasting(use, caster, spanOf(use), { key: 'goodberries', name: counted('Goodberries', total), points: `${total}`, features: [feature('goodberries')] });
      },
    } },
];
