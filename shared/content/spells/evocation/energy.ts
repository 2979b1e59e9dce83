import type { SpellDraft } from '../draft';
import {
  condition,
  cone,
  damage,
  DURATION,
  feature,
  half,
  lasting,
  line,
  negates,
  only,
  penalty,
  radius,
  script,
} from '../notation';
import { beadTimers, meteorSwarm, prismaticSpray, setBead } from '../standing/blasts';
import { fireShield, flameBlade, produceFlame } from '../standing/flames';
import { byAnswer } from '../standing/answers';
import { halfSpeed, HINDERED, rooted } from '../standing/words';

const burst = { components: 'V S', duration: 'instantaneous', save: 'Reflex half', sr: 'yes' } as const;
const ray = {
  components: 'V S',
  range: 'close',
  effect: 'A ray',
  duration: 'instantaneous',
  sr: 'yes',
  touch: 'ranged',
} as const;

const bolts = (dice: number, most: number): Partial<SpellDraft> => ({
  again: { label: 'Call a bolt', action: 'standard', rounds: DURATION, times: `min(cl, ${most})` },
  versions: [
    { name: 'Indoors or in fair weather', outcomes: [damage(`${dice}d6`, 'electricity')] },
    { name: 'Outdoors in a storm', outcomes: [damage(`${dice}d10`, 'electricity')] },
  ],
  does: [damage(`${dice}d6`, 'electricity')],
});

const frost = damage('min(cl, 15)d6', 'cold');
const waterElemental = { when: 'elemental and water', save: half('ref'), outcomes: [damage('min(cl, 15)d8', 'cold')] };
const frozenIn = lasting('cl', {
  name: 'Trapped in ice',
  features: [rooted],
  tags: [HINDERED],
  escape: { action: 'full-round', test: { kind: 'str', dc: 25, slip: 25 } },
});
const shield = (name: string, choice: string) => ({
  name,
  tags: ['evocation', choice],
  outcomes: [
    lasting(DURATION, {
      name: `Fire shield (${name.toLowerCase()})`,
      features: [feature('fire-shield', undefined, { choice })],
    }),
  ],
});
const heat = (dice: string) => ({ outcomes: [damage(`(1 + undead) * (${dice})`, 'fire')] });
const [through, near, far, clear] = [heat('2d6 + min(cl, 20)'), heat('2d4'), heat('1d4'), { outcomes: [] }];

