// Powers that work as spells do.
import { DAY, MINUTE } from '../../../../model/time';
import { radius } from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { personal } from '../../notation';
import { anotherTarget, widening } from './words';

const text = 'It works as the spell does.';
const ON_YOU = 'It works as the spell does, on you alone.';
const creation = { discipline: 'metacreativity', tags: 'creation' } as const;
const compulsion = { discipline: 'telepathy', tags: 'compulsion mind-affecting' } as const;
const teleportation = { discipline: 'psychoportation', tags: 'teleportation' } as const;
const anyCreature = { target: 'One creature', affects: undefined };

// prettier-ignore
export const asSpells: PowerDraft[] = [
  { name: 'Psionic grease', spell: 'Grease', ...creation, levels: { psion: 1 }, display: 'visual olfactory', save: 'See spell text', summary: 'Makes a 10-foot square or an object slippery.', text: `${text} It is also called *ectoplasmic sheen*.` },
  { name: 'Id insinuation', spell: 'Confusion', ...compulsion, levels: { psion: 2 }, display: 'auditory', range: 'close', area: undefined, ...anyCreature, duration: 'concentration + 1 round', ...widening,
    summary: 'A creature is confused while you concentrate.', text: 'One creature is confused while you concentrate, and for a round more. Its psicrystal counts as part of it when it looks for the nearest creature.' },
  { name: 'Psionic identify', spell: 'Identify', discipline: 'clairsentience', levels: { psion: 2 }, display: 'material mental', time: DAY, summary: 'Tells you what a psionic item does.', text: 'It works as the spell does, on a psionic item. It takes a day, and needs no pearl.' },
  { name: 'Insanity', spell: 'Insanity', ...compulsion, levels: { psion: 7 }, display: 'mental', ...anyCreature, ...widening, summary: 'A creature is confused for good.',
    text: 'The confusion never wears off. Only *psychic chirurgery*, *reality revision* or something as strong ends it. The subject’s psicrystal counts as part of it when it looks for the nearest creature.' },
  { name: 'Psionic iron body', spell: 'Iron body', ...creation, levels: { psion: 8 }, display: 'auditory', summary: 'Your body becomes living iron.', text },
  { name: 'Psionic keen edge', spell: 'Keen edge', discipline: 'metacreativity', levels: { psion: 3, warrior: 3 }, display: 'visual', summary: 'Doubles a weapon’s threat range.', text },
  { name: 'Psionic knock', spell: 'Knock', discipline: 'psychoportation', levels: { psion: 2 }, display: 'material', summary: 'Opens what is locked or stuck.', text },
  { name: 'Psionic levitate', spell: 'Levitate', discipline: 'psychoportation', levels: { nomad: 2, psion: 2, warrior: 2 }, display: 'olfactory', duration: '10 min/level (D)', sr: 'yes (harmless, object)', summary: 'You rise and sink at will.',
    text: `${text} Only a nomad can put it on another creature or on an object.`, leftToDm: ['Unless the manifester is a nomad, allow it only on the manifester.'] },
  { name: 'Psionic major creation', spell: 'Major creation', ...creation, levels: { psion: 5 }, time: 10 * MINUTE, summary: 'Makes an object of plant matter, stone or metal.', text },
  { name: 'Psionic mind blank', spell: 'Mind blank', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 8 }, display: 'olfactory', duration: '1 day', summary: 'A mind is proof against influence and scrying for a day.',
    text: `${text} It stops mind-affecting and scrying powers, and even *bend reality* and *reality revision* where they would sway or read the subject. *Remote viewing* of a place does not show the subject, and fails if it is aimed at the subject. Only *metafaculty* can pierce it.` },
  { name: 'Personal mind blank', like: 'Psionic mind blank', discipline: 'telepathy', levels: { psion: 7, warrior: 6 }, ...personal, summary: 'Your mind is proof against influence and scrying for a day.', text: 'It works on you alone.' },
  { name: 'Psionic minor creation', spell: 'Minor creation', ...creation, levels: { shaper: 1 }, display: 'material', time: MINUTE, summary: 'Makes an object of plant matter.', text },
  { name: 'Psionic modify memory', spell: 'Modify memory', ...compulsion, levels: { telepath: 4 }, display: 'mental', ...anyCreature, summary: 'Changes five minutes of a creature’s memory.', text },
  { name: 'Psionic moment of prescience', spell: 'Moment of prescience', discipline: 'clairsentience', levels: { psion: 7 }, display: 'visual', duration: '1 round/level or until discharged', summary: 'Your level as an insight bonus on one roll.', text: `${text} It lasts only a round a level.` },
  { name: 'Null psionics field', spell: 'Antimagic field', discipline: 'psychokinesis', levels: { kineticist: 6 }, display: 'auditory visual', area: radius(10, 'emanation, centered on you'), summary: 'Psionics lie dormant within 10 feet of you.',
    text: 'It does to powers, psi-like abilities and psionic items what the spell does to magic. Astral constructs wink out in it as summoned creatures do, and *dispel psionics* does not remove it.' },
  { name: 'Psionic overland flight', spell: 'Overland flight', discipline: 'psychoportation', levels: { psion: 6 }, display: 'auditory', duration: '1 hour/level (D)', summary: 'You fly at 40 feet for hours.', text },
  { name: 'Psionic phase door', spell: 'Phase door', discipline: 'psychoportation', levels: { psion: 7 }, display: 'visual', summary: 'An unseen passage through a wall.', text: `${text} *Dispel psionics* can end it.` },
  { name: 'Psionic plane shift', spell: 'Plane shift', discipline: 'psychoportation', levels: { psion: 5 }, display: 'visual', target: 'The willing creature touched, or up to eight willing creatures holding hands', aim: 'allies', versions: undefined, save: undefined, sr: undefined,
    summary: 'Takes up to eight to another plane.', text: 'It works as the spell does, but only on the willing.' },
  { name: 'Power resistance', spell: 'Spell resistance', discipline: 'clairsentience', levels: { psion: 5 }, display: 'material visual', summary: 'Power resistance of 12 + your level.', text: 'The subject has power resistance of 12 + your manifester level.' },
  { name: 'Psionic sequester', spell: 'Sequester', discipline: 'clairsentience', levels: { psion: 7 }, display: '', cost: { xp: 75 }, summary: 'Hides a sleeping creature or an object from sight and scrying.', text },
  { name: 'Psionic suggestion', spell: 'Suggestion', discipline: 'telepathy', tags: 'compulsion mind-affecting language-dependent', levels: { telepath: 2 }, display: 'auditory', summary: 'A creature follows a course that you suggest.', text,
    augments: [anotherTarget(2)], augmented: ({ a }) => ({ targets: `${1 + a}` }) },
  { name: 'Psionic telekinetic sphere', spell: 'Telekinetic sphere', discipline: 'psychokinesis', tags: 'force', levels: { kineticist: 8 }, display: 'material', summary: 'A sphere of force that you can move.', text },
  { name: 'Psionic teleport', spell: 'Teleport', ...teleportation, levels: { nomad: 5 }, display: 'visual', save: 'None or Will negates (object)', sr: 'no or yes (object)', summary: 'Takes you and others 100 miles a level.', text },
  { name: 'Greater psionic teleport', spell: 'Greater teleport', ...teleportation, levels: { psion: 8 }, summary: 'Takes you and others any distance, without error.', text },
  { name: 'Psionic teleportation circle', spell: 'Teleportation circle', ...teleportation, levels: { nomad: 9 }, display: 'mental', time: 10 * MINUTE, summary: 'A circle teleports whoever steps in.', text },
  { name: 'Psionic tongues', spell: 'Tongues', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 2 }, display: '', ...personal, summary: 'You speak any language.', text: `${ON_YOU} It is no help with a creature that is immune to mind-affecting powers.`, leftToDm: ['Allow no talk with a creature that is immune to mind-affecting powers.'] },
  { name: 'True creation', like: 'Psionic major creation', discipline: 'metacreativity', levels: { shaper: 9 }, duration: 'instantaneous', versions: undefined, cost: { xp: 1, varies: true }, summary: 'Makes a real and lasting object.',
    text: 'What it makes is wholly real, lasts, and cannot be dispelled. It costs XP equal to a fifth of the object’s price in gold, and at least 1.', leftToDm: ['Add the object to someone’s gear.'] },
  { name: 'Psionic true seeing', spell: 'True seeing', discipline: 'clairsentience', levels: { psion: 5 }, display: 'visual', ...personal, summary: 'You see things as they are.', text: ON_YOU },
];
