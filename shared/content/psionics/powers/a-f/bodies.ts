// Powers that change the manifester's own body, or another's.
import { featuresFrom } from '../../../../model/feature-text';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import type { Outcome } from '../../../../model/power';
import { energyTypes, GASEOUS, type DamageType } from '../../../../model/vocabulary';
import { sentenceCase } from '../../../../model/words';
import {
  bonus,
  condition,
  damage,
  DURATION,
  feature,
  heal,
  lasting,
  negates,
  only,
  radius,
  script,
} from '../../../spells/notation';
import { rooted } from '../../../spells/standing/words';
import type { Bought, PowerDraft, PowerPlay } from '../../draft';
import { every, forPoints, higherDc, instant, personal } from '../../notation';
import { bodyFeatures, bodyScripts, dieDecerebrated, feedOnAssimilated } from './body-rules';
import { weaponFeatures } from './weapon-rules';

const own = { discipline: 'psychometabolism', ...personal } as const;
const touched = { range: 'touch', target: 'The creature touched' } as const;
const withFeature = (id: string, params = {}): Outcome[] => [lasting(DURATION, { features: [{ id, params }] })];
const NEEDS_CLAW = 'It needs a claw, whether your own or from *claws of the beast*.';
const UNTYPED = 'It has no type, and no damage reduction, regeneration or immunity lessens it.';

/** Growth and shrinking go by the keys of the spells, with which they do not stack. */
const resizing = (sign: 1 | -1): Pick<PowerDraft, 'augments' | 'augmented'> => ({
  augments: [
    forPoints(6, 'two sizes, which doubles every figure'),
    forPoints(6, 'a swift action'),
    forPoints(2, 'it lasts a minute a level'),
  ],
  augmented({ a, b, c }: Bought): PowerPlay {
    const step = sign * (1 + a);
    const features = [
      modifying([
        ...bonus(step, 'size', 'size'),
        ...bonus(2 * step, 'size', 'str'),
        ...bonus(-2 * step, 'size', 'dex'),
      ]),
    ];
    return {
      duration: `1 ${c ? 'min' : 'round'}/level (D)`,
      ...(b > 0 && { time: 'swift' }),
      does: [lasting(DURATION, { key: sign > 0 ? 'enlarge-person' : 'reduce-person', features })],
    };
  },
});

const resisting = (...types: DamageType[]) =>
  defending({ resistances: Object.fromEntries(types.map((type) => [type, 0])) }, '10 * (1 + (cl >= 9) + (cl >= 13))');
const atOnce = {
  augments: [forPoints(4, 'an immediate action')],
  augmented: ({ a }: Bought): PowerPlay => (a ? { time: 'immediate' } : {}),
};
const flesh = 'not(incorporeal or has_gaseous or elemental or plant or construct)';

