// Powers that shape matter and force.
import { defending } from '../../../../model/passive-features';
import { DAY } from '../../../../model/time';
import { forceArmor } from '../../../force-armor';
import {
  condition,
  cone,
  cue,
  damage,
  DURATION,
  feature,
  lasting,
  negates,
  radius,
  script,
} from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { every, halved, instant, personal } from '../../notation';
import { halving } from './body-rules';
import { forceFeatures, forceScripts, incarnations } from './force-rules';
import { aRound, bearing, IMMEDIATE, roundsLong, swiftFor, swiftIf } from './words';

const creation = { discipline: 'metacreativity', tags: 'creation' } as const;
const kinesis = { discipline: 'psychokinesis' } as const;
const telekinetic = { ...kinesis, display: 'visual', range: 'medium' } as const;
const heavier = [every(1, '+25 pounds')];

const aimedOrNot = (blast: NonNullable<PowerDraft['does']>, dice: string, choice: string) => [
  { name: 'At a point', outcomes: blast },
  { name: 'At the first target', outcomes: blast, onUser: [script('direct-hit', { dice, choice })] },
];

// prettier-ignore
export const forces: PowerDraft[] = [
  { name: 'Genesis', ...creation, levels: { shaper: 9 }, display: 'material', time: 7 * DAY, timeText: 'One week, at 8 hours a day', cost: { xp: 1000 }, range: 180, effect: 'A demiplane beside the Astral Plane', aim: 'nobody', ...instant, features: forceFeatures, scripts: forceScripts, summary: 'Makes a small plane of your own.',
    text: 'On the Astral Plane, it starts a demiplane whose radius grows by a foot a day to 180 feet, and then by a foot a week. Each further use, once it has that size, adds 180 feet. You choose its air, water, warmth and the lie of its land, which is only stone and dirt. It has no life, buildings or lasting psionics, and its time runs as on the Material Plane. You must find your own way there, such as by *astral caravan* or *plane shift*.\n\nOn the Material Plane it grows only to a foot a level, and turns buildings, land and water there to level dust. That harms no creature directly, and life creeps back over some years.' },
  { name: 'Hail of crystals', ...creation, levels: { shaper: 5 }, display: 'auditory visual', range: 'medium', area: radius(20, 'burst'), ...instant, save: 'Reflex half', summary: 'A crystal bursts for 9d4 slashing damage.',
    text: 'A ball of crystal flies to a point, or at one target, which takes 5d4 bludgeoning damage if a ranged touch hits. Hit or miss, it bursts for 9d4 slashing damage to all within 20 feet.',
    augments: [every(1, '+1d4 damage from the burst')], augmented: ({ a }) => ({ versions: aimedOrNot([damage(`${9 + a}d4`, 'slashing')], '5d4', 'bludgeoning') }) },
  { name: 'Incarnate', discipline: 'metacreativity', levels: { psion: 5 }, display: 'material', time: 2, cost: { xp: 500 }, range: { text: 'See text' }, target: 'See text', aim: 'self', duration: 'permanent; see text', timer: false, summary: 'Makes one of your powers permanent.',
    text: `Manifest one of these on yourself, and then this power, to make it permanent.\n\n|Power|Least manifester level|XP\n${incarnations.map(({ name, level, xp }) => `|${name}|${level}|${xp}`).join('\n')}`, does: [script('incarnate')] },
  { name: 'Inertial armor', ...kinesis, ...personal, levels: { psion: 1, warrior: 1 }, display: 'visual', duration: '1 hour/level (D)', summary: '+4 armor bonus, of force.',
    text: 'Force, unseen or glowing as you like, gives a +4 armor bonus to Armor Class. It does not add to worn armor, has no check penalty, does not slow you, and counts against incorporeal foes.',
    augments: [every(2, '+1 to Armor Class')], augmented: ({ a }) => ({ does: [lasting(DURATION, forceArmor(4 + a, 'armor'))] }) },
  { name: 'Inertial barrier', ...kinesis, ...personal, levels: { kineticist: 4, warrior: 4 }, display: 'auditory mental', duration: '10 min/level', summary: 'Damage reduction 5/—, and falls hurt half as much.', text: 'You have damage reduction 5/—, and take half damage from any fall.',
    leftToDm: ['Halve any falling damage that you type in yourself.'], does: bearing(defending({ reduction: [{ amount: 5, bypass: [] }] }), halving('Inertial barrier', 'falling')) },
  { name: 'Intellect fortress', ...kinesis, levels: { psion: 4 }, display: 'auditory', time: 'immediate', range: 20, area: radius(20, 'spread around you'), aim: 'allies', sr: 'yes', spellResistance: false, summary: 'Powers deal half damage to you and your allies.',
    text: `Those inside take half damage, and half ability damage, from powers and psi-like abilities, before anything else lessens it. It does nothing against a power that ignores power resistance. ${IMMEDIATE}`, leftToDm: ['End it for whoever leaves the area.', 'Check the damage of a power that works in a way of its own, such as *hostile empathic transfer*, and halve it if need be.'],
    does: bearing(feature('intellect-fortress')), augments: [aRound], augmented: ({ a }) => roundsLong(1 + a) },
  { name: 'Matter agitation', ...kinesis, levels: { psion: 1 }, display: 'auditory material', range: 'close', target: '2 sq. ft. of the surface of an object or creature', duration: 'concentration, up to 1 min/level', timer: false, sr: 'yes', summary: 'Heats a thing more each round, until it burns.',
    text: 'It heats something that is neither magic nor psionic. In the first round tinder, paper and dry grass catch, and skin takes 1 damage. In the second, wood smokes, metal is hot, water boils and skin takes 1d4. From the third, wood burns, lead melts, skin takes 1d6, and whoever holds heated metal takes 1d4.',
    leftToDm: ['If it heats metal that someone holds, deal only 1d4 a round, from the third round.'], again: { label: 'Heat it for another round', action: 'free' }, does: [script('agitate')] },
  { name: 'Matter manipulation', discipline: 'metacreativity', levels: { psion: 8 }, display: 'auditory mental', cost: { xp: 250, varies: true }, range: 'close', target: '1 cu. ft. a level of inanimate material', aim: 'nobody', ...instant, sr: 'yes', summary: 'Makes a material harder or softer for good.',
    text: 'You move the hardness of lifeless material, magic or not and even a finished item, by up to 5 from what it first was, and never below 0. Each point up adds 3 hit points for each inch of thickness, and each point down takes 2, to no fewer than 1 an inch. It costs 250 XP a point.', leftToDm: ['Change the object’s hardness and hit points.'] },
  { name: 'My light', ...kinesis, tags: 'light', ...personal, levels: { psion: 1, warrior: 1 }, display: 'auditory visual', effect: 'A 20-ft. cone of light from your eyes', duration: '10 min/level (D)', summary: 'Your eyes light a 20-foot cone.',
    text: 'Your eyes light a 20-foot cone for all to see by, or 40 feet with *elfsight*. It goes out while you are in magical or psionic darkness.', leftToDm: ['Judge what the cone lights.'], augments: [swiftFor(2)], augmented: ({ a }) => swiftIf(a) },
  { name: 'Quintessence', ...creation, levels: { shaper: 4 }, display: 'material', time: 1, range: 0, effect: 'A dollop of quintessence, 1 inch across', aim: 'nobody', ...instant, summary: 'An ounce of goo that stops time for what it coats.',
    text: 'You make an ounce of silvery goo, enough to coat something tiny. Time stops for whatever is wholly sealed in it, even a creature. Anyone but you whose flesh only partly touches it takes 1 damage a round after the first 10 rounds. Scraped off, it vanishes 75% of the time, and otherwise can be used again.\n\nWithin 5 feet of a pound or more, each power costs double unless its manifester makes a Will save, and a psi-like ability that is used at will takes a full round.', leftToDm: ['Keep track of the quintessence, and apply what it does.'] },
  { name: 'Reddopsi', ...kinesis, ...personal, levels: { kineticist: 7 }, display: 'auditory mental olfactory', duration: { text: 'Until discharged or 10 min/level', rounds: '100 * cl', discharged: true }, summary: 'The next power aimed at you rebounds.',
    text: 'A power that targets you alone turns back on its manifester, which uses this one up. It does not turn *dispel psionics* and the like, a power with an area or an effect, or one with a range of touch. If the other has *reddopsi* too, the power comes back to you.', does: bearing(feature('reddopsi')) },
  { name: 'Stomp', ...kinesis, levels: { warrior: 1 }, display: 'auditory visual', range: 20, area: cone(20), ...instant, save: 'Reflex negates', summary: 'A shock wave fells those in a cone, for 1d4 nonlethal.',
    text: 'A shock runs along the ground and topples loose things. Each creature that stands on the ground and fails its save falls prone and takes 1d4 nonlethal damage.', leftToDm: ['Leave out whoever is not standing on the ground.'],
    augments: [every(1, '+1d4 nonlethal damage')], augmented: ({ a }) => ({ does: [condition('prone'), damage(`${1 + a}d4`, 'untyped', { nonlethal: true })] }) },
  { name: 'Swarm of crystals', ...creation, levels: { psion: 2 }, display: 'material', range: 15, area: cone(15), ...instant, summary: '3d4 slashing damage in a cone, with no save.', text: 'Shards spray from your hand, for 3d4 slashing damage to all in the cone.',
    augments: [every(1, '+1d4 damage')], augmented: ({ a }) => ({ does: [damage(`${3 + a}d4`, 'slashing')] }) },
  { name: 'Telekinetic force', ...telekinetic, tags: 'force', levels: { psion: 3 }, target: 'One object at a time', duration: 'concentration, up to 1 round/level', save: 'Will negates (object); see text', sr: 'yes (object)', summary: 'Moves an object of up to 250 pounds.',
    text: 'You move an object of up to 250 pounds by 20 feet a round, over the ground or through the air, and can work it as with one hand. Its holder may save or resist. You can drop it and take up another. It falls or stops when you stop concentrating, and the power ends if it is forced out of range. After 5 rounds on an unattended object you can try to break it, by a Strength check with your key ability modifier.',
    leftToDm: ['Move the object, and roll any check to break it.'], augments: heavier,
    augmented: ({ a }) => ({ versions: [{ name: 'An unattended object', targets: '0', save: undefined, outcomes: [], onUser: [cue(`it moves up to ${250 + 25 * a} pounds, 20 feet a round.`)] }, { name: 'An object that the target has', save: negates('will'), outcomes: [cue(`the object is moved, if it weighs no more than ${250 + 25 * a} pounds.`)] }], rolls: false, timer: false }) },
  { name: 'Telekinetic maneuver', ...telekinetic, tags: 'force', levels: { psion: 4 }, target: 'One creature', duration: 'concentration, up to 1 round/level', timer: false, sr: 'yes', summary: 'Trips, disarms, grapples or pushes a foe from afar.',
    text: 'Once a round you bull rush, disarm, grapple, pin or trip a foe. Your manifester level stands for your base attack bonus, and Intelligence for Strength or Dexterity. It provokes nothing, and a failure gives the foe no attempt in return.',
    leftToDm: ['Roll by hand for a pin, and for the touch that starts a trip or a grapple.'], again: { label: 'Try another maneuver', action: 'free' }, augments: [every(2, '+1 on its checks')], augmented: ({ a }) => ({ does: [script('wrestle', { choice: 'int', amount: a })] }) },
  { name: 'Telekinetic thrust', ...telekinetic, levels: { psion: 3 }, target: 'Objects or creatures of up to 250 lb. in all', ...instant, save: 'Will negates or Will negates (object); see text', sr: 'yes or yes (object); see text', rolls: false, summary: 'Hurls up to 250 pounds of objects or creatures.',
    text: 'You hurl one object or creature a level, at most fifteen and 250 pounds in all, up to 10 feet a level. Each must be within 10 feet of another. Each takes a ranged attack roll with Intelligence in place of Dexterity. A weapon deals its usual damage without Strength, and an arrow or a bolt that of a dagger. Other things deal from 1 point for each 25 pounds, if they are soft, to 1d6 if they are hard and dense. A creature may save and resist, for itself or for what it holds, and takes 1d6 if it is thrown against something solid.',
    leftToDm: ['Roll by hand for hurled weapons and soft objects, and hold hurled creatures to the weight limit.'], augments: heavier,
    augmented: ({ a }) => ({ versions: [{ name: 'Hurl hard objects', targets: '1', spellResistance: false, outcomes: [script('hurl-objects', { choice: 'int', amount: 10 + a })] }, { name: 'Hurl creatures at a wall', targets: 'min(cl, 15)', save: negates('will'), outcomes: [damage('1d6')] }] }) },
  { name: 'Tornado blast', ...kinesis, levels: { kineticist: 9 }, display: 'auditory visual', time: 1, range: 'long', area: radius(40, 'spread'), ...instant, save: 'Reflex half; see text', summary: 'A vortex deals 17d6, and scatters its victims.',
    text: 'You may aim the vortex at one creature, which takes 8d6 damage with no save if a ranged touch hits. Either way, all in the area take 17d6, and each lands 1d4 × 10 feet away in a random direction, or against any wall in between.',
    leftToDm: ['Move each creature 1d4 × 10 feet in a random direction.'], augments: [every(1, '+1d6 damage in the area, and +1 to the DC for every two', 7)], augmented: ({ a }) => ({ dcBonus: halved(a), versions: aimedOrNot([damage(`${17 + a}d6`)], '8d6', 'untyped') }) },
  { name: 'Wall of ectoplasm', ...creation, levels: { psion: 4 }, display: 'visual', range: 'close', effect: 'A wall of one 10-ft. square a level, or a sphere or dome with a radius of 1 ft. a level', aim: 'nobody', duration: '1 min/level (D)', summary: 'A solid, opaque wall or dome.',
    text: 'A fixed, upright wall, sphere or dome forms, unless a creature or an object is in its way. It is an inch thick for every four levels. Each 5-foot square has hardness 5 and 10 hit points an inch, and breaks to a Strength check of DC 15 + 2 an inch. It has +4 against *dispel psionics*. It stops sight, gazes, spells, powers, breath and even ethereal creatures, who can often go round through a floor or a ceiling. It does not stop teleportation.',
    leftToDm: ['Allow nothing across it, track the damage to each square, and add 4 to the DC to dispel it.'], onUser: [script('measure-wall')] },
];
