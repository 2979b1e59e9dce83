// The powers of clairsentience.
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import { HOUR, MINUTE } from '../../../../model/time';
import { skilled } from '../../../characters/notation';
import { keptBonus } from '../../../spells/divination/one-roll';
import {
  bonus,
  cue,
  damage,
  death,
  DURATION,
  feature,
  lasting,
  negates,
  radius,
  remove,
  script,
} from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { every, forPoints, halved, instant, personal, willNegates } from '../../notation';
import { senseFeatures } from './sense-rules';
import { aRound, bearing, IMMEDIATE, minutesAnd, roundsLong, swiftFor, swiftIf } from './words';

const seeing = { discipline: 'clairsentience' } as const;
const own = { ...seeing, ...personal } as const;
const foresight = {
  ...own,
  levels: { psion: 1, warrior: 1 },
  display: 'material visual',
  duration: '1 min/level (D)',
  augments: [every(3, '+1 to the bonus'), swiftFor(6)],
};
const edge = (name: string, amount: number) => [
  remove('precognition', 'greater-precognition'),
  ...bearing(keptBonus(name, `${amount}`, 'insight', 'attack save skill')),
];
const closeSpread = radius('25 + 5 * floor(cl / 2)', 'spread around you');
const unwilling = (words: string) => ({
  aim: 'allies' as const,
  spellResistance: true,
  outcomes: [cue(words)],
  cases: [{ when: 'foe', save: negates('will'), outcomes: [cue(words)] }],
});

