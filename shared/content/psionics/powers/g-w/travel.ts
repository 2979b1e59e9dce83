// The powers that move things through space and time.
import { bonus, cue, DURATION, feature, lasting, script } from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { every, forPoints, instant, personal, willNegates } from '../../notation';
import { timeFeatures, timeScripts } from './time-rules';
import { anotherTarget, bearing, SWIFT } from './words';

const porting = { discipline: 'psychoportation' } as const;
const own = { ...porting, ...personal } as const;

// prettier-ignore
export const travel: PowerDraft[] = [
  { name: 'Psionic lock', ...porting, levels: { psion: 2 }, display: 'material', range: 'touch', target: 'The door, chest or portal touched, of up to 30 sq. ft. a level', aim: 'nobody', duration: 'permanent', features: timeFeatures, scripts: timeScripts, summary: 'Locks a door or a chest against all but you.',
    text: 'You pass the lock freely. Anyone else must dispel it, or break in at a DC that is 10 higher.', leftToDm: ['Add 10 to the DC to break it open.'] },
  { name: 'Retrieve', ...porting, tags: 'teleportation', levels: { psion: 6 }, display: 'visual', range: 'medium', target: 'One object that you can hold in one hand, of up to 10 lb. a level', ...instant, save: 'Will negates; see text', summary: 'Teleports an object to your hand.',
    text: 'An object that you can see comes to your hand. If an opponent has it, a Will save keeps it.', leftToDm: ['Move the object to the manifester’s gear.'], augments: [every(1, '+10 pounds')],
    augmented: ({ a }) => ({ does: [cue(`the object is taken, if it weighs no more than 10 pounds a level${a ? ` and ${10 * a} more` : ''}.`)] }) },
  { name: 'Skate', ...porting, levels: { psion: 1, warrior: 1 }, display: 'material visual', range: { text: 'Personal or touch; see text', as: 'touch' }, target: 'You, one willing creature or one unattended object, of up to 100 lb. a level', duration: '1 min/level (D)', sr: 'yes (harmless, object)', summary: '+15 feet of land speed.',
    text: 'The subject glides over the ground, and turns and stops at will, for a 15-foot enhancement bonus to land speed, which helps its jumps too. It loses that going uphill, and gains 15 feet more, as a circumstance bonus, going down. An object is dragged as if it weighed a tenth as much.',
    leftToDm: ['Take the 15 feet off uphill, and add 15 more downhill.'], does: [lasting(DURATION, bonus(15, 'enhancement', 'speed'))] },
  { name: 'Teleport trigger', ...own, tags: 'teleportation', levels: { nomad: 5 }, display: 'material', duration: '1 hour/level (D)', summary: 'You teleport away when something that you name happens.',
    text: 'Name a place, and an event in broad or narrow terms. On the initiative count after it happens, you manifest *psionic teleport* to that place, even if you are flat-footed or have had your turn. You must know that power and have the points for it then.', leftToDm: ['When the event comes, have the manifester use *psionic teleport* out of turn.'] },
  { name: 'Temporal acceleration', ...own, levels: { psion: 6 }, display: '', time: 'swift', duration: { text: '1 round (in apparent time); see text', rounds: '1' }, timer: false, summary: 'You act for a round while time stands still.',
    text: `You have a round to yourself, in which nothing can detect you. You cannot attack or target another creature, or affect what it carries, but an area that outlasts this power works on it afterwards. Fire, cold, acid and the like still hurt you, and you cannot enter a *null psionics field* or a like ward. A second mind, as from *schism*, is not sped up. You then go on with your turn, and are shaken for a round. ${SWIFT}`,
    leftToDm: ['Tick who is inside an area that was made in stopped time only once time runs again.', 'Keep the manifester out of a *null psionics field*, and give a second mind no extra round.'], augments: [every(4, '+1 round of apparent time')], augmented: ({ a }) => ({ does: [script('accelerate', { amount: 1 + a })] }) },
  { name: 'Time hop', ...porting, levels: { psion: 3 }, display: 'auditory visual', range: 'close', target: 'One Medium or smaller creature, or one object of up to 300 lb.', duration: '1 round/level; see text', timer: false, ...willNegates, summary: 'Sends a creature a round a level into the future.',
    text: 'The subject vanishes, and comes back just as it was when the duration is over. On each of its turns a DC 15 Wisdom check brings it back, to act on the turn after. If its space is taken, it appears in the nearest free one.',
    leftToDm: ['No time passes for the subject, so what it already bears should wait for it.'], does: [script('time-hop')], augments: [every(2, 'one size larger, or twice the weight'), anotherTarget(2)], augmented: ({ a, b }) => ({ affects: `size <= ${a}`, targets: `${1 + b}` }) },
  { name: 'Mass time hop', like: 'Time hop', ...porting, levels: { nomad: 8 }, target: 'All willing creatures in range', aim: 'allies', targets: 'any', duration: { text: 'Up to 1 hour/level; see text', rounds: '600 * cl' }, rolls: false, spellResistance: false, summary: 'Sends the willing up to an hour a level into the future.',
    text: 'It takes any willing creatures that you choose, yourself too, for as many hours as you name, up to your manifester level.', does: [script('hop-hours')], augments: [forPoints(6, 'an immediate action')], augmented: ({ a }) => (a ? { time: 'immediate' } : {}) },
  { name: 'Time regression', ...own, levels: { nomad: 9 }, display: '', cost: { xp: 1000 }, ...instant, summary: 'The last round is played again.',
    text: 'Time goes back to just before your last turn, and all that has happened since is undone. Only you remember it, and you may tell others. The XP stays spent, whatever you do the second time.', leftToDm: ['Undo back to the start of the manifester’s last turn, and then take the 1,000 XP again.'] },
  { name: 'Timeless body', ...own, levels: { psion: 9 }, display: 'material', duration: '1 round', summary: 'Nothing affects you until your next turn ends.', text: 'Until the end of your next turn no attack, power or other effect harms or helps you. It cannot be quickened.',
    leftToDm: ['Do not allow it to be quickened.'], does: [lasting('2', { features: [feature('timeless')] })] },
  { name: 'Wall walker', ...own, levels: { warrior: 2 }, display: 'material', duration: '1 min/level', summary: 'You walk on walls and ceilings at half speed.',
    text: 'You walk on walls and ceilings with no Climb check, at half speed, and cannot jump or run there. You keep your Dexterity bonus, and foes gain nothing against you.', leftToDm: ['On a wall or a ceiling, halve the manifester’s speed, and allow no running or jumping.'], does: bearing() },
];
