import type { Outcome } from '../../../model/power';
import type { SpellDraft } from '../draft';
import { condition, damage, DURATION, feature, half, lasting, line, radius, script } from '../notation';
import { SUN_HARMED, SUN_SHY } from '../standing/words';

const dispels = (choice: string, amount: number): Outcome => script('dispel-opposite', { choice, amount });

function sunlight(dice: string, most: number, ...also: Outcome[]): Partial<SpellDraft> {
  const burns = (amount: string, worst: Outcome = condition('blinded')) => ({
    save: half('ref'),
    outcomes: [damage(amount), worst, ...also],
    onSave: [damage(amount), ...also],
  });
  const [{ outcomes, onSave }, deadly] = [burns(dice), `min(cl, ${most})d6`];
  return {
    rolls: half('ref'),
    does: outcomes,
    onSave,
    leftToDm: ['A fungus or a mold takes damage as the undead do.'],
    cases: [
      { when: `undead and ${SUN_HARMED}`, ...burns(deadly, { kind: 'death', outright: true }) },
      { when: 'undead or ooze', ...burns(deadly) },
      { when: SUN_SHY, ...burns(`2 * ${dice}`) },
    ],
  };
}

const sunText = (most: number) =>
  `Those to whom sunlight is harmful or unnatural take double damage. Undead, oozes, slimes, fungi and molds instead take 1d6 a caster level (at most ${most}d6). A Reflex save halves the damage and avoids the blindness, and an undead that bright light harms is destroyed if it fails.`;
const onObject = { range: 'touch', target: 'The object touched', duration: '10 min/level (D)' } as const;
const gloom = (level: number) => [
  dispels('light', level),
  lasting(DURATION, {
    name: 'In darkness',
    features: [feature('obscured', undefined, { near: 20, far: 20, choice: 'darkness' })],
  }),
];

