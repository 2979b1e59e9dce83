// Powers that move through space and time.
import { stage } from '../../../../engine/points';
import type { FeatureDefinition } from '../../../../features/definition';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { movementGathered } from '../../../../rules/points/movement';
import { sentHome } from '../../../spells/abjuration/alignment-rules';
import { bonus, damage, DURATION, lasting, negates, radius } from '../../../spells/notation';
import { halfSpeed } from '../../../spells/standing/words';
import type { Bought, PowerDraft } from '../../draft';
import { every, forPoints, halved, higherDc, instant, oneCreature, personal, willNegates } from '../../notation';

const moving = { discipline: 'psychoportation' } as const;
const teleporting = { ...moving, tags: 'teleportation' } as const;
const bySize = (most: number) => ({
  augments: [every(2, 'a target one size larger', 4 - most)],
  augmented: ({ a }: Bought) => ({ affects: `size <= ${most + a}` }),
});

const floating: FeatureDefinition = {
  id: 'floating',
  name: 'Float',
  changes: () => [
    stage(movementGathered, 'grant', (gathered) => {
      const { otherSpeeds } = gathered.movement;
      gathered.movement = {
        ...gathered.movement,
        otherSpeeds: { ...otherSpeeds, swim: (otherSpeeds?.swim ?? 0) + 10 },
      };
    }),
  ],
};

