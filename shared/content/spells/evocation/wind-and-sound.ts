import type { Outcome } from '../../../model/power';
import type { SpellDraft } from '../draft';
import {
  condition,
  cone,
  cue,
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
import { byAnswer } from '../standing/answers';
import { blownBack, fissure } from '../standing/blasts';
import { contingency, setContingency } from '../standing/contingency';
import { rooted } from '../standing/words';

const buffeted = lasting(DURATION, [
  ...only('ranged', penalty(-4, 'attack')),
  ...only('listen', penalty(-4, 'skills')),
]);
const gust = (when: string, ...outcomes: Outcome[]) => ({
  when,
  save: negates('fort'),
  outcomes: [...outcomes, buffeted],
  onSave: [buffeted],
});

const shaking = lasting(DURATION, { name: 'On quaking ground', features: [rooted, feature('cannot-attack')] });
const rubble = lasting(null, {
  name: 'Pinned beneath rubble',
  conditions: ['pinned'],
  summary:
    '1d6 nonlethal damage a minute. Once unconscious, a DC 15 Constitution check each minute against 1d6 lethal damage.',
});
const collapse = [damage('8d6', 'bludgeoning'), shaking];
const whirled = damage('3d6');
const carried = lasting(DURATION, { name: 'Carried by a whirlwind', features: [rooted] });

const shout = (plain: Outcome[], saved: Outcome[], most: number): Partial<SpellDraft> => {
  const crystal = damage(`min(cl, ${most})d6`, 'sonic');
  return {
    does: plain,
    onSave: saved,
    versions: [
      { name: 'At ordinary creatures', outcomes: plain },
      {
        name: 'At crystalline creatures',
        outcomes: [crystal, ...plain.slice(1)],
        onSave: [crystal, ...saved.slice(1)],
      },
    ],
  };
};
const [roar, greatRoar, din] = [damage('5d6', 'sonic'), damage('10d6', 'sonic'), damage('1d8', 'sonic')];

// prettier-ignore
export const windAndSound: SpellDraft[] = [
  { name: 'Contingency', levels: { wiz: 6 }, components: 'V S M F', cost: { focus: 1500, of: 'an ivory statuette of the caster' }, time: 100, timeText: 'At least 10 minutes; see text', range: 'personal', target: 'You', duration: '1 day/level (D) or until discharged', timer: false,
    summary: 'Holds another spell until a condition is met.',
    text: 'The caster casts a second spell along with this one, and names a clear condition. The moment that it is met, the second spell takes effect on the caster, wanted or not. That spell must affect the caster’s own person, and its level is at most a third of the caster level, and at most 6th. A tangled condition may fail.\n\nThe two take 10 minutes together, or the second spell’s time if that is longer. A new contingency ends the old one. The caster must carry the statuette.',
    does: [script('contingency')], scripts: { contingency: setContingency }, features: [contingency] },
  { name: 'Earthquake', tags: 'earth', levels: { clr: 8, drd: 8, destruction: 8, earth: 7 }, components: 'V S DF', range: 'long', area: radius(80, 'spread, shapeable'), duration: '1 round', save: 'See text', summary: 'A round of tremors that fell, bury or swallow.',
    text: 'For a round, those on the ground can neither move nor attack, and casting takes a Concentration check of DC 20 + spell level. The rest depends on the place.\n\n- Open ground: a DC 15 Reflex save or fall. Each creature has a 25% chance of a fissure beneath it, avoided by a DC 20 Reflex save. The fissures close at the end, killing those inside.\n- A cave roof, a cliff (which slides as far as it falls) or a falling building: 8d6 bludgeoning damage, DC 15 Reflex half, and pinned under rubble. A structure takes 100 damage, with no hardness or halving, which fells wood and plain masonry but not stone.\n- River, lake or marsh: the water drains, and a DC 15 Reflex save avoids sinking in the mud. The water returns at the end, and may drown those caught.\n\nThe pinned take 1d6 nonlethal damage a minute. Once unconscious, they take 1d6 lethal damage each minute unless they make a DC 15 Constitution check.',
    leftToDm: ['Casting on the shaking ground takes a Concentration check of DC 20 + spell level.', 'Deaths in a closing fissure, drowning, harm to structures and the minutes under rubble are yours to apply.'], scripts: { fissure },
    versions: [
      { name: 'Open ground', save: { kind: 'ref', dc: 15 }, outcomes: [condition('prone'), shaking, script('fissure')], onSave: [shaking, script('fissure')] },
      { name: 'Cave, cliff or building', save: { ...half('ref'), dc: 15 }, outcomes: [...collapse, rubble], onSave: [...collapse, rubble] },
      { name: 'River, lake or marsh', save: { kind: 'ref', dc: 15 }, outcomes: [shaking, lasting(null, { name: 'Sunk in the mud', features: [rooted] })], onSave: [shaking] }] },
  { name: 'Gust of wind', tags: 'air objects', levels: { wiz: 2, drd: 2 }, components: 'V S', range: 60, effect: 'A line of severe wind', area: line(60), duration: '1 round', save: 'Fortitude negates', sr: 'yes', summary: 'Bowls over the small, and stops the Medium.',
    onUser: [script('sweep-areas', { choice: 'cloud' })],
    leftToDm: ['It puts out open flames, and lanterns half of the time.'],
    text: 'A 50-mph wind blows from the caster. Those who fail the save fare by size, and are never carried beyond the range:\n\n- Tiny or smaller: knocked down and rolled 1d4 × 10 ft., with 1d4 nonlethal damage for each 10 ft. In flight, blown 2d6 × 10 ft., with 2d6 nonlethal damage.\n- Small: knocked prone, or in flight blown 1d6 × 10 ft.\n- Medium: unable to advance, or in flight blown 1d6 × 5 ft.\n- Large or bigger: unmoved.\n\nEveryone in it takes −4 on ranged attacks and Listen checks. It puts out open flames, and sheltered ones half of the time, drives gases to the end of its range, and does whatever else a gale would. *Permanency* can fix it.',
    does: [buffeted], cases: [{ when: 'size > 0', outcomes: [buffeted] }, gust('flier', script('gust-on-a-flier')), gust('1', script('blown-back'))],
    scripts: { 'blown-back': blownBack, 'gust-on-a-flier': byAnswer('is it in the air?', { Flying: { outcomes: [script('blown-back', { choice: 'flying' })] }, 'On the ground': { outcomes: [script('blown-back')] } }) } },
  { name: 'Helping hand', levels: { clr: 3 }, components: 'V S DF', range: { text: '5 miles' }, effect: 'A ghostly hand', duration: '1 hour/level', aim: 'nobody', summary: 'A hand finds someone and leads them to the caster.',
    text: 'The caster describes a creature by its looks alone, and a hand seeks the nearest match within 5 miles. That takes a round within 100 ft., a minute within 1,000 ft., 10 minutes for a mile, and an hour for each mile after the first. With no match it is back in 4 hours, shows an empty palm and vanishes.\n\nOnly the caster and the one sought can see it. It beckons, and if followed floats 10 ft. ahead by the most direct way, at up to 240 ft. a round, until they arrive or the spell ends. Nobody has to follow, and it seeks no second creature. It has no substance and can do nothing else; it slips through cracks, but not through solids.' },
  { name: 'Sending', levels: { clr: 4, wiz: 5 }, components: 'V S M/DF', time: 100, range: { text: 'See text' }, target: 'One creature', duration: '1 round; see text', aim: 'nobody', timer: false, summary: 'A message of 25 words to anyone, anywhere.',
    text: 'A creature that the caster knows well, at any distance, gets a message of up to 25 words and may answer at once with as many. It recognizes a sender whom it knows. Even Intelligence 1 understands, but nobody is bound to act. To another plane the message is lost 5% of the time, or more if that plane interferes.',
    versions: [{ name: 'On this plane', outcomes: [] }, { name: 'To another plane', outcomes: [], onUser: [script('sending')] }],
    scripts: { sending(use) { const roll = use.roll('5% chance of loss', '1d100'); use.table.log?.('cue', roll.total <= 5 ? 'The message is lost: ' : 'The message arrives: ', roll, '.'); } } },
  { name: 'Shatter', tags: 'sonic objects', levels: { wiz: 2, clr: 2, brd: 2, chaos: 2, destruction: 2, blackguard: 2 }, components: 'V S M/DF', range: 'close', target: 'A 5-ft.-radius spread; or one solid object or one crystalline creature', duration: 'instantaneous',
    save: 'Will negates (object); Will negates (object) or Fortitude half; see text', sr: 'yes (object)', rolls: false, summary: 'Breaks objects, or hurts a crystalline creature.',
    text: 'The spell does one of three things. It smashes every nonmagical thing of crystal, glass or pottery, of up to 1 lb. a caster level, within 5 ft. of a point. Or it breaks one solid nonmagical object of any material, of up to 10 lb. a level. Whoever holds an object saves for it with Will. Or it deals a crystalline creature 1d6 sonic damage a level (at most 10d6), Fortitude half.',
    leftToDm: ['Take what is shattered off its owner’s sheet.'],
    versions: [{ name: 'A crystalline creature', save: half('fort'), outcomes: [damage('min(cl, 10)d6', 'sonic')] }, { name: 'An object that the target holds', save: negates('will'), outcomes: [cue('the object breaks, if it has no magic.')] },
      { name: 'Brittle things in an area', area: radius(5, 'spread'), save: negates('will'), outcomes: [cue('its nonmagical glass, crystal and pottery break.')] }] },
  { name: 'Shout', tags: 'sonic objects', levels: { wiz: 4, brd: 4 }, components: 'V', range: 30, area: cone(30), duration: 'instantaneous', save: 'Fortitude partial or Reflex negates (object); see text', sr: 'yes (object)', rolls: half('fort'), summary: '5d6 sonic, and deaf for 2d6 rounds.',
    text: 'Creatures in the cone take 5d6 sonic damage and are deafened for 2d6 rounds. A Fortitude save halves the damage and keeps their hearing. Crystalline creatures and exposed brittle objects take 1d6 a caster level (at most 15d6) instead; whoever holds such an object saves it with a Reflex save. The shout does not carry into *silence*.',
    leftToDm: ['Exposed brittle objects take 1d6 a level, unless their holder makes a Reflex save.'], ...shout([roar, condition('deafened', '2d6')], [roar], 15) },
  { name: 'Greater shout', like: 'Shout', levels: { wiz: 8, brd: 6 }, components: 'V S F', range: 60, area: cone(60), summary: '10d6 sonic, stunned for a round and deaf for 4d6.',
    text: 'As *shout*, but for 10d6 damage (up to 20d6 against crystal), a round’s stunning and 4d6 rounds of deafness. A Fortitude save avoids the stunning, and halves both the damage and the deafness.',
    ...shout([greatRoar, condition('stunned', '1'), condition('deafened', '4d6')], [greatRoar, condition('deafened', '4d6 / 2')], 20) },
  { name: 'Sound burst', tags: 'sonic', levels: { clr: 2, brd: 2 }, components: 'V S F/DF', range: 'close', area: radius(10, 'spread'), duration: 'instantaneous', save: 'Fortitude partial', sr: 'yes', summary: '1d8 sonic, and stunned for a round on a failed save.',
    text: 'Everyone in the area takes 1d8 sonic damage. Those who can hear are also stunned for a round, unless they make a Fortitude save.',
    does: [din, condition('stunned', '1')], onSave: [din], cases: [{ when: 'deafened or not(living)', outcomes: [din] }] },
  { name: 'Sympathetic vibration', tags: 'sonic', levels: { brd: 6 }, components: 'V S F', time: 100, range: 'touch', target: 'One freestanding structure', duration: { text: 'Up to 1 round/level', rounds: 'cl' }, save: 'None; see text', sr: 'yes', aim: 'nobody', summary: '2d10 a round to a building.',
    text: 'A freestanding structure takes 2d10 damage each round, with no hardness and no save. The caster may set a shorter duration. Anything built into the surrounding rock is unharmed, as are all creatures, constructs included.',
    leftToDm: ['Take the rolled damage off the structure.'], onUser: [lasting(DURATION, { eachTurn: { outcomes: [script('vibration')] } })],
    scripts: { vibration: (use) => use.table.log?.('cue', 'The structure takes ', use.roll('damage', '2d10'), ' damage.') } },
  { name: 'Whirlwind', tags: 'air', levels: { drd: 8, air: 8 }, components: 'V S DF', range: 'long', effect: 'A cyclone 30 ft. tall, 10 ft. wide at its foot and 30 ft. at its top', area: { shape: 'other', note: 'a cyclone' }, duration: '1 round/level (D)', save: 'Reflex negates; see text', sr: 'yes',
    summary: 'A cyclone deals 3d6 and carries off the Medium and smaller.',
    text: 'The cyclone moves 60 ft. on the caster’s turn, over land or water or through the air. Steering it, or giving it a new simple course, is a standard action. Beyond the range it wanders out of control for 1d3 rounds and dies away.\n\nA Large or smaller creature that it touches takes 3d6 damage, Reflex negates. A Medium or smaller one that fails must save again or be lifted, and then takes 1d8 damage on each of the caster’s turns, with no save, until the caster sets it down. Tick those whom it touches, and untick those whom it drops.',
    leftToDm: ['Out of range, it wanders for 1d3 rounds and ends.'], affects: 'size <= 1', does: [whirled], cases: [{ when: 'size <= 0', save: negates('ref'), outcomes: [whirled, { kind: 'save', save: negates('ref'), outcomes: [carried] } as Outcome] }],
    persists: { repeats: 'all', cases: [{ when: 'carried_by_a_whirlwind', outcomes: [damage('1d8')] }, { when: '1', outcomes: [] }] } },
  { name: 'Wind wall', tags: 'air', levels: { wiz: 3, clr: 3, drd: 3, rgr: 2, air: 2 }, components: 'V S M/DF', range: 'medium', effect: 'A wall 10 ft. long and 5 ft. high a level, shapeable', area: { shape: 'wall', feet: '10 * cl' }, duration: '1 round/level', save: 'None; see text', sr: 'yes', aim: 'allies',
    summary: 'Turns aside arrows, gases and small fliers.',
    text: 'An invisible updraft, 2 ft. thick, follows any line or ring on the ground. Arrows and bolts that cross it miss. Other ordinary missiles have a 30% miss chance, and boulders and siege shot ignore it. Gases, most gaseous breath, gaseous creatures and fliers of Small size or less cannot cross; the incorporeal can. It snatches papers and the like from a hand, unless a Reflex save is made. Tick those who are on its sheltered side.',
    leftToDm: ['Keeping hold of papers and the like in the wall takes a Reflex save.'], persists: {}, does: [lasting(DURATION, { name: 'Behind a wind wall', features: [feature('behind-wind')] })] },
];
