import { MINUTE } from '../../../model/time';
import { energyTypes } from '../../../model/vocabulary';
import { hiddenBy } from '../divination/foiling';
import type { SpellDraft } from '../draft';
import { damage, DURATION, feature, half, lasting, line, radius, script } from '../notation';
import { cubesByLevel } from '../standing/headers';
import { barrierScripts, SET_OFF } from './barrier-rules';

const aroundCaster = {
  range: 10,
  area: radius(10, 'emanation around you'),
  aim: 'self',
  duration: '10 min/level (D)',
  sr: 'yes',
  persists: { follows: true },
} as const;
const SHELL = 'It is only a defense: pressing it against a creature that it keeps out makes it collapse.';
const TICK = 'Put a creature in the area when it tries to come in.';

const globe = (amount: number) => [
  lasting(DURATION, { key: 'in-a-globe', features: [feature('in-a-globe', undefined, { amount })] }),
];
const anchor = (choice?: string) =>
  lasting(DURATION, { features: [feature('anchored', undefined, choice ? { choice } : undefined)] });
const TRAVEL =
  '*astral projection*, *blink*, *dimension door*, *ethereal jaunt*, *etherealness*, *gate*, *maze*, *plane shift*, *shadow walk*, *teleport* and the like';
const NOT_BARRED =
  'Those already ethereal or astral move as before, perception and attacks still cross the planes, and summoned creatures still vanish on time.';

const trap = {
  range: 'touch',
  touch: false,
  targets: 'any',
  duration: 'permanent until discharged (D)',
  timer: false,
} as const;
const WAITS = 'Cast with nobody selected, it waits among its caster’s Actions until it is set off.';

const glyphs = (dice: number, highest: number): SpellDraft['versions'] => [
  ...energyTypes.map((type) => ({
    name: `Blast of ${type}`,
    save: half('ref'),
    outcomes: [damage(`max(1, min(floor(cl / 2), ${dice}))d8`, type)],
  })),
  { name: 'A stored spell', outcomes: [], onUser: [script('spell-glyph', { amount: highest })] },
];

