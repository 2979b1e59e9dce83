import type { Feature, Params } from '../../../model/feature';
import type { Outcome } from '../../../model/power';
import { HOUR, MINUTE } from '../../../model/time';
import { endEffect } from '../../../rules/creature/effects';
import type { SpellDraft } from '../draft';
import { condition, cone, cue, damage, DURATION, feature, lasting, negates, radius, script } from '../notation';
import { savesAgainst } from '../standing/memory';
import { onceForAll } from '../standing/other-spells';
import { spellAction } from '../standing/spell-actions';
import { shadowCreature, shadowScripts } from './shadow-rules';

const PATTERN = 'pattern mind-affecting';
const SIGHTED = 'not(sightless)';
const BARD = 'Only a bard needs a voice for it, so a silenced wizard or sorcerer may go ahead.';
const pattern = {
  tags: PATTERN,
  components: 'V S M',
  duration: 'concentration + 2 rounds',
  sr: 'yes',
  affects: SIGHTED,
} as const;

const daze = (choice: string, amount: number) => [script('daze-stage', { choice, amount })];
const fascinated = (...more: Feature[]) => [
  lasting(DURATION, { conditions: ['fascinated'], features: [feature('broken-by-threat'), ...more] }),
];
const deadlyFear = (...onSave: Exclude<Outcome, { kind: 'save' }>[]): Outcome[] => [
  {
    kind: 'save',
    save: negates('fort'),
    outcomes: [{ kind: 'death', outright: true }],
    onSave: [damage('3d6'), ...onSave],
  },
];

const SEE_TEXT = {
  range: { text: 'See text' },
  effect: 'See text',
  duration: 'see text',
  targets: 'any',
  rolls: false,
  spellResistance: false,
} as const;

function shadowOf(choice: string, highest: number, amount: number, more: Params = {}) {
  const { onUser, outcomes } = onceForAll('cast-shadow', { choice, highest, amount, ...more });
  return { onUser, does: outcomes };
}

