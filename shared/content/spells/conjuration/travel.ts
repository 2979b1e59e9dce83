import { MINUTE } from '../../../model/time';
import type { SpellDraft } from '../draft';
import { cue, damage, DURATION, lasting, negates, radius, script } from '../notation';
import { teleport } from '../standing/restoring';

const COMPANY =
  'The caster takes up to a maximum load, and one willing Medium or smaller creature with its own load for every three caster levels, all in touch with one another. A Large creature counts as two, a Huge one as four, and so on.';
const party = {
  tags: 'teleportation',
  components: 'V',
  target: 'You, and touched objects or willing creatures',
  targets: '1 + floor(cl / 3)',
  aim: 'allies',
  duration: 'instantaneous',
} as const;
const objectsResist = { save: 'None and Will negates (object)', sr: 'No and Yes (object)' };
const shunted = (name: string, dice: string) => ({ name, outcomes: [damage(dice)] });
const trapped = [script('send-away', { choice: 'Trapped in a gem' })];
const shatters = [cue('the gem shatters.')];

// prettier-ignore
export const travel: SpellDraft[] = [
  { name: 'Dimension door', levels: { wiz: 4, brd: 4, travel: 4, assassin: 4 }, ...party, ...objectsResist, range: 'long', summary: 'Steps to any spot in range, which ends the turn.',
    text: `The caster arrives exactly at a spot that it pictures or names by direction and distance, and can do nothing more until its next turn. ${COMPANY}\n\nIf the spot is solid, each traveler takes 1d6 damage and lands in a random free space within 100 ft. With none there, each takes 2d6 more and lands within 1,000 ft. With none there either, each takes 4d6 more and the spell fails. Select the caster along with the others.`,
    onUser: [cue('it can take no other action until its next turn.')],
    versions: [{ name: 'To an open spot', outcomes: [] }, shunted('Into a solid, with room within 100 ft.', '1d6'), shunted('Into a solid, with room within 1,000 ft.', '3d6'), shunted('Into a solid, with no room', '7d6')] },
  { name: 'Teleport', levels: { wiz: 5, travel: 5 }, ...party, ...objectsResist, range: { text: 'Personal and touch', as: 'touch' }, summary: 'Travels 100 miles a level, with a chance of error.',
    text: `The caster goes up to 100 miles a level, on the same plane, to a place that it can picture. Strong physical or magical energies may hinder that. ${COMPANY}\n\nA d% gives, in turn, on target, off target, a similar area and a mishap:\n\n- Very familiar (feels like home): 1–97, 98–99, 100, never.\n- Studied carefully (in sight, often visited, or scried for an hour): 1–94, 95–97, 98–99, 100.\n- Seen casually (more than once): 1–88, 89–94, 95–98, 99–100.\n- Viewed once: 1–76, 77–88, 89–96, 97–100.\n- A place that does not exist, on 1d20+80: never, never, 81–92, 93–100.\n\nOff target is 1d10 × 1d10% of the distance, in a random direction. A similar area is the nearest look-alike in range, or else the spell fails. A mishap deals each traveler 1d10 damage, and is rolled again on 1d20+80.`,
    onUser: [script('teleport')], scripts: { teleport } },
  { name: 'Greater teleport', like: 'Teleport', levels: { wiz: 7, travel: 7 }, onUser: undefined, summary: 'Travels any distance, without error.',
    text: 'As *teleport*, to any distance on the same plane and with no roll. A reliable description of the place is enough. With too little or false information, the travelers reappear where they were.' },
  { name: 'Teleport object', like: 'Teleport', levels: { wiz: 7 }, range: 'touch', target: 'One object touched, of up to 50 lb. and 3 cu. ft. a level', aim: 'nobody', save: 'Will negates (object)', sr: 'yes (object)', summary: 'Teleports an object.',
    text: 'As *teleport*, but it sends an object, and never a creature or a magical force. The object may go to the Ethereal Plane instead; the spot that it left stays faintly magical, and a targeted *dispel magic* there brings it back.',
    leftToDm: ['Whoever holds the object gets a Will save and spell resistance for it.'], onUser: [script('teleport', { amount: 0 })] },
  { name: 'Teleportation circle', tags: 'teleportation', levels: { wiz: 9 }, components: 'V M', cost: { gp: 1000, of: 'amber dust' }, time: 10 * MINUTE, range: 0, effect: 'A circle of 5-ft. radius that teleports whoever steps on it', area: radius(5), duration: '10 min/level (D)', sr: 'yes', summary: 'A circle sends all who step on it to one place.',
    text: 'Whoever stands on the circle goes, as by *greater teleport*, to a place fixed at the casting. The spell fails if that is inside a solid, on another plane, or neither known nor well described. Unless marked, the circle is all but invisible: a rogue finds or disables it at DC 34. Under *permanency* it works again 10 minutes after it is disabled.',
    persists: {}, plays: 'reference', does: [cue('it is teleported.')] },
  { name: 'Word of recall', levels: { clr: 6, drd: 8 }, ...party, range: { text: 'Unlimited' }, save: 'None or Will negates (harmless, object)', sr: 'No or Yes (harmless, object)', summary: 'Returns at a word to a sanctuary.',
    text: `The caster returns, over any distance on one plane, to a very familiar spot of up to 10 ft. by 10 ft., chosen when the spell was prepared. ${COMPANY} Taking too many makes it fail. The unwilling stay behind, and a Will save or spell resistance keeps what they hold.` },
  { name: 'Transport via plants', levels: { drd: 6 }, ...party, components: 'V S', range: { text: 'Unlimited' }, duration: '1 round', summary: 'Steps from one plant to another of its kind, at any distance.',
    leftToDm: ['Whoever is in a plant when it is destroyed dies.'],
    text: `In a round the caster passes from a living plant of at least Medium size, not a creature, to another of its kind at any distance. A direction and distance will do, and lead to the nearest such plant. If the chosen one is dead, the spell fails and puts the caster back out. ${COMPANY} If a plant is destroyed with the travelers in it, they die, and their bodies and gear fall out.` },
  { name: 'Tree stride', tags: 'teleportation', levels: { drd: 5, rgr: 4 }, components: 'V S DF', range: 'personal', target: 'You', duration: { text: '1 hour/level or until expended; see text', rounds: '600 * cl' }, summary: 'Steps from tree to tree, once a level.',
    leftToDm: ['A caster who is still in a tree when it is felled or burned dies.'],
    text: 'The caster enters a living tree at least as wide as itself, and knows where all others of that kind stand within reach: 3,000 ft. for oak, ash and yew, 2,000 for elm and linden, 1,500 for other broadleaves, 1,000 for conifers and 500 for the rest. Passing to one is a full-round action, and can be done once a caster level. Stepping out ends the spell, and its end puts the caster out. A caster still inside a tree when it is felled or burned dies.' },
  { name: 'Plane shift', tags: 'teleportation', levels: { clr: 5, wiz: 7 }, components: 'V S F', range: 'touch', target: 'The creature touched, or up to eight willing creatures holding hands', targets: '8', duration: 'instantaneous', save: 'Will negates', sr: 'yes', summary: 'Sends a foe, or up to eight friends, to another plane.',
    text: 'One creature, or up to eight willing ones in a ring, go to the plane that the forked rod is tuned to. They arrive 5d% miles (5 to 500) from where they meant to, and must find their own way back.',
    rolls: false, touch: false, does: [script('plane-shift')],
    scripts: { 'plane-shift': (use, target) => void (target === use.targets[0] && use.table.log?.('cue', 'Miles from the intended place: ', use.roll('miles off', '5d100'), '.')) },
    versions: [{ name: 'An unwilling creature', targets: '1', touch: 'melee', save: negates('will'), outcomes: [script('send-away')] }, { name: 'Willing travelers', aim: 'allies', outcomes: [script('plane-shift')] }] },
  { name: 'Maze', tags: 'teleportation', levels: { wiz: 8 }, components: 'V S', range: 'close', target: 'One creature', duration: 'see text', sr: 'yes', summary: 'Lost in a maze until a DC 20 Intelligence check, or for 10 minutes.',
    text: 'The target vanishes into a labyrinth outside the world. On each turn it may spend a full round on a DC 20 Intelligence check to get out, and after 10 minutes it is out anyway. It reappears where it was, or in the nearest free space. Teleporting does not help, but *plane shift* does. Minotaurs are immune.',
    affects: 'not(has_natural_cunning)', does: [script('send-away', { choice: 'Lost in a maze', amount: 10 * MINUTE, feature: 'in-a-maze' })] },
  { name: 'Trap the soul', tags: 'summoning', levels: { wiz: 8 }, components: 'V S M F', cost: { gp: '1000 * hd', of: 'gem' }, timeText: '1 standard action or see text', range: 'close', target: 'One creature', duration: 'permanent; see text', timer: false, save: 'See text', sr: 'yes; see text', summary: 'Shuts a creature, body and soul, in a gem.',
    text: 'A creature is held, body and soul, until the gem is broken. The gem must be worth 1,000 gp for each of its Hit Dice, or it shatters. A powerful being of another plane can be made to do one service on release.\n\nSpoken as a standard action, the spell allows spell resistance and a Will save, and the gem shatters if either succeeds. Speaking the creature’s name too removes the resistance and adds 2 to the DC. Or the name and the last word are written on an object, which may bear *sympathy*: whoever of that name picks it up or accepts it is trapped with neither.',
    does: trapped, versions: [{ name: 'Spoken', save: negates('will'), outcomes: trapped, onSave: shatters }, { name: 'Spoken with its name', spellResistance: false, save: { kind: 'will', modifiers: [{ amount: -2, label: 'Its name raises the DC' }] }, outcomes: trapped, onSave: shatters }, { name: 'By a trigger object', spellResistance: false, outcomes: trapped }] },
  { name: 'Refuge', tags: 'teleportation', levels: { clr: 7, wiz: 9 }, components: 'V S M', cost: { gp: 1500, of: 'gems' }, range: 'touch', target: 'The object touched', duration: 'permanent until discharged', aim: 'ally', plays: 'reference', summary: 'A token brings its bearer to the caster’s home.',
    text: 'The caster freely gives a token and its word to a creature. By speaking the word and breaking it, a standard action, the bearer goes to the caster’s home from anywhere on the same plane, with up to a heavy load and a familiar that touches it.\n\nThe token can be made instead to bring the caster within 10 ft. of the bearer. The caster then has a rough idea of what awaits, and cannot refuse.', does: [lasting(DURATION, {})] },
  { name: 'Phase door', tags: 'creation', levels: { wiz: 7, travel: 8 }, components: 'V', range: 0, effect: 'An ethereal opening 5 ft. by 8 ft., and 10 ft. deep + 5 ft. for three levels', duration: { text: 'One usage per two levels' }, aim: 'nobody', summary: 'A hidden passage through a wall, usable once for two levels.',
    text: 'An unseen passage leads through wood, plaster or stone, and can be used once for every two caster levels. Only the caster can use it, with one Medium or smaller companion at the cost of two uses, unless the caster sets a condition for others. That may rest on name, identity, alignment or what can be observed, but not on level, class, Hit Dice or hit points.\n\nNo light, sound or spell passes. *True seeing* shows it without opening it, and creatures such as phase spiders can follow. If it is dispelled, anyone inside is put out unhurt. *Permanency* can fix it.' },
];