// prettier-ignore
export const senses: PowerDraft[] = [
  { name: 'Hypercognition', ...own, levels: { seer: 8 }, display: 'mental', timeText: '1 standard action, or 1 immediate action before an Intelligence check', ...instant, features: senseFeatures, summary: 'You deduce much from almost nothing.',
    text: 'From the least clue you reason out something about a person, a place or a thing: a riddle’s answer, the way out of a maze, a legend, or the end of a dilemma. If that takes an Intelligence check, you can manifest it as an immediate action just before, for +20.', leftToDm: ['Tell what is deduced, and add +20 to any Intelligence check for it.'] },
  { name: 'Know direction and location', ...own, levels: { psion: 1 }, display: 'mental', ...instant, summary: 'You know roughly where you are, and which way you face.',
    text: 'You know which way you face, and where you are by some well-known place of the region, even after a teleport or on another plane. Used beforehand, it gives +2 on the Knowledge (the planes) check of *astral caravan*.', leftToDm: ['Tell where the manifester is, and add +2 to a check for *astral caravan* that follows.'] },
  { name: 'Mental barrier', ...own, levels: { psion: 3, warrior: 3 }, display: 'auditory', time: 'immediate', summary: '+4 deflection bonus to Armor Class for a round.', text: `You have a +4 deflection bonus to Armor Class, against attacks that have not yet been rolled. ${IMMEDIATE}`,
    augments: [forPoints(4, '+1 to Armor Class'), aRound], augmented: ({ a, b }) => ({ ...roundsLong(1 + b), does: [lasting(DURATION, bonus(4 + a, 'deflection', 'ac'))] }) },
  { name: 'Metafaculty', ...own, levels: { seer: 9 }, display: 'mental olfactory visual', time: HOUR, cost: { xp: 1000 }, duration: { text: 'Instantaneous and 1 min/level (D); see text', rounds: '10 * cl', dismissible: true }, summary: 'You learn nearly all about a creature that you have seen.',
    text: 'Of a creature that you have seen, even from afar, you learn its name, race, alignment and class; whether its Hit Dice are low (to 5), medium (to 11), high (to 20), very high (to 40) or godlike; where it is; what of note it carries; and what of note it has done in the last 8 hours, such as where it went, whom it fought, what it cast, and what it took or left and where. You also watch it, as by *remote viewing*, for a minute a level.\n\nA manifester level check against 6 + the caster level pierces even *screen*, *mind blank* or a *wish*. Epic wards defeat it.', leftToDm: ['Tell what is learned, and roll against 6 + the caster level of any ward.'] },
  { name: 'Object reading', ...seeing, levels: { seer: 2 }, display: 'auditory material', time: MINUTE, range: 'touch', target: 'The object touched', aim: 'nobody', sr: 'yes', summary: 'You learn who has owned an object.',
    text: 'Minute by minute you learn the last owner’s race, gender, age and alignment, and how it gained and lost the object. Then you start on the owner before. The last and the first owners are never missed, but there is a 10% chance that one of the others is. A casual user is no owner, unless it attacked with the object. A second reading starts afresh and tells the same.',
    leftToDm: ['Tell of the owners, and roll 10% for one to be skipped.'], augments: [every(1, '+10 minutes')], augmented: ({ a }) => minutesAnd(10, 10 * a, true) },
  { name: 'Precognition', ...own, levels: { seer: 1 }, display: 'visual', duration: '10 min/level', summary: '+2 on one roll. Spend it from its Actions.',
    text: 'You hold one edge at a time: a +2 insight bonus on one attack roll, damage roll, save or skill check. You may spend it after you have seen the roll.', leftToDm: ['To spend it on damage, or on a roll that has been seen, add it by hand and end the effect.'], does: edge('Precognition', 2) },
  { name: 'Greater precognition', like: 'Precognition', ...seeing, levels: { seer: 6 }, display: 'auditory visual', time: 10 * MINUTE, duration: '1 hour/level', summary: '+4 on one roll. Spend it from its Actions.', text: 'The bonus is +4.', does: edge('Greater precognition', 4) },
  { name: 'Defensive precognition', ...foresight, summary: '+1 to Armor Class and on saves.', text: 'You have a +1 insight bonus to Armor Class and on all saves, except while you are denied your Dexterity bonus.',
    leftToDm: ['Take it off a save against a foe that the manifester cannot see.'], augmented: ({ a, b }) => ({ ...swiftIf(b), does: bearing(feature('needs-awareness', undefined, { amount: 1 + a })) }) },
  { name: 'Offensive precognition', ...foresight, summary: '+1 on attack rolls.', text: 'You have a +1 insight bonus on attack rolls.', augmented: ({ a, b }) => ({ ...swiftIf(b), does: [lasting(DURATION, bonus(1 + a, 'insight', 'attack'))] }) },
  { name: 'Offensive prescience', ...foresight, summary: '+2 on damage rolls.', text: 'You have a +2 insight bonus on weapon damage rolls. The book’s first augment speaks of attack rolls, on which this power gives nothing, so it is played as raising the bonus on damage.',
    augmented: ({ a, b }) => ({ ...swiftIf(b), does: [lasting(DURATION, bonus(2 + a, 'insight', 'damage'))] }) },
  { name: 'Reality revision', like: 'Bend reality', ...seeing, levels: { psion: 9 }, cost: { xp: 5000, varies: true }, save: 'See text', sr: 'see text', summary: 'Remakes reality, as a wish does.',
    text: 'It does one of these. Asking for more may be twisted, or only partly granted.\n\n- Copies a psion power of up to 8th level, or 7th if it is closed to you, or any other power of up to 6th, at the DC of a 9th-level power.\n- Undoes the harm of such things as *microcosm*, *insanity* or a *geas/quest*.\n- Makes a plain item of up to 25,000 gp, or makes or improves a psionic one.\n- Gives a +1 inherent bonus to a score. Up to five in a row give up to +5, and only the best such bonus counts.\n- Cures one creature a level of one kind of harm, but not of XP that was spent or of what a return from death took.\n- Works a *resurrection*, with its loss of a level. A body that was destroyed takes a first use to remake.\n- Carries one creature a level to anywhere on any plane.\n- Has a roll of the last round made again, for better or worse.\n\nThe unwilling have a Will save and power resistance against the last two. It costs 5,000 XP, or a copied power’s XP if that is more. A psionic item adds twice its usual XP.',
    leftToDm: ['Add any item that it makes, use Amend for a reroll, and judge any effect that is not among its choices.'],
    versions: [{ name: 'Copy a power', outcomes: [script('copy-power', { amount: 8, others: 6 })], onUser: [script('copy-power', { amount: 8, others: 6, onUser: 1 })] }, { name: 'Undo a harm', aim: 'ally', targets: '1', outcomes: [script('undo-harm')] }, { name: 'An inherent bonus', aim: 'ally', targets: '1', outcomes: [script('raise-score')] },
      ...['damage', 'ability damage', 'negative levels', 'poison', 'disease'].map((choice) => ({ name: `Cure all ${choice}`, aim: 'allies' as const, targets: 'cl', outcomes: [script('cure-all', { choice })] })),
      { name: 'Revive the dead', aim: 'ally', targets: '1', outcomes: [script('wish-back')] }, { name: 'Transport travelers', targets: 'cl', ...unwilling('it is carried there.') }, { name: 'Undo misfortune', targets: '1', ...unwilling('the roll is made again.') }, { name: 'Something else', aim: 'allies', outcomes: [] }] },
  { name: 'Recall agony', ...seeing, tags: 'mind-affecting', levels: { psion: 2 }, display: 'material', range: 'medium', target: 'One creature', ...instant, save: 'Will half', sr: 'yes', summary: 'Wounds of another time deal 2d6.', text: 'Wounds from the subject’s past or future open, for 2d6 damage.',
    augments: [every(1, '+1d6 damage, and +1 to the DC for every two')], augmented: ({ a }) => ({ does: [damage(`${2 + a}d6`)], dcBonus: halved(a) }) },
  { name: 'Recall death', like: 'Recall agony', ...seeing, tags: 'death mind-affecting', levels: { psion: 8 }, save: 'Will partial; see text', summary: 'Kills, or deals 5d6 on a save.', text: 'The subject dies if it fails its save, and otherwise takes 5d6 damage.', augments: [], augmented: undefined, does: [death], onSave: [damage('5d6')] },
  { name: 'Remote view trap', ...own, tags: 'electricity', levels: { psion: 6 }, display: 'mental visual', duration: { text: '24 hours + 1 hour/level', rounds: '600 * (24 + cl)' }, save: 'Will half; see text', rolls: false, summary: 'Whoever scries on you takes 8d6 electricity.',
    text: 'Whoever scries on you takes 8d6 electricity damage and does not find you. With a Will save it takes 4d6, and sees you as usual. You know of the attempt, but not who made it or from where, unless you can see the invisible viewpoint of *remote viewing*.',
    leftToDm: ['Spring it by hand on a scrier who looks at the place and not at the manifester.'], does: bearing(feature('view-trap', { dc: 'dc' })) },
  { name: 'Remote viewing', ...seeing, tags: 'scrying', levels: { seer: 4 }, display: 'mental', time: HOUR, cost: { xp: 20 }, range: { text: 'See text' }, effect: 'A half-real viewpoint', duration: '1 min/level (D)', timer: false, ...willNegates, rolls: false, onceADay: true, summary: 'You see and hear a creature at any distance.',
    text: 'You see and hear the subject and all within 30 feet of it, on any plane. If it saves, you cannot try again for a day. Its save has +10 if you know nothing of it (and then you need a link), +5 if you have only heard of it, and −5 if you know it well; −2 if you have its likeness, −4 for something of its own and −10 for a piece of its body; and +5 on another plane.\n\nYour body lies still and unaware. The viewpoint is like an invisible *ectoplasmic form* of you, which can whisper and be attacked. Whoever sees the invisible senses it, and against others it hides at +40, or +20 while moving. It follows at 20 feet, and the power ends if it is over 30 feet from the subject or meets *dispel psionics*. You can try one power through it, at double cost within your usual limit, by a Concentration check of DC 20 + the power’s level. That ends the viewing.',
    leftToDm: ['Play the viewpoint: its hiding, its speed, attacks on it, and the one power at double cost. The manifester’s body is unaware meanwhile.'], does: [script('scry')] },
  { name: 'Second chance', ...own, levels: { seer: 5 }, display: 'mental', duration: '1 round/level or until discharged', summary: 'One reroll each round.', text: 'Once a round you may reroll an attack roll, a save, an ability check or a skill check. The second roll stands.', does: bearing(feature('second-chance')) },
  { name: 'Sensitivity to psychic impressions', ...seeing, levels: { seer: 2 }, display: 'auditory material', time: HOUR, range: 'close', area: closeSpread, aim: 'self', duration: 'concentration, up to 10 min/level', summary: 'You see what strong feelings have left in a place.',
    text: 'For each 10 minutes you see one event that stirred strong feeling here, such as a battle, a birth or a murder, the latest first and back to 100 years a level. Everyday things leave no trace. The vision is dim, and tells you nothing of those in it, though you may read large writing in a language that you know.' },
  { name: 'Steadfast perception', ...own, levels: { warrior: 4 }, display: 'visual', duration: '10 min/level (D)', summary: 'No figment or glamer fools your eyes; +6 on Spot and Search.',
    text: 'You see through all figments and glamers, *invisibility* among them, and have a +6 enhancement bonus on Spot and Search. If you manifest it because you suspect *false sensory input*, you have a new save against that.', leftToDm: ['Give a new save against any *false sensory input* that the manifester suspects.'],
    does: bearing({ parts: flagged('sees-invisible', 'sees-through-illusions') }, modifying(skilled(6, 'spot, search', 'enhancement'))) },
  { name: 'Trace teleport', ...seeing, levels: { psion: 4 }, display: 'visual', range: 'close', area: closeSpread, aim: 'self', ...instant, summary: 'You learn where a teleport has just gone.',
    text: 'As with *detect teleportation*, you sense teleportation in the area, but that of the last minute, and learn its direction and distance. You could follow by *psionic teleport*, as to a place that you have seen casually. You learn nothing of what is there.',
    augments: [forPoints(2, 'medium range')], augmented: ({ a }) => (a ? { range: 'medium', area: radius('100 + 10 * cl', 'spread around you') } : {}) },
  { name: 'Ubiquitous vision', ...own, levels: { psion: 3, warrior: 3 }, display: 'visual', duration: '10 min/level (D)', summary: 'You see all around, and cannot be flanked.',
    text: 'Flanking you gives no bonus and no sneak attack, though you can still be caught flat-footed. You have a +4 enhancement bonus on Spot and Search, and −4 on saves against gazes.',
    does: bearing(defending({ immunities: ['flanking'] }), modifying(skilled(4, 'spot, search', 'enhancement')), feature('open-to-gazes')) },
];