// prettier-ignore
export const energy: SpellDraft[] = [
  { name: 'Burning hands', tags: 'fire', levels: { wiz: 1, fire: 1, adept: 1 }, ...burst, range: 15, area: cone(15), summary: '1d4 fire a level, at most 5d4.',
    text: 'Fire fans out from the caster’s hands, for 1d4 fire damage a caster level (at most 5d4) to all in the cone. Whatever can burn is set alight; putting out a burning item takes a full-round action.',
    does: [damage('min(cl, 5)d4', 'fire')] },
  { name: 'Call lightning', tags: 'electricity', levels: { drd: 3 }, ...burst, time: 1, range: 'medium', effect: 'Vertical bolts, each 30 ft. long and 5 ft. wide', area: { shape: 'line', feet: 30, note: 'vertical' }, duration: '1 min/level',
    summary: 'A bolt a round for 3d6, up to one a level (at most ten).',
    text: 'The caster has one bolt for each caster level, up to ten. The first may fall as the casting ends; each later one takes a standard action, at most one a round, and the caster is free to do other things in between. A bolt strikes everything in one square within range and above it for 3d6 electricity damage.\n\nOutdoors in stormy weather the dice are 3d10. Rain, wind with clouds, a hot overcast day, and the whirlwind of a djinni or a Large or bigger air elemental all count. The spell works indoors and below ground, but not under water.',
    ...bolts(3, 10) },
  { name: 'Call lightning storm', like: 'Call lightning', levels: { drd: 5 }, range: 'long', summary: 'A bolt a round for 5d6, up to one a level (at most fifteen).',
    text: 'As *call lightning*, with up to fifteen bolts of 5d6 each, or 5d10 outdoors in a storm.', ...bolts(5, 15) },
  { name: 'Chain lightning', tags: 'electricity', levels: { wiz: 6, air: 6 }, ...burst, components: 'V S F', range: 'long', target: 'One primary target, and one more a level within 30 ft. of it', targets: '1 + min(cl, 20)',
    summary: '1d6 a level (at most 20d6) to the first target, and half to the others.',
    text: 'The first creature or object selected takes 1d6 electricity damage a caster level, at most 20d6. The stroke then forks to as many others as the caster likes, up to one a level (at most 20), all within 30 ft. of the first. Each of those takes half of the first one’s roll, rounded down. Everyone saves separately, and nobody is struck twice.',
    does: [damage('min(cl, 20)d6', 'electricity')], cases: [{ when: 'not(first)', save: half('ref'), outcomes: [damage('min(cl, 20)d6', 'electricity', { halved: true })] }] },
  { name: 'Cone of cold', tags: 'cold', levels: { wiz: 5, water: 6 }, ...burst, components: 'V S M/DF', range: 60, area: cone(60), summary: '1d6 cold a level, at most 15d6.',
    text: 'Everything in a cone from the caster’s hand takes 1d6 cold damage a caster level, at most 15d6.', does: [frost] },
  { name: 'Fireball', tags: 'fire', levels: { wiz: 3 }, ...burst, components: 'V S M', range: 'long', area: radius(20, 'spread'), summary: '1d6 fire a level, at most 10d6.',
    text: 'A bead flies to a chosen point and explodes, for 1d6 fire damage a caster level (at most 10d6) to creatures and unattended objects. It goes off early if it meets something solid, and threading it through a gap such as an arrow slit takes a ranged touch attack.\n\nThe blast has next to no force. It lights what can burn and melts soft metals (lead, gold, copper, silver, bronze). A barrier stops it, unless the damage destroys the barrier.',
    does: [damage('min(cl, 10)d6', 'fire')] },
  { name: 'Delayed blast fireball', like: 'Fireball', levels: { wiz: 7 }, duration: { text: '5 rounds or less; see text', instantaneous: true }, summary: '1d6 fire a level, at most 20d6, now or up to 5 rounds later.',
    text: 'As *fireball*, up to 20d6. The caster may fix a delay of up to 5 rounds, for which the bead lies where it landed. It can be picked up and thrown (range increment 10 ft.), but moving it within a round of its time sets it off 25% of the time.',
    leftToDm: ['A delayed bead that is moved within a round of its time has a 25% chance to go off at once.'],
    rolls: false, does: [damage('min(cl, 20)d6', 'fire')], scripts: { bead: setBead }, timers: beadTimers,
    versions: [{ name: 'At once', save: half('ref'), outcomes: [damage('min(cl, 20)d6', 'fire')] }, { name: 'Delayed', aim: 'self', spellResistance: false, tags: ['evocation'], outcomes: [script('bead', { dice: 'min(cl, 20)d6' })] }] },
  { name: 'Fire shield', tags: 'fire cold', levels: { wiz: 4, fire: 5, sun: 4 }, components: 'V S M/DF', range: 'personal', target: 'You', duration: '1 round/level (D)',
    summary: 'Melee attackers take 1d6 + 1 a level; cold or fire is halved.',
    text: 'Thin flames, which light 10 ft., cover the caster. Whoever hits the caster with its body or a hand-held weapon deals its damage, and takes 1d6 + 1 a caster level (at most +15). Spell resistance applies, and reach weapons are safe.\n\nA warm shield deals fire and halves cold damage. A chill shield deals cold and halves fire damage. Where the halved attack allows a Reflex save for half, a made save means no damage.',
    versions: [shield('Warm', 'fire'), shield('Chill', 'cold')], features: [fireShield] },
  { name: 'Fire storm', tags: 'fire', levels: { clr: 8, drd: 7, fire: 7 }, ...burst, time: 1, range: 'medium', area: { shape: 'cube', feet: 10, count: '2 * cl', note: 'shapeable' }, summary: '1d6 fire a level, at most 20d6.',
    text: 'Flame fills two 10-ft. cubes a level, for 1d6 fire damage a caster level (at most 20d6). The caster may spare any natural vegetation, ground cover and plant creatures: leave those unselected.', does: [damage('min(cl, 20)d6', 'fire')] },
  { name: 'Flame blade', tags: 'fire', levels: { drd: 2 }, components: 'V S DF', range: 0, effect: 'A 3-ft. blade of fire', duration: '1 min/level (D)', sr: 'yes', aim: 'self',
    summary: 'Touch attacks for 1d8 + 1 for two levels of fire.',
    text: 'The caster holds a beam of fire and wields it like a scimitar (threat 18–20), with melee touch attacks. A hit deals 1d8 fire damage + 1 for every two caster levels (at most +10), and adds no Strength. It lights tinder, cloth and the like, and does not work under water. Strike with it from Actions.',
    does: [lasting(DURATION, { features: [feature('flame-blade')] })], features: [flameBlade] },
  { name: 'Flame strike', tags: 'fire', levels: { clr: 5, drd: 4, sun: 5, war: 5 }, ...burst, components: 'V S DF', range: 'medium', area: { shape: 'cylinder', feet: 10, note: '40 ft. high' }, summary: '1d6 a level, at most 15d6; half fire and half divine.',
    text: 'A pillar of fire falls, for 1d6 damage a caster level (at most 15d6). Only half of that is fire. The rest is divine power, against which no defense against fire helps.', does: [damage('min(cl, 15)d6', 'fire', { split: 'untyped' })] },
  { name: 'Flaming sphere', tags: 'fire', levels: { wiz: 2, drd: 2 }, components: 'V S M/DF', range: 'medium', effect: 'A sphere 5 ft. across', area: { shape: 'sphere', feet: 5, note: 'across' }, duration: '1 round/level', save: 'Reflex negates', sr: 'yes',
    leftToDm: ['End it if it leaves the range, or if something would put out a fire of its size.'],
    summary: 'A rolling ball that burns for 2d6 each round.',
    text: 'With a move action the caster rolls the sphere 30 ft., in which it can leap 30 ft. up or cross anything under 4 ft. high. It stops on entering a creature’s space and deals 2d6 fire damage, which a Reflex save avoids. Left alone it burns where it is. Tick whoever it shares a space with.\n\nIt lights the ground like a torch and sets fire to what it touches, but is too soft to push or batter. What would put out a fire of its size puts it out, as does leaving the spell’s range.',
    persists: { repeats: 'all' }, does: [damage('2d6', 'fire')] },
  { name: 'Freezing sphere', tags: 'cold', levels: { wiz: 6 }, ...burst, components: 'V S F', range: 'long', area: radius(10, 'burst'), duration: { text: 'Instantaneous or 1 round/level; see text', instantaneous: true }, save: 'Reflex half; see text',
    summary: '1d6 cold a level, at most 15d6; freezes water.',
    text: 'A globe bursts for 1d6 cold damage a caster level (at most 15d6), or d8s against water elementals.\n\nOn water it freezes 100 square feet a level (at most 1,500) to a depth of 6 inches, for a round a level. Swimmers on the surface are stuck until they spend a full round on a DC 25 Strength or Escape Artist check.\n\nThe caster may hold the globe like a touch spell’s charge and fire it later as a standard action. After a round a level it bursts on the caster, who gets no save.',
    leftToDm: ['A globe that is held back is fired later as a standard action, or bursts on its caster, with no save, after a round a level.'], does: [frost], cases: [waterElemental],
    versions: [{ name: 'A burst', outcomes: [frost] }, { name: 'On swimmers', outcomes: [frost, frozenIn], onSave: [frost, frozenIn] }] },
  { name: 'Ice storm', tags: 'cold', levels: { wiz: 4, drd: 4, water: 5 }, components: 'V S M/DF', range: 'long', area: { shape: 'cylinder', feet: 20, note: '40 ft. high' }, duration: { text: '1 full round', rounds: '1' }, sr: 'yes',
    summary: '3d6 bludgeoning and 2d6 cold, with no save.',
    text: 'Hail falls for a round, and deals 3d6 bludgeoning and 2d6 cold damage to all beneath it. While it falls, Listen checks there take −4 and land speed is halved. The ice then vanishes.',
    does: [damage('3d6', 'bludgeoning'), damage('2d6', 'cold'), lasting(DURATION, [...halfSpeed, ...only('listen', penalty(-4, 'skills'))])] },
  { name: 'Lightning bolt', tags: 'electricity', levels: { wiz: 3, adept: 3 }, ...burst, components: 'V S M', range: 120, area: line(120), summary: '1d6 electricity a level, at most 10d6.',
    text: 'A stroke from the caster’s fingers deals 1d6 electricity damage a caster level (at most 10d6) to creatures and objects along its line. It lights what can burn and melts soft metals. A barrier stops it, unless the damage breaks through.', does: [damage('min(cl, 10)d6', 'electricity')] },
  { name: 'Magic missile', tags: 'force', levels: { wiz: 1 }, components: 'V S', range: 'medium', target: 'Up to five creatures within 15 ft. of one another', duration: 'instantaneous', sr: 'yes', summary: 'Up to five darts that never miss, for 1d4+1 each.',
    text: 'Each dart deals 1d4+1 force damage. There is one at 1st level, and another at 3rd, 5th, 7th and 9th. They are shared out among the targets before anything is rolled, and always hit a creature that has less than total cover or total concealment. They cannot pick out a part of a body or harm an object, and a *shield* spell stops them.',
    missiles: 'min(ceil(cl / 2), 5)', affects: 'not(shield)', does: [damage('1d4+1', 'force')] },
  { name: 'Meteor swarm', tags: 'fire', levels: { wiz: 9 }, ...burst, range: 'long', area: { shape: 'radius', feet: 40, count: '4', note: 'spreads' }, save: 'None or Reflex half; see text', summary: 'Four blasts of 6d6 fire, and 2d6 more for a direct hit.',
    text: 'Four meteors each explode in a 40-ft. spread for 6d6 fire damage. A creature saves against each blast that reaches it, and fire resistance counts against each.\n\nAny of them may be aimed at a creature with a ranged touch attack. A hit adds 2d6 bludgeoning damage and allows that creature no save against that meteor. A miss explodes at a corner of its space.',
    does: [script('meteor-swarm')], scripts: { 'meteor-swarm': meteorSwarm } },
  { name: 'Polar ray', tags: 'cold', levels: { wiz: 8 }, ...ray, components: 'V S F', summary: 'A ray for 1d6 cold a level, at most 25d6.',
    text: 'A ranged touch attack deals 1d6 cold damage a caster level, at most 25d6.', does: [damage('min(cl, 25)d6', 'cold')] },
  { name: 'Prismatic spray', levels: { wiz: 7 }, ...burst, range: 60, area: cone(60), save: 'See text', summary: 'A random beam for each target; blinds those of up to 8 HD.',
    text: 'Creatures of up to 8 Hit Dice are blinded for 2d4 rounds, with no save. Everyone in the cone also rolls a d8 for a beam:\n\n- 1, red: 20 fire damage, Reflex half.\n- 2, orange: 40 acid damage, Reflex half.\n- 3, yellow: 80 electricity damage, Reflex half.\n- 4, green: a poison that kills, or deals 1d6 Constitution damage on a made Fortitude save.\n- 5, blue: stone, Fortitude negates.\n- 6, indigo: *insanity*, Will negates.\n- 7, violet: sent to another plane, Will negates.\n- 8: two beams, rolling any further 8 again.',
    does: [script('prismatic-spray')], cases: [{ when: 'hd <= 8', outcomes: [condition('blinded', '2d4'), script('prismatic-spray')] }], scripts: { 'prismatic-spray': prismaticSpray } },
  { name: 'Produce flame', tags: 'fire', levels: { drd: 1, fire: 2 }, components: 'V S', range: 0, effect: 'A flame in the palm', duration: '1 min/level (D)', sr: 'yes', aim: 'self', summary: 'Touch or hurl flames for 1d6 + 1 a level, at most +5.',
    text: 'A flame as bright as a torch sits harmlessly in the caster’s hand. It can be used for melee touch attacks, or thrown up to 120 ft. as a ranged touch attack with no range penalty, and is back at once. A hit deals 1d6 fire damage + 1 a caster level (at most +5). Every attack takes a minute off the duration. It does not work under water. Attack with it from Actions.',
    does: [lasting(DURATION, { features: [feature('produce-flame')] })], features: [produceFlame] },
  { name: 'Ray of frost', tags: 'cold', levels: { wiz: 0 }, ...ray, summary: 'A ray for 1d3 cold.', text: 'A ranged touch attack deals 1d3 cold damage.', does: [damage('1d3', 'cold')] },
  { name: 'Scorching ray', tags: 'fire', levels: { wiz: 2, adept: 2 }, ...ray, effect: 'One or more rays', summary: 'Rays for 4d6 fire: two at 7th level, three at 11th.',
    text: 'Each ray is a ranged touch attack for 4d6 fire damage. There is one, a second at 7th level and a third at 11th. All are fired together, at one target or at several within 30 ft. of one another.',
    missiles: '1 + (cl >= 7) + (cl >= 11)', does: [damage('4d6', 'fire')] },
  { name: 'Shocking grasp', tags: 'electricity', levels: { wiz: 1 }, components: 'V S', range: 'touch', target: 'The creature or object touched', duration: 'instantaneous', sr: 'yes', summary: 'A touch for 1d6 electricity a level, at most 5d6.',
    text: 'A melee touch attack deals 1d6 electricity damage a caster level, at most 5d6. It is at +3 against a foe that wears metal armor, is made of metal or carries a great deal of it.',
    touchModifiers: [{ amount: 3, label: 'Metal', ask: 'does it wear, carry or consist of much metal?' }], does: [damage('min(cl, 5)d6', 'electricity')] },
  { name: 'Wall of fire', tags: 'fire', levels: { wiz: 4, drd: 5, fire: 4, adept: 4 }, components: 'V S M/DF', range: 'medium', effect: 'An opaque sheet of flame 20 ft. long a level, or a ring of 5 ft. radius for two levels; 20 ft. high', area: { shape: 'wall', feet: '20 * cl' },
    duration: 'concentration + 1 round/level', sr: 'yes', summary: '2d6 + 1 a level to cross; 2d4 or 1d4 each round on its hot side.',
    leftToDm: ['A 5-ft. length that takes 20 cold damage in a round goes out.'],
    text: 'Crossing the wall, or standing where it appears, deals 2d6 fire damage + 1 a caster level (at most +20). One side, which the caster picks, gives off heat as the wall appears and on each of the caster’s turns: 2d4 fire damage within 10 ft., and 1d4 out to 20 ft. Undead take double from all of it. Tick everyone in the wall or its heat.\n\nA 5-ft. length goes out if it takes 20 cold damage in a round, which is not divided as for objects. *Permanency* can fix the wall, and a length that is put out then returns in 10 minutes.',
    does: [script('wall-of-fire')], persists: { repeats: 'all', cases: [{ when: '1', outcomes: [script('wall-of-fire-heat')] }] },
    scripts: {
      'wall-of-fire': byAnswer('where is it?', { 'In the wall': through, 'Within 10 ft. of its hot side': near, 'Within 20 ft. of its hot side': far, 'Out of the heat': clear }),
      'wall-of-fire-heat': byAnswer('where is it?', { 'Within 10 ft. of its hot side': near, 'Within 20 ft. of its hot side': far, 'In the wall': through, 'Out of the heat': clear }),
    } },
  { name: 'Wall of ice', tags: 'cold', levels: { wiz: 4 }, components: 'V S M', range: 'medium', effect: 'An anchored sheet of one 10-ft. square a level, or a hemisphere of radius 3 ft. + 1 ft. a level', area: { shape: 'square', feet: 10, count: 'cl', note: 'or a hemisphere' },
    duration: '1 min/level', save: 'Reflex negates; see text', sr: 'yes', summary: 'A wall with 3 hp an inch; its breach deals 1d6 + 1 a level.',
    text: 'The ice is an inch thick a caster level and must form unbroken, where nothing stands. Anyone next to it as it forms may make a Reflex save, and one success foils the spell. A sheet stands on the floor, or spans two opposite anchors.\n\nEach 10-ft. square has 3 hit points an inch and is hit automatically; fire deals it full damage, and melting it suddenly makes fog for 10 minutes. Bursting it takes a Strength check of DC 15 + caster level. Stepping through a breach in a sheet, though not in a hemisphere, deals 1d6 cold damage + 1 a caster level, with no save. Select those next to it as it is cast, and later tick whoever steps through.',
    leftToDm: ['Damage to the wall is yours to track: each 10-ft. square has 3 hp a caster level, and its break DC is 15 + caster level.'],
    rolls: false, persists: {}, cases: [{ when: 'not(later)', save: negates('ref'), outcomes: [], onSave: [script('foil-area')] }], does: [damage('1d6 + cl', 'cold')],
    versions: [{ name: 'A sheet', outcomes: [damage('1d6 + cl', 'cold')] }, { name: 'A hemisphere', outcomes: [] }] },
];
