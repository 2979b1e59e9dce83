// Spells that stir plants, ropes, objects and vermin to life.
import type { Feature } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { MINUTE } from '../../../model/time';
import { sizes, type ConditionId, type Size } from '../../../model/vocabulary';
import { summonBy } from '../../../rules/resolution/powers/summoning';
import type { Use } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import {
  bonus,
  damage,
  DAYS,
  DURATION,
  feature,
  HOURS,
  lasting,
  line,
  MINUTES,
  negates,
  only,
  penalty,
  power,
  radius,
  ROUNDS,
  script,
  summon,
} from '../notation';
import { granting } from '../standing/lasting';
import { halfSpeed, HINDERED, rooted } from '../standing/words';
import { onObject } from './words';

const wading = (name: string, speed: string): Outcome =>
  lasting(DURATION, { name, tags: [HINDERED], features: [modifying(penalty(speed, 'speed'))] });

const entangling = (rounds: string) => {
  const held = lasting(rounds, {
    name: 'Entangled',
    conditions: ['entangled'],
    tags: [HINDERED],
    features: [rooted],
    escape: { action: 'full-round', test: { kind: 'str', dc: 20, slip: 20 } },
  });
  const slow = lasting(rounds, {
    name: 'Among grasping plants',
    tags: [HINDERED],
    features: [modifying(halfSpeed)],
  });
  const again = [
    { when: 'entangled', outcomes: [] },
    { when: '1', save: negates('ref'), outcomes: [held] },
  ];
  return { outcomes: [slow, held], onSave: [slow], persists: { rounds, repeats: 'all' as const, cases: again } };
};

const { outcomes: entangles, ...grasping } = entangling(MINUTES);

/** Each size up takes twice the share of the one before. */
const animated = (from: Size, share: number) =>
  sizes.slice(sizes.indexOf(from)).map((size, step) => {
    const levels = share * 2 ** step;
    const note = levels === 1 ? 'one a level' : `one for ${levels} levels`;
    return { creature: `${size} Animated Object`, count: `floor(cl / ${levels})`, note };
  });

const VERMIN_SIZES = [
  [20, 'Colossal'],
  [18, 'Gargantuan'],
  [14, 'Huge'],
  [10, 'Large'],
  [0, 'Medium'],
] as const;

function growVermin(use: Use): void {
  const [, size] = VERMIN_SIZES.find(([level]) => use.casterLevel >= level) ?? [];
  const kinds = Object.entries({ Centipede: '3', Spider: '2', Scorpion: '1' });
  summonBy(use, {
    kind: 'summon',
    options: kinds.map(([kind, count]) => ({ creature: `${size} Monstrous ${kind}`, count })),
    rounds: MINUTES,
  });
}

const spikes = (sides: number, ...more: Feature[]) =>
  ({
    components: 'V S DF',
    range: 'medium',
    area: { shape: 'square', feet: 20, count: 'cl' },
    duration: '1 hour/level (D)',
    save: 'Reflex partial',
    sr: 'yes',
    rolls: false,
    persists: {},
    summary: `1d${sides} for every 5 feet walked, and half speed on a failed save. Walk from its Actions.`,
    does: [lasting(DURATION, { features: [feature('among-spikes', { dc: 'dc' }, { amount: sides }), ...more] })],
  }) satisfies Partial<SpellDraft>;

const LAMES =
  'Whoever is hurt must make a Reflex save or move at half speed for 24 hours, until a *cure* spell, or until someone spends 10 minutes on a Heal check against the spell’s DC. Disable Device is no use against it';

const snared = (name: string, conditions: ConditionId[]) =>
  lasting(null, {
    name,
    conditions,
    tags: [HINDERED],
    features: [rooted],
    escape: { action: 'full-round', test: { kind: 'str', dc: 23, slip: 23 } },
  });