// prettier-ignore
export const barriers: SpellDraft[] = [
  { name: 'Alarm', levels: { brd: 1, rgr: 1, wiz: 1 }, components: 'V S F/DF', range: 'close', area: radius(20, 'emanation from a point'), aim: 'nobody', duration: '2 hours/level (D)', summary: 'Rings, aloud or in the caster’s mind, when a creature comes in.', scripts: barrierScripts,
    text: 'It goes off each time a creature of Tiny size or more enters or touches the area without your password. Ethereal and astral creatures do not set it off. Choose the kind as you cast. *Permanency* can make it last.\n\nMental: Within a mile, you alone feel it. It wakes you, does not break concentration, and works through *silence*.\n\nAudible: A bell rings for a round. It is clear at 60 feet, less 10 for each closed door and 20 for each thick wall, and faint at 180 feet in the quiet. Nobody in *silence* hears it.' },
  { name: 'Hold portal', levels: { wiz: 1 }, components: 'V', range: 'medium', target: 'One portal of up to 20 sq. ft. a level', aim: 'nobody', duration: '1 min/level (D)', summary: 'Holds a door shut, and adds 5 to the DC to force it.',
    leftToDm: ['Add 5 to the DC to force the portal.'],
    text: 'A door, gate, window or shutter of wood, metal or stone stays shut as if locked, and the DC to force it is 5 higher. *Knock* or *dispel magic* ends the spell.' },
  { name: 'Arcane lock', levels: { wiz: 2 }, components: 'V S M', cost: { gp: 25, of: 'gold dust' }, range: 'touch', target: 'The door, chest or portal touched, of up to 30 sq. ft. a level', aim: 'nobody', duration: 'permanent', summary: 'Locks a door to all but the caster, and adds 10 to the DC to break it.',
    leftToDm: ['Add 10 to the DC to break it open.'],
    text: 'You open it freely. Anyone else must break it, at a DC that is 10 higher, or dispel the spell. *Knock* only suspends it for 10 minutes.' },
  { name: 'Antilife shell', levels: { animal: 6, clr: 6, drd: 6 }, components: 'V S DF', time: 1, ...aroundCaster, summary: 'Most living creatures cannot come within 10 ft.',
    leftToDm: ['End it if the caster forces it against a creature that it keeps out.'],
    text: `A dome moves with you and keeps out every type of creature but constructs, elementals, outsiders and undead. ${SHELL} ${TICK}`, does: [script('shell', { choice: 'not(construct or elemental or outsider or undead)' })] },
  { name: 'Antiplant shell', levels: { drd: 4 }, components: 'V S DF', ...aroundCaster, summary: 'Plant creatures cannot come within 10 ft.',
    leftToDm: ['End it if the caster forces it against a creature that it keeps out.'],
    text: `An unseen barrier moves with you, and neither plant creatures nor animated plants can attack anyone inside it. ${SHELL} ${TICK}`, does: [script('shell', { choice: 'plant' })] },
  { name: 'Repel vermin', levels: { brd: 4, clr: 4, drd: 4, rgr: 3 }, components: 'V S DF', ...aroundCaster, save: 'None or Will negates; see text', summary: 'Keeps vermin 10 ft. off; strong ones may cross for 2d6 damage.',
    text: `Vermin with fewer Hit Dice than a third of your level cannot cross the barrier. Any other crosses if it makes a Will save, and takes 2d6 damage in doing so. The pain puts most of them off. ${TICK}`, does: [script('repel-vermin')] },
  { name: 'Repulsion', levels: { clr: 7, protection: 7, wiz: 6 }, components: 'V S F/DF', cost: { focus: 50, of: 'two dog statuettes with iron bars, for an arcane caster' }, range: { text: 'Up to 10 ft./level', as: 10 }, area: radius('10 * cl', 'at most; an emanation around you'), duration: '1 round/level (D)', save: 'Will negates', sr: 'yes', summary: 'Those who fail a save cannot move toward the caster.',
    text: 'A field of the size that you choose, up to 10 feet a level, moves with you. Whoever is in it or enters it makes a Will save, or cannot move toward you within it for the rest of the spell. Such a creature can do anything else, shoot and cast at you, and strike you if you come within its reach. Your own approach does not push it back.',
    affects: 'not(self)', persists: {}, does: [lasting(DURATION, { name: 'Repelled', summary: 'It cannot move toward the caster.' })] },
  { name: 'Repel metal or stone', tags: 'earth', levels: { drd: 8 }, components: 'V S', range: 60, area: line(60), duration: '1 round/level (D)', summary: 'Sweeps metal and stone away at 40 ft. a round.',
    text: 'Waves roll down a fixed line and push all metal and stone, magic or not, to its far end at 40 feet a round. Armor and weapons drag their bearers along. Loose things over 500 pounds stay, as do fixed ones more than 3 inches thick; thinner ones bend or snap. An *antimagic field* stops the waves. You may move off once it is cast.',
    leftToDm: ['Move whoever wears or holds metal or stone 40 ft. down the line each round.'] },
  { name: 'Lesser globe of invulnerability', levels: { wiz: 4 }, components: 'V S M', range: 10, area: radius(10, 'emanation around you, which stays put'), aim: 'self', duration: '1 round/level (D)', summary: 'No spell of 3rd level or lower works on anyone inside.',
    text: 'Spells of 3rd level or lower, as their caster has them, affect nobody in the globe and do not spread into it. That goes for spell-like abilities and items too. Any spell can be cast out of it or through it, and those already at work when it is cast carry on. Others that are brought in are suppressed there, and not ended. You may leave and come back. A *dispel magic* aimed at the globe can end it, but one on an area cannot.',
    leftToDm: ['A low-level spell that is cast outside later and carried in is suppressed while inside.'], persists: {}, does: globe(3) },
  { name: 'Globe of invulnerability', like: 'Lesser globe of invulnerability', levels: { wiz: 6 }, summary: 'No spell of 4th level or lower works on anyone inside.', text: 'As the lesser globe, but it keeps out 4th-level spells as well.', does: globe(4) },
  { name: 'Dimensional anchor', levels: { clr: 4, wiz: 4 }, components: 'V S', range: 'medium', effect: 'A ray', touch: 'ranged', duration: '1 min/level', sr: 'yes (object)', summary: 'A ray that bars teleporting and planar travel.',
    text: `Whatever a ranged touch attack hits cannot travel by ${TRAVEL}, nor use a *teleportation circle*. ${NOT_BARRED}`, does: [anchor()] },
  { name: 'Dimensional lock', levels: { clr: 8, wiz: 8 }, components: 'V S', range: 'medium', area: radius(20, 'emanation from a point'), duration: '1 day/level', sr: 'yes', summary: 'Bars teleporting and planar travel into or out of an area.',
    text: `Nothing comes into the area or leaves it by ${TRAVEL}. ${NOT_BARRED}`, leftToDm: ['Nobody outside can arrive in it by such travel.'], persists: {}, does: [anchor()] },
  { name: 'Forbiddance', tags: 'dispelled-by-peers', levels: { clr: 6 }, components: 'V S M DF', cost: { gp: '1500 + 1500 * cl', of: 'holy water and incense', varies: true }, time: 6, range: 'medium', area: cubesByLevel(60), duration: 'permanent', save: 'See text', sr: 'yes', spellResistance: false, summary: 'Bars planar travel, and hurts those of other alignments who enter.',
    text: 'All teleporting, planar travel and summoning into or within the area fails.\n\nA creature that enters takes 6d6 damage if its alignment differs from yours in law and chaos or in good and evil, and 12d6 if in both. It has a Will save for half, and its spell resistance. Those inside at the casting are safe until they leave and come back. A password, if you set one, lets its speaker in unharmed.\n\nOnly a caster of at least your level can dispel it, and a newer one stops at the edge of an older. It costs 1,500 gp and 1,500 more for each cube; a password adds 1,000 gp and 1,000 for each cube.',
    leftToDm: ['Nobody outside can teleport or summon into it.'], persists: {}, versions: [0, 1].map((password) => ({ name: password ? 'With a password' : 'With no password', outcomes: [anchor('summoning'), script('forbiddance', { password })] })) },
  { name: 'Mage’s private sanctum', levels: { wiz: 5 }, components: 'V S M', time: 10 * MINUTE, range: 'close', area: cubesByLevel(30), aim: 'allies', duration: '24 hours (D)', summary: 'Nobody outside can see, hear or scry into an area.',
    text: 'From outside the area looks like dark fog, even to darkvision, and no sound leaves it, so nobody can talk across its edge. Those inside see out. Scrying shows nothing within, and *detect thoughts* fails on anyone there. Telepathy, *message* and *sending* still work, and creatures and things pass freely. *Permanency* can make it last.',
    persists: {}, does: [lasting(DURATION, { features: [hiddenBy('The private sanctum')] })] },
  { name: 'Explosive runes', tags: 'force', levels: { wiz: 3 }, components: 'V S', ...trap, target: 'One object touched, of up to 10 lb.', area: radius(10, 'when it goes off'), save: 'See text', sr: 'yes', summary: 'Writing that explodes for 6d6 force when it is read.',
    leftToDm: ['Set it off if a try to dispel or erase it fails.'],
    text: `When the writing is read it explodes for 6d6 force damage. The object, and anyone near enough to read it, get no save; others within 10 feet have a Reflex save for half. You and those whom you instruct read it safely, and you can remove it at will. A failed try with *dispel magic* or *erase* sets it off. Only one with trapfinding can find or disarm it, at DC 28.\n\n${WAITS}`,
    again: { label: 'Set off the explosive runes', ...SET_OFF }, does: [script('explosive-runes')] },
  { name: 'Fire trap', tags: 'fire', levels: { drd: 2, wiz: 4 }, components: 'V S M', cost: { gp: 25, of: 'gold dust' }, time: 10 * MINUTE, ...trap, target: 'The object touched', area: radius(5, 'when it goes off'), save: 'Reflex half; see text', sr: 'yes', summary: 'Opening the object sets off 1d4 + 1 a level fire damage, at most +20.',
    text: `When anyone but you, or those to whom you attuned it, opens the object, fire fills 5 feet around a point on it for 1d4 damage + 1 a level, at most +20. Underwater it deals half. The object is unharmed, and can bear no other ward or magical lock. *Knock* does not get around it, and a failed dispel does not set it off. Only one with trapfinding can find or disarm it, at DC 27 for a druid’s and 29 for an arcane one.\n\n${WAITS}`,
    again: { label: 'Set off the fire trap', ...SET_OFF }, versions: [{ name: 'In air', outcomes: [damage('1d4 + min(cl, 20)', 'fire')] }, { name: 'Underwater', outcomes: [damage('1d4 + min(cl, 20)', 'fire', { halved: true })] }] },
  { name: 'Glyph of warding', levels: { clr: 3 }, components: 'V S M', cost: { gp: 200, of: 'powdered diamond' }, time: 10 * MINUTE, ...trap, target: 'The object touched, or up to 5 sq. ft. a level', area: radius(5, 'around the intruder'), save: 'See text', sr: 'no (object) and yes; see text', spellResistance: true, summary: 'A hidden trap that blasts for up to 5d8, or casts a spell of up to 3rd level.',
    text: `A nearly invisible glyph goes off when a creature enters, passes or opens what it guards. You set whom it spares: by password, build, type or kind, alignment or religion, but not by class, level or Hit Dice. It notices the invisible but not the ethereal. *Mislead*, *polymorph* and *nondetection* can fool it; a plain disguise cannot. One place takes one glyph. It can be dispelled, but not probed. With *read magic*, a DC 13 Spellcraft check tells what it does. Only one with trapfinding can find or disarm it, at DC 28.\n\nBlast glyph: The intruder and all within 5 feet take 1d8 damage for every two levels, at most 5d8, of the energy that you chose. They have a Reflex save for half, and spell resistance.\n\nSpell glyph: It casts a harmful spell of up to 3rd level that you know, at your caster level and that spell’s own DC, on or around the intruder. Summoned creatures appear close by and attack.\n\n${WAITS}`,
    again: { label: 'Set off the glyph', ...SET_OFF }, versions: glyphs(5, 3) },
  { name: 'Greater glyph of warding', like: 'Glyph of warding', levels: { clr: 6 }, cost: { gp: 400, of: 'powdered diamond' }, summary: 'A hidden trap that blasts for up to 10d8, or casts a spell of up to 6th level.',
    text: 'As *glyph of warding*, but a blast goes up to 10d8 and a stored spell up to 6th level. The DC is 16 to identify it, and 31 to find or disarm it.', again: { label: 'Set off the greater glyph', ...SET_OFF }, versions: glyphs(10, 6) },
  { name: 'Guards and wards', levels: { wiz: 6 }, components: 'V S M F', time: 30 * MINUTE, range: { text: 'Anywhere within the area to be warded' }, area: { shape: 'other', note: 'Up to 200 sq. ft. a level, shapeable' }, aim: 'nobody', duration: '2 hours/level (D)', save: 'See text', sr: 'see text', summary: 'Fills a stronghold with fog, locks, webs and false ways.',
    text: 'The ward is up to 20 feet high and may be split among floors. It shows as strong abjuration, and has all of these:\n\n- Fog in the corridors: a 20% miss chance within 5 feet, and total concealment beyond, even to darkvision.\n- *Arcane lock* on every door.\n- *Web* on every stair, which grows back in 10 minutes (Reflex).\n- At each junction, a 50% chance that intruders take the way opposite to the one that they think. This is a mind-affecting enchantment with no save; spell resistance applies.\n- One door a level looks like bare wall (Will disbelief).\n\nYou add one of these: *dancing lights* in four corridors; *magic mouth* in two places; *stinking cloud* in two places, back in 10 minutes if blown away (Fortitude); *gust of wind* in one corridor or room (Fortitude, spell resistance); or a *suggestion* for whoever crosses one 5-foot square (Will, spell resistance).\n\n*Dispel magic* removes one effect at a time, and *mage’s disjunction* the whole.',
    leftToDm: ['Cast the web, cloud, gust or suggestion on intruders as they meet it, and roll for each junction.'] },
  { name: 'Prismatic wall', tags: 'undispellable', levels: { wiz: 8 }, components: 'V S', range: 'close', effect: 'A wall 4 ft. wide and 2 ft. high a level', area: { shape: 'wall', feet: '4 * cl' }, duration: '10 min/level (D)', save: 'See text', sr: 'see text', summary: 'Seven colors that stop everything, and ravage whoever passes.',
    text: 'You pass and stand by this opaque wall in safety. Any other creature of under 8 HD that looks at it from within 20 feet is blinded for 2d4 rounds. It fails if it is cast through a creature. Whoever goes through meets each color in turn, with spell resistance checked for each.\n\n|Color|Stops|Does|Undone by\n|Red|Plain missiles|20 fire, Reflex half|Cone of cold\n|Orange|Magic missile weapons|40 acid, Reflex half|Gust of wind\n|Yellow|Poison, gas, petrification|80 electricity, Reflex half|Disintegrate\n|Green|Breath weapons|Poison kills; Fortitude for 1d6 Con instead|Passwall\n|Blue|Divination, mental attacks|Turns to stone, Fortitude negates|Magic missile\n|Indigo|All spells|Insanity, Will negates|Daylight\n|Violet|All objects and effects, which it destroys|Sends to another plane, Will negates|Dispel magic\n\nThe colors must be undone in that order. A rod of cancellation or *mage’s disjunction* destroys it whole. Otherwise no dispel touches it or anything behind it, and an *antimagic field* does not get through. *Permanency* can make it last.',
    leftToDm: ['Allow no attack or spell across it, and keep count of the colors that are undone. Put a creature in the area when it looks or goes through.'], persists: {}, does: [script('prismatic-barrier', { dice: '2d4' })] },
  { name: 'Prismatic sphere', like: 'Prismatic wall', levels: { protection: 9, wiz: 9, sun: 9 }, components: 'V', range: 10, effect: 'A sphere of 10-ft. radius around you', area: radius(10), summary: 'A prismatic wall as a globe around the caster.',
    text: 'As *prismatic wall*, shaped as a fixed globe around you, of which the floor usually hides half. Its blindness lasts 2d4 × 10 minutes. You walk in and out freely, but can send nothing out through it, not even a spell.', does: [script('prismatic-barrier', { dice: '100 * 2d4' })] },
];
