import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { forceArmor } from '../../force-armor';
import type { SpellDraft } from '../draft';
import {
  bonus,
  condition,
  cue,
  damage,
  DURATION,
  feature,
  half,
  lasting,
  negates,
  only,
  penalty,
  radius,
  script,
} from '../notation';
import { stormBolt } from '../standing/blasts';
import { fireSeeds } from '../standing/flames';
import { tentacles } from '../standing/grappling';
import { thorns } from '../standing/surroundings';
import { cloud, halfSpeed, HINDERED, inFog, obscured, rooted } from '../standing/words';

const fog = {
  tags: 'creation',
  components: 'V S',
  range: 'medium',
  effect: 'A cloud of 20-ft. radius, 20 ft. high',
  area: cloud,
} as const;
const SIGHT =
  'Nobody sees more than 5 ft. in it, even with darkvision: attacks miss 20% of the time at 5 ft., and 50% beyond, where the target cannot be found by sight.';
const WIND = 'A wind of 11 mph clears it in 4 rounds, and one of 21 mph in a round. It does not work under water.';

const FALLING = 'Each 10 ft. fallen through the fog takes 1d6 off falling damage.';
const thick = [
  lasting(DURATION, {
    name: 'In solid fog',
    features: [obscured(), feature('no-shooting'), modifying(only('melee', penalty(-2, 'attack', 'damage')))],
  }),
  lasting(DURATION, {
    name: 'Wading through fog',
    tags: [HINDERED],
    features: [modifying(penalty('min(0, 5 - speed)', 'speed'))],
  }),
];
const each = (...outcomes: Outcome[]) => ({ when: '1', outcomes });
const [acid, embers] = [damage('2d6', 'acid'), damage('4d6', 'fire')];

const constitution = (amount: string): Outcome => ({ kind: 'ability', ability: 'con', amount });
/** Poison is no death effect. */
const choked: Outcome = { kind: 'death', outright: true };
const nausea = lasting(DURATION, { conditions: ['nauseated'], afterwards: [condition('nauseated', '1d4+1')] });

const burning = {
  parts: [
    {
      kind: 'action' as const,
      label: 'The web burns around it',
      steps: [{ kind: 'outcome' as const, outcome: damage('2d4', 'fire') }],
    },
  ],
};
const webbed = lasting(DURATION, { conditions: ['entangled'], tags: [HINDERED], features: [burning] });
const slick = lasting(DURATION, { name: 'On grease', features: [feature('slippery-ground', { dc: 'dc' })] });
const glitter = lasting(DURATION, {
  name: 'Glittering',
  features: [feature('shown'), modifying(only('hide', penalty(-40, 'skills')))],
});
const downpour = lasting(DURATION, {
  name: 'In a downpour',
  features: [obscured(), feature('no-shooting'), modifying(penalty('5 * floor(speed / 20) - speed', 'speed'))],
});
const acidArrow = damage('2d4', 'acid');