// prettier-ignore
export const light: SpellDraft[] = [
  { name: 'Continual flame', tags: 'light', levels: { wiz: 2, clr: 3, adept: 3 }, components: 'V S M', cost: { gp: 50, of: 'ruby dust' }, ...onObject, effect: 'A flame with no heat', duration: 'permanent', aim: 'nobody', summary: 'An object burns like a torch for good.',
    leftToDm: ['Cast against a darkness spell of no higher level, it dispels that.'],
    text: 'An object bears a flame as bright as a torch, which gives no heat and needs no air. It can be covered, but not put out. As a light spell, it counters and dispels darkness spells of its level or lower.' },
  { name: 'Dancing lights', tags: 'light', levels: { wiz: 0, brd: 0 }, components: 'V S', range: 'medium', effect: 'Up to four lights within a 10-ft. radius', duration: '1 minute (D)', aim: 'nobody', summary: 'Up to four moving lights.',
    text: 'The caster makes up to four lights like torches or lanterns, or four globes like will-o’-wisps, or one dim figure of human shape. They keep within a 10-ft. radius, and move up to 100 ft. a round in any direction with no concentration. One that leaves the range goes out. *Permanency* can fix them.' },
  { name: 'Darkness', tags: 'darkness', levels: { wiz: 2, clr: 2, brd: 2, adept: 2, assassin: 2, blackguard: 2 }, components: 'V M/DF', ...onObject, area: radius(20), summary: 'Shadow gives all within a 20% miss chance.',
    leftToDm: ['Cast against a light spell of no higher level that is on an object, it dispels that.'],
    text: 'An object sheds gloom for 20 ft., in which everyone has concealment (20% miss chance), even against darkvision and low-light vision. Ordinary lights and lower-level light spells do not brighten it; higher-level ones are unaffected. Covering the object shuts it off. It counters or dispels a light spell of its level or lower.',
    persists: {}, does: gloom(2) },
  { name: 'Deeper darkness', like: 'Darkness', levels: { clr: 3, adept: 3, assassin: 3, blackguard: 3 }, area: radius(60), duration: '1 day/level (D)', counters: ['Daylight'], summary: 'Darkness for 60 ft., for a day a level.',
    leftToDm: ['Where it overlaps daylight, untick those in the overlap from both, or end the daylight if this was cast to dispel it.', 'Cast against a lesser light spell on an object, it dispels that.'],
    text: 'As *darkness*, out to 60 ft. and for far longer. Where it overlaps *daylight*, both are suspended and the natural light prevails. Cast for the purpose, it counters or dispels a light spell of its level or lower, *daylight* included.', does: gloom(2) },
  { name: 'Daylight', tags: 'light', levels: { wiz: 3, clr: 3, drd: 3, brd: 3, pal: 3, adept: 3 }, components: 'V S', ...onObject, area: radius(60), counters: ['Darkness', 'Deeper darkness'], summary: 'Bright light for 60 ft.',
    text: 'An object shines like full day for 60 ft., and dimly for 60 more. Creatures that suffer penalties in bright light suffer them here, but it is not the sun to those that sunlight damages or destroys. Covering the object shuts it off.\n\nWhere it overlaps magical darkness, both are suspended and the natural light prevails. Cast for the purpose, it counters or dispels a darkness spell of its level or lower.',
    leftToDm: ['Where it overlaps a darkness spell, untick those in the overlap from both, or end the darkness if this was cast to dispel it.', 'Light blindness also blinds for the first round.'],
    persists: {}, affects: 'has_light_sensitivity or has_light_blindness or has_daylight_sensitivity', does: [lasting(DURATION, { name: 'Dazzled by daylight', conditions: ['dazzled'] })] },
  { name: 'Faerie fire', tags: 'light', levels: { drd: 1 }, components: 'V S DF', range: 'long', area: radius(5, 'burst'), duration: '1 min/level (D)', sr: 'yes', summary: 'Outlines creatures, so that invisibility and blur hide them no more.',
    text: 'Creatures and objects in the burst glow blue, green or violet, as brightly as a candle. They get no concealment from invisibility, *blur*, displacement or darkness, except magical darkness of 2nd level or higher. The glow harms nothing, and is too faint to trouble those who shun light.',
    does: [lasting(DURATION, { features: [feature('outlined')] })] },
  { name: 'Flare', tags: 'light', levels: { wiz: 0, drd: 0, brd: 0 }, components: 'V', range: 'close', effect: 'A burst of light', duration: 'instantaneous', save: 'Fortitude negates', sr: 'yes', summary: 'Dazzles one creature for a minute.',
    text: 'A flash in one creature’s face dazzles it for a minute. It does nothing to the sightless, or to one that is dazzled already.', affects: 'not(dazzled or blinded)', does: [condition('dazzled', '10')] },
  { name: 'Invisibility purge', levels: { clr: 3 }, components: 'V S', range: 'personal', target: 'You', area: radius('5 * cl'), duration: '1 min/level (D)', summary: 'Nothing is invisible within 5 ft. a level.',
    text: 'Whatever is invisible can be seen for as long as it is within 5 ft. a caster level of the caster. Tick those who are that near.',
    persists: { follows: true }, does: [lasting(DURATION, { name: 'In an invisibility purge', features: [feature('shown')] })] },
  { name: 'Light', tags: 'light', levels: { wiz: 0, clr: 0, drd: 0, brd: 0, adept: 0 }, components: 'V M/DF', ...onObject, aim: 'nobody', summary: 'An object shines like a torch.',
    leftToDm: ['Cast against a darkness spell of no higher level, it dispels that.'],
    text: 'A spot on an object gives bright light for 20 ft. and dim light for 20 more. It does not work in magical darkness. As a light spell, it counters and dispels darkness spells of its level or lower.' },
  { name: 'Searing light', levels: { clr: 3, sun: 3 }, components: 'V S', range: 'medium', effect: 'A ray', duration: 'instantaneous', sr: 'yes', touch: 'ranged', summary: 'A ray for 1d8 for two levels, or 1d6 a level against the undead.',
    text: 'A ranged touch attack deals 1d8 damage for every two caster levels (at most 5d8). An undead takes 1d6 a level (at most 10d6), or 1d8 a level (at most 10d8) if bright light is its bane. A construct or an object takes 1d6 for every two levels (at most 5d6).',
    does: [damage('min(floor(cl / 2), 5)d8')],
    cases: [{ when: `undead and ${SUN_HARMED}`, outcomes: [damage('min(cl, 10)d8')] }, { when: 'undead', outcomes: [damage('min(cl, 10)d6')] }, { when: 'construct', outcomes: [damage('min(floor(cl / 2), 5)d6')] }] },
  { name: 'Sunbeam', tags: 'light', levels: { drd: 7, sun: 7 }, components: 'V S DF', range: 60, area: line(60), duration: { text: '1 round/level or until all beams are used', rounds: 'cl' }, save: 'Reflex negates and Reflex half; see text', sr: 'yes', instantaneous: true,
    summary: 'A beam a round that blinds and deals 4d6, or 1d6 a level to the undead.',
    text: `The caster has one beam for every three caster levels (at most six), and looses each as a standard action. Everyone in a beam takes 4d6 damage and is blinded. ${sunText(20)}`,
    again: { label: 'Loose a sunbeam', action: 'standard', rounds: DURATION, times: 'min(floor(cl / 3), 6)' }, ...sunlight('4d6', 20) },
  { name: 'Sunburst', tags: 'light', levels: { wiz: 8, drd: 8, sun: 8 }, components: 'V S M/DF', range: 'long', area: radius(80, 'burst'), duration: 'instantaneous', save: 'Reflex partial; see text', sr: 'yes', summary: 'Blinds and deals 6d6, or 1d6 a level to the undead.',
    text: `Everyone in a silent globe of light takes 6d6 damage and is blinded. ${sunText(25)} Darkness spells of up to 8th level in the area are dispelled.`, ...sunlight('6d6', 25, dispels('darkness', 8)) },
];