// prettier-ignore
export const bodies: PowerDraft[] = [
  { name: 'Adapt body', ...own, levels: { psion: 5, warrior: 5 }, display: 'visual', duration: '1 hour/level (D)', summary: 'You live in any surroundings as a native does.', scripts: bodyScripts, features: [...bodyFeatures, ...weaponFeatures],
    text: 'Under water, in great heat or cold, or with no air, you breathe and move as a native does and take no harm from the place, though its penalties to movement and attacks remain. It adapts as you go. Surroundings that deal dice of damage each round, such as lava or acid, deal you half.',
    leftToDm: ['Spare it the harm of heat, cold and want of air, and halve the dice from lava, acid and the like.'] },
  { name: 'Affinity field', discipline: 'psychometabolism', levels: { psion: 9 }, display: 'material visual', range: 20, area: radius(20, 'emanation around you'), duration: '1 round/level (D)', save: 'Fortitude negates (potentially harmless)', sr: 'yes', aim: 'foes', rolls: negates('fort'), persists: {}, affects: 'not(self)', summary: 'Those near you share your wounds, your healing and lesser magic.',
    text: 'Creatures in the area take all the damage that you take, ability damage too, and heal as you do, and that remains afterwards. They also receive every power or spell of up to 3rd level that affects you, with a save against each, unless you are immune to it. Those fade when this ends, unless they were instantaneous.',
    leftToDm: ['Pass on the manifester’s ability damage, and the powers and spells of up to 3rd level that reach it.', 'A willing creature need not save.'], does: withFeature('in-affinity'), onUser: [lasting(DURATION, { name: 'Source of affinity', features: [{ id: 'affinity-field' }] })] },
  { name: 'Animal affinity', ...own, levels: { egoist: 2, warrior: 2 }, display: 'material', duration: '1 min/level', timer: false, summary: '+4 to one ability score.',
    text: 'You gain a +4 enhancement bonus to one ability score, and a little of the look of a fitting animal. A higher key ability raises your DCs, but gives no power points.', augments: [every(5, '+4 to another score', 5)], augmented: ({ a }) => ({ does: [script('animal-affinity', { amount: 1 + a })] }) },
  { name: 'Assimilate', discipline: 'psychometabolism', levels: { psion: 9 }, display: 'auditory visual', range: 'touch', target: 'One living creature touched', duration: { text: 'Instantaneous and 1 hour; see text', instantaneous: true }, save: 'Fortitude half', sr: 'yes', affects: 'living', summary: 'A touch for 20d6, on which you feed.',
    text: 'Your touch deals 20d6 damage, and you gain half of what it deals as temporary hit points for an hour. A creature that it brings to 0 hit points is killed, and leaves only dust and its gear. Then, for an hour, you gain all of the damage as temporary hit points, +4 to every ability score, one of its powers, and +10 on Disguise to pass for it.',
    leftToDm: ['If it kills a manifester, allow the user one of its powers for an hour.'], does: [damage('20d6', 'untyped', { disintegrates: true })], changes: [feedOnAssimilated] },
  { name: 'Biofeedback', ...own, levels: { psion: 2, warrior: 1 }, display: 'material visual', duration: '1 min/level (D)', summary: 'Damage reduction 2/—.', text: 'You have damage reduction 2/—.', augments: [every(3, '+1 damage reduction')],
    augmented: ({ a }) => ({ does: [lasting(DURATION, { features: [defending({ reduction: [{ amount: 2 + a, bypass: [] }] })] })] }) },
  { name: 'Bite of the wolf', ...own, levels: { warrior: 1 }, display: 'visual', duration: '1 min/level', summary: 'A bite for 1d8. Attack from its Actions.',
    text: 'You grow fangs, for one bite a round. It is a natural weapon, which deals 1d8 if you are Medium and follows your size. Alone, it has your full attack bonus and Strength; beside other attacks it is secondary. It deals another 1d8 for every five psychic warrior levels. It can be nonlethal at the usual −4.', does: withFeature('wolf-bite') },
  { name: 'Body adjustment', ...own, tags: 'healing', levels: { psion: 3, warrior: 2 }, display: 'auditory material', time: 1, ...instant, summary: 'Heals you of 1d12.', text: 'You heal 1d12 damage, and as much nonlethal damage.', augments: [every(2, '+1d12 healing')], augmented: ({ a }) => ({ does: [heal(`${1 + a}d12`)] }) },
  { name: 'Body equilibrium', ...own, levels: { psion: 2, warrior: 2 }, display: 'material visual', duration: '10 min/level (D)', summary: 'You walk on water or webs, and falls hurt half as much.',
    text: 'You can walk at your usual speed on any surface, such as water, quicksand or a web, though a sticky one still sticks, and you sink or break through if you run. A fall deals you half damage.', does: withFeature('light-footed'), leftToDm: ['Halve any falling damage that you type in yourself.'] },
  { name: 'Body purification', ...own, tags: 'healing', levels: { psion: 3, warrior: 2 }, display: 'auditory material', time: 1, ...instant, summary: 'Heals 2 points of damage to one score.', text: 'You heal up to 2 points of damage to one ability score. It does nothing for drain.',
    augments: [every(1, '+1 point healed')], augmented: ({ a }) => ({ does: [script('purify-body', { amount: 2 + a })] }) },
  { name: 'Claw of energy', ...own, discipline: 'psychokinesis', levels: { warrior: 4 }, display: 'visual', duration: '1 round/level', summary: 'A claw deals 1d6 more cold, electricity or fire.',
    text: `${NEEDS_CLAW} It deals 1d6 more damage of the energy that you choose, and on a critical hit another 1d10, or 2d10 at ×3 and 3d10 at ×4. That adds to any energy that it deals already, but a new use of this power replaces the old.`,
    versions: (['cold', 'electricity', 'fire'] as const).map((choice) => ({ name: sentenceCase(choice), tags: [choice], outcomes: [{ kind: 'remove', what: ['claw-of-energy'] }, ...withFeature('energy-claw', { choice })] })) },
  { name: 'Claws of the beast', ...own, levels: { warrior: 1 }, display: 'visual', time: 'swift', duration: '1 hour/level', summary: 'Two claws for 1d4. Attack from its Actions.',
    text: 'Your hands become natural weapons, each for 1d4 plus your Strength bonus; a step less if you are Small, and a step more if you are Large. You attack with one, or with both in a full attack, at your full bonus and with no further attacks. You cannot claw in a round in which you use another weapon. They can be nonlethal at −4, still hold things, and come and go as a swift action. Manifest it only on your turn.\n\n|Points|1|3|5|7|11|15|19\n|Medium claw|1d4|1d6|1d8|2d6|3d6|4d6|5d6',
    augments: [every(2, 'larger claws, at 3, 5, 7, 11, 15 and 19 points in all', 9)], augmented: ({ extra }) => ({ does: withFeature('beast-claws', { amount: [2, 4, 6, 10, 14, 18].filter((points) => extra >= points).length }) }) },
  { name: 'Claws of the vampire', ...own, levels: { warrior: 3 }, display: 'material visual', duration: '1 round/level', summary: 'Your claws heal you of half their dice.',
    text: `${NEEDS_CLAW} Each hit on a living creature that is Small or larger heals you of half the claw’s base damage, without Strength or other bonuses. Damage that takes the victim below 1 hit point does not count. Nor does nonlethal damage, a victim under *biofeedback*, or your own *fission* double.`, does: withFeature('vampiric-claws') },
  { name: 'Compression', ...own, levels: { warrior: 1 }, display: 'olfactory', summary: 'One size smaller: +2 Dexterity, −2 Strength, +1 on attacks and AC.', ...resizing(-1),
    text: 'You and your gear shrink one size, for +2 Dexterity, −2 Strength (never below 1), and +1 on attacks and Armor Class. Your speed is unchanged, and your space and reach are those of the new size. Melee and projectile weapons deal less, but what leaves your hand grows back. Shrinking does not stack.' },
  { name: 'Dissolving weapon', like: 'Dissolving touch', discipline: 'psychometabolism', levels: { warrior: 2 }, ...personal, target: 'One weapon that you hold; see text', summary: 'Your weapon’s next hit deals 4d6 acid.', text: 'Your weapon holds the acid until it next hits.',
    augmented: ({ a }) => ({ does: [lasting(null, { onWeapon: 'manufactured', features: [{ id: 'dissolving-weapon', params: { amount: 4 + a } }] })] }) },
  { name: 'Duodimensional claw', ...own, levels: { warrior: 3 }, display: 'material', duration: '10 min/level', summary: 'A claw threatens on 19 or 20.',
    text: `${NEEDS_CLAW} One claw becomes keen, and threatens on 19–20. That does not add to anything else that widens it, and does nothing against ethereal or incorporeal foes.`, does: withFeature('keen-claw'), leftToDm: ['It is counted for every claw, and is meant for one.'] },
  { name: 'Ectoplasmic form', ...own, levels: { egoist: 3, warrior: 3 }, display: 'olfactory', duration: '1 min/level (D)', summary: 'A flying mass with damage reduction 10/psionics, but no armor or attacks.',
    text: 'You and your gear become rippling ectoplasm, with damage reduction 10/psionics and immunity to poison and critical hits. Solid and natural armor count for nothing, but size, Dexterity, deflection and force do. You fly at 20 feet (perfect), cannot run, and pass through cracks. Wind moves you, and you cannot enter a liquid.\n\nYou cannot attack, speak, use supernatural abilities, handle things or activate items, though those that always work still do. Each power needs a Concentration check of DC 20 + its level.',
    leftToDm: ['It has no supernatural abilities, and activates no items.'],
    does: [lasting(DURATION, { features: [...featuresFrom(GASEOUS, 'no speech or hands'), { id: 'ectoplasmic' }, feature('magic-flight', undefined, { amount: 20, choice: 'perfect' }), defending({ reduction: [{ amount: 10, bypass: [['psionic'], ['magic']] }], immunities: ['poison', 'critical hits'] })] })] },
  { name: 'Empathic feedback', ...own, discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 4, warrior: 3 }, display: 'auditory material', duration: '10 min/level', summary: 'Whoever hits you in melee takes up to 5.',
    text: `Whoever hits you in melee takes as much damage as it dealt, up to 5. ${UNTYPED}`, augments: [every(1, '+1 to the most that it deals')], augmented: ({ a }) => ({ does: withFeature('empathic-feedback', { amount: 5 + a }) }) },
  { name: 'Empathic transfer', discipline: 'psychometabolism', levels: { egoist: 2, warrior: 2 }, display: 'auditory material', range: 'touch', target: 'The willing creature touched', aim: 'ally', ...instant, affects: 'not(self)', summary: 'Heals another of 2d10, and you lose half as much.',
    text: `The target heals 2d10, and you lose half as many hit points, even if that fells you. ${UNTYPED} Or you take one poison or disease from it, with the saves that are still to come but not the harm that is done. Or you take over up to 1 point of ability damage for each manifester level.`,
    augments: [every(1, '+2d10 healing', 4)],
    augmented: ({ a }) => ({ versions: [{ name: 'Wounds', outcomes: [script('take-wounds', { dice: `${2 + 2 * a}d10` })] }, { name: 'Ability damage', outcomes: [script('take-ability-damage')] }, { name: 'A poison or a disease', outcomes: [script('take-affliction')] }] }) },
  { name: 'Hostile empathic transfer', discipline: 'telepathy', tags: 'mind-affecting', levels: { telepath: 3, warrior: 3 }, display: 'auditory material', ...touched, ...instant, save: 'Will half', sr: 'yes', summary: 'Moves up to 50 of your damage to a foe.',
    text: `With a melee touch you move up to 50 points of your own damage to the target, and heal by as much as you move. ${UNTYPED}`, augments: [every(1, '+10 damage moved', 4), forPoints(6, 'all within 20 feet of you')],
    augmented: ({ a, b }) => ({ does: [script('give-wounds', { amount: 50 + 10 * a })], onSave: [script('give-wounds', { amount: 50 + 10 * a, halved: 1 })], ...(b > 0 && { range: 20, area: radius(20, 'spread around you'), affects: 'not(self)' }) }) },
  { name: 'Empty mind', ...own, discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 1, warrior: 1 }, display: 'auditory', time: 'immediate', duration: '1 round', timer: false, summary: '+2 on Will saves until your next turn.', text: 'In an instant, even out of turn, you gain +2 on Will saves until your next action.',
    augments: [every(2, '+1 on Will saves')], augmented: ({ a }) => ({ does: [script('empty-mind', { amount: 2 + a })] }) },
  { name: 'Energy adaptation', ...own, levels: { psion: 4, warrior: 4 }, display: 'visual', duration: '10 min/level', summary: 'Resistance 10 to all five energies; 20 at 9th level, 30 at 13th.', ...atOnce, does: [lasting(DURATION, { features: [resisting(...energyTypes)] })],
    text: 'You and your gear have resistance 10 to acid, cold, electricity, fire and sound, or 20 from 9th manifester level and 30 from 13th. It does not add to other resistance. You may give off what you absorb as light, out to 60 feet, for a round for each point.' },
  { name: 'Specified energy adaptation', like: 'Energy adaptation', discipline: 'psychometabolism', levels: { psion: 2, warrior: 2 }, summary: 'Resistance 10 to one energy; 20 at 9th level, 30 at 13th.', text: 'It guards against one energy, which you choose as you manifest it.', does: [],
    versions: energyTypes.map((type) => ({ name: sentenceCase(type), outcomes: [lasting(DURATION, { name: `Energy adaptation (${type})`, features: [resisting(type)] })] })) },
  { name: 'Energy conversion', discipline: 'psychometabolism', levels: { psion: 7 }, display: 'mental', range: { text: 'Personal and close (25 ft. + 5 ft./2 levels); see text', as: 'personal' }, effect: 'A ray; see text', duration: '10 min/level', sr: 'yes', summary: 'Resists all five energies, and shoots back what it stores.',
    text: 'It resists as *energy adaptation* does, and stores what it stops. As a standard action you can fire a ray at close range, of one energy that you hold. A ranged touch deals all that you hold of it, up to three times your manifester level.', does: [lasting(DURATION, { features: [resisting(...energyTypes), feature('energy-store', { amount: '10 * (1 + (cl >= 9) + (cl >= 13))' })] })] },
  { name: 'Evade burst', ...own, levels: { psion: 7, warrior: 3 }, display: 'material', time: 'immediate', ...instant, summary: 'No damage on one Reflex save for half.', text: 'In an instant, even out of turn, you slip aside. One Reflex save for half damage spares you all of it if you make it. Manifest it before the save is rolled.',
    augments: [forPoints(4, 'half damage if the save fails')], augmented: ({ a }) => ({ does: [lasting('1', { features: [{ id: 'evading', parts: flagged('avoids-damage-on-save', ...(a ? (['halves-damage-on-failure'] as const) : [])) }] })] }) },
  { name: 'Expansion', ...own, levels: { warrior: 1 }, display: 'olfactory', summary: 'One size larger: +2 Strength, −2 Dexterity, −1 on attacks and AC.', ...resizing(1),
    text: 'You and your gear grow one size, for +2 Strength, −2 Dexterity (never below 1), and −1 on attacks and Armor Class. Your speed is unchanged, and your space and reach are those of the new size. In too small a place you grow as far as you can, unharmed, and may burst it with a Strength check. Melee and projectile weapons deal more, but what leaves your hand shrinks back. Growth does not stack.' },
  { name: 'Fission', ...own, levels: { egoist: 7 }, display: 'olfactory', effect: 'A double of yourself', duration: '1 round/level (D)', summary: 'You split in two.',
    text: 'A double appears 5 feet away, and thinks as you do. It has your abilities and plain copies of your gear, but none of the effects on you, and has two negative levels for the purpose of its powers. You split your power points and daily uses, and you keep your focus. You can have only one. It cannot use this power, pool with you, or be a source of healing for you.\n\nWhen it ends: You rejoin at any distance. You regain its unspent points, and take half of its damage, though never to below −9. Ability damage, drain and burn are added together, and every power on either of you ends.\n\nDeath: If the double dies, you gain a negative level. If you die, it lives on as you with two negative levels, of which one becomes a lost level when the duration ends.',
    leftToDm: ['Add a copy of the character with no magic gear, split the power points, and settle the damage and the points when they rejoin.'] },
  { name: 'Form of doom', ...own, levels: { warrior: 6 }, display: 'visual', summary: '+5 natural armor, damage reduction 5/—, +4 Strength, four tentacles and a frightful charge.',
    text: 'You become a horror that is still plainly you. You have +5 natural armor, damage reduction 5/—, +4 Strength, +10 feet of land speed, and +10 on Climb, Disguise and Jump, and keep your gear.\n\nFrightful presence: When you charge, foes within 30 feet that see it and have fewer Hit Dice than you are shaken for 5d6 rounds, unless they make a Will save of DC 16 + your Charisma modifier. One that saves is safe for a day. It is a mind-affecting fear effect.\n\nTentacles: A full attack has four more attacks, at −5, each for 2d8 plus half your Strength bonus. With no other attack they have no penalty.\n\nIt works only in your own body and form, though you can add claws, a bite or a breath from other powers.',
    leftToDm: ['When it charges, use its frightful presence on the foes within 30 feet.', 'It does not work in another form.'], augments: [every(1, '+2 rounds')], augmented: ({ a }) => ({ duration: a ? { text: '1 round/level (D)', rounds: `cl + ${2 * a}`, dismissible: true } : '1 round/level (D)' }),
    does: [lasting(DURATION, { features: [{ id: 'form-of-doom' }, defending({ reduction: [{ amount: 5, bypass: [] }] }), modifying([...bonus(5, 'natural armor', 'ac'), ...bonus(4, 'untyped', 'str'), ...bonus(10, 'untyped', 'speed'), ...['climb', 'disguise', 'jump'].flatMap((skill) => only(skill, bonus(10, 'untyped', 'skills')))])] })] },
  { name: 'Fuse flesh', discipline: 'psychometabolism', levels: { psion: 6 }, display: 'visual', ...touched, duration: '1 round/level', save: 'Fortitude negates and Fortitude partial; see text', sr: 'yes', affects: flesh, ...higherDc, summary: 'A touch melts a body into one helpless lump.',
    text: 'The subject’s flesh grows together into a lump that can breathe and eat, and take only mental actions. It has +4 on the save if that would kill it, as when flying or swimming. If it then fails a second Fortitude save it is also blind and deaf, and loses its powers and its extraordinary, supernatural and spell-like abilities. It does nothing to what is incorporeal, gaseous or not flesh, and a shapechanger can revert as a standard action.',
    leftToDm: ['It can still take mental actions, unless its senses are fused too. A shapechanger can end it with a standard action.'],
    rolls: { kind: 'fort', modifiers: [{ amount: 4, label: 'It would be fatal', when: 'flier', ask: 'would the change kill it, as in the air or the water?' }] },
    does: [lasting(DURATION, { conditions: ['helpless'], features: [rooted] }), { kind: 'save', save: negates('fort'), outcomes: [lasting(DURATION, { name: 'Fused senses', conditions: ['blinded', 'deafened'], features: featuresFrom('no spellcasting') }) as Extract<Outcome, { kind: 'effect' }>] }] },
  { name: 'Fusion', discipline: 'psychometabolism', levels: { egoist: 8 }, display: 'auditory material visual', time: 1, cost: { xp: 50 }, range: 'touch', target: 'You and one willing creature touched, of your type and no larger', aim: 'ally', duration: '1 min/level (D)', summary: 'You and another become one being.',
    text: 'You and a willing, living, corporeal creature become one, under your control until you give that up. The being has both of your current hit points and power points added up, all of your powers, spells, feats, racial abilities and class features, and the better of each score, of Hit Dice, saves, attack bonus, skills and manifester level. You choose which gear stays in use. It cannot use *fission*.\n\nWhen it ends: The other appears beside you, or is thrown through the Astral Plane to the nearest open space, for 1d6 damage for every 10 feet of solid matter. Damage, power points, ability damage and negative levels are split evenly, with the odd one as you choose, and neither leaves with more than its maximum. If the being dies, both do.',
    leftToDm: ['Make the fused being from the two sheets, and split its damage and points when it ends.'] },
  { name: 'Decerebrate', discipline: 'psychoportation', tags: 'teleportation', levels: { psion: 7 }, display: 'mental', range: { text: 'Close (25 ft. + 5 ft./level)', as: '25 + 5 * cl' }, target: 'One living creature', ...instant, save: 'Fortitude negates', sr: 'yes', affects: 'living', summary: 'The subject goes limp and senseless, and dies in 1d4 days.',
    text: 'You remove part of the subject’s brain. It has no senses, thought or movement, and dies in 1d4 days unless it has a *greater restoration* or a fitting effect of 7th level or higher.', leftToDm: ['For a cure other than greater restoration, remove both of its effects.'],
    does: [condition('unconscious'), lasting('14400 * 1d4', { name: 'Decerebrated', features: [{ id: 'decerebrated' }] })], changes: [dieDecerebrated] },
];
