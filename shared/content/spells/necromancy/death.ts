import { defending } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import type { SpellDraft } from '../draft';
import {
  condition,
  cone,
  damage,
  death,
  DURATION,
  half,
  heal,
  lasting,
  negates,
  radius,
  script,
  temporaryHp,
} from '../notation';
import { deathKnell } from '../standing/necromantic';

const touch = {
  components: 'V S',
  range: 'touch',
  target: 'The creature touched',
  duration: 'instantaneous',
  sr: 'yes',
} as const;
const ray = {
  components: 'V S',
  range: 'close',
  effect: 'A ray',
  duration: 'instantaneous',
  sr: 'yes',
  touch: 'ranged',
} as const;

const inflicting = (amount: string) => ({
  does: [damage(amount, 'negative')],
  cases: [{ when: 'undead', outcomes: [heal(amount)] }],
});

// prettier-ignore
const degrees: [string, SpellDraft['levels'], SpellDraft['levels']][] = [
  ['light', { destruction: 1, blackguard: 1 }, { destruction: 5 }], ['moderate', { blackguard: 2 }, {}], ['serious', { blackguard: 3 }, {}], ['critical', { destruction: 4, blackguard: 4 }, {}],
];

// prettier-ignore
const inflictions = degrees.flatMap(([degree, single, mass], index): SpellDraft[] => {
  const dice = index + 1;
  const shared = (most: number, whom: string) => ({
    ...touch, tags: 'negative', save: 'Will half', summary: `Deals ${dice}d8 + 1 a level, at most +${most}; heals the undead.`,
    text: `Negative energy deals ${dice}d8 damage + 1 a caster level (at most +${most}) to ${whom}. It heals an undead by as much instead.`,
    ...inflicting(`${dice}d8 + min(cl, ${most})`),
  });
  return [
    { name: `Inflict ${degree} wounds`, levels: { clr: dice, ...single }, ...shared(5 * dice, 'the creature touched') },
    { name: `Mass inflict ${degree} wounds`, levels: { clr: dice + 4, ...mass }, ...shared(20 + 5 * dice, 'each living target'),
      range: 'close', target: 'One creature a level, within 30 ft. of one another', targets: 'cl', affects: 'living or undead' },
  ];
});

export const HARM = 'min(10 * cl, 150)';
const drained = (dice: string, more: { rounds?: string }) => ({
  does: [{ kind: 'negative-levels', amount: dice, ...more } as Outcome],
  cases: [{ when: 'undead', outcomes: [temporaryHp(`5 * ${dice}`, '600')] }],
});
const wilted = (sides: number) => [damage(`min(cl, 20)d${sides}`)];
const chill = damage('1d6', 'negative');

