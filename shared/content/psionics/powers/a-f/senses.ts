// Powers that sense, foresee and hide.
import { modifying, defending } from '../../../../model/passive-features';
import { featuresFrom } from '../../../../model/feature-text';
import { MINUTE } from '../../../../model/time';
import { hiddenBy } from '../../../spells/divination/foiling';
import { bonus, cone, cue, DURATION, lasting, only, radius, script } from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { every, forPoints, instant, personal } from '../../notation';
import { foresightFeatures, foresightScripts } from './foresight-rules';

const seeing = { discipline: 'clairsentience' } as const;
const around = (feet: number) => ({ range: feet, area: radius(feet, 'emanation around you'), aim: 'self' }) as const;
const skills = (amount: number, type: Parameters<typeof bonus>[1], ...names: string[]) =>
  names.flatMap((name) => only(name, bonus(amount, type, 'skills')));
const BLOCKED = 'A foot of stone, an inch of metal, a sheet of lead or 3 feet of wood or earth blocks it.';

// prettier-ignore
export const senses: PowerDraft[] = [
  { name: 'Anchored navigation', ...seeing, levels: { seer: 4 }, display: 'material olfactory', ...personal, duration: '1 hour/level', summary: 'You always know the way back to where you stood.',
    text: 'You know the exact distance and route to the spot where you manifested it, well enough to teleport there without mishap, and can retrace your steps through a maze. You have a *mindlink*, at any distance, with one creature that stays within 60 feet of that spot. It works only on that plane.', augments: [forPoints(6, 'it works across planes')] },
  { name: 'Aura sight', ...seeing, levels: { psion: 4 }, display: 'visual', range: 60, area: cone(60), aim: 'self', duration: 'concentration, up to 10 min/level', summary: 'Shows good and evil auras, or lawful and chaotic ones.',
    text: 'Choose good and evil, or law and chaos. In the first round you see whether there are such auras, in the second how many, and in the third whose they are, if the owner is in sight. A creature with at least 5 Hit Dice more than you then dazes you for a round, and ends the power.',
    leftToDm: ['In the third round, a creature with 5 or more Hit Dice above the manifester’s dazes it for a round and ends the power.'], augments: [every(2, '+5 ft. of range')], augmented: ({ a }) => ({ range: 60 + 5 * a, area: cone(60 + 5 * a) }) },
  { name: 'Bend reality', ...seeing, levels: { psion: 8 }, display: 'visual', cost: { xp: 300, varies: true }, range: { text: 'See text' }, target: 'See text', targets: 'any', duration: 'see text', save: 'None; see text', sr: 'yes', spellResistance: false, summary: 'Copies a lesser power, or bends reality a little.',
    text: 'It does one of these.\n\n- Copies a psion power of up to 6th level, or any other power of up to 5th. One of a discipline that is closed to you must be a level lower.\n- Undoes the harm of a power such as *psionic dominate* or *insanity*, or of a *geas/quest*.\n- Does something of like worth, such as a sure hit on one creature’s next attack, or −8 on its next save.\n\nA copy has its usual save and power resistance, at the DC of an 8th-level power. It costs 300 XP, or the copied power’s XP if that is more, and a fifth of the price of any material component.',
    leftToDm: ['Judge any effect that is not among its choices.'],
    versions: [{ name: 'Copy a power', outcomes: [script('copy-power', { amount: 6 })], onUser: [script('copy-power', { amount: 6, onUser: 1 })] }, { name: 'Undo a harm', outcomes: [script('undo-harm')] },
      { name: 'A sure hit', outcomes: [lasting(null, { tags: ['next attack'], features: [{ id: 'sure-hit' }] })] }, { name: '−8 on the next save', spellResistance: true, outcomes: [lasting(null, { features: [modifying(bonus(-8, 'untyped', 'saves')), { id: 'declared-bonus', params: { choice: 'save' } }] })] },
      { name: 'Something else', outcomes: [] }], scripts: foresightScripts, features: foresightFeatures },
  { name: 'Clairtangent hand', ...seeing, tags: 'scrying', levels: { seer: 5 }, display: 'auditory mental visual', range: { text: 'See text' }, target: 'See text', aim: 'nobody', duration: { text: 'Up to 1 min./level; see text (D)', rounds: '10 * cl', dismissible: true }, summary: 'Moves a small thing at any distance.',
    text: 'You see a place at any distance as by *clairvoyant sense*, and use a *far hand* there.', augments: [forPoints(8, 'telekinetic force, maneuver or thrust in place of the hand, until it deals damage')],
    augmented: ({ a }) => (a ? { leftToDm: ['Use the telekinetic power at no cost, and end this once it deals damage.'] } : {}) },
  { name: 'Clairvoyant sense', ...seeing, tags: 'scrying', levels: { seer: 2 }, display: 'auditory visual', range: { text: 'See text' }, effect: 'A psionic sensor', aim: 'nobody', duration: '1 min/level (D)', summary: 'You see and hear a known place.',
    text: 'You see and hear a place on your own plane that you know, or that is obvious, such as the far side of a door. The sensor turns but does not move, and no psionic or supernatural sense works through it. In natural darkness you see 10 feet, or as far as your own darkvision; in magical darkness, nothing.' },
  { name: 'Psionic contingency', ...seeing, levels: { psion: 6 }, display: 'olfactory', time: 10 * MINUTE, timeText: '10 minutes or longer; see text', cost: { xp: 15 }, ...personal, duration: '1 day/level (D) or until discharged', timer: false, summary: 'Another power on you waits for a condition.',
    text: 'You manifest, and pay for, a second power that affects yourself, of a level up to a third of your manifester level and at most 6th. It takes effect the instant that a condition of your choosing is met; a convoluted one may fail. If that power takes more than 10 minutes, both take that long. A new contingency dismisses the old.', does: [script('psionic-contingency')] },
  { name: 'Danger sense', ...seeing, levels: { psion: 3, warrior: 3 }, display: 'visual', ...personal, duration: '1 hour/level (D)', summary: '+4 on Reflex saves and AC against traps.', text: 'You have a +4 insight bonus on Reflex saves against traps, and to Armor Class against their attacks.',
    augments: [forPoints(3, 'uncanny dodge'), forPoints(6, 'uncanny dodge and improved uncanny dodge')],
    augmented: ({ a, b }) => ({ does: [lasting(DURATION, { features: [modifying(only('trap', bonus(4, 'insight', 'ref', 'ac'))), ...featuresFrom(...(a || b ? ['uncanny dodge'] : []), ...(b ? ['improved uncanny dodge'] : []))] })] }) },
  { name: 'Detect hostile intent', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 2, warrior: 2 }, display: 'olfactory', ...around(30), duration: '10 min/level (D)', summary: 'You sense aggression within 30 feet, and are not surprised.',
    text: 'You sense any creature within 30 feet that means harm, as opposed to merely keeping watch, and its direction. No creature that is open to mind-affecting powers can surprise you or catch you flat-footed. Sense Motive on anyone in range is a free action. Three feet of stone, 3 inches of metal, an inch of lead or 6 feet of wood or earth blocks it.',
    leftToDm: ['A foe that is immune to mind-affecting powers can still surprise the manifester and catch it flat-footed.'], does: [lasting(DURATION, { features: [defending({ immunities: ['flat-footed'] })] })] },
  { name: 'Detect psionics', ...seeing, levels: { psion: 1, warrior: 1 }, display: 'auditory visual', range: 60, area: cone(60), aim: 'self', duration: 'concentration, up to 1 min/level (D)', summary: 'Senses psionic auras, their strength and their discipline.',
    text: `Powers, psionic feats in use, psionic items and psionic creatures have auras, which you can tell from magical ones. In the first round you learn whether there are any, in the second how many and the strongest, and in the third the place and strength of each. Psicraft then names the discipline of one in sight, at DC 15 + the power’s level or half the manifester level. Strong auras may hide weak ones. You can turn each round. ${BLOCKED}\n\n|Aura|Power level|Item’s manifester level|Lingers dimly for\n|Faint|Up to 3|Up to 5|1d6 minutes\n|Moderate|4–6|6–11|1d6 × 10 minutes\n|Strong|7–9|12–20|1d6 hours\n|Overwhelming|10 or more|21 or more|1d6 days`,
    leftToDm: ['An overwhelming aura dazes the manifester for a round, and ends the power.'] },
  { name: 'Detect remote viewing', ...seeing, levels: { psion: 4 }, display: 'mental visual', ...around(40), duration: '24 hours', summary: 'You notice scrying, and may see who does it.',
    text: 'You know at once when a power or a spell scries on you, and where each sensor within 40 feet is. You know where a viewer within that area is. Against any other, roll opposed manifester or caster level checks: if you at least tie, you see the viewer and know its direction and distance.', does: [lasting(DURATION, { features: [{ id: 'detect-scrying' }] })] },
  { name: 'Detect teleportation', ...seeing, levels: { nomad: 1 }, display: 'visual', ...around(40), duration: 'concentration, up to 1 minute (D)', summary: 'You sense teleportation nearby.',
    text: 'You sense any teleportation in the area, and its direction but not its distance or its kind. Only a force effect blocks it.', augments: [forPoints(2, 'medium range')], augmented: ({ a }) => (a ? { range: 'medium', area: radius('100 + 10 * cl', 'emanation around you') } : {}) },
  { name: 'Elfsight', discipline: 'psychometabolism', levels: { psion: 2, warrior: 1 }, display: 'visual', ...personal, duration: '1 hour/level', summary: 'Low-light vision, and +2 on Search and Spot.',
    text: 'You have low-light vision and +2 on Search and Spot. Passing within 5 feet of a secret or hidden door gives you a Search check for it. The cone of *my light* reaches 40 feet for you.',
    leftToDm: ['Roll Search for any secret door that the manifester passes within 5 feet of.'], does: [lasting(DURATION, { features: [...featuresFrom('low-light vision'), modifying(skills(2, 'untyped', 'search', 'spot'))] })] },
  { name: 'Empathy', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 1 }, display: 'mental', aim: 'self', summary: 'You sense the feelings of those you see.',
    text: 'You sense the surface emotions and needs of any creature that you can see in the area. In the round in which you stop concentrating, you have a +2 insight bonus on Bluff, Diplomacy, Intimidate and Sense Motive.',
    augments: [every(1, '+5 ft. of radius'), forPoints(2, 'up to an hour a level')],
    augmented: ({ a, b }) => ({ range: 30 + 5 * a, area: radius(30 + 5 * a, 'spread around you'), duration: `concentration, up to 1 ${b ? 'hour' : 'min'}/level (D)` }), does: [lasting(DURATION, { features: [{ id: 'empathy' }] })] },
  { name: 'Escape detection', ...seeing, levels: { warrior: 3, seer: 3 }, display: '', ...personal, duration: '1 hour/level', summary: 'Clairsentience needs a level check to find you.',
    text: 'A clairsentience power, or the like, fails on you and your gear unless its user makes a manifester or caster level check of DC 13 + your manifester level, which counts for at most 10.', does: [lasting(DURATION, { features: [hiddenBy('Nondetection', '13 + min(cl, 10)')] })] },
  { name: 'Fate of one', ...seeing, levels: { seer: 7 }, display: 'mental visual', time: 'immediate', ...personal, ...instant, summary: 'Rerolls a save, an attack or a skill check.',
    text: 'You roll one save, attack or skill check again, and must keep the new result. For a save, you can do so out of turn.', leftToDm: ['Amend the roll, with a new die.'] },
  { name: 'Call to mind', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 1 }, display: 'mental', time: MINUTE, ...personal, ...instant, summary: 'Retries a failed Knowledge check at +4.', text: 'After failing a Knowledge check, you meditate and make a new one with a +4 competence bonus.',
    does: [lasting('1', skills(4, 'competence', 'knowledge')), cue('Call for the Knowledge check again now.')] },
  { name: 'Chameleon', discipline: 'psychometabolism', levels: { egoist: 2, warrior: 1 }, display: 'olfactory', ...personal, duration: '10 min/level (D)', summary: '+10 on Hide.', text: 'You and your gear take on the look of what is near, for a +10 enhancement bonus on Hide.', does: [lasting(DURATION, skills(10, 'enhancement', 'hide'))] },
  { name: 'Conceal thoughts', discipline: 'telepathy', tags: 'mind-affecting', levels: { psion: 1, warrior: 1 }, display: 'mental', range: 'close', target: 'One willing creature', duration: '1 hour/level', save: 'Will negates (harmless)', sr: 'yes (harmless)', summary: '+10 on Bluff to hide intentions, and +4 against mind reading.',
    text: 'The subject has a +10 circumstance bonus on Bluff against Sense Motive that seeks its true intentions, and +4 on saves against any power or spell that reads minds.', leftToDm: ['The +10 is for a Bluff that hides its intentions. Take it off any other.'],
    does: [lasting(DURATION, { features: [modifying(skills(10, 'circumstance', 'bluff')), { id: 'concealed-thoughts' }] })] },
];
