// Powers that change, guard or mend a body.
import { featuresFrom } from '../../../../model/feature-text';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import { armorCheckSkills } from '../../../../model/tables/skills';
import { skilled } from '../../../characters/notation';
import {
  bonus,
  DURATION,
  feature,
  heal,
  lasting,
  only,
  penalty,
  remove,
  script,
  temporaryHp,
} from '../../../spells/notation';
import { halfSpeed, rooted } from '../../../spells/standing/words';
import type { PowerDraft } from '../../draft';
import { every, forPoints, higherDc, instant, personal } from '../../notation';
import { bodyFeatures, bodyScripts, halving } from './body-rules';
import { bearing, minutesAnd, SWIFT, swiftFor, swiftIf } from './words';

const own = { discipline: 'psychometabolism', ...personal } as const;
const healingTouch = {
  discipline: 'psychometabolism',
  tags: 'healing',
  range: 'touch',
  target: 'The creature touched',
  ...instant,
  save: 'Will negates (harmless)',
  sr: 'yes (harmless)',
} as const;
const BLOODLESS = ['ability damage', 'disease', 'drowning', 'poison'];
const DISGUISE = 'Add +10 to a Disguise check to pass as the new form.';
const shapeSpan = {
  text: '1 min/level (D) for a creature; 1 hour/level (D) for an object',
  rounds: '10 * cl',
  dismissible: true,
};
const asObject = { name: 'An object', outcomes: [script('become-object'), heal('hd')] };