// prettier-ignore
export const deathSpells: SpellDraft[] = [
  ...inflictions,
  { name: 'Inflict minor wounds', tags: 'negative', levels: { clr: 0 }, ...touch, save: 'Will negates', summary: 'Deals 1 damage; heals the undead.',
    text: 'A touch deals 1 point of negative energy damage, which a Will save avoids. It heals an undead of 1 point instead.', ...inflicting('1') },
  { name: 'Harm', tags: 'negative', levels: { clr: 6, destruction: 6 }, ...touch, save: 'Will half; see text', summary: 'A touch for 10 a level, at most 150; heals the undead.',
    text: 'A touch deals 10 damage a caster level, at most 150. A Will save halves that, and the halved damage always leaves at least 1 hit point. On an undead it works as *heal* does on the living.',
    does: [damage(HARM, 'negative')], onSave: [damage(HARM, 'negative', { spares: true })], cases: [{ when: 'undead', outcomes: [{ kind: 'remedy', spell: 'heal' }] }] },
  { name: 'Blight', levels: { drd: 4, wiz: 5 }, ...touch, components: 'V S DF', target: 'The plant touched', save: 'Fortitude half; see text', summary: '1d6 a level to a plant creature, at most 15d6.',
    text: 'One plant of any size withers. A plant creature takes 1d6 damage a caster level (at most 15d6), Fortitude half. An ordinary plant just dies. The soil and other plants are unharmed.', affects: 'plant', does: [damage('min(cl, 15)d6')] },
  { name: 'Chill touch', tags: 'negative', levels: { wiz: 1 }, ...touch, target: 'Creatures touched, up to one a level', save: 'Fortitude partial or Will negates; see text', summary: 'A touch a level, each for 1d6 and a point of Strength; the undead flee.',
    text: 'The caster has one melee touch for each level. On the living each deals 1d6 negative energy damage, and 1 Strength damage unless a Fortitude save is made. An undead is not hurt, but flees as if panicked for 1d4 rounds + 1 a caster level unless it makes a Will save.',
    touches: 'cl', affects: 'living or undead', does: [chill, { kind: 'ability', ability: 'str', amount: '1' }], onSave: [chill], cases: [{ when: 'undead', save: negates('will'), outcomes: [condition('turned', '1d4 + cl')] }] },
  { name: 'Circle of death', tags: 'death', levels: { wiz: 6 }, components: 'V S M', cost: { gp: 500, of: 'crushed black pearl' }, range: 'medium', area: radius(40, 'burst'), duration: 'instantaneous', save: 'Fortitude negates', sr: 'yes',
    summary: 'Kills 1d4 HD a level of creatures under 9 HD.',
    text: 'The spell reaches 1d4 Hit Dice of living creatures a caster level (at most 20d4), and each dies unless it saves. The weakest are taken first, and among equals the nearest to the center. None of 9 or more Hit Dice is affected, and a remainder too small for the next creature is lost.',
    affects: 'living and hd < 9', hitDice: 'min(cl, 20)d4', does: [death] },
  { name: 'Undeath to death', like: 'Circle of death', tags: undefined, levels: { clr: 6, wiz: 6 }, components: 'V S M/DF', cost: { gp: 500, of: 'crushed diamond' }, save: 'Will negates', summary: 'Destroys 1d4 HD a level of undead under 9 HD.',
    text: 'As *circle of death*, but it destroys the undead, who save with Will.', affects: 'undead and hd < 9', does: [{ kind: 'death', outright: true }] },
  { name: 'Death knell', tags: 'death evil', levels: { clr: 2, death: 2, blackguard: 2 }, ...touch, target: 'The living creature touched', duration: { text: 'Instantaneous/10 minutes per HD of the subject; see text' }, timer: false, save: 'Will negates',
    summary: 'Kills the dying, for 1d8 temporary hit points, +2 Strength and +1 caster level.',
    text: 'A living creature at −1 hit points or fewer dies unless it saves. If it dies, the caster gains 1d8 temporary hit points, +2 Strength and +1 caster level (but no more spells), for 10 minutes for each of its Hit Dice.',
    affects: 'living and hp < 0', does: [death, script('death-knell')], scripts: { 'death-knell': deathKnell } },
  { name: 'Death ward', levels: { clr: 4, drd: 5, pal: 4, death: 4 }, ...touch, components: 'V S DF', target: 'The living creature touched', duration: '1 min/level', save: 'Will negates (harmless)', sr: 'yes (harmless)', summary: 'Immune to death effects, energy drain and negative energy.',
    text: 'The subject is immune to death spells, magical death effects, energy drain and negative energy. Negative levels that it already has stay, as do their saves a day later, and it can still be killed in any other way.',
    affects: 'living', does: [lasting(DURATION, { features: [defending({ immunities: ['death', 'energy drain', 'negative'] })] })] },
  { name: 'Destruction', tags: 'death', levels: { clr: 7, death: 7 }, components: 'V S F', cost: { focus: 500, of: 'an inscribed silver holy symbol' }, range: 'close', target: 'One creature', duration: 'instantaneous', save: 'Fortitude partial', sr: 'yes', summary: 'Kills and leaves no remains, or deals 10d6 on a save.',
    text: 'The target dies, and nothing is left of it but its gear. A Fortitude save means 10d6 damage instead. Only *true resurrection*, *miracle*, or a careful *wish* and then *resurrection* brings back one who failed.', does: [{ kind: 'death', body: 'destroyed' }], onSave: [damage('10d6')] },
  { name: 'Disrupt undead', levels: { wiz: 0 }, ...ray, summary: 'A ray for 1d6 against the undead.', text: 'A ranged touch attack deals 1d6 positive energy damage to an undead, and nothing to anything else.', affects: 'undead', does: [damage('1d6', 'positive')] },
  { name: 'Enervation', tags: 'negative', levels: { wiz: 4 }, ...ray, summary: 'A ray for 1d4 negative levels, which fade after an hour a level.',
    text: 'A ranged touch attack gives a living creature 1d4 negative levels, with no save. They stack, and kill if they reach its Hit Dice. Each is −1 on attacks, saves, checks and effective level, and costs a caster one of its highest spells. They fade after an hour a caster level (at most 15), and never become permanent.\n\nAn undead gains 1d4 × 5 temporary hit points for an hour instead.',
    ...drained('1d4', { rounds: '600 * min(cl, 15)' }) },
  { name: 'Energy drain', like: 'Enervation', levels: { clr: 9, wiz: 9 }, save: 'Fortitude partial; see text', rolls: false, summary: 'A ray for 2d4 negative levels, each with a save a day later.',
    text: 'As *enervation*, but 2d4 negative levels, which do not fade. After 24 hours each calls for a Fortitude save at this spell’s DC, and a failure turns it into a lost level. An undead gains 2d4 × 5 temporary hit points for an hour.', ...drained('2d4', {}) },
  { name: 'False life', levels: { wiz: 2, assassin: 3 }, components: 'V S M', range: 'personal', target: 'You', duration: '1 hour/level or until discharged; see text', summary: '1d10 + 1 a level temporary hit points, at most +10.',
    text: 'The caster has 1d10 temporary hit points + 1 a caster level (at most +10), until they are lost or the spell ends.', does: [temporaryHp('1d10 + min(cl, 10)', DURATION)] },
  { name: 'Finger of death', tags: 'death', levels: { wiz: 7, drd: 8 }, components: 'V S', range: 'close', target: 'One living creature', duration: 'instantaneous', save: 'Fortitude partial', sr: 'yes', summary: 'Kills, or deals 3d6 + 1 a level on a save.',
    text: 'A living creature dies. If it makes a Fortitude save it takes 3d6 damage + 1 a caster level (at most +25) instead, which may still kill it.', affects: 'living', does: [death], onSave: [damage('3d6 + min(cl, 25)')] },
  { name: 'Horrid wilting', levels: { wiz: 8, water: 8 }, components: 'V S M/DF', range: 'long', target: 'Living creatures within 60 ft. of one another', targets: 'any', duration: 'instantaneous', save: 'Fortitude half', sr: 'yes', summary: '1d6 a level to the living; d8s against plants and water elementals.',
    text: 'Each target dries out, for 1d6 damage a caster level (at most 20d6). Plant creatures and water elementals take 1d8 a level (at most 20d8).', affects: 'living', does: wilted(6), cases: [{ when: 'plant or (elemental and water)', save: half('fort'), outcomes: wilted(8) }] },
  { name: 'Slay living', tags: 'death', levels: { clr: 5, death: 5 }, ...touch, target: 'The living creature touched', save: 'Fortitude partial', summary: 'A touch that kills, or deals 3d6 + 1 a level on a save.',
    text: 'A melee touch attack kills a living creature. If it makes a Fortitude save it takes 3d6 damage + 1 a caster level instead.', affects: 'living', does: [death], onSave: [damage('3d6 + cl')] },
  { name: 'Vampiric touch', levels: { wiz: 3 }, ...touch, target: 'The living creature touched', duration: { text: 'Instantaneous/1 hour; see text', instantaneous: true }, summary: 'A touch for 1d6 for two levels, which the caster gains for an hour.',
    text: 'A melee touch attack deals 1d6 damage for every two caster levels (at most 10d6). The caster gains as many temporary hit points for an hour, but never more than the victim had + 10.', affects: 'living', does: [damage('min(floor(cl / 2), 10)d6', 'untyped', { feeds: true })] },
  { name: 'Wail of the banshee', tags: 'death sonic', levels: { wiz: 9, death: 9 }, components: 'V', range: 'close', area: radius(40, 'spread'), targets: 'cl', duration: 'instantaneous', save: 'Fortitude negates', sr: 'yes', summary: 'Kills one living creature a level.',
    text: 'A scream kills up to one living creature a caster level among those who hear it, the nearest to its center first. The caster is safe.', affects: 'living and not(self or deafened)', does: [death] },
  { name: 'Waves of exhaustion', tags: 'negative', levels: { wiz: 7 }, components: 'V S', range: 60, area: cone(60), duration: 'instantaneous', sr: 'yes', summary: 'Exhausts the living, with no save.',
    text: 'Every living creature in the cone is exhausted until it rests. One that is exhausted already is no worse.', affects: 'living and not(exhausted)', does: [condition('exhausted')] },
  { name: 'Waves of fatigue', tags: 'negative', levels: { wiz: 5 }, components: 'V S', range: 30, area: cone(30), duration: 'instantaneous', sr: 'yes', summary: 'Tires the living, with no save.',
    text: 'Every living creature in the cone is fatigued until it rests. One that is fatigued already is no worse.', affects: 'living and not(fatigued or exhausted)', does: [condition('fatigued')] },
];