// prettier-ignore
export const travel: PowerDraft[] = [
  { name: 'Astral caravan', ...moving, levels: { nomad: 3 }, display: '', time: HOUR, range: 'personal', target: 'You and willing creatures that you touch', duration: 'see text', summary: 'Leads a line of travelers through the Astral Plane.',
    text: 'You lead those who have *astral traveler*, hand in hand, through the Astral Plane to another that you know the way to. You seem to fly at 30 feet, and cannot run. It ends when you arrive or wish it to, if it is dispelled, or if the chain is broken for 2 rounds, and all are then stranded where they are.\n\nThe way: Each day, make a Knowledge (the planes) check, usually of DC 20; you can take 10. Six successes within 12 days bring you within d% × 10 miles of your goal. A place that you have only heard of is −10, and one that you have visited three times +5. A likeness of it gives +2, a thing from it +4, and a planar map +10. With no knowledge of it you need one of those.',
    leftToDm: ['Call for the Knowledge checks, and roll how far off the party arrives.'], augments: [forPoints(2, 'a film wraps all who keep together, with no need to hold hands: speed 40 feet, a 25% miss chance through it, and a check every 12 hours')] },
  { name: 'Astral traveler', ...moving, levels: { psion: 1, warrior: 1 }, display: '', time: HOUR, range: 'touch', target: 'The creature touched', duration: 'see text', save: 'Will negates (harmless)', sr: 'yes (harmless)', summary: 'Lets a creature join an astral caravan.',
    text: 'The subject can join an *astral caravan*, holding the hands of those before and behind; the caravan fails if the chain is broken for 2 rounds. It can take mental actions on the way, and the last in line has a hand free for a weapon. A silver cord, which very few weapons can harm, ties it to the Material Plane.' },
  { name: 'Baleful teleport', ...teleporting, levels: { nomad: 5 }, display: 'material visual', range: 'close', target: 'One corporeal creature', ...instant, save: 'Fortitude half', sr: 'yes', affects: 'not(incorporeal or dimensional_anchor)', summary: 'Scatters bits of a creature, for 9d6.',
    text: 'You send specks of the target far away, for 9d6 damage. A *dimensional anchor* keeps it safe.', augments: [every(1, '+1d6 damage, and +1 to the DC and against power resistance for every two dice')], augmented: ({ a }) => ({ does: [damage(`${9 + a}d6`)], dcBonus: halved(a), resistanceBonus: halved(a) }) },
  { name: 'Psionic banishment', spell: 'Banishment', ...moving, levels: { nomad: 6 }, display: 'auditory material', summary: 'Drives out 2 HD a level of extraplanar creatures.', text: 'It works as the spell does, but presenting what the target hates is no help.',
    rolls: negates('will'), spellResistance: true, does: [sentHome], augments: [every(2, '+1 to the DC and against power resistance')], augmented: ({ a }) => ({ dcBonus: a, resistanceBonus: a }) },
  { name: 'Burst', ...moving, levels: { nomad: 1, warrior: 1 }, display: 'auditory', time: 'swift', ...personal, duration: '1 round', summary: '+10 feet of speed for a round.', text: 'On your own turn, you gain a +10-foot enhancement bonus to land speed.', does: [lasting(DURATION, bonus(10, 'enhancement', 'speed'))] },
  { name: 'Call weaponry', ...teleporting, levels: { warrior: 1 }, display: 'material', time: 1, range: 0, effect: 'One weapon; see text', aim: 'nobody', duration: '1 min/level; see text (D)', summary: 'A weapon of any kind comes to your hand.',
    text: 'A weapon of the kind that you name, of ordinary materials, comes from somewhere else, with 3d6 plain missiles if it shoots. It glimmers, and counts as magic against damage reduction. It goes back if you let go of it for 2 rounds.',
    augments: [every(4, '+1 enhancement bonus')], augmented: ({ a }) => ({ leftToDm: [`Add the weapon to the gear${a ? `, as a +${a} one` : ', where it counts as magic'}, and take it away when this ends.`] }) },
  { name: 'Catfall', ...moving, levels: { psion: 1, warrior: 1 }, display: 'auditory', time: 'immediate', ...personal, duration: { text: 'Until landing or 1 round/level', rounds: 'cl' }, summary: 'You land on your feet, from a fall 10 feet shorter.',
    text: 'Even out of turn and as you fall, you make the fall count as 10 feet shorter, and land on your feet. It takes in what you carry, up to your maximum load.', augments: [every(1, 'another 10 feet shorter')], augmented: ({ a }) => ({ leftToDm: [`Count the fall as ${10 + 10 * a} feet shorter. It does not land prone.`] }) },
  { name: 'Deceleration', ...moving, levels: { psion: 1 }, display: 'auditory material', ...oneCreature, range: { text: 'Close (25 ft. + 5 ft./level)', as: '25 + 5 * cl' }, target: 'One Medium or smaller creature', duration: '1 min/level', save: 'Reflex negates', sr: 'yes', summary: 'Halves a creature’s speed.',
    text: 'Every speed of the subject’s is halved. A second use slows it no further.', does: [{ kind: 'remove', what: ['deceleration'] }, lasting(DURATION, { features: [modifying(halfSpeed)] })], ...bySize(0) },
  { name: 'Dimension slide', ...teleporting, levels: { warrior: 3 }, display: 'visual', range: 'close', target: 'You; see text', aim: 'self', ...instant, summary: 'You step to a spot in sight.',
    text: 'You appear at any spot in range that you can see, with up to a medium load, in which may be living things of up to 20 pounds. The move provokes no attack. It fails if the spot is solid or unseen.', augments: [forPoints(4, 'a move action')], augmented: ({ a }) => (a ? { action: 'move' } : {}) },
  { name: 'Dimension swap', ...teleporting, levels: { nomad: 2, warrior: 2 }, display: 'visual', range: 'close', target: 'You and an ally in range, or two allies; see text', targets: '2', ...instant, save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)', summary: 'Two allies change places.',
    text: 'You change places with an ally, or have two allies do so, with their things but no other creature. They can be up to Large. A psychic warrior must be one of the two.', ...bySize(1) },
  { name: 'Divert teleport', ...teleporting, levels: { psion: 7 }, display: 'visual', time: 'immediate', timeText: '1 immediate action; see text', range: 'medium', effect: 'Diverts the teleportation of anything no heavier than your maximum load', area: radius('50 + 10 * cl', 'around you'), aim: 'self', duration: '10 min/level (D)', save: 'Will negates (foils diversion)', sr: 'yes (foils diversion)', rolls: false, spellResistance: false, summary: 'You sense teleportation, and send it elsewhere.',
    text: 'You sense any teleportation into or out of the area, psionic or magical, and where it is going. As an immediate action you can send it instead to a place that you know very well or have studied, at any distance, as if you were teleporting there. You must overcome the traveler’s power resistance, and it has a Will save.', leftToDm: ['When it diverts a teleportation, roll the power resistance and the Will save.'] },
  { name: 'Dream travel', ...moving, levels: { nomad: 7 }, display: 'visual', range: 'touch', target: 'You and up to one creature touched a level', targets: 'cl + 1', aim: 'allies', duration: '1 hour/level (D)', ...willNegates, rolls: false, cases: [{ when: 'foe', save: negates('will'), outcomes: [lasting(DURATION, {})] }], does: [lasting(DURATION, {})], ...higherDc, summary: 'You travel five miles a minute through dreams.',
    text: 'You and a chain of creatures step bodily into the land of dreams, where each minute’s walk is five miles in the world, and you know where you will come out. Reaching another plane where creatures dream takes 1d4 perilous hours. Whoever is parted from you wanders, and cannot leave without this power. When it ends, such a one wakes up to d% × 10 miles from the start.' },
  { name: 'Float', ...moving, levels: { psion: 1, warrior: 1 }, display: 'auditory', ...personal, duration: '1 round/level (D)', summary: 'You swim at 10 feet, or 10 feet faster.', text: 'You hold yourself up in a liquid, and swim at 10 feet, or add 10 feet to a swim speed of your own.', does: [lasting(DURATION, { features: [{ id: floating.id }] })], features: [floating] },
];