// prettier-ignore
export const cloudsAndSnares: SpellDraft[] = [
  { name: 'Acid arrow', tags: 'creation acid', levels: { wiz: 2 }, components: 'V S M F', range: 'long', effect: 'One arrow of acid', duration: { text: '1 round + 1 round per three levels', rounds: '1 + min(floor(cl / 3), 6)' }, touch: 'ranged', summary: '2d4 acid, and again for a round for every three levels.',
    text: 'A ranged touch attack deals 2d4 acid damage, with no splash. Unless it is neutralized, the acid deals 2d4 again in one more round for every three caster levels, up to six more at 18th.',
    cases: [{ when: 'cl < 3', outcomes: [acidArrow] }], does: [acidArrow, lasting('duration - 1', { eachTurn: { outcomes: [acidArrow] } })] },
  { name: 'Acid splash', tags: 'creation acid', levels: { wiz: 0 }, components: 'V S', range: 'close', effect: 'One orb of acid', duration: 'instantaneous', touch: 'ranged', summary: 'A thrown orb for 1d3 acid.', text: 'A ranged touch attack deals 1d3 acid damage.', does: [damage('1d3', 'acid')] },
  { name: 'Fog cloud', levels: { wiz: 2, drd: 2, water: 2 }, ...fog, duration: '10 min/level', summary: 'Fog hides all beyond 5 ft.', text: `A bank of fog stands where the caster points. ${SIGHT} ${WIND}`, persists: {}, does: [inFog],
    leftToDm: ['End it if the weather clears it: in 4 rounds at 11 mph, or in one at 21 mph.'] },
  { name: 'Obscuring mist', levels: { wiz: 1, clr: 1, drd: 1, air: 1, water: 1, adept: 1, assassin: 1 }, ...fog, range: 20, duration: '1 min/level', summary: 'Fog around the caster hides all beyond 5 ft.',
    leftToDm: ['End it if the weather clears it, or where a fireball, a flame strike or a wall of fire burns it off.'],
    text: `Mist rises around the caster, and stays there. ${SIGHT} ${WIND} A *fireball*, *flame strike*, *wall of fire* or the like burns away the part that it reaches.`, persists: {}, does: [inFog] },
  { name: 'Solid fog', like: 'Fog cloud', levels: { wiz: 4 }, components: 'V S M', duration: '1 min/level', summary: 'Fog that slows to 5 ft. and stops missiles.',
    text: 'As *fog cloud*, but so thick that creatures move 5 ft., cannot take a 5-foot step, and take −2 on melee attack and damage rolls. Ranged weapons are useless, though rays are not. Each 10 ft. fallen through it takes 1d6 off falling damage. Only a wind of 31 mph clears it, in a round. Under *permanency* it returns 10 minutes later.', leftToDm: [FALLING, 'A wind of 31 mph clears it in a round, and nobody can take a 5-foot step in it.'], does: thick },
  { name: 'Acid fog', levels: { wiz: 6, water: 7 }, ...fog, tags: 'creation acid', components: 'V S M/DF', duration: '1 round/level', summary: 'Solid fog that deals 2d6 acid each round.',
    text: `Every creature and object in the fog takes 2d6 acid damage as it is cast and on each of the caster’s turns. It is also a *solid fog*: speed 5 ft., −2 on melee attack and damage rolls, and no ranged weapons. ${SIGHT}`,
    leftToDm: [FALLING, 'A wind of 31 mph clears it in a round, and nobody can take a 5-foot step in it.'], does: [acid, ...thick], cases: [{ when: 'later', outcomes: thick }], persists: { repeats: 'all', cases: [each(acid)] } },
  { name: 'Cloudkill', levels: { wiz: 5 }, ...fog, tags: 'creation poison', duration: '1 min/level', save: 'Fortitude partial; see text', summary: 'Kills up to 3 HD, and up to 6 HD on a failed save; 1d4 Constitution a round for the rest.',
    text: `Poisonous fog kills the living of up to 3 Hit Dice, with no save. Those of 4 to 6 die unless they save, and then take 1d4 Constitution damage on each of the caster’s turns. Stronger ones take 1d4 each round, Fortitude half. Holding one’s breath is no help, but immunity to poison is. ${SIGHT}\n\nThe cloud rolls 10 ft. away from where it was cast each round, and sinks into any hollow. It does not enter liquids, and cannot be cast under water.`,
    leftToDm: ['The cloud moves 10 ft. a round. Those immune to poison still have its concealment: light the switch.', 'End it if the weather clears it: in 4 rounds at 11 mph, or in one at 21 mph.'],
    affects: 'living', does: [constitution('1d4'), inFog], onSave: [constitution('1d4 / 2'), inFog],
    cases: [{ when: 'hd <= 3', outcomes: [choked] }, { when: 'hd <= 6', save: negates('fort'), outcomes: [choked], onSave: [constitution('1d4'), inFog] }],
    persists: { repeats: 'all', cases: [{ when: 'hd <= 3', outcomes: [choked] }, { when: 'hd <= 6', outcomes: [constitution('1d4')] }, { ...each(constitution('1d4')), save: negates('fort'), onSave: [constitution('1d4 / 2')] }] } },
  { name: 'Incendiary cloud', levels: { wiz: 8, fire: 8 }, ...fog, tags: 'creation fire', duration: '1 round/level', save: 'Reflex half; see text', summary: 'Smoke that deals 4d6 fire each round.',
    leftToDm: ['End it if the weather clears it: in 4 rounds at 11 mph, or in one at 21 mph.'],
    text: `Everything in the smoke takes 4d6 fire damage on each of the caster’s turns, with a Reflex save for half each time. ${SIGHT}\n\nIt drifts 10 ft. a round away from where the caster stood, or up to 60 ft. while the caster concentrates, and whatever leaves the range is gone. ${WIND}`,
    rolls: false, does: [inFog], cases: [{ when: 'not(later)', outcomes: [inFog, { kind: 'save', save: half('ref'), outcomes: [embers] }] }], persists: { repeats: 'all', cases: [{ ...each(embers), save: half('ref') }] } },
  { name: 'Stinking cloud', levels: { wiz: 3 }, ...fog, components: 'V S M', duration: '1 round/level', save: 'Fortitude negates; see text', summary: 'Fog that nauseates, and for 1d4+1 rounds afterwards.',
    leftToDm: ['End it if the weather clears it: in 4 rounds at 11 mph, or in one at 21 mph.'],
    text: `A living creature in the cloud is nauseated while it stays and for 1d4+1 rounds after. One that saves must save again on each of the caster’s turns that it remains. ${SIGHT} ${WIND} Under *permanency* it returns 10 minutes after it is blown away.`,
    does: [nausea, inFog], onSave: [inFog], cases: [{ when: 'not(living)', outcomes: [inFog] }],
    persists: { repeats: 'all', cases: [{ when: 'stinking_cloud or not(living)', outcomes: [] }, { ...each(nausea), save: negates('fort') }] } },
  { name: 'Sleet storm', tags: 'creation cold', levels: { wiz: 3, drd: 3 }, components: 'V S M/DF', range: 'long', area: { shape: 'cylinder', feet: 40, note: '20 ft. high' }, duration: '1 round/level', summary: 'Sleet blocks all sight and ices the ground.',
    text: 'Nothing can be seen in the sleet, even with darkvision, and it puts out torches and small fires. Walking there is at half speed and takes a DC 10 Balance check: failing means no move that round, and failing by 5 a fall.',
    persists: {}, does: [lasting(DURATION, { name: 'In sleet', features: [obscured(50, 50), feature('slippery-ground'), modifying(halfSpeed)] })] },
  { name: 'Storm of vengeance', tags: 'summoning', levels: { clr: 9, drd: 9 }, components: 'V S', time: 1, range: 'long', effect: 'A storm cloud of 360-ft. radius', area: radius(360), duration: 'concentration, up to 10 rounds (D)', save: 'See text', sr: 'yes', summary: 'Thunder, then acid, lightning, hail and blinding rain.',
    text: 'The storm works on each of the caster’s turns for as long as the caster concentrates.\n\n- Round 1: all beneath are deafened for 1d4 × 10 minutes, Fortitude negates.\n- Round 2: 1d6 acid damage.\n- Round 3: six bolts at six different targets, each for 10d6 electricity damage, Reflex half.\n- Round 4: 5d6 bludgeoning damage.\n- Rounds 5 to 10: rain hides all beyond 5 ft. (20% miss chance at 5 ft., 50% beyond), and speed is a quarter. Ranged attacks are impossible, and a spell needs a Concentration check of this spell’s DC + its own level.',
    leftToDm: ['From the fifth round, casting in the storm takes a Concentration check of this DC + the spell’s level.'], scripts: { 'storm-bolt': stormBolt, 'storm-thunder': (use, target) => resolveOn({ ...use, area: undefined, power: { ...use.power, instantaneous: true } }, target, { save: negates('fort'), outcomes: [condition('deafened', '100 * 1d4')] }) },
    does: [script('storm-thunder')], cases: [{ when: 'later', outcomes: [] }],
    persists: { repeats: 'all', cases: [{ when: 'rounds_left = 9', outcomes: [damage('1d6', 'acid')] }, { when: 'rounds_left = 8', outcomes: [script('storm-bolt')] }, { when: 'rounds_left = 7', outcomes: [damage('5d6', 'bludgeoning')] }, { when: 'in_a_downpour', outcomes: [] }, each(downpour)] } },
  { name: 'Black tentacles', tags: 'creation', levels: { wiz: 4 }, components: 'V S M', range: 'medium', area: radius(20, 'spread'), duration: '1 round/level (D)', summary: 'Tentacles grapple at caster level + 8, and crush for 1d6+4.',
    text: 'Tentacles rise from any surface, even water, and grapple everyone in the area or entering it, with no touch attack. They count as Large, with a grapple bonus of caster level + 8, and nothing damages them. On each of the caster’s turns they try again on whoever is free, and each check that they win against one who is held deals 1d6+4 bludgeoning damage. Those who are free move through at half speed.',
    does: [lasting(DURATION, { name: 'Among tentacles', tags: [HINDERED], features: [modifying(halfSpeed)] }), script('tentacles')], persists: { repeats: 'all', cases: [each(script('tentacles'))] }, scripts: { tentacles } },
  { name: 'Fire seeds', tags: 'creation fire', levels: { drd: 6, fire: 6, sun: 6 }, components: 'V S M', range: 'touch', target: 'Up to four acorns or eight holly berries', aim: 'ally', duration: { text: '10 min/level or until used', rounds: '100 * cl' }, save: 'None or Reflex half; see text',
    summary: 'Acorns for 1d6 a level in all, or eight bombs of 1d8 + 1 a level.',
    text: 'Cast it on whoever is to carry the seeds, who uses them from Actions.\n\nUp to four acorns share 1d6 fire damage a caster level (at most 20d6). Each is thrown up to 100 ft. as a ranged touch attack, and its target gets no save. It splashes those within 10 ft. for 1 point a die, Reflex half, and lights what can burn there.\n\nOr up to eight holly berries, too light to toss more than 5 ft., go off together at a word from within 200 ft. Each deals 1d8 fire damage + 1 a caster level within 5 ft., Reflex half, and lights what can burn.',
    features: fireSeeds, versions: [
      { name: 'Acorn grenades', outcomes: [lasting(DURATION, { name: 'Acorn grenades', points: 'min(cl, 20)', features: [feature('acorn-grenades', { dc: 'dc' })] })] },
      { name: 'Holly berry bombs', outcomes: [lasting(DURATION, { name: 'Holly berry bombs', features: [feature('berry-bombs', { dc: 'dc' })] })] }] },
  { name: 'Glitterdust', tags: 'creation', levels: { wiz: 2, brd: 2 }, components: 'V S M', range: 'medium', area: radius(10, 'spread'), duration: '1 round/level', save: 'Will negates (blinding only)', summary: 'Blinds, outlines the invisible, and gives −40 on Hide.',
    text: 'Gold dust that cannot be brushed off coats everything in the area. It outlines the invisible and gives −40 on Hide checks. Those who fail a Will save are also blinded while it lasts.', does: [glitter, condition('blinded', DURATION)], onSave: [glitter] },
  { name: 'Grease', tags: 'creation', levels: { wiz: 1, brd: 1 }, components: 'V S M', range: 'close', target: 'One object or a 10-ft. square', area: { shape: 'square', feet: 10 }, duration: '1 round/level (D)', save: 'See text', summary: 'Those on the slick fall, or an item slips from the hand.',
    text: 'Whoever is on the greased square falls unless it makes a Reflex save, as the spell is cast and on each of the caster’s turns. Walking there is at half speed and takes a DC 10 Balance check: failing means no move and a Reflex save against falling, and failing by 5 a fall.\n\nAn object may be greased instead. One that is in use gets its holder’s Reflex save, and is dropped on a failure; picking it up or using it takes a save each round. Greased armor or clothes give a +10 circumstance bonus on Escape Artist checks, and on grapple checks to resist or escape a grapple or a pin.',
    leftToDm: ['Using or picking up a greased item takes a Reflex save each round.', 'The +10 of greased armor counts only to resist or escape a grapple.'], rolls: false,
    versions: [
      { name: 'The ground', outcomes: [slick], cases: [{ when: 'not(later or prone)', save: negates('ref'), outcomes: [condition('prone'), slick], onSave: [slick] }], persists: { repeats: 'all', cases: [{ when: 'prone', outcomes: [] }, { ...each(condition('prone')), save: negates('ref') }] } },
      { name: 'An item that the target holds', save: negates('ref'), outcomes: [cue('it drops the item.'), lasting(DURATION, { name: 'Greased item' })] },
      { name: 'The target’s armor or clothes', aim: 'ally', outcomes: [lasting(DURATION, { name: 'Greased armor', features: [modifying([...bonus(10, 'circumstance', 'grapple'), ...only('escape artist', bonus(10, 'circumstance', 'skills'))])] })] }] },
  { name: 'Mage armor', tags: 'creation force', levels: { wiz: 1 }, components: 'V S F', range: 'touch', target: 'The creature touched', duration: '1 hour/level (D)', save: 'Will negates (harmless)', summary: '+4 armor bonus, good against the incorporeal.',
    text: 'Unseen force gives a +4 armor bonus to Armor Class, with no check penalty, spell failure or loss of speed. Incorporeal attacks do not pass through it.', does: [lasting(DURATION, forceArmor(4, 'armor'))] },
  { name: 'Sepia snake sigil', tags: 'creation force', levels: { wiz: 3, brd: 3 }, components: 'V S M', cost: { gp: 500, of: 'powdered amber' }, time: 100, range: 'touch', touch: false, target: 'The book or writing touched',
    duration: { text: 'Permanent or until discharged; until released or 1d4 days + one day/level; see text', dismissible: true }, save: 'Reflex negates', summary: 'A hidden sigil freezes a reader for days.',
    text: 'The sigil hides in a text of at least 25 words, and strikes the first who deliberately reads it. On a made save it is gone in a flash and a bang. Otherwise the reader is held in amber force until the caster frees it, or for 1d4 days + 1 a caster level. It is unaware, and does not age, breathe, hunger, sleep or regain spells. It can be hurt and killed, but if dying it neither worsens nor becomes stable.\n\nThe sigil cannot be seen, and *detect magic* shows only that the whole text is magical. *Dispel magic* removes it, and *erase* destroys the page. It combines with *secret page* and the like. Cast it with nobody selected to leave it waiting among the caster’s Actions.',
    leftToDm: ['A victim that is dying loses no hit points and does not become stable until it is freed.'],
    again: { label: 'The sigil is read', action: 'free', times: '1' }, does: [lasting('14400 * (1d4 + cl)', { name: 'Held in amber', conditions: ['helpless'] })] },
  { name: 'Wall of thorns', tags: 'creation', levels: { drd: 5, plant: 5 }, components: 'V S', range: 'medium', effect: 'Thorny brush, one 10-ft. cube a level, shapeable', area: { shape: 'cube', feet: 10, count: 'cl' }, duration: '10 min/level (D)', summary: 'Brush that deals 25 less Armor Class to whoever moves in it.',
    leftToDm: ['Chopping opens a foot of it in 10 minutes, and magical fire burns it away in as long.'],
    text: 'Each round of moving in the thorns deals slashing damage of 25 less the creature’s Armor Class, counted without Dexterity and dodge bonuses. Those caught as it appears take that once, and nothing more while they keep still. Forcing a way is a full-round Strength check, which gains 5 ft. for each 5 points over 20, up to the creature’s speed. Whoever passes freely through undergrowth is neither slowed nor hurt.\n\nIt may be made 5 ft. thick and twice as long. Blades cut a foot of safe path in 10 minutes. Magical fire burns it away in 10 minutes, and ordinary fire not at all. It is no plant to spells.',
    affects: 'not(has_woodland_stride or incorporeal)', persists: {}, does: [script('thorns'), lasting(DURATION, { name: 'Caught in thorns', features: [feature('in-thorns')] })], scripts: { thorns } },
  { name: 'Web', tags: 'creation', levels: { wiz: 2, adept: 2 }, components: 'V S M', range: 'medium', effect: 'Webs in a 20-ft.-radius spread', area: radius(20, 'spread'), duration: '10 min/level (D)', save: 'Reflex negates; see text', summary: 'Entangles all, and holds those who fail.',
    text: 'The webs need two solid anchors on opposite sides. Everyone in them is entangled. Those who fail the save as it is cast are also stuck, until they spend a round on a DC 20 Strength or DC 25 Escape Artist check. Moving takes a round and another such check, and gains 5 ft. for each full 5 points over 10. Attacking someone in the web does not entangle.\n\nFive feet of web give cover, and 20 ft. total cover. Any fire burns away a 5-ft. square a round, for 2d4 fire damage to whoever is in it, and a flaming sword cuts it freely. Under *permanency* it regrows in 10 minutes.',
    leftToDm: ['Moving in the web takes a check for the distance, and 5 ft. of it gives cover.'], persists: {}, onSave: [webbed], cases: [{ when: 'later', outcomes: [webbed] }],
    does: [lasting(DURATION, { name: 'Stuck in a web', conditions: ['entangled'], tags: [HINDERED], features: [rooted, burning], escape: { action: 'full-round', test: { kind: 'str', dc: 20, slip: 25 }, leaves: 'Web' } })] },
];
