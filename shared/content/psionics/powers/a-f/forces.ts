// Powers that move and shape matter and energy.
import { defending, modifying } from '../../../../model/passive-features';
import type { Outcome } from '../../../../model/power';
import { MINUTE } from '../../../../model/time';
import { sentenceCase } from '../../../../model/words';
import { forceArmor } from '../../../force-armor';
import { damage, DURATION, feature, half, lasting, radius, script } from '../../../spells/notation';
import { obscured, rooted } from '../../../spells/standing/words';
import type { PowerDraft } from '../../draft';
import {
  ENERGY_SAVES,
  energySave,
  energyVersions,
  every,
  halved,
  instant,
  personal,
  psionicEnergies,
} from '../../notation';
import { forceFeatures, forceScripts, pushBack, strongerDispel } from './force-rules';

const kinesis = { discipline: 'psychokinesis' } as const;
const creation = { discipline: 'metacreativity', tags: 'creation' } as const;
const watching = { aim: 'nobody', duration: 'concentration, up to 1 min/level' } as const;
const larger = every(2, 'a target one size larger', 4);
const veil = (missChance: number) => [lasting(DURATION, { features: [defending({ missChance })] })];
const cocooned = [
  lasting(DURATION, {
    name: 'Cocooned',
    conditions: ['helpless'],
    tags: ['ectoplasm'],
    points: '20',
    features: [rooted, { id: 'cocooned' }],
    summary: 'Helpless but for mental actions. Damage goes to the cocoon: hardness 8, 20 hp.',
  }),
];
const halfOf = (outcome: Outcome): Outcome => (outcome.kind === 'damage' ? { ...outcome, halved: true } : outcome);

