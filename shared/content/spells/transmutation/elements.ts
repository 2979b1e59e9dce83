// Spells that move earth, water, wind and fire, or a foe.
import type { Stats } from '../../../rules/creature/statistics/stats';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import { defaultAttack } from '../../../model/defaults';
import type { Params } from '../../../model/feature';
import { speedsByMode } from '../../../model/movement';
import { modifying } from '../../../model/passive-features';
import type { Area } from '../../../model/power';
import { HOUR, MINUTE } from '../../../model/time';
import { sentenceCase } from '../../../model/words';
import { effectWith, endEffect } from '../../../rules/creature/effects';
import { fall as takeFall } from '../../../rules/resolution/hazards/falls';
import { isGone } from '../../../rules/creature/injury/life';
import { isFromSpell, isOfKind } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { presentMovement } from '../../../rules/creature/statistics/movement';
import { grappleBonus } from '../../../rules/creature/statistics/numbers';
import { loseWeapon } from '../../../rules/resolution/attacks/arms';
import { unlistedBlow } from '../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import {
  armedSide,
  leverage,
  nimblerAbility,
  oppose,
  shove,
  stability,
} from '../../../rules/resolution/manoeuvres/opposed';
import { heldWeapons } from '../../../rules/resolution/manoeuvres/weapon-play';
import { dispelCheck } from '../../../rules/resolution/powers/dispelling';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { resists } from '../../../rules/resolution/powers/targeting';
import type { Use } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import {
  condition,
  cue,
  damage,
  DURATION,
  feature,
  half,
  HOURS,
  lasting,
  negates,
  only,
  penalty,
  radius,
  remove,
  ROUNDS,
  script,
} from '../notation';
import { byChance, leaveLasting, spanOf } from '../standing/lasting';
import { confirms, spellAction } from '../standing/spell-actions';
import { halfSpeed, HINDERED, obscured, rooted } from '../standing/words';
import { slowed } from './slowed';

const cubes = (count: string): Area => ({ shape: 'cube', feet: 10, count, note: 'shapeable' });

const NO_SHOTS = 'Ordinary ranged weapons cannot be used.';

/** `limits` are the largest sizes, in steps above Medium, that it blows away, knocks down and checks. */
function wind(name: string, limits: [number, number, number], listen: number, ranged: number, summary: string) {
  const buffeted = lasting(DURATION, {
    name,
    summary,
    features: [
      modifying([...only('listen', penalty(listen, 'skills')), ...only('ranged', penalty(ranged, 'attack'))]),
      ...(summary === NO_SHOTS ? [feature('no-shooting')] : []),
    ],
  });
  const blown = (['blown-away', 'knocked-down', 'checked'] as const).map((state, index) => ({
    when: `size <= ${limits[index]}`,
    save: negates('fort'),
    outcomes: state === 'checked' ? [condition(state, '1')] : [condition(state, '1'), condition('prone')],
  }));
  return {
    name,
    outcomes: [buffeted],
    cases: blown.map((each) => ({ ...each, outcomes: [buffeted, ...each.outcomes], onSave: [buffeted] })),
    persists: { repeats: 'all' as const, cases: [...blown, { when: '1', outcomes: [] }] },
  };
}

const choking = [modifying(penalty(-4, 'str', 'dex'))];

const inSmoke = lasting(ROUNDS, { name: 'In smoke', features: [obscured(50, 50)] });

/** Against a creature, the fire spells on it. */
function quench(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  for (const effect of table.snapshot(target.effects).filter((each) => isOfKind(each, 'fire'))) {
    const magical = isFromSpell(effect);
    if (!magical && effect.origin !== 'extraordinary') continue;
    if (!magical || dispelCheck(table, user, Math.min(casterLevel, 15), effect.name, effect.casterLevel ?? 1))
      endEffect(table, target, effect.id);
  }
}

function fall(use: Use, target: Creature, { amount }: Params): void {
  const feet = amount ?? use.table.number(null, `Feet that ${target.name} falls`, 10);
  takeFall(use.table, target, { feet });
}

