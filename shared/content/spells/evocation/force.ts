import type { Outcome } from '../../../model/power';
import type { SpellDraft } from '../draft';
import { damage, DURATION, feature, half, lasting, negates, radius, script } from '../notation';
import { directedForce, directForce, handsLetGo } from '../standing/directed-force';
import { gripped } from '../standing/grappling';
import { surroundingFeatures, dispelOpposite, foilArea, sendAway, sweepAreas } from '../standing/surroundings';
import { rooted } from '../standing/words';

const direct = (choice: string, threat?: number, multiplier?: number): Outcome[] => [
  script('direct-force', { choice, ...(threat && { threat, multiplier }) }),
];

/** It makes its own attacks and checks against spell resistance. */
const directed = {
  tags: 'force',
  duration: '1 round/level (D)',
  sr: 'yes',
  spellResistance: false,
  timer: false,
} as const;
const blades = damage('min(cl, 15)d6', 'force');
const sealed = (name: string) => lasting(DURATION, { name, features: [feature('sealed-off'), rooted] });

// prettier-ignore
export const force: SpellDraft[] = [
  { name: 'Blade barrier', tags: 'force', levels: { clr: 6, good: 6, war: 6 }, components: 'V S', range: 'medium', effect: 'A wall 20 ft. long a level, or a ring of 5 ft. radius for two levels; 20 ft. high', area: { shape: 'wall', feet: '20 * cl' },
    duration: '1 min/level (D)', save: 'Reflex half or Reflex negates; see text', sr: 'yes', summary: '1d6 a level, at most 15d6, to whoever passes through.',
    text: 'Crossing the fixed curtain of blades deals 1d6 force damage a caster level (at most 15d6), Reflex half. Those who stand where it appears take the same, but a made save spares them all of it and puts them on the side that they choose.\n\nAttacks through it meet cover: +4 to Armor Class and +2 on Reflex saves.',
    leftToDm: ['Light the Cover switch for attacks made through the barrier.'],
    rolls: half('ref'), persists: {}, does: [blades], cases: [{ when: 'not(later)', save: negates('ref'), outcomes: [blades] }] },
  { name: 'Spiritual weapon', levels: { clr: 2, war: 2 }, components: 'V S DF', range: 'medium', effect: 'A weapon of force', ...directed, summary: 'A weapon attacks by itself for 1d8 + 1 for three levels.',
    leftToDm: ['End it if disintegrate strikes it, and have it wait if it is out of range or sight.'],
    text: 'The weapon attacks the chosen foe once as it is cast, and then on each of the caster’s turns. Its bonus is the caster’s base attack bonus + Wisdom modifier, with iterative attacks except in the round in which it comes to a new target. Changing target is a move action. A hit deals 1d8 force damage + 1 for every three caster levels (at most +5), ignores damage reduction and always reaches the incorporeal. It gains nothing from the caster’s feats or combat actions, and neither flanks nor helps to.\n\nIt has the threat range and multiplier of the deity’s favored weapon, or without a deity of a battleaxe (chaos), light flail (evil), warhammer (good) or longsword (law). Spell resistance is checked at its first hit on each creature, and a failure ends the spell.\n\nOut of range, out of sight or undirected, it returns and hovers. Only *dispel magic*, *disintegrate*, a *sphere of annihilation* or a *rod of cancellation* affects it; its touch AC is 12.',
    does: direct('weapon'), scripts: { 'direct-force': directForce }, features: [directedForce, gripped], changes: [handsLetGo],
    versions: ([['Mace or flail (×2)', 20, 2], ['Sword (19–20)', 19, 2], ['Axe, hammer, spear or bow (×3)', 20, 3], ['Scimitar or rapier (18–20)', 18, 2], ['Pick or scythe (×4)', 20, 4]] as const)
      .map(([name, threat, multiplier]) => ({ name, outcomes: direct('weapon', threat, multiplier) })) },
  { name: 'Mage’s sword', levels: { wiz: 7 }, components: 'V S F', cost: { focus: 250, of: 'a tiny platinum sword' }, range: 'close', effect: 'One sword', ...directed, summary: 'A sword attacks by itself once a round for 4d6+3.',
    leftToDm: ['End it if disintegrate strikes it, and have it wait if it is out of range or sight.'],
    text: 'The sword attacks the chosen foe once as it is cast and once on each of the caster’s turns, at caster level + Intelligence (a sorcerer’s Charisma) modifier + 3. It deals 4d6+3 force damage, threatens on 19–20 (×2), and reaches the ethereal and the incorporeal. Changing target is a standard action. It neither flanks nor helps to. Spell resistance is checked at its first hit on each creature, and a failure ends the spell.\n\nOut of range, out of sight or undirected, it returns and hovers. It has AC 13, and only *dispel magic*, *disintegrate*, a *sphere of annihilation* or a *rod of cancellation* affects it.',
    does: direct('sword') },
  { name: 'Interposing hand', levels: { wiz: 5 }, components: 'V S F', range: 'medium', effect: 'A 10-ft. hand', ...directed, summary: 'A hand gives cover (+4 AC) against one foe.',
    leftToDm: ['End it if disintegrate strikes it. It halves the speed of a foe of up to 2,000 lb. that pushes past.'],
    text: 'A Large hand keeps between the caster and one foe, however that foe hides or moves, and gives the caster cover (+4 AC) against it. Changing foe is a move action. A creature of up to 2,000 lb. pushes past it at half speed.\n\nThe hand has AC 20, its caster’s full hit points and its caster’s saves. It provokes nothing, and ignores most magic that deals no damage. *Disintegrate* or a successful dispel destroys it. It cannot pass a *wall of force* or enter an *antimagic field*, and prismatic walls and spheres affect it in full.',
    does: direct('interposing') },
  { name: 'Forceful hand', like: 'Interposing hand', levels: { wiz: 6 }, summary: 'A hand bull rushes one foe at +14.',
    text: 'As *interposing hand*, but it chases its foe at any speed and bull rushes it at +14, always following to push it as far as it can. It cannot be pushed aside, though a foe that wins a bull rush can drive it back against the caster.', does: direct('forceful') },
  { name: 'Grasping hand', like: 'Interposing hand', levels: { wiz: 7, strength: 7 }, components: 'V S F/DF', summary: 'A hand grapples, pushes or shields.',
    text: 'As *interposing hand*, but it can instead bull rush at +16, or try once a round to grapple. Its touch attack is at caster level + the casting ability’s modifier + 9, and its grapple check at 5 more than that. It holds without hurting.', does: direct('grasping') },
  { name: 'Clenched fist', like: 'Interposing hand', levels: { wiz: 8, strength: 8 }, components: 'V S F/DF', summary: 'A hand strikes for 1d8+11 and stuns, or pushes or shields.',
    text: 'As *interposing hand*, but it can instead bull rush at +15, or move 60 ft. and strike once a round at caster level + the casting ability’s modifier + 10. A hit deals 1d8+11 damage, and stuns for a round unless a Fortitude save is made at the spell’s DC. It finds hidden foes no better than its caster does.', does: direct('clenched') },
  { name: 'Crushing hand', like: 'Interposing hand', levels: { wiz: 9, strength: 9 }, components: 'V S M F/DF', summary: 'A hand grapples and crushes for 2d6+12, or pushes or shields.',
    text: 'As *interposing hand*, but it can instead bull rush at +18, or grapple as *grasping hand* does. Its grapple check is at caster level + the casting ability’s modifier + 16, and each one that it wins deals 2d6+12 lethal damage.', does: direct('crushing') },
  { name: 'Floating disk', tags: 'force', levels: { wiz: 1 }, components: 'V S M', range: 'close', effect: 'A disk 3 ft. across', duration: '1 hour/level', aim: 'nobody', summary: 'A disk carries 100 lb. a level.',
    text: 'A shallow dish floats level, 3 ft. up, and holds 100 lb. a caster level or 2 gallons. It trails 5 ft. behind the caster unless told otherwise, at no more than the caster’s normal speed. It vanishes and drops its load if it is left out of range or taken more than 3 ft. above the ground.' },
  { name: 'Forcecage', tags: 'force undispellable', levels: { wiz: 7 }, components: 'V S M', cost: { gp: 1500, of: 'ruby dust' }, range: 'close', area: { shape: 'cube', feet: 20, note: 'barred; or a solid 10-ft. cube' }, duration: '2 hours/level (D)', summary: 'An invisible cage or cell, with no save.',
    text: 'Everyone in the area is shut in; if one of them is too big for it, the spell fails. Teleportation and astral travel get out, and ethereal travel does not. It ignores *dispel magic*, and falls to *disintegrate*, a *sphere of annihilation* or a *rod of cancellation*.\n\nThe cage is a 20-ft. cube of half-inch bars, half an inch apart. Spells and breath pass freely. Only weapons thin enough for the gaps, such as arrows, get in, and against those the prisoner has cover. The cell is a 10-ft. cube of solid *walls of force*.',
    leftToDm: ['The spell fails if a creature is too big to fit. Only thin weapons pass the bars of a cage, against cover.'], persists: {},
    versions: [{ name: 'Barred cage', outcomes: [lasting(DURATION, { name: 'In a forcecage' })] }, { name: 'Windowless cell', outcomes: [sealed('In a cell of force')] }] },
  { name: 'Resilient sphere', tags: 'force', levels: { wiz: 4 }, components: 'V S M', range: 'close', effect: 'A sphere 1 ft. across a level, around a creature', duration: '1 min/level (D)', save: 'Reflex negates', sr: 'yes', summary: 'Seals a creature in a globe that nothing passes.',
    leftToDm: ['End it if disintegrate or a rod of cancellation or negation strikes it.'],
    text: 'A creature that fits is shut in a globe, where it can breathe. Nothing gets in or out, and no pushing from either side moves it. Only *disintegrate*, a targeted *dispel magic*, a *rod of cancellation* or a *rod of negation* destroys it, and those leave the prisoner unhurt.',
    does: [sealed('In a sphere of force')], features: surroundingFeatures, scripts: { 'send-away': sendAway, 'sweep-areas': sweepAreas, 'dispel-opposite': dispelOpposite, 'foil-area': foilArea } },
  { name: 'Telekinetic sphere', like: 'Resilient sphere', levels: { wiz: 8 }, effect: 'A sphere 1 ft. across a level, around creatures or objects', targets: 'any', save: 'Reflex negates (object)', sr: 'yes (object)', summary: 'A resilient sphere that the caster can move.',
    text: 'As *resilient sphere*, but its contents weigh a sixteenth as much. From the next round on, if they weighed at most 5,000 lb., the caster can move it 30 ft. by concentrating as a standard action, out to medium range and even from inside. Left alone it stays put, or sinks a harmless 60 ft. a round, and the caster can take it up again on any turn.' },
  { name: 'Tiny hut', tags: 'force', levels: { wiz: 3, brd: 3 }, components: 'V S M', range: 20, effect: 'A sphere of 20-ft. radius around the caster', area: radius(20), duration: '2 hours/level (D)', aim: 'allies', summary: 'A shelter for ten, opaque from outside.',
    text: 'A fixed dome holds the caster and nine other Medium creatures, who come and go freely; it ends if the caster leaves. It keeps out rain, dust and sand, and stands in any wind under 75 mph. Inside it is 70° F, less or more by each degree that the outside is below 0° or above 100°, and dimly lit on command.\n\nThose inside see out and cannot be seen, so they have total concealment. Weapons and most spells pass through.',
    leftToDm: ['Light the Total concealment switch for attacks from outside on those within.', 'End it if the caster leaves it, or in a hurricane.'], persists: {} },
  { name: 'Wall of force', tags: 'force undispellable', levels: { wiz: 5 }, components: 'V S M', range: 'close', effect: 'A flat, upright wall of one 10-ft. square a level', area: { shape: 'square', feet: 10, count: 'cl' }, duration: '1 round/level (D)', aim: 'nobody', summary: 'An invisible wall that nothing harms.',
    leftToDm: ['Allow no attack, breath or spell across it.'],
    text: 'The wall is invisible and fixed, and fails if anything is in its way as it forms. It takes no damage and ignores *dispel magic*. *Disintegrate*, *mage’s disjunction*, a *rod of cancellation* or a *sphere of annihilation* destroys it.\n\nIt stops creatures, ethereal ones too, and breath and spells from both sides. Gazes pass, and teleportation goes around it, as the ethereal may through a floor or ceiling. *Permanency* can fix it.' },
];