// prettier-ignore
export const phantasms: SpellDraft[] = [
  { name: 'Color spray', ...pattern, levels: { wiz: 1 }, range: 15, area: cone(15), duration: 'instantaneous; see text', save: 'Will negates', summary: 'Stuns; blinds those of up to 4 HD, and knocks out those of up to 2.',
    text: 'Clashing colors strike each creature that can see, by its Hit Dice:\n\n- Up to 2: unconscious if it is living, blinded and stunned for 2d4 rounds; and then as the next.\n- 3 or 4: blinded and stunned for 1d4 rounds; and then as the next.\n- 5 or more: stunned for 1 round.',
    cases: [{ when: 'hd <= 2', save: negates('will'), outcomes: daze('spray', 0) }, { when: 'hd <= 4', save: negates('will'), outcomes: daze('spray', 1) }], does: [condition('stunned', '1')] },
  { name: 'Hypnotic pattern', ...pattern, levels: { brd: 2, wiz: 2 }, range: 'medium', area: radius(10, 'spread'), save: 'Will negates', summary: 'Fascinates 2d4 + 1 a level (at most +10) HD of creatures.',
    text: `Weaving lights fascinate 2d4 Hit Dice of creatures, + 1 a level up to +10. The weakest go first, then the nearest to the center, and Hit Dice too few for the next are lost. The sightless are immune. ${BARD}`, leftToDm: [BARD], hitDice: '2d4 + min(cl, 10)', does: fascinated() },
  { name: 'Rainbow pattern', ...pattern, levels: { brd: 4, wiz: 4 }, components: 'V S M F', range: 'medium', area: radius(20, 'spread'), duration: 'concentration + 1 round/level (D)', save: 'Will negates', summary: 'Fascinates 24 HD of creatures, and leads them about.',
    text: `Up to 24 Hit Dice of creatures are fascinated, the weakest first and then the nearest to the center. As a free action you move the lights 30 feet a round, and they follow, or try to. One that is led into danger gets a new save, and one that can no longer see the lights is free. The sightless are immune. ${BARD}`,
    leftToDm: [BARD, 'Move the fascinated after the lights, and free any that loses sight of them.'], hitDice: 24, does: fascinated(feature('lured', { dc: 'dc' })),
    features: [{ id: 'lured', name: 'Following a pattern', changes: ({ dc }) => [spellAction('lured', { label: 'Save on being led into danger' }, ({ table }, creature, effect) => void (savesAgainst(table, creature, effect, dc) && endEffect(table, creature, effect.id)))] }] },
  { name: 'Scintillating pattern', ...pattern, levels: { wiz: 8 }, range: 'close', area: radius(20, 'spread'), timer: false, summary: 'Confuses, stuns or knocks out 1 HD a level, at most 20, with no save.',
    text: 'It takes one Hit Die of creatures a level, at most 20: the weakest first, then the nearest to the center, with any too few for the next lost. The sightless are immune.\n\n- Up to 6 HD: unconscious for 1d4 rounds, or stunned if it is not living; and then as the next.\n- 7 to 12: stunned for 1d4 rounds; and then as the next.\n- 13 or more: confused for 1d4 rounds.',
    hitDice: 'min(cl, 20)', cases: [{ when: 'hd <= 6', outcomes: daze('pattern', 0) }, { when: 'hd <= 12', outcomes: daze('pattern', 1) }], does: daze('pattern', 2) },
  { name: 'Phantasmal killer', tags: 'phantasm fear mind-affecting', levels: { wiz: 4 }, components: 'V S', range: 'medium', target: 'One living creature', duration: 'instantaneous', save: 'Will disbelief (if interacted with), then Fortitude partial; see text', sr: 'yes', affects: 'living', summary: 'Kills by fright unless Will disbelieves; 3d6 damage on a Fortitude save.',
    text: 'The subject alone sees the thing that it most dreads. A Will save shows it to be unreal. Otherwise the subject dies of fright, or takes 3d6 damage if it makes a Fortitude save. One who disbelieves and wears a helm of telepathy can turn the phantasm on you, and you save in the same way.',
    leftToDm: ['A target that disbelieves and wears a helm of telepathy can turn it on the caster.'], does: deadlyFear() },
  { name: 'Weird', like: 'Phantasmal killer', levels: { wiz: 9 }, target: 'Any number of creatures, within 30 ft. of one another', targets: 'any', summary: 'Phantasmal killer on a group; survivors are stunned and weakened too.',
    text: 'As *phantasmal killer*, on a group. One that makes the Fortitude save takes the 3d6 damage, is stunned for 1 round and takes 1d4 Strength damage.', does: deadlyFear(condition('stunned', '1'), { kind: 'ability', ability: 'str', amount: '1d4' }) },
  { name: 'Dream', tags: 'phantasm mind-affecting', levels: { brd: 5, wiz: 5 }, components: 'V S', time: MINUTE, range: { text: 'Unlimited' }, target: 'One living creature touched', aim: 'ally', duration: 'see text', sr: 'yes', summary: 'Sends a message to a sleeper anywhere.',
    leftToDm: ['The messenger fails every saving throw while in the trance.'],
    text: 'You, or a messenger whom you touch, enter a trance and appear in the dream of someone whom you name beyond doubt. The message may be of any length and is remembered perfectly, but nothing comes back. If the recipient is awake, the messenger may give up or wait in the trance, where it notices nothing, is defenseless and fails every save; disturbing it ends the spell. Elves and others who do not sleep or dream cannot be reached, though half-elves can.' },
  { name: 'Nightmare', tags: 'phantasm mind-affecting evil', levels: { brd: 5, wiz: 5 }, components: 'V S', time: 10 * MINUTE, range: { text: 'Unlimited' }, target: 'One living creature', duration: 'instantaneous', save: 'Will negates; see text', rolls: false, sr: 'yes', affects: 'living', summary: 'A sleeper anywhere takes 1d10 damage and wakes fatigued.',
    text: 'A sleeper whom you name gets no rest, takes 1d10 damage, and for 24 hours is fatigued and cannot regain arcane spells. Elves and others who do not sleep or dream are immune, though half-elves are not.\n\nThe save: +10 if you know nothing of it, when you need some connection; +5 if you have only heard of it; +0 if you have met; −5 if you know it well. A likeness gives −2, a possession or garment −4, and a piece of its body −10.\n\nIf it is awake you may give up, or wait in a trance, where you notice nothing, are defenseless, fail every save and need Concentration if disturbed. *Dispel evil* on the subject during the casting ends the spell, and stuns you for 10 minutes for each of its caster’s levels.',
    leftToDm: ['The victim gains nothing from that night’s sleep, and regains no arcane spells for 24 hours.', 'Rule on the caster’s trance, and on dispel evil during the casting.'], does: [script('nightmare')] },
  { name: 'Shadow conjuration', tags: 'shadow', levels: { brd: 4, wiz: 4 }, components: 'V S', ...SEE_TEXT, save: 'Will disbelief (if interacted with); varies; see text', sr: 'yes; see text', summary: 'Copies a summoning or creation of up to 3rd level, 20% real.', scripts: shadowScripts, features: [shadowCreature],
    text: 'It copies a sorcerer or wizard conjuration of the summoning or creation kind, of up to 3rd level. Whoever meets it gets a Will save to disbelieve, and then any save that the real spell allows, all at this spell’s DC. Spell resistance always applies. Believers are affected in full. A disbeliever takes a fifth of the damage, and anything else works on it 20% of the time. Objects always disbelieve.\n\nA shadow creature has a fifth of its hit points and of its bonuses to AC. Against a disbeliever it deals a fifth of its damage, and each other ability works 20% of the time.',
    leftToDm: ['Against a disbeliever, scale any damage that an effect deals in later rounds, and roll the chance for a shadow creature’s other abilities.'], ...shadowOf('conjuration', 3, 20) },
  { name: 'Greater shadow conjuration', like: 'Shadow conjuration', levels: { wiz: 7 }, summary: 'Copies a summoning or creation of up to 6th level, 60% real.', text: 'As *shadow conjuration*, for spells of up to 6th level, and 60% real in place of 20%.', ...shadowOf('conjuration', 6, 60) },
  { name: 'Shades', like: 'Shadow conjuration', levels: { wiz: 9 }, summary: 'Copies a conjuration of up to 8th level, 80% real.', text: 'As *shadow conjuration*, for sorcerer and wizard conjurations of up to 8th level, and 80% real in place of 20%.', ...shadowOf('conjuration', 8, 80, { anyKind: 1 }) },
  { name: 'Shadow evocation', tags: 'shadow', levels: { brd: 5, wiz: 5 }, components: 'V S', ...SEE_TEXT, save: 'Will disbelief (if interacted with)', sr: 'yes', summary: 'Copies an evocation of up to 4th level, 20% real.',
    text: 'It copies a sorcerer or wizard evocation of up to 4th level. Whoever meets it gets a Will save to disbelieve, and then any save that the real spell allows, all at this spell’s DC. Believers are affected in full. A disbeliever takes a fifth of the damage, and whatever goes with the damage is a fifth as strong or works 20% of the time. A spell that deals none does nothing to a disbeliever. Objects always disbelieve.',
    leftToDm: ['Roll disbelief yourself against what a copied spell does later through an effect, such as a fire shield or a flaming sphere.'], ...shadowOf('evocation', 4, 20) },
  { name: 'Greater shadow evocation', like: 'Shadow evocation', levels: { wiz: 8 }, summary: 'Copies an evocation of up to 7th level, 60% real.', text: 'As *shadow evocation*, for spells of up to 7th level. A disbeliever takes 60% of the damage.', ...shadowOf('evocation', 7, 60) },
  { name: 'Shadow walk', tags: 'shadow', levels: { brd: 5, wiz: 6 }, components: 'V S', range: 'touch', target: 'Up to one creature touched a level', targets: 'cl', aim: 'allies', duration: '1 hour/level (D)', save: 'Will negates', rolls: false, sr: 'yes', summary: 'Travels along the Plane of Shadow at 50 miles an hour.',
    text: 'From a place of shadowy light, you and those linked to you by touch step to the edge of the Plane of Shadow, and cover 50 miles an hour. Too little can be seen for scouting. You come out 1d10 × 100 feet from your goal in a random direction, or 1d10 × 1,000 if that is solid. If that is solid too, all land in the nearest open space, fatigued. Crossing to a plane that borders Shadow takes 1d4 hours.\n\nThe unwilling get a Will save. One that is lost or left behind has even chances of wandering off or stumbling back to the Material Plane.',
    leftToDm: ['Roll how far off the travelers come out, and fatigue them if both tries are inside something solid.'], does: [lasting(DURATION, {})], cases: [{ when: 'foe', save: negates('will'), outcomes: [lasting(DURATION, {})] }] },
  { name: 'Simulacrum', tags: 'shadow', levels: { wiz: 7 }, components: 'V S M XP', cost: { gp: '100 * max(1, floor(hd / 2))', of: 'powdered ruby', xp: 'max(1000, 100 * floor(hd / 2))', varies: true }, time: 12 * HOUR, range: 0, effect: 'One duplicate creature', aim: 'ally', duration: 'instantaneous', affects: 'hd <= 2 * cl', summary: 'Makes an obedient copy of a creature, with half its levels.',
    text: 'From snow and a piece of a creature of up to twice your level in Hit Dice, you make its double. That has half its levels or Hit Dice, with hit points, feats, skills and abilities to match, and never improves. It obeys you wholly, though not by telepathy. One who knows the original sees through it with Spot against your Disguise check, or Sense Motive DC 20. At 0 hp it melts. Mending it takes a laboratory, at least a day and 100 gp a hit point.\n\nIt costs 100 gp and 100 XP for each of the double’s Hit Dice, and at least 1,000 XP.',
    leftToDm: ['Add the double as a creature with half the original’s levels, and roll the caster’s Disguise check.'], does: [cue('its double is made.')] },
];
