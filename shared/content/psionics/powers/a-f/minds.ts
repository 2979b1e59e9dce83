// Powers that work on another's mind.
import { modifying } from '../../../../model/passive-features';
import type { Outcome } from '../../../../model/power';
import { MINUTE } from '../../../../model/time';
import {
  condition,
  cone,
  cue,
  DURATION,
  feature,
  lasting,
  only,
  penalty,
  radius,
  script,
} from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import {
  every,
  forPoints,
  halved,
  higherDc,
  instant,
  moreTypes,
  oneCreature,
  typesTaken,
  willNegates,
} from '../../notation';
import { mindFeatures, mindScripts } from './mind-rules';
import { halfSpeed } from '../../../spells/standing/words';

const telepathy = { discipline: 'telepathy', tags: 'mind-affecting' } as const;
const compulsion = { ...telepathy, tags: 'compulsion mind-affecting' } as const;
const far = { ...oneCreature, range: 'medium' } as const;
const lash = (amount: string): Outcome => ({ kind: 'ability', ability: 'cha', amount });

// prettier-ignore
export const minds: PowerDraft[] = [
  { name: 'Apopsi', ...telepathy, levels: { psion: 9 }, display: 'auditory material visual', time: 1, cost: { xp: '0' }, range: 'close', target: 'One living psionic creature', ...instant, save: 'Fortitude negates', sr: 'yes', summary: 'Deletes 1d4 powers from a mind.',
    text: 'The subject loses 1d4 powers for good. You name the level of each, and chance picks the power. Only *psychic chirurgery* or *reality revision*, within a week, brings them back. It costs you 50 XP for each level of the powers that are lost.', affects: 'living', does: [script('apopsi')], scripts: mindScripts, features: mindFeatures,
    leftToDm: ['The subject’s list then shows room for new powers. Leave it empty.'] },
  { name: 'Attraction', ...telepathy, tags: 'charm mind-affecting', levels: { psion: 1 }, display: 'auditory', ...oneCreature, duration: '1 hour/level', ...willNegates, summary: 'The subject is drawn to a person or a thing.',
    text: 'Outside a fight, the subject takes reasonable steps to meet or find a person or a thing of your choice. It is not obsessed or suicidal, but flees only from an immediate threat. If you are the attraction it will listen to you, though not obey. You have +4 on checks to deal with it, such as Bluff, Diplomacy, Intimidate and Sense Motive.',
    augments: [every(2, '+1 to the DC and on those checks')], augmented: ({ a }) => ({ dcBonus: a, leftToDm: [`The manifester has +${4 + a} on checks to deal with the subject.`] }) },
  { name: 'Aura alteration', ...telepathy, levels: { psion: 6 }, display: 'material', range: 'medium', target: 'One willing creature', aim: 'ally', timer: false, duration: { text: '10 min./level or instantaneous; see text', rounds: '100 * cl' }, summary: 'Disguises alignment and level, or gives a new save against a compulsion.',
    text: 'Disguise: For 10 minutes a level, the subject’s alignment seems one step away, and its level seems higher or lower by up to half of yours.\n\nCleansing: The subject has a new save, at +2 and against the original DC, to be rid of the compulsion of a curse or a *geas/quest*, or of a charm or a compulsion power of up to 6th level.',
    augments: [every(1, '+10 minutes of disguise'), forPoints(2, 'the alignment shifts one more step'), forPoints(4, 'the alignment seems its opposite')],
    augmented: ({ a }) => ({ versions: [{ name: 'Cleanse', outcomes: [script('cleanse-aura')] }, { name: 'Disguise', outcomes: [lasting(`100 * cl + ${100 * a}`, {})] }] }) },
  { name: 'Aversion', ...compulsion, levels: { telepath: 2 }, display: 'auditory material', ...oneCreature, ...willNegates, summary: 'The subject shuns a person, a thing, a word or a deed.',
    text: 'The subject keeps 30 feet from a person or a thing, or avoids a word, an action or an event, as you choose, though not at any risk to itself. Forced into such an action, it takes −2 on the attack rolls, ability checks and skill checks involved.',
    leftToDm: ['Give it −2 on attacks and checks for an action that it is averse to.'], augments: [every(2, '+1 to the DC and +1 hour')],
    augmented: ({ a }) => ({ dcBonus: a, duration: a ? { text: '1 hour/level', rounds: `600 * cl + ${600 * a}` } : '1 hour/level' }) },
  { name: 'Bestow power', ...telepathy, levels: { psion: 2 }, display: 'mental', range: 20, target: 'One psionic creature', aim: 'ally', ...instant, summary: 'Gives another 2 power points.',
    text: 'A psionic creature gains up to 2 power points, and no more in all than it has manifester levels. It cannot be put into an item.', augments: [every(3, '+2 power points given')], augmented: ({ a }) => ({ does: [script('bestow-power', { amount: 2 + 2 * a })] }) },
  { name: 'Brain lock', ...compulsion, levels: { telepath: 2 }, display: 'material visual', range: 'medium', target: 'One humanoid', duration: 'concentration + 1 round', ...willNegates, summary: 'A humanoid is dazed while you concentrate.',
    text: 'The subject is dazed, and cannot take even a mental or psionic action. It is not stunned, and defends itself. A flier goes down to the nearest safe ground, and a swimmer that breathes air makes for the surface.',
    does: [lasting(DURATION, { conditions: ['dazed'] })], augments: moreTypes, augmented: ({ a, b }) => ({ affects: typesTaken(a, b) }) },
  { name: 'Catapsi', ...telepathy, levels: { psion: 5, warrior: 5 }, display: 'mental visual', duration: '1 round/level', save: 'Will negates; see text', sr: 'yes', rolls: false, persists: {}, affects: 'not(self)', summary: 'Others’ powers cost 4 more points within 30 feet.',
    text: 'Anyone else in the area must make a Will save each time it manifests, or pay 4 more power points. Those count towards its limit: if it would go over that, or run short, the power fails and costs nothing. A psi-like ability takes a full round. Several fields do not add up.',
    does: [lasting(DURATION, { features: [feature('catapsi', { dc: 'dc' })] })], augments: [every(4, '+5 ft. of radius')], augmented: ({ a }) => ({ range: 30 + 5 * a, area: radius(30 + 5 * a, 'emanation around you') }) },
  { name: 'Cloud mind', ...telepathy, levels: { psion: 2 }, display: '', ...oneCreature, duration: '1 min/level', ...willNegates, summary: 'One creature cannot perceive you at all.',
    text: 'The subject cannot see or hear you, nor find you by blindsense, blindsight, scent, tremorsense or any other means, and does not notice what you do. It ends if you attack the subject. It has a new save if you make a lasting, obvious change around it, such as by attacking another or moving something large, or if an ally spends a move action to warn it.',
    leftToDm: ['It cannot perceive the manifester. Give it a new save if it is warned, or if the manifester makes an obvious change around it.'], does: [lasting(DURATION, { features: [{ id: 'clouded-mind' }] })] },
  { name: 'Mass cloud mind', like: 'Cloud mind', ...telepathy, levels: { psion: 6 }, target: 'One creature a level', targets: 'cl', summary: 'Several creatures cannot perceive you at all.', text: 'It takes one creature a level, and ends for each by itself.' },
  { name: 'Co-opt concentration', ...compulsion, levels: { psion: 6 }, display: 'mental', ...far, duration: 'concentration, up to 1 round/level', ...willNegates, summary: 'You take over a power that another concentrates on.',
    text: 'You take control of a power that the subject is keeping up by concentration. You can let it run, direct it, move a personal one to yourself, or end it by not concentrating. It ends when this power does.', leftToDm: ['Direct, move or end the subject’s power as the manifester says, and end it when this ends.'] },
  { name: 'Correspond', ...telepathy, levels: { psion: 4 }, display: 'mental', time: 10 * MINUTE, range: { text: 'See text' }, target: 'One creature with an Intelligence of 3 or more', aim: 'nobody', duration: '1 round/level', summary: 'Trades short messages at any distance.',
    text: 'You reach a creature that you have met in body or in mind, on any plane, and it knows you. Each of you can send up to 25 words a round, as a standard action that provokes attacks. It need not answer.' },
  { name: 'Crisis of breath', ...compulsion, levels: { telepath: 3 }, display: 'auditory', range: 'medium', target: 'One breathing humanoid', duration: '1 round/level', save: 'Will negates, Fortitude partial; see text', sr: 'yes', summary: 'A humanoid must spend its standard action to breathe.',
    text: 'The subject breathes only by spending a standard action on it. At the end of any turn in which it has not, it makes a Fortitude save, 1 harder for each such round in a row after the first. A failure leaves it at 0 hit points, and in the next round at −1 and dying. Healing revives it, but it must go on saving while the power lasts. Its DC is 1 higher for every 2 points that augment it.',
    does: [lasting(DURATION, { features: [feature('breathless', { dc: 'dc' })] })], augments: [...moreTypes, forPoints(6, 'up to four creatures in a 20-foot burst')],
    augmented: ({ a, b, c, extra }) => ({ affects: `living and ${typesTaken(a, b)}`, targets: c ? '4' : '1', dcBonus: halved(extra) }) },
  { name: 'Death urge', ...compulsion, levels: { psion: 4 }, display: 'mental', range: 'medium', target: 'One living creature', ...willNegates, affects: 'living', summary: 'The subject tries to kill itself.',
    text: 'The subject spends its turn trying to end its life. If armed, it takes a full round to deal itself a critical hit with no roll. If not, it goes to the nearest enemy and provokes an attack, or does nothing if there is none. It may throw itself off a cliff or into a fire instead.',
    leftToDm: ['On its turn, use “Turn its weapon on itself” from its Actions, or have it provoke an attack if it is unarmed.'], does: [lasting(DURATION, { features: [{ id: 'death-urge' }] })],
    augments: [every(4, '+2 to the DC and +1 round')], augmented: ({ a }) => ({ dcBonus: 2 * a, duration: `${1 + a} round${a ? 's' : ''}` }) },
  { name: 'Déjà vu', ...telepathy, levels: { psion: 1 }, display: 'mental', ...far, duration: '1 round', ...willNegates, summary: 'The subject repeats its last turn.',
    text: 'The subject does again what it did on its last turn. If it cannot, it stands still for the round, though it defends itself and keeps its Dexterity bonus.', does: [lasting(DURATION, { eachTurn: { outcomes: [cue('It repeats its last turn, or does nothing.')] } })], leftToDm: ['Have it repeat its last turn.'], ...higherDc },
  { name: 'Demoralize', ...telepathy, levels: { psion: 1 }, display: 'mental olfactory', duration: '1 min/level', ...willNegates, affects: 'foe and not(mindless)', does: [condition('shaken', DURATION)], summary: 'Enemies within 30 feet are shaken.',
    text: 'Each enemy in the area that fails its save is shaken. Allies and the mindless are untouched.', augments: [every(2, '+5 ft. of radius and +1 to the DC')], augmented: ({ a }) => ({ range: 30 + 5 * a, area: radius(30 + 5 * a, 'spread around you'), dcBonus: a }) },
  { name: 'Destiny dissonance', discipline: 'clairsentience', levels: { seer: 1 }, display: 'material mental', range: 'touch', target: 'The creature touched', duration: '1 round/level', sr: 'yes', summary: 'A touch sickens, with no save.', text: 'Your touch shows a foe too many futures, and it is sickened.', does: [condition('sickened', DURATION)] },
  { name: 'Disable', ...compulsion, levels: { psion: 1 }, display: 'visual', duration: '1 min/level (D)', ...willNegates, affects: 'living', summary: 'Up to 4 HD of creatures believe that they are disabled.',
    text: 'Up to 4 Hit Dice of creatures, the weakest and then the nearest first, believe that they are at 0 hit points, and mostly cower or retreat. It does nothing to one that would be helpless or destroyed at 0. A subject is freed by taking a standard action, by being healed or trying to heal itself, or by damage.',
    does: [lasting(DURATION, { features: [{ id: 'seemingly-disabled' }, modifying(halfSpeed)], summary: 'It believes that it is disabled, until it takes a standard action, is healed or is hurt.' })],
    augments: [every(2, '+5 ft. of range, +1 to the DC and +2 Hit Dice')], augmented: ({ a }) => ({ range: 20 + 5 * a, area: cone(20 + 5 * a), dcBonus: a, hitDice: 4 + 2 * a }) },
  { name: 'Distract', ...telepathy, levels: { psion: 1, warrior: 1 }, display: 'mental', ...oneCreature, duration: 'concentration, up to 1 min/level (D)', ...willNegates, summary: '−4 on Listen, Search, Sense Motive and Spot.', text: 'The subject’s mind wanders, for −4 on Listen, Search, Sense Motive and Spot.',
    does: [lasting(DURATION, { features: [modifying(['listen', 'search', 'sense motive', 'spot'].flatMap((skill) => only(skill, penalty(-4, 'skills'))))] })] },
  { name: 'Ego whip', ...telepathy, levels: { psion: 2 }, display: 'auditory', ...far, ...instant, save: 'Will half; see text', sr: 'yes', summary: '1d4 Charisma damage, and dazed for a round.', text: 'The target takes 1d4 Charisma damage and is dazed for a round. On a save it takes half, at least 1, and is not dazed.',
    augments: [every(4, '+1d4 Charisma damage and +2 to the DC')], augmented: ({ a }) => ({ dcBonus: 2 * a, does: [lash(`${1 + a}d4`), condition('dazed', '1')], onSave: [lash(`max(1, floor(${1 + a}d4 / 2))`)] }) },
  { name: 'False sensory input', ...telepathy, levels: { telepath: 3 }, display: 'mental', time: 1, range: 'long', target: 'One creature', duration: 'concentration, up to 1 min/level (D)', ...willNegates, summary: 'Changes the details of what one sense reports.',
    text: 'You swap the details of what one of the subject’s senses reports, so that a human looks like a dwarf or acid smells of roses. You cannot make or remove a sensation, nor change a size by more than half. You can change senses each round. It fools even *true seeing*, if you know of that. A manifester that you distract with it must make a Concentration check as if grappling.',
    leftToDm: ['If it is used to distract a manifester, call for Concentration at DC 20 + the power’s level.'], augments: [every(2, 'one more target, within 15 feet of another')], augmented: ({ a }) => ({ targets: `${1 + a}` }) },
  { name: 'Fate link', discipline: 'clairsentience', levels: { seer: 3 }, display: 'olfactory', range: 'close', target: 'Two living creatures, at first within 30 ft. of each other', targets: '2', duration: '10 min/level', ...willNegates, affects: 'living', summary: 'Two creatures share their wounds.',
    text: 'If both fail their saves, whatever hit points or nonlethal damage one loses, the other loses too. What one is immune to reaches neither. If one dies, the other must make a Fortitude save at this DC or gain two negative levels. Nothing else passes between them.',
    does: [script('link-fates')], timer: false, ...higherDc },
  { name: 'Feat leech', discipline: 'clairsentience', levels: { psion: 2, warrior: 2 }, display: 'mental visual', range: 'touch', target: 'The creature touched', duration: '1 min/level', save: 'Will negates; see text', sr: 'yes', summary: 'Borrows a creature’s psionic feats.',
    text: 'With a melee touch you learn the target’s psionic and metapsionic feats, and take as many as your Wisdom modifier, and at least one. You must meet their prerequisites, though one can serve for another. You have them and it does not, at any distance, until the power ends or it dies. If the power is extended, it has a Will save for every 10 minutes beyond the usual time.',
    leftToDm: ['Move the chosen feats from the target to the manifester, and back when this ends.'], ...higherDc },
];
