// Spells of speed, flight and time.
import { pick } from 'es-toolkit';
import type { Feature } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import { etherealState } from '../../monsters/abilities/states';
import type { SpellDraft } from '../draft';
import { fasterInEveryWay } from '../every-speed';
import { bonus, DURATION, feature, lasting, negates, only, penalty, remove, script } from '../notation';
import { halfSpeed } from '../standing/words';
import { mist } from './bodies';
import { movementFeatures, stopTime } from './movement';
import { slowed } from './slowed';
import { group, harmless, personal, touched } from './words';

const FADES =
  'If the spell ends or is dispelled in midair, the subject sinks 60 feet a round for 1d6 rounds and then falls the rest, for 1d6 damage every 10 feet. An *antimagic field* drops it at once.';

const aloft = (...features: Feature[]) => lasting(DURATION, { features, afterwards: [script('float-down')] });

const ethereal = [
  lasting(DURATION, {
    ...pick(etherealState, ['name', 'summary', 'conditions']),
    features: [...(etherealState.features ?? []), modifying(halfSpeed)],
  }),
];

// prettier-ignore
export const travel: SpellDraft[] = [
  { name: 'Haste', features: movementFeatures, levels: { brd: 3, wiz: 3 }, components: 'V S M', ...group, duration: '1 round/level', save: 'Fortitude negates (harmless)', sr: 'yes (harmless)', counters: ['Slow'],
    summary: 'One more attack in a full attack, +1 on attacks, AC and Reflex, and up to 30 feet faster.',
    text: 'In a full attack each subject makes one more attack at its full bonus. That does not add to a weapon of speed or the like, and is no extra action. It gains +1 on attack rolls, and a +1 dodge bonus to Armor Class and Reflex saves. Every speed that it has gains a 30-foot enhancement bonus, but at most doubles, and its jumps follow. It does not stack with itself, and counters and dispels *slow*.',
    cases: [{ when: 'slow', outcomes: [remove('slow')] }],
    does: [lasting(DURATION, { features: [feature('extra-attack'), fasterInEveryWay(), modifying([...bonus(1, 'untyped', 'attack'), ...bonus(1, 'dodge', 'ac', 'ref'), ...bonus('min(30, speed)', 'enhancement', 'speed')])] })] },
  { name: 'Slow', levels: { brd: 3, wiz: 3 }, components: 'V S M', ...group, duration: '1 round/level', save: 'Will negates', sr: 'yes', counters: ['Haste'],
    summary: 'One action a turn at half speed; −1 on attacks, AC and Reflex.',
    text: 'Each subject takes only one move or standard action a turn, and no full-round action. It has −1 on attack rolls, Armor Class and Reflex saves, and half its speed, rounded down to 5 feet, which shortens its jumps. It does not stack with itself, and counters and dispels *haste*.',
    cases: [{ when: 'haste', save: negates('will'), outcomes: [remove('haste')] }], does: [slowed(DURATION)] },
  { name: 'Expeditious retreat', levels: { brd: 1, wiz: 1 }, components: 'V S', ...personal, duration: '1 min/level (D)', summary: '30 feet faster on land.',
    text: 'Your land speed gains a 30-foot enhancement bonus, which lengthens your jumps. Burrowing, climbing, flying and swimming are no faster.', does: [lasting(DURATION, bonus(30, 'enhancement', 'speed'))] },
  { name: 'Longstrider', levels: { drd: 1, rgr: 1, travel: 1 }, components: 'V S M', ...personal, duration: '1 hour/level (D)', summary: '10 feet faster on land.',
    text: 'Your land speed gains a 10-foot enhancement bonus. Burrowing, climbing, flying and swimming are no faster.', does: [lasting(DURATION, bonus(10, 'enhancement', 'speed'))] },
  { name: 'Jump', levels: { drd: 1, rgr: 1, wiz: 1, assassin: 1 }, components: 'V S M', ...touched, duration: '1 min/level (D)', ...harmless, sr: 'yes', summary: '+10 on Jump; +20 at 5th level, +30 at 9th.',
    text: 'The subject gains an enhancement bonus on Jump checks: +10, or +20 from 5th level and +30 from 9th.', does: [lasting(DURATION, only('jump', bonus('10 * (1 + (cl >= 5) + (cl >= 9))', 'enhancement', 'skills')))] },
  { name: 'Spider climb', levels: { drd: 2, wiz: 2, assassin: 2 }, components: 'V S M', ...touched, duration: '10 min/level', ...harmless, summary: 'Climbs walls and ceilings at 20 feet, with no check.',
    text: 'With its hands free, the subject has a climb speed of 20 feet and needs no Climb check, even on a ceiling. While climbing it keeps its Dexterity bonus and is no easier to hit, but cannot run.', does: [lasting(DURATION, { features: [feature('spider-climbing')] })] },
  { name: 'Fly', levels: { wiz: 3, travel: 3 }, components: 'V S F/DF', ...touched, duration: '1 min/level', ...harmless, summary: 'Flies at 60 feet, or 40 if burdened, with good maneuverability.',
    leftToDm: ['An antimagic field drops the subject at once.'],
    text: `The subject flies at 60 feet with good maneuverability, or at 40 in medium or heavy armor or under a medium or heavy load. It climbs at half speed and dives at double. Flying is as easy as walking, so it can fight, cast and charge, though not run. It lifts no more than its maximum load and its armor.\n\n${FADES}`,
    does: [aloft(feature('magic-flight', {}, { amount: 60, burdened: 40, choice: 'good' }))],
    scripts: {
      'float-down': ({ table }, { name }) => table.log?.('cue', `If aloft, ${name} sinks 60 feet a round for 1d6 rounds, and then falls the rest of the way.`),
    } },
  { name: 'Overland flight', like: 'Fly', levels: { wiz: 5 }, components: 'V S', ...personal, duration: '1 hour/level', summary: 'Flies at 40 feet, or 30 if burdened, with average maneuverability.',
    leftToDm: ['On a journey the caster can hustle without nonlethal damage.'],
    text: 'As *fly*, on yourself, at 40 feet (30 if burdened) with average maneuverability. You can hustle without harm, though a forced march still calls for Constitution checks. Eight hours cover 64 miles, or 48 at the lower speed.',
    does: [aloft(feature('magic-flight', {}, { amount: 40, burdened: 30, choice: 'average' }))] },
  { name: 'Air walk', tags: 'air', levels: { clr: 4, drd: 4, air: 4 }, components: 'V S DF', range: 'touch', target: 'The creature touched, Gargantuan or smaller', duration: '10 min/level', sr: 'yes (harmless)', summary: 'Walks on air, and climbs at 45 degrees at half speed.',
    text: `The subject walks on air as on the ground, going up or down at up to 45 degrees at half speed. At the end of each of its turns, wind of 21 mph or more pushes it 5 feet for every 5 mph, and a gale may do worse. A mount must be trained for it, which is a trick that takes a week and a DC 25 Handle Animal check.\n\n${FADES}`,
    affects: 'size <= 3', leftToDm: ['Wind of 21 mph or more moves the walker 5 feet for every 5 mph at the end of its turn.'], does: [aloft()] },
  { name: 'Levitate', levels: { wiz: 2 }, components: 'V S F', range: { text: 'Personal or close (25 ft. + 5 ft./2 levels)', as: 'close' }, target: 'You, one willing creature or one object, of up to 100 lb. a level', aim: 'ally', duration: '1 min/level (D)',
    summary: 'Rises or sinks 20 feet a round. Its attacks take −1, then −2, down to −5.',
    text: 'As a move action you raise or lower the subject by up to 20 feet. An object must be loose or held by someone willing. The subject moves sideways only by pulling itself along a cliff or ceiling, at about half speed. Its first weapon attack is at −1, the next at −2, and so on to −5; a full round spent steadying itself starts the count again.',
    does: [lasting(DURATION, { features: [feature('levitating')] })] },
  { name: 'Feather fall', levels: { brd: 1, wiz: 1, assassin: 1 }, components: 'V', time: 'free', range: 'close', target: 'One falling creature or object, Medium or smaller, a level, within 20 ft. of one another', targets: 'cl',
    duration: { text: 'Until landing or 1 round/level', rounds: 'cl' }, save: 'Will negates (harmless) or Will negates (object)', sr: 'yes (object)', summary: 'Falls 60 feet a round, and lands unhurt.',
    text: 'The subjects, with their loads, drift down at 60 feet a round and land without harm. If the spell runs out first, they fall as usual. A Large subject counts as two, a Huge one as four, and so on. It takes only a word, even out of turn, but is your quickened spell for the round.\n\nIt works only on what is falling freely, not on a blow, a charge or a flier. A falling object so slowed deals half the damage for its weight and none for the height.',
    affects: 'bulk_so_far <= cl', does: [lasting(DURATION, { features: [feature('feather-falling')] })] },
  { name: 'Water walk', tags: 'water', levels: { clr: 3, rgr: 3 }, components: 'V S DF', range: 'touch', target: 'One creature touched a level', targets: 'cl', duration: '10 min/level (D)', ...harmless, summary: 'Walks on any liquid as on firm ground.',
    text: 'The subjects hover just above water, mud, oil, snow, quicksand, ice or lava, and can walk, run and charge over it. Lava’s heat still burns them. Anyone submerged rises 60 feet a round until standing on the surface.' },
  { name: 'Pass without trace', levels: { drd: 1, rgr: 1, assassin: 2 }, components: 'V S DF', range: 'touch', target: 'One creature touched a level', targets: 'cl', duration: '1 hour/level (D)', ...harmless, summary: 'Leaves no tracks or scent.',
    text: 'On any terrain the subjects leave no footprint and no scent, so only magic can track them.' },
  { name: 'Gaseous form', levels: { brd: 3, wiz: 3, air: 3 }, components: 'S M/DF', range: 'touch', target: 'The willing corporeal creature touched', aim: 'ally', duration: '2 min/level (D)',
    summary: 'A mist that flies 10 feet, with damage reduction 10/magic but no armor, attacks or spells.',
    text: 'The subject and its gear turn to mist. Armor and natural armor count for nothing, though size, Dexterity, deflection and force armor do. It has damage reduction 10/magic and is immune to poison and critical hits.\n\nIt cannot attack, handle or activate anything, use supernatural abilities, or cast a spell that has any verbal, somatic, material or focus component. A held touch spell is lost. Items that are always on stay on. It flies at 10 feet with perfect maneuverability and seeps through any crack, but cannot run or enter liquid, and the wind moves it.',
    affects: 'not(incorporeal)', does: [remove('held-charge'), lasting(DURATION, { features: mist() })] },
  { name: 'Wind walk', tags: 'air', levels: { clr: 6, drd: 7 }, components: 'V S DF', range: 'touch', target: 'You, and one creature touched for three levels', targets: '1 + floor(cl / 3)', aim: 'allies', duration: '1 hour/level (D); see text',
    save: 'No and Will negates (harmless)', sr: 'no and yes (harmless)', summary: 'A vapor that flies at 10 feet, or rides a wind at 60 mph.',
    text: 'You and your companions turn to cloud, as by *gaseous form*, and each goes its own way. A walker flies at 10 feet with perfect maneuverability, or rides a magical wind at up to 600 feet a round (60 mph) with poor. It is misty and not invisible, but one dressed all in white passes for cloud 80% of the time.\n\nA walker may turn solid and back again, which takes 5 rounds each way while the duration runs on. You can dismiss the spell for some and not others. In its last minute a walker sinks 60 feet a round, as a warning.',
    leftToDm: ['On the magical wind a walker flies at up to 600 feet, with poor maneuverability.', 'Count the 5 rounds of each change before finishing it from Actions.'],
    does: [lasting(DURATION, { features: [feature('wind-walking'), ...mist()] })] },
  { name: 'Blink', levels: { brd: 3, wiz: 3 }, components: 'V S', ...personal, duration: '1 round/level (D)', summary: 'Half of all attacks and targeted spells miss it, and a fifth of its own.',
    text: 'You flicker between the Material and Ethereal Planes.\n\n- Attacks on you miss 50% of the time, and Blind-Fight is no help. That is 20% for an attacker who can either see the invisible or strike the ethereal, and none for one who can do both.\n- A spell targeted on you fails 50% of the time, unless its caster can target the invisible and ethereal.\n- Area attacks and falls deal you half damage. Force effects and abjurations reach both planes in full.\n- Your own attacks miss, and your spells go off on the wrong plane, 20% of the time.\n- You strike as if invisible: +2 to hit, and the target loses its Dexterity bonus.\n- You move at three quarters of your speed, and can see and fight ethereal creatures.\n- You can walk through solids. Every 5 feet has a 50% chance to shunt you to the nearest opening, for 1d6 damage for every 5 feet traveled.',
    does: [lasting(DURATION, { features: [feature('blinking'), modifying(penalty('5 * floor(speed * 3 / 20) - speed', 'speed'))] })] },
  { name: 'Ethereal jaunt', levels: { clr: 7, wiz: 7 }, components: 'V S', ...personal, duration: '1 round/level (D)', summary: 'On the Ethereal Plane: unseen, and reached only by force and abjurations.',
    text: 'You and your gear pass to the Ethereal Plane. You are invisible and insubstantial, and move at half speed in any direction, through anything. You see and hear the Material Plane, dimly, to 60 feet. Force effects and abjurations from there reach you, as do a few special attacks, but nothing that you do reaches back. Other ethereal things are solid to you.\n\nIf you return inside something solid, you are shunted to the nearest opening and take 1d6 damage for every 5 feet.',
    leftToDm: ['Whoever returns inside something solid takes 1d6 damage for every 5 feet to the nearest opening.'], does: ethereal },
  { name: 'Etherealness', like: 'Ethereal jaunt', levels: { clr: 9, wiz: 9 }, range: { text: 'Touch; see text', as: 'touch' }, target: 'You, and one creature touched for three levels', targets: '1 + floor(cl / 3)', aim: 'allies', duration: '1 min/level (D)', sr: 'yes',
    summary: 'The caster and companions go to the Ethereal Plane.', text: 'As *ethereal jaunt*, for you and one willing creature for every three levels, with hands linked. Once there you may part. All return when the spell ends.' },
  { name: 'Time stop', levels: { wiz: 9, trickery: 9 }, components: 'V', ...personal, duration: { text: '1d4+1 rounds (apparent time); see text' }, summary: '1d4+1 rounds to act within this turn. Finish each from Actions.',
    text: 'You take 1d4+1 rounds of actions while everyone else stands frozen and cannot detect you. You cannot harm or target them, nor move what they hold or wear, but you can handle anything loose. An area spell that outlasts the stop works on them once it ends. Fire, cold, gas and the like still harm you, and you cannot enter an *antimagic field*.',
    leftToDm: ['Tick who is inside an area that was made in stopped time only once time runs again.'],
    does: [script('stop-time')], timer: false, scripts: { 'stop-time': stopTime } },
  { name: 'Temporal stasis', levels: { wiz: 8 }, components: 'V S M', cost: { gp: 5000, of: 'gem dust' }, ...touched, duration: 'permanent', save: 'Fortitude negates', sr: 'yes', summary: 'Frozen in time, and proof against all harm, until dispelled.',
    text: 'On a melee touch, time stops for the subject. It does not age or change, and nothing can harm it, until the magic is ended by *dispel magic*, *freedom* or the like.',
    leftToDm: ['Spells, poisons and diseases that the subject already bears should wait until it is freed.'], does: [lasting(null, { conditions: ['helpless'], features: [feature('in-stasis')] })] },
];