function fallUpward(use: Use, target: Creature): void {
  const { table } = use;
  const flies =
    speedsByMode(presentMovement(table.stats(target))).fly !== undefined || effectWith(target, 'levitating');
  if (flies) return table.log?.('plain', `${target.name} keeps its place in the air.`);
  if (
    confirms(table, `Has ${target.name} anything to hold on to?`, false) &&
    rollSave(table, target, 'ref', use.dc(), 'reverse gravity', ['spell'])
  )
    return;
  const amount = table.number(null, `Feet that ${target.name} rises`, 10, { max: 500 });
  if (confirms(table, `Does ${target.name} strike a ceiling?`, false)) fall(use, target, { amount });
  leaveLasting(use, target, spanOf(use), { name: 'Fallen upward', afterwards: [script('fall', { amount })] });
}

/** The caster's level stands for its base attack bonus, and its casting ability for its Strength. */
const movingAbility = (stats: Stats, choice?: string) =>
  choice === 'int' || stats.modifier('int') >= stats.modifier('cha') ? 'int' : 'cha';

/** `choice` fixes the ability that is used, and `amount` adds to the check. */
function wrestle(use: Use, target: Creature, { choice, amount = 0 }: Params = {}): void {
  const { table, user } = use;
  if (!user) return;
  const kind = table.choose(user, 'Which maneuver?', {
    trip: 'Trip',
    'bull rush': 'Bull rush',
    disarm: 'Disarm',
    grapple: 'Grapple',
  });
  const stats = table.stats(target);
  const own = table.stats(user);
  const mind = term(own.modifier(movingAbility(own, choice)), 'Casting ability');
  const trained = kind === 'disarm' || kind === 'grapple' ? [term(use.casterLevel, 'Caster level')] : [];
  const held = kind === 'disarm' ? (heldWeapons(stats)[0] ?? refuse(`${target.name} holds no weapon.`)) : undefined;
  const grip =
    kind === 'grapple'
      ? { creature: target, bonus: grappleBonus(stats) ?? refuse(`${target.name} cannot be grappled.`) }
      : undefined;
  const theirs = held
    ? armedSide(table, target, user, held, leverage(table, target, user, held))
    : (grip ?? shove(table, target, kind === 'trip' ? nimblerAbility(stats) : 'str', stability(stats)));
  const margin = oppose(
    table,
    sentenceCase(kind),
    { creature: user, bonus: stack([mind, ...trained, ...(amount ? [term(amount, use.power.name)] : [])]) },
    theirs,
  );
  if (margin === null) return;
  if (held) loseWeapon(table, target, held, 'on the ground');
  else if (kind === 'bull rush')
    table.log?.('cue', `${target.name} is pushed back up to ${5 + 5 * Math.floor(margin / 5)} feet.`);
  else applyOutcomes(use, target, [kind === 'trip' ? condition('prone') : condition('grappling', '1')]);
}

function wrestleAgain(use: Use): void {
  const target = use.targets[0] ?? refuse('Select whom the maneuver is against.');
  if (!resists(use, target)) wrestle(use, target);
}

/** `amount` is the weight in all, in units of 25 pounds, if that does not follow from the caster level. */
function hurlObjects(use: Use, target: Creature, { choice, amount }: Params): void {
  const { table, user } = use;
  if (!user) return;
  const most = Math.min(15, use.casterLevel);
  const count = table.number(user, 'Hard objects hurled', 1, { min: 1, max: most });
  const heaviest = Math.max(1, Math.floor((amount ?? most) / count));
  const dice = table.number(user, 'Weight of each, in 25 pounds', heaviest, { min: 1, max: heaviest });
  const stats = table.stats(user);
  const ability = movingAbility(stats, choice);
  const missile = unlistedBlow(stats, {
    ...defaultAttack(),
    name: 'Hurled object',
    range: 'ranged',
    ability,
    damage: `${dice}d6`,
    types: ['bludgeoning'],
  });
  for (let thrown = 0; thrown < count && !isGone(target); thrown++) strikeAt(table, user, target, missile);
}

const mired = lasting(null, {
  name: 'In deep mud',
  tags: [HINDERED],
  features: [modifying([...penalty('min(0, 5 - speed)', 'speed'), ...penalty(-2, 'attack', 'ac')])],
});