// prettier-ignore
export const forces: PowerDraft[] = [
  { name: 'Astral construct', ...creation, levels: { shaper: 1 }, display: 'visual', time: 1, range: 'close', effect: 'One astral construct', aim: 'nobody', duration: '1 round/level (D)', summary: 'Makes a construct of ectoplasm that fights for you.', scripts: forceScripts, features: forceFeatures,
    text: 'A 1st-level astral construct appears where you like, and acts at once and then on your turn. It attacks your foes unless you direct it otherwise, as a free action. It acts in its last round and then melts away. It is made and not summoned, so nothing that wards off outsiders stops it.',
    augments: [every(2, 'a construct one level higher', 8)], augmented: ({ a }) => ({ leftToDm: [`The bestiary has no astral constructs. Add one of level ${1 + a} to the fight from your own, on the manifester’s turn.`] }) },
  { name: 'Astral seed', discipline: 'metacreativity', levels: { shaper: 8 }, display: 'material', time: 10 * MINUTE, range: 0, effect: 'One storage crystal', aim: 'nobody', ...instant, summary: 'A crystal takes your soul if you die, and grows you a body.',
    text: 'You make a crystal, of hardness 1 and 1 hit point, and can have only one. If you die, your soul goes to it from anywhere, and your body can never be raised. There you have a psicrystal’s abilities, the powers and points that you had when you made it, and a negative level that cannot be removed.\n\nWithin thirty days you must spend ten, alone and undisturbed, growing a body, or your soul passes on. Any damage to it meanwhile ends you. You then are as you were when you made the crystal, one level lower and with no gear. *Mind switch* can borrow a body, but keeping one is evil.',
    leftToDm: ['Note the character as it is now. If it dies, bring it back by hand after ten days, a level lower than this.'] },
  { name: 'Bolt', ...creation, levels: { psion: 1 }, display: 'material', range: 0, effect: 'Ordinary bolts, arrows or sling bullets', aim: 'self', duration: '1 min/level', summary: 'Makes 2d4 pieces of +1 ammunition.', text: 'You make 2d4 bolts, arrows or bullets of your size, with a +1 enhancement bonus. Each melts away once it is shot, or when the power ends.',
    leftToDm: ['The app counts each shot against the quiver as well. Give those back.'], augments: [every(3, '+1 enhancement bonus')], augmented: ({ a }) => ({ does: [lasting(DURATION, { points: '2d4', features: [{ id: 'ectoplasmic-shots', params: { amount: 1 + a } }] })] }) },
  { name: 'Concealing amorpha', ...creation, levels: { psion: 2, warrior: 2 }, display: 'material', range: 0, effect: 'A film around you', aim: 'self', duration: '1 min/level (D)', summary: 'One attack in five misses you.',
    text: 'A rippling film wraps you and what you hold, for concealment and a 20% miss chance. It does not hide you or hinder you.', does: veil(20) },
  { name: 'Greater concealing amorpha', like: 'Concealing amorpha', ...creation, levels: { shaper: 3, warrior: 3 }, duration: '1 round/level (D)', summary: 'Half of all attacks miss you.', text: 'It gives total concealment, and a 50% miss chance.', does: veil(50) },
  { name: 'Control air', ...kinesis, levels: { kineticist: 2 }, display: 'mental', range: 'long', area: radius(50, 'spread'), ...watching, summary: 'Changes the wind by 10 mph, and turns it.', text: 'You make the wind in the area up to 10 miles an hour faster or slower, and turn it by up to 90 degrees. A strong one can check creatures, knock them down or blow them away.',
    leftToDm: ['Apply the wind’s new strength.'], augments: [every(1, '+10 mph of change', 5)] },
  { name: 'Control body', ...kinesis, levels: { kineticist: 4 }, display: 'material', range: 'medium', target: 'One Medium or smaller creature of humanoid build', duration: 'concentration, up to 1 min/level', save: 'Fortitude negates', sr: 'yes', tags: 'objects', summary: 'You move a humanoid body like a puppet.',
    text: 'While you can see it, you move the limbs of anything of humanoid build, even the undead. You can make it walk, sit or fight, or hold it helpless, but not speak, cast or use special abilities. It attacks at your base attack bonus plus your Intelligence bonus, and adds that bonus to damage. It adds it to Armor Class too, in place of its Dexterity, and makes no attacks of opportunity. Its mind is its own, and can still manifest powers.',
    leftToDm: ['It must be of humanoid build, and in the manifester’s sight. Mark it helpless while it is held still.'], does: [script('control-body')], timer: false, augments: [larger], augmented: ({ a }) => ({ affects: `size <= ${a}` }) },
  { name: 'Control flames', ...kinesis, tags: 'fire', levels: { psion: 1 }, display: 'auditory', range: 'medium', target: 'One ordinary fire; see text', ...watching, save: 'See text', summary: 'Keeps a fire burning, or makes it walk.',
    text: 'You control one ordinary fire, up to the size in the table. Each round you can do one thing to one fire, which reverts or goes out when you let go.\n\nKeep it burning: It needs no fuel, and only being submerged puts it out. The Reflex save to put it out on oneself is DC 25.\n\nAnimate it: A fire of its natural size moves at 30 feet, into any square. A creature there steps aside on a Reflex save of DC 11 + its dice + your key ability modifier. At the start of your turn it deals its damage to all in its space, who catch fire for 1d6 a round unless they make the same save. Several fires add up.\n\n|Manifester level|Fire|Damage|Space\n|1|Fine|1|1 ft.\n|3|Diminutive|1d3|1 ft.\n|5|Tiny|1d6|1 ft.\n|7|Small|2d6|1 ft.\n|9|Medium|3d6|1 ft.\n|11|Large|4d6|2 ft.\n|13|Huge|5d6|3 ft.\n|15|Gargantuan|6d6|4 ft.\n|17|Colossal|7d6|5 ft.',
    leftToDm: ['Move the fire, and deal its damage and call for its saves from the table in its entry.'], augments: [every(2, 'the fire is one size larger, up to your limit'), every(2, 'the fire is one size smaller, and a Tiny one goes out')] },
  { name: 'Control light', ...kinesis, tags: 'light', levels: { psion: 1 }, display: 'visual', range: 'medium', area: { shape: 'cube', feet: 10, count: '9 + 3 * cl' }, aim: 'nobody', duration: { text: 'Concentration, up to 1 min./level, or 1 round; see text', concentration: true, rounds: '10 * cl' }, summary: 'Dims or brightens the light in an area.',
    text: 'You dim or brighten the light by 5% to 100%, at once or over a minute, and can change it as you go. A change of half or more tells on sight, and in full darkness even low-light vision fails. Each quarter of dimming gives those inside a +1 circumstance bonus on Hide. You can brighten it by 200%, but then for only a round.',
    leftToDm: ['Apply the change in sight, and +1 on Hide for each quarter of dimming.'] },
  { name: 'Control object', ...kinesis, levels: { kineticist: 1 }, display: 'material', range: 'medium', target: 'One unattended object of up to 100 lb.', aim: 'self', duration: 'concentration, up to 1 round/level', summary: 'An object lurches about and slams for 1d6.',
    text: 'A lifeless object moves like a puppet at up to 20 feet, with its usual hardness and hit points. It cannot be a live plant, or something already animated or undead. It has one slam, at your base attack bonus plus your Intelligence modifier, for 1d6 plus that modifier. On an ordinary lock, it gives another character +4 on Open Lock.',
    leftToDm: ['On a lock, add 4 to another’s Open Lock check.'], does: [lasting(DURATION, { features: [{ id: 'controlled-object' }] })] },
  { name: 'Control sound', ...kinesis, tags: 'sonic', levels: { psion: 2 }, display: 'auditory', range: 'medium', target: 'One sound, or several related ones', aim: 'nobody', duration: 'concentration, up to 1 min/level; see text', summary: 'Changes, muffles or swells a sound.',
    text: 'You turn a sound, as soft as a finger’s snap, into any that you have heard. To pass as one person’s voice, or as something terrifying, make a Bluff check with a +5 circumstance bonus against Sense Motive. You can muffle it or make it drown out talk, which gives you or an ally a +4 circumstance bonus on Move Silently and Listen. Or you can use the power up to shatter ordinary, unattended glass, crystal and pottery in the area.',
    leftToDm: ['Give the +5 on Bluff, or the +4 on Move Silently and Listen, when it is so used.'] },
  { name: 'Create sound', ...creation, tags: 'creation sonic', levels: { psion: 1 }, display: 'auditory', range: 'close', effect: 'Sounds; see text', aim: 'nobody', duration: '1 round/level (D)', summary: 'Makes a noise, as loud as four people a level.',
    text: 'You make a sound of one kind, which can swell, fade or move. It is as loud as four people for each manifester level, up to twenty: running rats are eight, a lion sixteen and a dire lion twenty. A message of up to 25 words repeats. To pass as one person’s voice, or as something terrifying, make a Bluff check with a +2 circumstance bonus against Sense Motive. *Control sound* can work on it.', leftToDm: ['Give the +2 on Bluff when it mimics a voice or a terror.'] },
  { name: 'Crystallize', discipline: 'metacreativity', tags: 'dispelled-by-betters', levels: { shaper: 6 }, display: 'auditory', range: 'medium', target: 'One living creature', duration: 'permanent', save: 'Fortitude negates', sr: 'yes', affects: 'living', summary: 'Turns a creature to crystal.',
    text: 'The subject turns to crystal. It is not dead, though nothing finds life in it. Only a manifester of a higher level than yours can try to dispel it, which leaves it just as it was.', does: [lasting(DURATION, { conditions: ['petrified'] })] },
  { name: 'Dismiss ectoplasm', discipline: 'metacreativity', levels: { psion: 3 }, display: 'auditory visual', range: 'medium', area: radius(30, 'burst'), ...instant, save: 'Will negates; see text', rolls: false, summary: 'Dissolves creatures and things of ectoplasm.',
    text: 'A creature of ectoplasm, such as an astral construct, melts away unless it saves. One in *ectoplasmic form* that fails is destroyed or thrown somewhere on the Astral Plane, on an even chance. Any other lasting creation of ectoplasm, such as a cocoon, ends on a manifester level check, at most +10, of DC 11 + its manifester level.', does: [script('dismiss-ectoplasm')],
    leftToDm: ['Make the check for any wall or object of ectoplasm in the burst.'] },
  { name: 'Dispel psionics', spell: 'Dispel magic', ...kinesis, levels: { psion: 3 }, display: 'visual', target: 'One manifester, creature or object', duration: { text: 'Instantaneous or 1d4 rounds; see text', instantaneous: true }, summary: 'A check, at most +10, against each power or spell on one target, or against one on each of several.',
    text: 'It works as the spell does, on powers, spells and psionic items alike.', augments: [every(1, '+2 on the dispel check', 5)], augmented: ({ a }) => ({ does: [{ kind: 'dispel', most: 10 + 2 * a }] }), changes: [strongerDispel] },
  { name: 'Dispelling buffer', ...kinesis, levels: { kineticist: 6, warrior: 6 }, display: 'material olfactory', range: { text: 'Personal or close (25 ft. + 5 ft./2 levels); see text', as: 'close' }, target: 'You, or one willing creature, or one object of up to 100 lb. a level', duration: '1 hour/level (D)', sr: 'yes (harmless, object)', summary: 'Powers on the subject are 5 harder to dispel.',
    text: 'The DC to dispel any power or spell on the subject is 5 higher, as is that of an effect that negates one power. The buffer itself has the bonus, and a targeted dispel checks it last. A psychic warrior can put it only on himself.', leftToDm: ['Add 5 to the DC of an effect that negates one named power. A psychic warrior’s is for himself alone.'], does: [lasting(DURATION, { features: [{ id: 'dispelling-buffer' }] })] },
  { name: 'Ecto protection', discipline: 'metacreativity', levels: { psion: 1 }, display: 'visual', timeText: '1 standard action; see text', range: 'close', target: 'An astral construct of yours', aim: 'ally', duration: '1 min/level', summary: 'An astral construct is harder to dispel or dismiss.',
    text: 'Your construct is 1 harder to dispel, and has +1 on its save against *dismiss ectoplasm*. It can be a swift action in the round in which you make the construct, if the two together cost no more than your manifester level.',
    leftToDm: ['Count it as a swift action if it comes with the construct.'], augments: [every(2, '+1 to both')], augmented: ({ a }) => ({ does: [lasting(DURATION, { features: [{ id: 'dispelling-buffer', params: { amount: 1 + a, choice: 'ectoplasm' } }] })] }) },
  { name: 'Ectoplasmic cocoon', discipline: 'metacreativity', tags: 'undispellable', levels: { shaper: 3 }, display: 'auditory material', range: 'medium', target: 'One Medium or smaller creature', duration: '1 round/level (D)', save: 'Reflex negates', summary: 'Wraps a creature, helpless and out of reach.',
    text: 'The subject can breathe and take mental actions, and is otherwise helpless, blind and dumb. Nothing can touch it until the cocoon, of hardness 8 and 20 hit points, is destroyed. It can be carried. It can teleport out, but not go ethereal. *Dismiss ectoplasm* ends it, but no dispel does. A flier falls, and a swimmer may drown.',
    leftToDm: ['It can take mental actions. A flier falls, and a swimmer may drown.'], does: cocooned, augments: [every(2, '+1 to the DC'), larger], augmented: ({ a, b }) => ({ dcBonus: a, affects: `size <= ${b}` }) },
  { name: 'Mass ectoplasmic cocoon', like: 'Ectoplasmic cocoon', discipline: 'metacreativity', levels: { shaper: 7 }, target: undefined, duration: '1 hour/level (D)', summary: 'Wraps all in a 20-foot burst.', text: 'It wraps every creature that is wholly within the burst, of any size that fits.',
    augments: [every(2, '+5 ft. of radius')], augmented: ({ a }) => ({ area: radius(20 + 5 * a, 'burst') }) },
  { name: 'Ectoplasmic shambler', ...creation, levels: { psion: 5 }, display: 'auditory material olfactory', time: 1, range: 'long', effect: 'A mass of ectoplasm of ten 10-ft. cubes, shaped as you like', area: { shape: 'cube', feet: 10, count: '10' }, duration: '1 min/level', summary: 'A walking mist that deals 1 for two levels each round, and hinders casting.',
    text: 'A misty, many-legged mass moves 10 feet a round as you direct it, as a free action. Those inside see 5 feet, take 1 damage for every two manifester levels each round, and need a Concentration check of DC 15 + its level for any power or spell. A wind above 20 miles an hour against it stops it for a round, and then drives it 5 feet a round; one behind it speeds it to 15.',
    does: [damage('floor(cl / 2)'), lasting(DURATION, { name: 'In a shambler', features: [obscured(), { id: 'in-shambler' }] })], persists: { repeats: 'all', cases: [{ when: '1', outcomes: [damage('floor(cl / 2)')] }] } },
  { name: 'Energy current', ...kinesis, levels: { kineticist: 5 }, display: 'visual', range: 'close', target: 'Two creatures within 15 ft. of each other', duration: 'concentration, up to 1 round/level', ...energySave, summary: '9d6 of energy each round to one foe, and half to another.',
    text: `An arc deals 9d6 damage each round to a primary foe, and half as much to a second within 15 feet of it, with a save each round. If either drops below 0 hit points or evades it all, it jumps to another at random. Keeping it up takes a full round, and damage calls for Concentration at DC 10 + the damage. Select the primary foe first. ${ENERGY_SAVES}`,
    leftToDm: ['Pick the new target at random when one falls or evades it all.', 'Each round, use “Keep up the current”, and answer that it keeps concentrating.'], again: { label: 'Keep up the current', action: 'full-round', rounds: DURATION },
    augments: [every(1, '+1d6 damage, and +1 to the DC for every two dice'), every(4, 'one more secondary target')],
    augmented: ({ a, b }) => ({ dcBonus: halved(a), targets: `${2 + b}`, versions: energyVersions(9 + a, (hurt, type) => ({ cases: [{ when: 'not(first)', save: half(type === 'cold' ? 'fort' : 'ref'), outcomes: [halfOf(hurt)] }] })) }) },
  { name: 'Energy push', ...kinesis, levels: { psion: 2 }, display: 'auditory visual', range: 'medium', effect: 'A ray', touch: 'ranged', ...instant, ...energySave, summary: 'A ray for 2d6 of energy, which drives its target back.',
    text: `A ray deals 2d6 damage. A target up to one size larger than you must also make a Strength check at the power’s DC, or be pushed back 5 feet, and 5 more for every 5 damage, which provokes nothing. If it is driven into something solid it takes a plain 2d6 more, with no save. ${ENERGY_SAVES}`,
    augments: [every(2, '+1d6 to the blast and the impact, and +1 to the DC')],
    augmented: ({ a }) => ({ dcBonus: a, versions: energyVersions(2 + a) }), changes: [pushBack] },
  { name: 'Energy retort', ...kinesis, levels: { psion: 3 }, display: 'visual', range: { text: 'Personal and close (25 ft. + 5 ft./2 levels); see text', as: 'personal' }, target: 'You, and whoever attacks you; see text', ...energySave, rolls: false, summary: 'The first foe to hit you each round takes 4d6 of energy.',
    text: `The first attack that succeeds against you in each round, by weapon, power or spell, draws a burst of 4d6 at its source, if that is within close range and you can see it and know it. The burst is a ranged touch attack, at your base attack bonus plus your key ability modifier. ${ENERGY_SAVES}`,
    leftToDm: ['Amend away a retort at a foe that is beyond close range, or unseen.'], augments: [every(1, '+1 minute')],
    augmented: ({ a }) => ({ duration: a ? { text: '1 min./level', rounds: `10 * cl + ${10 * a}` } : '1 min/level',
      versions: psionicEnergies.map((choice) => ({ name: sentenceCase(choice), ...(choice === 'electricity' && { dcBonus: 2 }), outcomes: [lasting(DURATION, { features: [feature('energy-retort', { dc: 'dc', aim: 'casting' }, { choice })] })] })) }) },
  { name: 'Energy wall', ...creation, levels: { psion: 3 }, display: 'auditory', range: 'medium', effect: 'An opaque sheet 20 ft. long a level, or a ring of 5 ft. radius for two levels', area: { shape: 'wall', feet: '20 * cl' }, duration: 'concentration + 1 round/level', ...energySave, sr: undefined, rolls: false, summary: '2d6 + 1 a level of energy to cross; 2d6 or 1d6 each round on one side.',
    text: `A fixed sheet of energy deals 2d6 + 1 for each manifester level (at most +20) to whoever passes through it or is where it appears. One side, of your choice, deals 2d6 each round to all within 10 feet, and 1d6 to those within 20. ${ENERGY_SAVES}`, persists: {},
    versions: energyVersions(2, (_, choice) => ({ save: undefined, outcomes: [script('energy-wall', { choice })], persists: { repeats: 'all', cases: [{ when: '1', outcomes: [script('energy-wall', { choice, again: 1 })] }] } })) },
  { name: 'Entangling ectoplasm', ...creation, levels: { psion: 1 }, display: 'material visual', range: 'close', target: 'One Medium or smaller creature', touch: 'ranged', duration: '5 rounds', summary: 'A ranged touch entangles, with no save.', text: 'You throw a glob of goo as a ranged touch attack, and its target is entangled.',
    does: [lasting(DURATION, { conditions: ['entangled'], tags: ['ectoplasm', 'goo'] })], augments: [larger], augmented: ({ a }) => ({ affects: `size <= ${a}` }) },
  { name: 'Eradicate invisibility', ...kinesis, levels: { psion: 3 }, display: 'visual', target: 'You, and all that is invisible in the burst', ...instant, save: 'Reflex negates', affects: 'invisible', summary: 'Ends invisibility within 50 feet.',
    text: 'Every creature and object in the burst that fails its save loses its invisibility, though not a *cloud mind*. One that is invisible by nature shows as an outline, with no total concealment, until your next turn.', does: [script('eradicate-invisibility')],
    augments: [every(1, '+5 ft. of radius')], augmented: ({ a }) => ({ range: 50 + 5 * a, area: radius(50 + 5 * a, 'burst around you') }) },
  { name: 'Far hand', ...kinesis, levels: { psion: 1 }, display: 'visual', range: 'close', target: 'An ordinary, unattended object of up to 5 lb.', aim: 'nobody', duration: 'concentration, up to 1 min', summary: 'Moves a small thing 15 feet at a time.', text: 'You lift the object, and move it up to 15 feet as a move action. The power ends if it goes out of range.',
    augments: [every(2, '+5 ft. of range'), every(1, '+2 lb.')], augmented: ({ a }) => (a ? { range: `25 + 5 * floor(cl / 2) + ${5 * a}` } : {}) },
  { name: 'Fiery discorporation', ...kinesis, tags: 'fire', levels: { kineticist: 5 }, display: 'visual', time: 'immediate', ...personal, duration: { text: 'Instantaneous and up to one day; see text', instantaneous: true }, summary: 'Near a flame, you may vanish in place of falling.',
    text: 'Within 30 feet of an open flame, damage that would bring you to 0 hit points or fewer allows a Will save of DC 5 + the damage. If you make it you vanish in flames, with your gear, and do not exist for a day. You then step out of the open flame that is nearest to where you were. Manifest it before the damage is dealt.',
    leftToDm: ['There must be an open flame within 30 feet.'], augments: [every(3, '+1 on the save')], augmented: ({ a }) => ({ does: [lasting('1', { features: [{ id: 'fiery-discorporation', params: { amount: a } }] })] }) },
  { name: 'Force screen', ...kinesis, tags: 'force', levels: { psion: 1, warrior: 1 }, display: 'auditory', ...personal, duration: '1 min/level', summary: '+4 shield bonus, good against the incorporeal.', text: 'A disk of force hovers before you, for a +4 shield bonus to Armor Class that holds against incorporeal touches. It has no armor check penalty.',
    augments: [every(4, '+1 shield bonus')], augmented: ({ a }) => ({ does: [lasting(DURATION, { features: [modifying(forceArmor(4 + a, 'shield'))] })] }) },
];
