import { MINUTE } from '../../../model/time';
import type { SpellDraft } from '../draft';
import { limitedOn } from '../list-limits';
import { DURATION, script, summon } from '../notation';
import {
  elementalSwarm,
  gateCalls,
  phantomSteed,
  planarAlly,
  planarBinding,
  planarTrap,
  shamblers,
} from '../standing/calling';
import { houndBites } from '../standing/directed-force';

const comes = { components: 'V S', aim: 'nobody' } as const;
const KIND = 'The spell takes the air, chaotic, earth, evil, fire, good, lawful or water descriptor of what it brings.';
const calls = (id: string, amount: number, most: number) => [script(id, { amount, most })];

// prettier-ignore
export const creatures: SpellDraft[] = [
  { name: 'Creeping doom', tags: 'summoning', levels: { drd: 7 }, ...comes, time: 1, range: { text: 'Close (25 ft. + 5 ft./2 levels)/100 ft.; see text', as: 'close' }, effect: 'One centipede swarm for two levels', duration: '1 min/level', summary: 'A centipede swarm for every two levels, at most ten.',
    text: 'One centipede swarm comes for every two caster levels (at most ten), anywhere in range, even on top of other creatures. They stay put and attack whatever shares their space. With a standard action the caster sends any of them toward prey within 100 ft. of the caster; a swarm farther off than that only stays and attacks.',
    does: [summon([{ creature: 'Centipede Swarm', count: 'min(floor(cl / 2), 10)' }], DURATION)] },
  { name: 'Insect plague', tags: 'summoning', levels: { clr: 5, drd: 5 }, ...comes, components: 'V S DF', time: 1, range: 'long', effect: 'One locust swarm for three levels, each next to another', duration: '1 min/level', summary: 'A locust swarm for every three levels, at most six.',
    text: 'One locust swarm comes for every three caster levels (at most six). They must form one unbroken mass, and may appear on top of other creatures. They attack whatever shares their space, and never move.', does: [summon([{ creature: 'Locust Swarm', count: 'min(floor(cl / 3), 6)' }], DURATION)] },
  { name: 'Summon swarm', tags: 'summoning', levels: { wiz: 2, drd: 2, brd: 2 }, ...comes, components: 'V S M/DF', time: 1, range: 'close', effect: 'One swarm of bats, rats or spiders', duration: 'concentration + 2 rounds', summary: 'An uncontrolled swarm of bats, rats or spiders.',
    text: 'The swarm may appear on top of other creatures, and attacks all in its space. With nothing living there, it goes for the nearest creature. The caster has no say in that.', does: [summon(['Bat', 'Rat', 'Spider'].map((kind) => ({ creature: `${kind} Swarm` })), DURATION)] },
  { name: 'Mount', tags: 'summoning', levels: { wiz: 1 }, ...comes, components: 'V S M', time: 1, range: 'close', effect: 'One mount', duration: '2 hours/level (D)', summary: 'A light horse or a pony to ride.',
    text: 'A willing light horse or pony comes, with bit, bridle and riding saddle.', does: [summon([{ creature: 'Light Horse' }, { creature: 'Pony' }], DURATION)] },
  { name: 'Elemental swarm', tags: 'summoning', levels: { drd: 9, air: 9, earth: 9, fire: 9, water: 9 }, ...comes, time: 10 * MINUTE, range: 'medium', effect: 'Two or more summoned creatures, within 30 ft. of one another', duration: '10 min/level (D)', timer: false, summary: '2d4 Large, then 1d4 Huge, then a greater elemental.',
    text: `2d4 Large elementals come at once, 1d4 Huge ones 10 minutes later, and one greater elemental 10 minutes after that, all with the most hit points that their dice allow. A druid picks the element, and a cleric has that of its domain. They obey with no concentration, never attack the caster whoever controls them, and can be dismissed one by one. ${KIND}`,
    changes: limitedOn('Elemental swarm', { Air: 'air', Earth: 'earth', Fire: 'fire', Water: 'water' }),
    scripts: { 'elemental-swarm': elementalSwarm }, onUser: [script('elemental-swarm', { choice: 'Air' })],
    versions: ['Air', 'Earth', 'Fire', 'Water'].map((choice) => ({ name: choice, tags: ['conjuration', 'summoning', choice.toLowerCase()], outcomes: [], onUser: [script('elemental-swarm', { choice })] })) },
  { name: 'Shambler', tags: 'creation', levels: { drd: 9, plant: 9 }, ...comes, range: 'medium', effect: 'Three or more shambling mounds, within 30 ft. of one another; see text', duration: { text: 'Seven days or seven months (D); see text', rounds: '100800', dismissible: true }, timer: false, summary: '1d4+2 shambling mounds of 11 HD.',
    text: '1d4+2 shambling mounds of 11 Hit Dice fight for the caster, run an errand or act as bodyguards for seven days. Made only to guard one place, they last seven months, and cannot leave the spell’s range from where they appeared. They have their usual resistance to fire only where it is rainy, marshy or damp.',
    leftToDm: ['In dry country they have no resistance to fire.'], scripts: { shamblers }, onUser: [script('shamblers')],
    versions: [{ name: 'To serve for seven days', outcomes: [] }, { name: 'To guard for seven months', outcomes: [], onUser: [script('shamblers', { amount: 210 })] }] },
  { name: 'Phantom steed', tags: 'creation', levels: { wiz: 3, brd: 3 }, ...comes, time: 10 * MINUTE, range: 0, effect: 'One half-real horse', duration: '1 hour/level (D)', timer: false, summary: 'A silent mount with a speed of 20 ft. a level.',
    leftToDm: ['Animals refuse to attack it.'],
    text: 'A Large, silent, shadowy horse bears the caster or one named rider, and 10 lb. a caster level besides. It has AC 18, 7 hit points + 1 a level, and a speed of 20 ft. a level (at most 240), and vanishes at 0 hit points. It does not fight, and animals will not attack it.\n\nFrom caster level 8 it crosses sand, mud and swamp at full speed. From 10 it has *water walk*, from 12 *air walk* for a round at a time, and from 14 it flies at its speed (average).',
    onUser: [script('phantom-steed')], scripts: { 'phantom-steed': phantomSteed } },
  { name: 'Mage’s faithful hound', tags: 'creation', levels: { wiz: 5 }, components: 'V S M', range: 'close', effect: 'A phantom watchdog', duration: { text: '1 hour/level or until discharged, then 1 round/level; see text', rounds: '600 * cl', discharged: true }, summary: 'An unseen watchdog barks, and bites at +10 for 2d6+3.',
    text: 'A hound that only the caster sees stands where it is put. It barks when anything Small or larger newly comes within 30 ft., invisible and ethereal creatures and shadow illusions included, but not figments. It bites an intruder within 5 ft. once a round, first on the intruder’s own turn: +10 to hit, with the bonuses of being invisible, for 2d6+3 piercing damage as a magic weapon.\n\nIt cannot be attacked, only dispelled. Once it barks it lasts only a round a caster level, and it is gone if the caster is over 100 ft. away. Have it bite from the caster’s Actions.',
    leftToDm: ['If it barks and never bites, end it after a round a level.', 'End it if the caster goes over 100 ft. away.'], again: { label: 'The hound bites', action: 'free', rounds: DURATION }, does: [script('hound-bites')], scripts: { 'hound-bites': houndBites } },
  { name: 'Lesser planar ally', tags: 'calling', levels: { clr: 4 }, ...comes, components: 'V S DF XP', cost: { xp: 100 }, time: 10 * MINUTE, range: 'close', effect: 'One called elemental or outsider of up to 6 HD', duration: 'instantaneous', summary: 'An elemental or outsider of up to 6 HD does one task for a fee.',
    text: `The caster’s deity, or a power of like alignment, sends an elemental or outsider of up to 6 Hit Dice. One may be asked for by name, with no promise. If the two can talk, it does one task for a fee paid beforehand, in goods or deeds that suit it; bargaining takes at least a round.\n\nThe fee for each Hit Die is 100 gp for a task of up to a minute a caster level, 500 gp for an hour a level, and 1,000 gp for a day a level. A safe task costs half, a very dangerous one more, and one dear to its heart half or nothing. It truly dies if killed, and few accept a hopeless task. Afterwards it reports back and goes home. ${KIND}`,
    leftToDm: ['Take the ally off the roster when its task is done.'], onUser: calls('planar-ally', 6, 1), scripts: { 'planar-ally': planarAlly } },
  { name: 'Planar ally', like: 'Lesser planar ally', levels: { clr: 6 }, cost: { xp: 250 }, effect: 'One or two called elementals or outsiders of up to 12 HD in all, within 30 ft. of one another', summary: 'Up to 12 HD of elementals or outsiders do one task for a fee.',
    text: 'As *lesser planar ally*, but one creature, or two of a kind, of up to 12 Hit Dice in all. They bargain as one.', onUser: calls('planar-ally', 12, 2) },
  { name: 'Greater planar ally', like: 'Lesser planar ally', levels: { clr: 8 }, cost: { xp: 500 }, effect: 'Up to three called elementals or outsiders of up to 18 HD in all, within 30 ft. of one another', summary: 'Up to 18 HD of elementals or outsiders do one task for a fee.',
    text: 'As *lesser planar ally*, but up to three creatures of a kind, of up to 18 Hit Dice in all. They bargain as one.', onUser: calls('planar-ally', 18, 3) },
  { name: 'Lesser planar binding', tags: 'calling', levels: { wiz: 5 }, ...comes, time: 10 * MINUTE, range: { text: 'Close (25 ft. + 5 ft./2 levels); see text', as: 'close' }, target: 'One elemental or outsider of up to 6 HD', duration: 'instantaneous', save: 'Will negates', sr: 'No and Yes; see text', rolls: false,
    summary: 'Traps an elemental or outsider of up to 6 HD until it agrees to serve.',
    text: `The caster names a kind of creature, or one by its true name. Unless it makes a Will save it is drawn into an inward *magic circle* within range, whatever its spell resistance. Once a day it may try each way out: its spell resistance against a caster level check, dimensional travel (which *dimensional anchor* stops), and a Charisma check of DC 15 + half the caster level + the caster’s Charisma modifier. A calling diagram makes the trap surer. Loose, it may flee or attack.\n\nOnce a day the caster may demand one service with an opposed Charisma check, at +0 to +6 for the task and the reward. A natural 1 frees the creature, and it never agrees to the impossible or unreasonable. It goes home on reporting the service done, and may twist its orders or seek revenge. An open-ended task holds it at most a day a caster level, and gives it an immediate try at escape. ${KIND}`,
    leftToDm: ['A natural 1 on the caster’s Charisma check frees the creature. A calling diagram and dimensional travel are yours to apply.'], onUser: calls('planar-binding', 6, 1), scripts: { 'planar-binding': planarBinding }, features: [planarTrap] },
  { name: 'Planar binding', like: 'Lesser planar binding', levels: { wiz: 6 }, target: 'Up to three elementals or outsiders of up to 12 HD in all, within 30 ft. of one another', summary: 'Traps up to 12 HD of elementals or outsiders.',
    text: 'As *lesser planar binding*, but up to three creatures of a kind, of up to 12 Hit Dice in all. Each saves, struggles and bargains for itself.', onUser: calls('planar-binding', 12, 3) },
  { name: 'Greater planar binding', like: 'Lesser planar binding', levels: { wiz: 8 }, target: 'Up to three elementals or outsiders of up to 18 HD in all, within 30 ft. of one another', summary: 'Traps up to 18 HD of elementals or outsiders.',
    text: 'As *lesser planar binding*, but up to three creatures of a kind, of up to 18 Hit Dice in all. Each saves, struggles and bargains for itself.', onUser: calls('planar-binding', 18, 3) },
  { name: 'Gate', tags: 'creation calling', levels: { clr: 9, wiz: 9 }, ...comes, components: 'V S XP', range: 'medium', effect: 'See text', duration: { text: 'Instantaneous or concentration (up to 1 round/level); see text', instantaneous: true }, summary: 'Opens a way to another plane, or calls a being through it.',
    text: `A hoop 5 to 20 ft. across opens on an exact point of another plane, for as long as the caster concentrates, up to a round a level. Whoever enters from the front goes through. A plane’s ruler can forbid it in its own realm.\n\nOr, for 1,000 XP, it pulls through a named being or kind, willing or not; deities and unique beings come only if they choose, and are never controlled. The caster controls several creatures of up to the caster level in Hit Dice together, or one of up to twice that. A stronger one does as it likes, and may go home. A controlled creature does, unpaid, a task of up to a round a level or one battle, and then leaves. Longer service needs a fair reward, as for *lesser planar ally*, paid to the letter as it ends, on pain of servitude or attack. ${KIND}`,
    scripts: { gate: gateCalls }, onUser: [script('gate')],
    versions: [{ name: 'Call a creature', outcomes: [] }, { name: 'Travel', outcomes: [], onUser: [{ kind: 'effect', rounds: 'cl', effect: { key: 'gate', name: 'Holding a gate open' } }] }] },
];