const softGround = lasting(null, {
  name: 'On soft ground',
  summary: 'Half speed, and no running or charging.',
  tags: [HINDERED],
  features: [modifying(halfSpeed)],
});

// prettier-ignore
export const elements: SpellDraft[] = [
  { name: 'Control winds', tags: 'air', levels: { drd: 5, air: 5 }, components: 'V S', range: '40 * cl', area: { shape: 'cylinder', feet: '40 * cl', note: '40 ft. high' }, duration: '10 min/level', save: 'Fortitude negates', rolls: false,
    summary: 'Turns the wind, and raises or lowers it a step for every three levels.',
    text: 'You set the wind around you to blow outward, inward, in a circle or straight across, and make it one step stronger or weaker for every three levels. You may use a smaller area, or leave a calm eye up to 80 feet wide. Changing it takes concentration. Each round on your turn, creatures in it make a Fortitude save or suffer by size.\n\n- Strong (21 mph): Tiny creatures are knocked down. −2 on ranged attacks and Listen. Sailing is hard.\n- Severe (31 mph): Tiny blown away, Small knocked down, Medium checked. −4 on ranged attacks and Listen. Ships and buildings take slight damage.\n- Windstorm (51 mph): Small blown away, Medium knocked down, Large and Huge checked. No ranged attacks, and −8 on Listen. It grounds fliers and tears off roofs.\n- Hurricane (75 mph): Medium blown away, Large knocked down, Huge checked. No ranged attacks or Listen. It flattens wooden buildings and sinks most ships.\n- Tornado (175 mph): Large blown away, Huge knocked down, larger checked. It destroys all that is not fortified.',
    leftToDm: ['One blown away rolls 1d4 × 10 feet, for 1d4 nonlethal damage every 10 feet, and a tornado deals 6d6 a round. Fliers count as a size smaller.'],
    versions: [{ name: 'Moderate or calmer', persists: {}, outcomes: [] }, wind('Strong wind', [-9, -2, -9], -2, -2, '−2 on ranged attacks and Listen.'), wind('Severe wind', [-2, -1, 0], -4, -4, '−4 on ranged attacks and Listen.'),
      wind('Windstorm', [-1, 0, 2], -8, -4, NO_SHOTS), wind('Hurricane', [0, 1, 2], -8, -8, NO_SHOTS), wind('Tornado', [1, 2, 4], -8, -8, NO_SHOTS)] },
  { name: 'Control weather', levels: { clr: 7, drd: 7, wiz: 7, air: 7 }, components: 'V S', time: 10 * MINUTE, timeText: '10 minutes; see text', range: { text: '2 miles' }, area: { shape: 'other', note: 'A circle of 2-mile radius around you; see text' }, aim: 'nobody',
    duration: '4d12 hours; see text', timer: false, plays: 'reference', summary: 'Changes the weather for miles around.',
    text: 'Over 10 minutes after the casting, the weather turns as you choose, within what suits the climate and season. You may also clear it. You set its general run, such as the wind’s direction and force, but not where lightning strikes or a tornado goes. A standard action picks new weather, which takes another 10 minutes. For a druid the radius is 3 miles and the duration double.\n\n- Spring: tornado, thunderstorm, sleet or heat.\n- Summer: downpour, heat wave or hail.\n- Autumn: heat, cold, fog or sleet.\n- Winter: bitter cold, blizzard or thaw.\n- Late winter: hurricane winds, or on a coast an early spring.',
    onUser: [script('hold-weather')], scripts: { 'hold-weather': (use, caster) => leaveLasting(use, caster, `${HOUR * (use.casting?.className.toLowerCase() === 'druid' ? 2 : 1)} * 4d12`, {}) } },
  { name: 'Control water', tags: 'water', levels: { clr: 4, drd: 4, wiz: 6, water: 4 }, components: 'V S M/DF', range: 'long', area: { shape: 'other', note: 'Water 10 ft. a level square and 2 ft. a level deep, shapeable' }, duration: '10 min/level (D)', save: 'None; see text',
    summary: 'Raises or lowers water by 2 feet a level; lowering slows creatures of water.',
    text: 'Water in a square of 10 feet a level falls or rises by up to 2 feet a level. You may halve one side to double the other.\n\nLowered, it keeps at least an inch. In deep water that makes a whirlpool, which traps and endangers ships. Water elementals and other creatures made of water are slowed, as by *slow*, unless they make a Will save. Raised, it forms a hump that boats slide off, and may flood the shore.',
    versions: [{ name: 'Lower water', affects: 'water', save: negates('will'), persists: {}, outcomes: [slowed(DURATION)] }, { name: 'Raise water', persists: {}, outcomes: [] }] },
  { name: 'Pyrotechnics', levels: { brd: 2, wiz: 2 }, components: 'V S M', range: 'long', target: 'One fire, of up to a 20-ft. cube', targets: 'any', duration: { text: '1d4+1 rounds, or 1d4+1 rounds after leaving the smoke; see text' },
    save: 'Will negates or Fortitude negates; see text', sr: 'yes or no; see text', rolls: false, summary: 'A fire becomes blinding fireworks or choking smoke.',
    text: 'You use up one fire, or a 20-foot cube of a larger one. A magical fire keeps burning, and a creature of fire used as the source takes 1 damage a level.\n\n- Fireworks blind those within 120 feet who can see the fire for 1d4+1 rounds. Will negates, and spell resistance applies.\n- Smoke spreads 20 feet for a round a level, and blocks all sight, darkvision too. Those in it take −4 Strength and Dexterity until 1d4+1 rounds after they are clear. Fortitude negates, and spell resistance does not apply.',
    versions: [{ name: 'Fireworks', save: negates('will'), area: radius(120), outcomes: [condition('blinded', '1d4+1')] },
      { name: 'Smoke cloud', area: radius(20, 'spread'), save: negates('fort'), spellResistance: false, persists: { rounds: ROUNDS }, onSave: [inSmoke], outcomes: [inSmoke, lasting(ROUNDS, { name: 'Choking', features: choking, afterwards: [script('smoke-lingers')] })] },
      { name: 'Draw on a creature of fire', affects: 'fire', outcomes: [damage('cl')] }],
    scripts: { 'smoke-lingers': (use, target) => leaveLasting(use, target, '1d4+1', { name: 'Coughing', features: choking }) } },
  { name: 'Quench', levels: { drd: 3 }, components: 'V S DF', range: 'medium', area: { shape: 'cube', feet: 20, count: 'cl', note: 'shapeable' }, target: 'Or one magic item of fire', duration: 'instantaneous', save: 'None or Will negates (object)', sr: 'no or yes (object)',
    summary: 'Puts out fires, dispels fire spells, and deals 1d6 a level to fire elementals.',
    text: 'Every ordinary fire in the area goes out. Each fire spell there ends on a dispel check, d20 + your level (at most +15) against 11 + its caster level. Fire elementals take 1d6 damage a level, at most 15d6, with no save. Aimed instead at one magic item that makes or controls flame, it stops those powers for 1d4 hours unless the item makes a Will save; artifacts are immune.',
    leftToDm: ['Roll the dispel check by hand against a fire spell that fills an area, and the save of an item.'],
    does: [script('quench')], cases: [{ when: 'elemental and fire', outcomes: [damage('min(cl, 15)d6'), script('quench')] }], scripts: { quench } },
  { name: 'Soften earth and stone', tags: 'earth undispellable', levels: { drd: 2, earth: 2 }, components: 'V S DF', range: 'close', area: { shape: 'square', feet: 10, count: 'cl' }, duration: 'instantaneous', instantaneous: false,
    leftToDm: ['Nobody can run or charge over mud or loose dirt.'],
    summary: 'Ground turns to mud or loose dirt, and stone to clay.',
    text: 'Natural earth and stone soften to a depth of 1 to 4 feet. Worked or magical stone and creatures are untouched.\n\n- Wet earth becomes mud. A creature that fails a Reflex save cannot move, attack or cast for 1d2 rounds. Others move at half speed, and cannot run or charge.\n- Dry earth becomes loose dirt: half speed, and no running or charging.\n- Stone becomes clay, which is easy to cut or dig and slows nobody.\n\nA cave roof or cliff partly slides away. A building on softened ground settles and is damaged, but seldom falls.',
    versions: [{ name: 'Mud', save: negates('ref'), persists: {}, onSave: [softGround], outcomes: [softGround, lasting('1d2', { name: 'Caught in mud', tags: [HINDERED], features: [feature('cannot-attack'), feature('no-spellcasting'), rooted] })] },
      { name: 'Loose dirt', persists: {}, outcomes: [softGround] }, { name: 'Clay', outcomes: [] }] },
  { name: 'Transmute rock to mud', tags: 'earth', levels: { drd: 5, wiz: 5 }, components: 'V S M/DF', range: 'medium', area: cubes('2 * cl'), duration: 'permanent; see text', save: 'See text', counters: ['Transmute mud to rock'],
    summary: 'Mud that slows to 5 feet, with −2 on attacks and AC; from a ceiling it deals 8d6.',
    text: 'Natural, unworked rock with no magic becomes mud up to 10 feet deep. Whoever cannot fly, levitate or climb onto brush sinks to the hips or chest, with a speed of 5 feet and −2 on attack rolls and Armor Class. Creatures tall enough wade at 5 feet.\n\nCast on a cave roof, it falls into a pool 5 feet deep and deals 8d6 bludgeoning damage to those beneath, or half on a Reflex save. It can topple a small building but not a castle. *Dispel magic* or *transmute mud to rock* makes it stone again, in whatever shape it has, and over days it dries to dirt.',
    versions: [{ name: 'The floor', persists: {}, outcomes: [mired] }, { name: 'The ceiling', persists: {}, outcomes: [script('cave-in'), mired] }],
    // Those who wade in later are not under the fall.
    scripts: { 'cave-in': (use, target) => void (use.held || resolveOn(use, target, { save: half('ref'), outcomes: [damage('8d6', 'bludgeoning')] })) } },
  { name: 'Transmute mud to rock', tags: 'earth', levels: { drd: 5, wiz: 5 }, components: 'V S M/DF', range: 'medium', area: cubes('2 * cl'), duration: 'permanent', save: 'See text', counters: ['Transmute rock to mud'], summary: 'Mud sets as stone around whoever fails to get out.',
    text: 'Mud or quicksand of any depth becomes soft stone, such as sandstone. A creature in it gets out first on a Reflex save. It counters and dispels *transmute rock to mud*.',
    rolls: negates('ref'), onSave: [remove('transmute-rock-to-mud')], does: [remove('transmute-rock-to-mud'), lasting(null, { name: 'Set in stone', features: [rooted] })] },
  { name: 'Reverse gravity', levels: { drd: 8, wiz: 7 }, components: 'V S M/DF', range: 'medium', area: cubes('floor(cl / 2)'), duration: '1 round/level (D)', save: 'None; see text', summary: 'Everything loose falls upward, and down again at the end.',
    text: 'Everything loose in the area falls up, reaching the top in a round. Striking a ceiling hurts as any fall does, 1d6 for every 10 feet. Otherwise it hangs at the top, and in both cases it falls back when the spell ends. A creature with something to grab holds on with a Reflex save, and those who fly or levitate need not fall.',
    persists: {}, does: [script('fall-upward')], scripts: { 'fall-upward': fallUpward, fall } },
  { name: 'Telekinesis', levels: { wiz: 5 }, components: 'V S', range: 'long', target: 'See text', duration: { text: 'Concentration (up to 1 round/level) or instantaneous; see text' }, save: 'Will negates (object) or None; see text', sr: 'yes (object); see text',
    summary: 'Moves, wrestles or hurls up to 25 pounds a level.',
    text: 'You move up to 25 pounds a level, at most 375, in one of three ways.\n\n- Sustained force. While you concentrate, up to a round a level, one object moves 20 feet a round and can be handled as if with one hand; delicate work takes an Intelligence check. Its holder stops that with a Will save or spell resistance.\n- Maneuver. Once a round, for as long, you bull rush, disarm, grapple, pin or trip, with your caster level for base attack bonus and Intelligence (wizard) or Charisma (sorcerer) for Strength or Dexterity. It provokes nothing and cannot be turned on you. There is no save, but spell resistance applies.\n- Violent thrust. You hurl one thing a level, at most 15, from within 10 feet of one another at a target within 10 feet a level. Each needs an attack roll, with base attack bonus + that same ability. Weapons deal their own damage with no Strength, and arrows a dagger’s; other things deal from 1 point to 1d6 for every 25 pounds, by hardness. A creature, or the holder of an object, has a Will save and spell resistance, and one thrown into a wall takes 1d6.',
    leftToDm: ['Roll by hand for hurled weapons and soft objects, for a pin, and for the touch that starts a trip or a grapple.', 'A maneuver or a sustained force ends if the caster stops concentrating.'],
    versions: [{ name: 'Combat maneuver', outcomes: [script('wrestle')], onUser: [lasting(ROUNDS, { features: [feature('telekinetic')] })] },
      { name: 'Hurl hard objects', spellResistance: false, outcomes: [script('hurl-objects')] }, { name: 'Hurl creatures at a wall', targets: 'min(cl, 15)', save: negates('will'), outcomes: [damage('1d6')] },
      { name: 'Sustained force', save: negates('will'), onUser: [lasting(ROUNDS, {})], outcomes: [cue('what it holds is pulled away.')] }],
    rolls: false, features: [{ id: 'telekinetic', name: 'Telekinesis', changes: () => [spellAction('telekinetic', { label: 'Make a telekinetic maneuver', cost: 'standard', targets: 'one' }, wrestleAgain)] }],
    scripts: { wrestle, 'hurl-objects': hurlObjects } },
  { name: 'Move earth', tags: 'earth', levels: { drd: 6, wiz: 6 }, components: 'V S M', time: 10 * MINUTE, timeText: 'See text', range: 'long', area: { shape: 'other', note: 'Dirt up to 750 ft. square and 10 ft. deep, shapeable' }, aim: 'nobody', duration: 'instantaneous',
    summary: 'Slowly reshapes soil, to dig a moat or raise a bank.',
    text: 'Clay, loam and sand flow in slow waves into the contours that you want. Each 150-foot square, 10 feet deep, takes 10 minutes, so the largest area takes 4 hours and 10 minutes. Rock does not move, and trees and buildings only ride up or down. It cannot tunnel, is too slow to bury anyone, and does nothing to earth creatures.' },
  { name: 'Stone shape', tags: 'earth', levels: { clr: 3, drd: 3, wiz: 4, earth: 3 }, components: 'V S M/DF', range: 'touch', target: 'Stone touched, up to 10 cu. ft. + 1 cu. ft. a level', aim: 'nobody', duration: 'instantaneous', summary: 'Molds a piece of stone.',
    text: 'One piece of stone takes any rough shape that you like, such as a chest or a door, but no fine detail. Anything with moving parts fails to work 30% of the time.', onUser: [script('mold')],
    scripts: { mold: ({ table }, caster) => void (confirms(table, 'Has the shape any moving parts?', false) && byChance(table, caster, 'Moving parts', 30, 'They do not work.')) } },
  { name: 'Passwall', levels: { wiz: 5 }, components: 'V S M', range: 'touch', effect: 'An opening 5 ft. by 8 ft., 10 ft. deep + 5 ft. for every three further levels', aim: 'nobody', duration: '1 hour/level (D)', summary: 'Opens a passage through wood, plaster or stone.',
    text: 'A passage opens through wood, plaster or stone, but nothing harder. It is 10 feet deep, or 15 from 12th level, 20 from 15th and 25 from 18th. In a thicker wall it is a niche, which more castings can extend. When it runs out, anyone inside is put out by the nearest end; if it is dispelled or dismissed, by the far end, if there is one.' },
  { name: 'Whispering wind', tags: 'air', levels: { brd: 2, wiz: 2 }, components: 'V S', range: { text: '1 mile/level' }, area: radius(10, 'spread'), aim: 'nobody', duration: { text: 'No more than 1 hour/level or until discharged', rounds: HOURS, discharged: true },
    summary: 'A breeze carries 25 words to a familiar place.',
    text: 'A breeze finds its way to a place that you know, at any pace from 1 to 6 miles an hour, and there whispers up to twenty-five words, makes a round of other sound, or just stirs the air, whether or not anyone is listening. It cannot speak verbal components or command words, or set off magic.' },
];