// prettier-ignore
export const bodies: PowerDraft[] = [
  { name: 'Hustle', ...own, levels: { egoist: 3, warrior: 2 }, display: 'auditory', time: 'swift', ...instant, features: bodyFeatures, scripts: bodyScripts, summary: 'One more move action this round.',
    text: `You have one more move action this round. Moving away after a full attack provokes as usual. ${SWIFT}`, does: [script('hustle')] },
  { name: 'Immovability', ...own, levels: { warrior: 4 }, display: 'visual', duration: 'concentration', summary: 'You are fixed in place, with damage reduction 15/—.',
    text: 'You anchor yourself where you are, even in the air. Whoever would move you must win an opposed Strength check, on which you have +20. Teleportation and telekinesis fail on you. You have damage reduction 15/—, and no Dexterity bonus to Armor Class. You can breathe, talk and turn your head, but cannot attack or move without ending it.',
    leftToDm: ['Add +20 to the opposed Strength check against anyone who tries to move the manifester, and do not let it fall.'], does: bearing(feature('immovable'), rooted, defending({ reduction: [{ amount: 15, bypass: [] }] })),
    augments: [forPoints(8, 'an immediate action')], augmented: ({ a }) => (a ? { time: 'immediate' } : {}) },
  { name: 'Leech field', ...own, levels: { psion: 5 }, display: 'visual', summary: 'Powers that you save against give you power points.',
    text: 'When your save negates a foe’s power, you gain 1 power point for every 2 that it spent, up to your manifester level and never beyond your reserve. The power must be one that targets a single creature, and not by a touch or a ray.',
    does: bearing(feature('leech-field', { amount: 'cl' })), augments: [every(2, '+1 minute')], augmented: ({ a }) => ({ duration: `${1 + a} min` }) },
  { name: 'Metamorphosis', ...own, levels: { egoist: 4 }, display: 'material olfactory', duration: shapeSpan, summary: 'You become another creature, or an object.',
    text: 'You become a creature of your own type, or of any but construct, elemental, outsider and undead, with Hit Dice up to your manifester level and at most 15. It cannot be incorporeal, ectoplasmic or gaseous, or have a template. You heal as from a night’s rest, and change back if you die.\n\nYou take its type, size, Strength, Dexterity, Constitution, natural armor and weapons, extraordinary attacks, racial skill bonuses and feats, and its speeds, up to 120 feet flying and 60 otherwise. You gain none of its special qualities, magic or psionics, and more limbs give no more attacks. You keep your mind, your powers, your class features, and whatever supernatural and spell-like abilities the body allows, but lose your racial traits and any template’s. You look like an average member of the kind, for +10 on Disguise. Gear that the body cannot use melds into it and stops working, and anything that is parted from you changes back.\n\nOr you become a plain object with a hardness under 15, and not a magic, psionic or ectoplasmic one. A complex one takes a suitable skill check, or the power fails. You have its hardness and your own hit points, and can sense and speak but not move. Manifesting then takes a Concentration check at DC 20 + the power’s level, and ends the change.',
    leftToDm: [DISGUISE, 'As an object, a complex shape takes a skill check, and manifesting takes Concentration at DC 20 + the power’s level and ends it.'], versions: [{ name: 'A creature', outcomes: [{ kind: 'form', rounds: DURATION }, heal('hd')] }, asObject] },
  { name: 'Greater metamorphosis', like: 'Metamorphosis', discipline: 'psychometabolism', levels: { egoist: 9 }, display: 'material visual', cost: { xp: 200 }, summary: 'You become nearly anything, with its supernatural powers.',
    text: 'You become any object or creature that you know and that is not unique, of any type and size, even an incorporeal, ectoplasmic or gaseous one. It may have twice your manifester level in Hit Dice, and at most 50. You gain all its extraordinary and supernatural abilities, and lose your own supernatural ones. What is parted from you does not change back. Once a round, before or after your action, you can change again as a swift action. As an object you manifest freely.',
    leftToDm: [DISGUISE, 'Allow a form of up to twice the manifester level in Hit Dice, and at most 50, over any objection.', 'The manifester’s own supernatural abilities do not work.', 'A further change, once a round, costs no points and no XP.'],
    versions: [{ name: 'A creature', outcomes: [{ kind: 'form', sort: 'complete', rounds: DURATION }, heal('hd')] }, asObject] },
  { name: 'Oak body', ...own, levels: { psion: 7, warrior: 5 }, display: 'auditory', summary: 'Living oak: damage reduction 10/slashing, +5 natural armor and +4 Strength.',
    text: 'You have damage reduction 10/slashing, natural armor of +5 unless yours is better, and a +4 enhancement bonus to Strength. You are immune to ability damage, blindness, deafness, disease, drowning, poison, stunning, and all else that works on flesh or breath. Cold deals you half damage, but you are vulnerable to fire and to whatever harms wood.\n\nYou take −2 Dexterity (never below 1), half speed, an armor check penalty of −4 and 25% arcane spell failure. You can speak, but not drink or play a wind instrument. Your fists are armed attacks that hit as a club does, and a full attack with them deals double damage to an object.',
    leftToDm: ['Whatever harms wood harms the manifester, and other attacks on flesh or breath do not.', 'Double a full unarmed attack’s damage to an object.'],
    does: bearing(feature('oaken'), halving('Oak body', 'cold'), modifying([...bonus(4, 'enhancement', 'str'), ...penalty(-2, 'dex'), ...bonus(5, 'natural armor', 'ac'), ...halfSpeed, ...armorCheckSkills.flatMap((skill) => only(skill, penalty(skill === 'swim' ? -8 : -4, 'skills')))]),
      defending({ reduction: [{ amount: 10, bypass: [['slashing']] }], immunities: [...BLOODLESS, 'blinded', 'deafened', 'stunning'], vulnerabilities: ['fire'] })),
    augments: [every(1, '+1 minute')], augmented: ({ a }) => minutesAnd(1, a) },
  { name: 'Psionic repair damage', ...healingTouch, discipline: 'metacreativity', tags: undefined, levels: { shaper: 2 }, display: 'material visual', target: 'The construct touched', affects: 'construct and hp >= 1', summary: 'Mends a construct by 3d8 + your level.',
    text: 'A construct with at least 1 hit point regains 3d8 + your manifester level. It does nothing for one that is immune to psionics or magic.', leftToDm: ['Do not allow it on a construct that is immune to psionics or magic.'],
    augments: [every(2, '+1d8 repaired')], augmented: ({ a }) => ({ does: [script('repair-construct', { dice: `${3 + a}d8 + cl` })] }) },
  { name: 'Psionic revivify', ...healingTouch, tags: 'healing good', levels: { egoist: 5 }, target: 'The dead creature touched', save: undefined, cost: { xp: 200 }, summary: 'Brings back one who died within a round, at no loss.',
    text: 'It works as *raise dead* does, on a creature that has been dead for no more than a round. The subject loses no level, Constitution or powers, and is stable at −1 hit points. For each further round that has passed, you and the subject each pay 100 XP more.', does: [script('revivify')] },
  { name: 'Psionic scent', ...own, levels: { warrior: 2 }, display: 'mental', duration: '1 round/level', summary: 'You have the scent ability.',
    text: 'You smell foes within 30 feet, or 60 if they are upwind and 15 if downwind; twice as far for a strong smell, and three times for an overpowering one. A move action gives you the direction, and within 5 feet you find the spot. You know familiar smells. With Track you follow a trail by Wisdom or Survival, at DC 10 and 2 more for each hour of its age, whatever the ground or the light.', does: bearing(...featuresFrom('scent')) },
  { name: 'Psychic vampire', discipline: 'psychometabolism', levels: { egoist: 4, warrior: 4 }, display: 'mental', range: 'touch', target: 'The creature touched', ...instant, save: 'Fortitude negates', sr: 'yes', summary: 'A touch drains 2 power points a level.',
    text: 'Your next melee touch, which counts as armed, drains 2 power points for each manifester level. They are simply lost. A victim with no points takes 2 damage to Intelligence, Wisdom or Charisma, as you choose. You may put it on a natural weapon instead, which must then hit as usual.',
    leftToDm: ['On a natural weapon, it works only if that weapon’s own attack hits.'], does: [script('drain-points')] },
  { name: 'Psychofeedback', ...own, levels: { egoist: 5, warrior: 5 }, display: 'visual', duration: '1 round/level (D)', timer: false, summary: 'Burns other scores to raise a physical one.',
    text: 'You raise Strength, Dexterity or Constitution by up to your manifester level, and lower other scores by as much in all. The loss is ability burn: it outlasts the gain, and only natural healing restores it.', leftToDm: ['The loss is kept as ability damage. Let no spell or power heal it.'], does: [script('psychofeedback')] },
  { name: 'Psionic restoration', ...healingTouch, levels: { egoist: 6 }, display: 'material', time: 3, summary: 'Cures ability damage, negative levels and a drained level.',
    text: 'It cures all ability damage, the drain of one score, fatigue and exhaustion, and negative levels. It gives back one level that was drained within a day for each manifester level, with the least XP for that level. It restores no level or Constitution that death took.', does: [{ kind: 'remedy', spell: 'restoration' }] },
  { name: 'Restore extremity', ...healingTouch, levels: { egoist: 5 }, display: 'auditory', save: 'Will half (harmless)', summary: 'Regrows a finger, a limb or a head.',
    text: 'A creature that is otherwise mostly whole, alive or dead, grows a new digit, hand, arm, leg or head. The old part is not needed, and an old head becomes mere dead flesh. It does not restore life.', leftToDm: ['End whatever effect stands for the lost part.'] },
  { name: 'Shadow body', ...own, levels: { psion: 8 }, display: 'auditory', duration: '1 min/level (D)', summary: 'You become a living shadow.',
    text: 'You and your gear become a shadow, which blends into others and vanishes in the dark. You move at your usual speed over any surface, even a ceiling or water, but fit nowhere that you did not before. You have damage reduction 10/magic and darkvision to 60 feet, and are immune to critical hits, ability damage, disease, drowning and poison. Acid, electricity and fire deal you half damage.\n\nYou cannot strike anyone or handle anything, but can manifest, with +15 on Hide to stay unnoticed if you keep to the shadows. Whatever senses thoughts, life or presence finds you, as does *true seeing*, and so may anyone who sees you move in the light.',
    leftToDm: ['The manifester can handle nothing, and moves over any surface.', 'In shadow, the manifester has +15 on Hide to stay unnoticed as it manifests. In darkness it cannot be seen.'],
    does: bearing({ parts: flagged('cannot-attack') }, ...featuresFrom('darkvision 60 ft.'), halving('Shadow body', 'acid electricity fire'), defending({ reduction: [{ amount: 10, bypass: [['magic']] }], immunities: [...BLOODLESS, 'critical hits'] })) },
  { name: 'Share pain', discipline: 'psychometabolism', levels: { psion: 2 }, display: 'material mental', range: 'touch', target: 'You and one willing creature, or two willing creatures', aim: 'allies', targets: '2', duration: '1 hour/level (D)', timer: false, summary: 'Another takes half of your damage.',
    text: 'You take half of all hit point damage, and the subject takes the rest. Hit points that go with a loss of Constitution are not shared, and nothing is given back when it ends. It ends if the two are farther apart than close range. You may link two others instead, and say whose damage is shared.',
    leftToDm: ['End it if the two move beyond close range of each other.'], does: [script('share-pain')] },
  { name: 'Forced share pain', like: 'Share pain', discipline: 'psychometabolism', levels: { psion: 3 }, range: 'close', target: 'One creature', aim: 'foe', targets: '1', duration: '1 round/level (D)', save: 'Fortitude negates', sr: 'yes', ...higherDc, summary: 'A foe takes half of your damage.',
    text: 'The subject need not be willing. It takes none of the damage that you are immune to, or that you turn into nonlethal damage.', leftToDm: ['End it if the two move beyond close range of each other.', 'Give back to the subject its share of any damage that the manifester turns into nonlethal damage.'] },
  { name: 'Suspend life', ...own, levels: { psion: 6, warrior: 6 }, display: 'olfactory', duration: { text: 'Permanent unless ended or dismissed; see text', dismissible: true }, summary: 'A trance in which a year passes like a day.',
    text: 'You lie in a trance so deep that no power finds life or thought in you, though you know what goes on around you. Each year counts as a day, for hunger and thirst too. You wake 4 rounds after taking damage, or 10 rounds after you choose to. *Dispel psionics* can end it.',
    leftToDm: ['Count a day of hunger and thirst for each year.'], does: [lasting(null, { conditions: ['helpless'], features: [feature('suspended-life'), defending({ immunities: ['starvation', 'thirst'] })] })] },
  { name: 'Sustenance', ...own, levels: { psion: 2, warrior: 2 }, display: 'material', ...instant, summary: 'You need no food or water for a day.', text: 'Your body makes all the food and drink that it needs for one day.', does: [lasting('14400', { features: [defending({ immunities: ['starvation', 'thirst'] })] })] },
  { name: 'Synesthete', ...own, levels: { psion: 1, warrior: 1 }, display: 'material', duration: '10 min/level (D)', summary: 'You feel light or sound on your face.',
    text: 'Your bare face feels light or sound, and once a round a swift action changes which. Feeling light, you see even when blinded or with your eyes shut, though without darkvision, and are immune to gazes; with working eyes you have a +4 circumstance bonus on Spot and Search. Feeling sound with working ears, you have +4 on Listen. You may instead hear light while blinded, or see sound while deafened, which lifts that condition’s penalties and gives no bonus. Illusions, displacement and invisibility fool you as usual.',
    leftToDm: ['A change between light and sound is a swift action, and costs no points.', 'Lift the penalties of blindness or deafness while that sense is made up for, and give no bonus then.'],
    versions: [{ name: 'Feel light', outcomes: [remove('synesthete'), ...bearing(modifying(skilled(4, 'spot, search', 'circumstance')), defending({ immunities: ['gaze'] }))] }, { name: 'Feel sound', outcomes: [remove('synesthete'), ...bearing(modifying(skilled(4, 'listen', 'circumstance')))] }] },
  { name: 'Thicken skin', ...own, levels: { egoist: 1, warrior: 1 }, display: 'material olfactory', duration: '10 min/level', summary: '+1 to Armor Class.', text: 'Your skin or natural armor thickens, for a +1 enhancement bonus to Armor Class.',
    augments: [every(3, '+1 to Armor Class'), swiftFor(6)], augmented: ({ a, b }) => ({ ...swiftIf(b), does: [lasting(DURATION, bonus(1 + a, 'natural armor enhancement', 'ac'))] }) },
  { name: 'Touchsight', ...own, levels: { psion: 3 }, display: 'visual', duration: '1 min/level (D)', summary: 'You feel all that is within 60 feet.',
    text: 'You find every creature and object within 60 feet to which you have line of effect, with no check, despite invisibility, darkness and concealment. Set beside your other senses, it often tells you who is invisible or hiding.',
    augments: [every(2, '+10 feet')], augmented: ({ a }) => ({ does: bearing(...featuresFrom(`blindsight ${60 + 10 * a} ft.`)) }) },
  { name: 'True metabolism', ...own, levels: { psion: 8 }, display: 'material', time: 1, duration: '1 min/level', affects: 'constitution > 0', summary: 'You heal 10 hit points a round.',
    text: 'You heal 10 hit points a round, though not those lost to starvation, thirst or suffocation, and nothing but hit points. By doing nothing else while it lasts, you may instead regrow or reattach a lost part. You must have a Constitution score.',
    leftToDm: ['Take back what it heals of starvation, thirst or suffocation.'],
    versions: [{ name: 'Heal each round', outcomes: bearing(defending({ fastHealing: 10 })) }, { name: 'Regrow a lost part', outcomes: [lasting(DURATION, { name: 'Regrowing a lost part' })] }] },
  { name: 'Vigor', ...own, levels: { psion: 1, warrior: 1 }, display: 'material olfactory', duration: '1 min/level', summary: '5 temporary hit points.', text: 'You gain 5 temporary hit points. They replace any that are left from an earlier *vigor*.',
    augments: [every(1, '+5 temporary hit points')], augmented: ({ a }) => ({ does: [remove('vigor-hp'), temporaryHp(`${5 + 5 * a}`, DURATION)] }) },
];