const plants = {
  range: 'close',
  target: 'Up to 2 HD of plant creatures a level, within 30 ft. of one another',
  targets: 'any',
  save: 'Will negates',
  affects: 'plant',
  hitDice: '2 * cl',
} as const;

const fields = { components: 'V S DF', range: { text: 'See text' }, target: 'See text', duration: 'instantaneous' };

const SHAPES =
  'a circle of 100-foot radius, a half circle of 150 or a quarter circle of 200, within 400 feet + 40 a level, sparing any part you like';

// prettier-ignore
export const growth: SpellDraft[] = [
  { name: 'Entangle', levels: { drd: 1, rgr: 1, plant: 1 }, components: 'V S DF', range: 'long', area: radius(40, 'spread'), duration: '1 min/level (D)', save: 'Reflex partial; see text',
    summary: 'Plants hold creatures fast until a DC 20 Strength or Escape Artist check; the rest move at half speed.',
    text: 'The plants in the area seize whoever is there or enters. One who fails the save is entangled and held fast, and can get loose and move half its speed with a full-round DC 20 Strength or Escape Artist check. One who saves still moves at half speed. Each round, on your turn, the plants try again for everyone who is free. Unusual plants may change the effect a little.',
    does: entangles, ...grasping },
  { name: 'Plant growth', tags: 'undispellable', levels: { drd: 3, rgr: 3, plant: 3 }, ...fields, targets: 'any', counters: ['Diminish plants'], summary: 'A thicket that slows creatures to 5 feet, or a richer harvest.',
    text: `Overgrowth makes a thicket of the brush and trees in ${SHAPES}. Speed there is 5 feet, or 10 for Large and larger creatures. Enrichment instead raises the yield of plants within half a mile by a third for a year. It counters *diminish plants*, and does nothing to plant creatures.`,
    instantaneous: false, versions: [{ name: 'Overgrowth', persists: {}, outcomes: [wading('In a thicket', 'min(0, if(size > 0, 10, 5) - speed)')] }, { name: 'Enrichment', outcomes: [] }] },
  { name: 'Diminish plants', levels: { drd: 3, rgr: 3 }, ...fields, aim: 'nobody', counters: ['Plant growth'], summary: 'Prunes undergrowth to a third, or stunts a harvest.',
    text: `Pruning cuts ordinary vegetation to a tidy third of its size in ${SHAPES}. Stunting instead lowers the yield of plants within half a mile by a third for a year. It counters *plant growth*, and does nothing to plant creatures.` },
  { name: 'Spike growth', levels: { drd: 3, rgr: 2 }, ...spikes(4),
    text: `Ground cover or roots turn hard and sharp, and look no different. It works outdoors, except on water, ice, deep snow, sand or bare stone. Anyone on foot takes 1d4 piercing damage for every 5 feet moved. ${LAMES}, and only a rogue can find it, with Search DC 28 (27 if a ranger cast it).` },
  { name: 'Spike stones', tags: 'earth', levels: { drd: 4, earth: 4 }, ...spikes(8, modifying(halfSpeed)),
    text: `Rock or a stone floor rises in points that are hard to see. Anyone on foot moves at half speed and takes 1d8 piercing damage for every 5 feet. ${LAMES}, and only a rogue can find it, with Search DC 29.` },
  { name: 'Snare', levels: { drd: 3, rgr: 2 }, components: 'V S DF', time: 3, range: 'touch', touch: false, target: 'A loop of vine, rope or thong with no magic, 2 ft. across + 2 ft. a level', duration: { text: 'Until triggered or broken' },
    summary: 'A hidden loop catches whoever steps in it, until a DC 23 Strength or Escape Artist check.',
    text: 'A loop of cord lies hidden (Search DC 23, for those with trapfinding) and closes on whoever steps inside. Tied to a springy tree, it deals 1d6 damage and hoists the victim into the air. Otherwise it entangles. Getting out takes a full round and a DC 23 Escape Artist or Strength check, and ends the spell. The snare has AC 7 and 5 hit points. Tick a creature as inside when it steps in the loop.',
    leftToDm: ['End the snare once its victim has got out or cut it.'],
    versions: [{ name: 'On the ground', persists: {}, outcomes: [snared('Snared', ['entangled'])] }, { name: 'Tied to a tree', persists: {}, outcomes: [damage('1d6'), snared('Hanging from a snare', [])] }] },
  { name: 'Command plants', levels: { drd: 4, rgr: 3, plant: 4 }, components: 'V', ...plants, duration: '1 day/level', sr: 'yes', summary: 'Plant creatures understand the caster, are friendly and will not attack.',
    text: 'Plant creatures of up to twice your level in Hit Dice understand you, are friendly and will not attack you. To get one to act out of character, win an opposed Charisma check, with one try only. It refuses anything suicidal or plainly harmful, though it may be talked into a great risk.',
    does: [lasting(DURATION, { name: 'Commanded', features: [feature('charmed')] })] },
  { name: 'Control plants', levels: { drd: 8, plant: 8 }, components: 'V S DF', ...plants, duration: '1 min/level', summary: 'Plant creatures obey the caster’s spoken orders.',
    text: 'Plant creatures of up to twice your level in Hit Dice obey your voice, in any language, short of destroying themselves. Even if you cannot speak they do not attack you. Afterwards they behave as before.', does: [lasting(DURATION, { name: 'Controlled' })] },
  { name: 'Animate objects', levels: { brd: 6, clr: 6, chaos: 6 }, components: 'V S', range: 'medium', target: 'One Small object a level; see text', aim: 'nobody', duration: '1 round/level', summary: 'Loose objects come alive and fight.',
    text: 'Objects that have no magic, and that nobody wears or carries, become animated objects and at once attack whatever you name. You animate one Small or smaller object a level; a Medium one counts as two, and each size up doubles that again. A new target takes a move action. *Permanency* can fix the spell.',
    leftToDm: ['For objects of mixed sizes, add the others by hand.'],
    does: [summon(animated('Small', 1), DURATION)] },
  { name: 'Animate plants', levels: { drd: 7, plant: 7 }, components: 'V', range: 'close', target: 'One Large plant for three levels, or all plants in range; see text', targets: 'any', duration: { text: '1 round/level or 1 hour/level; see text' },
    summary: 'Plants fight as animated objects, or entangle for hours.',
    text: 'For a round a level, living plants that are not creatures fight as animated objects, attacking whatever you name; a new target takes a move action. You animate one Large or smaller plant for every three levels. A Huge one counts as two, a Gargantuan as four and a Colossal as eight, and those under Large have no hardness.\n\nInstead, all plants in range can act as an *entangle* spell for an hour a level.',
    leftToDm: ['For plants of mixed sizes, add the others by hand.'],
    versions: [{ name: 'Plants that fight', outcomes: [summon(animated('Large', 3), ROUNDS)] }, { name: 'Entangle', save: negates('ref'), ...entangling(HOURS) }] },
  { name: 'Changestaff', levels: { drd: 7 }, components: 'V S F', time: 1, range: 'touch', target: 'Your staff, touched', aim: 'nobody', duration: '1 hour/level (D)', summary: 'A prepared staff becomes a treant that obeys.',
    text: 'You plant a quarterstaff of ash, oak or yew, which took twenty-eight quiet days to prepare, and it becomes a Huge, 24-foot creature that fights as a treant, guards you and obeys your words. It cannot talk with treants or animate trees. At 0 hit points it crumbles and the staff is lost. Otherwise you get the staff back, and the creature is whole at the next casting.',
    does: [summon([{ creature: 'Treant', without: ['animate-trees'] }], DURATION)] },
  { name: 'Liveoak', levels: { drd: 6 }, components: 'V S', time: 10 * MINUTE, range: 'touch', target: 'The tree touched', aim: 'nobody', duration: '1 day/level (D)', summary: 'An oak becomes a treant when its trigger is met.',
    text: 'A healthy, Huge oak stands guard, and comes alive as a treant on a trigger of up to one word a level. It must be within 10 feet of your home, in a place sacred to you, or within 300 feet of what it guards, and you can have only one. Dispelled, it roots where it stands; released, it tries to walk home first.',
    onUser: [lasting(DURATION, { features: [granting(power('Wake the oak', 'The oak joins the fight as a treant.', { action: 'free', targets: '0' }, summon([{ creature: 'Treant' }], DAYS)))] })] },
  { name: 'Giant vermin', levels: { clr: 4, drd: 4 }, components: 'V S DF', range: 'close', target: 'Up to three vermin, within 30 ft. of one another', aim: 'nobody', duration: '1 min/level', sr: 'yes', timer: false,
    summary: 'Three centipedes, two spiders or a scorpion grow monstrous.',
    text: 'Three ordinary centipedes, two spiders or one scorpion become monstrous: Medium, or Large from 10th level, Huge from 14th, Gargantuan from 18th and Colossal from 20th. They never harm you and follow simple orders such as “attack” or “stop”, but nothing conditional. Without orders they attack whatever is near.',
    onUser: [script('grow-vermin')], scripts: { 'grow-vermin': growVermin } },
  { name: 'Animate rope', levels: { brd: 1, wiz: 1 }, components: 'V S', range: 'medium', target: 'One rope or the like, of up to 50 ft. + 5 ft. a level; see text', duration: '1 round/level', summary: 'A rope coils, loops and knots itself, and can entangle a foe.',
    text: 'A loose rope obeys one order a round, as a move action: to coil, loop, tie or knot itself, or to undo that. The length is for a 1-inch rope; halve it for each inch more, and add half for each halving. You gain +2 on Use Rope with it, and its knots are not magical.\n\nIt wraps only what is within a foot, so you throw it as a ranged touch attack (increment 10 feet). It can serve as a trip line, or entangle one foe who fails a Reflex save. The victim needs a DC 15 Concentration check to cast, and gets out with Escape Artist DC 20 or Strength DC 23. The rope has AC 10 and 2 hit points.',
    touch: 'ranged', rolls: negates('ref'), again: { label: 'Throw the animated rope', action: 'standard', rounds: 'cl' }, onUser: [lasting(DURATION, only('use rope', bonus(2, 'untyped', 'skills')))],
    does: [lasting(DURATION, { name: 'Tied up', conditions: ['entangled'], tags: [HINDERED, 'goo'], escape: { action: 'full-round', test: { kind: 'str', dc: 23, slip: 20 } } })] },
  { name: 'Repel wood', levels: { drd: 6, plant: 6 }, components: 'V S', range: 60, area: line(60), duration: '1 min/level (D)', summary: 'Wood is driven 40 feet a round down a line, dragging whoever holds it.',
    text: 'Along a fixed line, which stays when you leave, wooden things are driven away at 40 feet a round to the end of the range. Anything firmly fixed holds if it is over 3 inches thick and otherwise splinters, as does a spear set against the push. Shields, hafts and arrows, even magical ones, drag their bearers along unless they let go; loosing a shield is a move action. An *antimagic field* blocks it.',
    leftToDm: ['Whoever keeps hold of a wooden weapon or shield in the line is dragged 40 feet a round.'] },
  { name: 'Wood shape', levels: { drd: 2 }, components: 'V S DF', range: 'touch', target: 'One piece of wood touched, of up to 10 cu. ft. + 1 cu. ft. a level', aim: 'nobody', duration: 'instantaneous', ...onObject, summary: 'Molds a piece of wood.',
    text: 'One piece of wood takes any rough shape that you like, such as a box or a door, but no fine detail. Anything with moving parts fails to work 30% of the time.', onUser: [script('mold')] },
];
