import { flagged } from '../../../model/flags';
import { defending, modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { HOUR, MINUTE } from '../../../model/time';
import type { RemedyId } from '../../../model/vocabulary';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { bringBack } from '../commands';
import type { SpellDraft } from '../draft';
import { bonus, damage, DURATION, feature, half, heal, lasting, remove, script, temporaryHp } from '../notation';
import type { ReturnSpellId } from '../returning/spells';
import { clearNonlethal, saveAgainstParalysis, venomNeutralized } from '../standing/restoring';

const touch = {
  tags: 'healing',
  components: 'V S',
  range: 'touch',
  target: 'The creature touched',
  duration: 'instantaneous',
  sr: 'yes (harmless)',
} as const;
const [byWill, byFortitude] = [
  { ...touch, save: 'Will negates (harmless)' },
  { ...touch, save: 'Fortitude negates (harmless)' },
];
const remedy = (spell: RemedyId): Outcome => ({ kind: 'remedy', spell });

const curing = (amount: string, words: string, whom = 'a living creature') => ({
  ...touch,
  save: 'Will half (harmless); see text',
  sr: 'yes (harmless); see text',
  summary: `Heals ${words}; harms the undead.`,
  text: `Positive energy heals ${whom} of ${words}. An undead takes as much damage instead, against its spell resistance and with a Will save for half.`,
  touch: 'melee' as const,
  affects: 'living or undead',
  does: [heal(amount)],
  cases: [{ when: 'undead', save: half('will'), outcomes: [damage(amount, 'positive')] }],
});

// prettier-ignore
const degrees: [string, SpellDraft['levels'], SpellDraft['levels']][] = [
  ['light', { clr: 1, drd: 1, brd: 1, pal: 1, rgr: 2, healing: 1, adept: 1, blackguard: 1 }, { clr: 5, drd: 6, brd: 5, healing: 5 }],
  ['moderate', { clr: 2, drd: 3, brd: 2, pal: 3, rgr: 3, healing: 2, adept: 2, blackguard: 2 }, { clr: 6, drd: 7, brd: 6 }],
  ['serious', { clr: 3, drd: 4, brd: 3, pal: 4, rgr: 4, healing: 3, adept: 3, blackguard: 3 }, { clr: 7, drd: 8 }],
  ['critical', { clr: 4, drd: 5, brd: 4, healing: 4, adept: 4, blackguard: 4 }, { clr: 8, drd: 9, healing: 8 }],
];

// prettier-ignore
const cures = degrees.flatMap(([degree, single, mass], index): SpellDraft[] => {
  const dice = index + 1;
  const upTo = (most: number, whom?: string) => curing(`${dice}d8 + min(cl, ${most})`, `${dice}d8 + 1 a caster level (at most +${most})`, whom);
  return [
    { name: `Cure ${degree} wounds`, levels: single, ...upTo(5 * dice) },
    { name: `Mass cure ${degree} wounds`, levels: mass, ...upTo(20 + 5 * dice, 'each living target'), touch: false, range: 'close', target: 'One creature a level, within 30 ft. of one another', targets: 'cl',
      save: 'Will half (harmless) or Will half; see text', sr: 'yes (harmless) or yes; see text' },
  ];
});

const harms = (most: number) => {
  const amount = `min(10 * cl, ${most})`;
  return [
    {
      when: 'undead',
      save: half('will'),
      outcomes: [damage(amount, 'positive')],
      onSave: [damage(amount, 'positive', { spares: true })],
    },
  ];
};

const raising = (choice: ReturnSpellId, gp: number) => ({
  cost: { gp, of: 'diamonds' },
  does: [script('bring-back', { choice })],
});

const HALF_A_DAY = `${12 * HOUR}`;
const feast = [
  remove('disease', 'sickened', 'nauseated'),
  temporaryHp('1d8 + min(floor(cl / 2), 10)', HALF_A_DAY),
  lasting(HALF_A_DAY, {
    key: 'heroes-feast',
    name: 'Heroes’ feast',
    features: [modifying(bonus(1, 'morale', 'attack', 'will')), defending({ immunities: ['poison', 'fear'] })],
  }),
];

// prettier-ignore
export const healing: SpellDraft[] = [
  ...cures,
  { name: 'Cure minor wounds', levels: { clr: 0, drd: 0, adept: 0 }, ...curing('1', '1 hit point') },
  { name: 'Delay poison', levels: { clr: 2, drd: 2, brd: 2, pal: 2, rgr: 1, adept: 2 }, ...byFortitude, components: 'V S DF', duration: '1 hour/level', summary: 'Puts off every poison for an hour a level.',
    text: 'No poison works on the subject until the spell ends, whether it was there already or comes meanwhile. It then takes its course. Harm already done is not mended.', does: [remove('stench'), lasting(DURATION, { features: [{ parts: flagged('delays-poison') }] })] },
  { name: 'Heal', levels: { clr: 6, drd: 7, healing: 6, adept: 5 }, ...byWill, touch: 'melee', summary: 'Heals 10 a level, at most 150, with ability damage and most conditions.',
    text: 'The subject regains 10 hit points a caster level (at most 150). It is rid of ability damage, blindness, confusion, daze, dazzle, deafness, disease, exhaustion, fatigue, *feeblemind*, insanity, nausea, sickness, stunning and poison. Negative levels, lost levels and ability drain stay. On an undead it works as *harm*.',
    affects: 'living or undead', does: [remedy('heal')], cases: harms(150) },
  { name: 'Mass heal', like: 'Heal', levels: { clr: 9, healing: 9 }, range: 'close', touch: false, target: 'Any creatures within 30 ft. of one another', targets: 'any', summary: 'Heal on a whole group, for at most 250 each.',
    text: 'As *heal*, on any number of creatures at a distance, and each regains up to 250 hit points.', does: [remedy('heal'), heal('max(0, min(10 * cl, 250) - 150)')], cases: harms(250) },
  { name: 'Heal mount', like: 'Heal', levels: { pal: 3 }, target: 'Your mount, touched', touch: false, cases: undefined, summary: 'Heal, for a paladin’s mount.', text: 'As *heal*, but only on the paladin’s own special mount.' },
  { name: 'Heroes’ feast', tags: 'creation', levels: { clr: 6, brd: 6 }, components: 'V S DF', time: 10 * MINUTE, range: 'close', effect: 'A feast for one creature a level', targets: 'cl', aim: 'allies', duration: { text: '1 hour plus 12 hours; see text', rounds: `${HOUR}` },
    summary: 'An hour’s meal cures, and guards against poison and fear for 12 hours.',
    text: 'A laid table appears, and the meal takes an hour. At its end each diner is cured of disease, sickness and nausea. For 12 hours it then has 1d8 temporary hit points + 1 for every two caster levels (at most +10), a +1 morale bonus on attack rolls and Will saves, and immunity to poison and fear. If the meal is interrupted, nobody gains anything.',
    does: [lasting(DURATION, { name: 'Feasting', afterwards: [script('feast')] })],
    scripts: { feast: (use, diner) => void (use.table.choose(null, `Did ${diner.name} finish the feast undisturbed?`, { yes: 'Yes', no: 'No' }) === 'yes' && applyOutcomes({ ...use, power: { ...use.power, instantaneous: undefined } }, diner, feast)) } },
  { name: 'Neutralize poison', levels: { clr: 4, drd: 3, brd: 4, pal: 4, rgr: 3, adept: 3 }, ...touch, components: 'V S M/DF', target: 'The creature, or object of up to 1 cu. ft. a level, touched', duration: '10 min/level', save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)',
    timer: false, summary: 'Stops every poison, and keeps new ones off.',
    text: 'Every poison in the subject stops, and its passing effects end; damage already done stays. New poison does nothing while the spell lasts, and is not merely put off. The caster may instead make a venomous creature or object harmless for the duration.',
    does: [remedy('neutralize-poison')], features: [venomNeutralized],
    versions: [{ name: 'Cure and protect', outcomes: [remedy('neutralize-poison')] }, { name: 'Draw a creature’s venom', aim: 'foe', touch: 'melee', save: { kind: 'will' }, outcomes: [lasting(DURATION, { name: 'Venom neutralized', features: [feature('venom-neutralized')] })] }] },
  { name: 'Regenerate', levels: { clr: 7, drd: 9, healing: 7 }, ...byFortitude, components: 'V S DF', time: 3, timeText: '3 full rounds', target: 'The living creature touched', summary: 'Regrows limbs, and heals 4d8 + 1 a level.',
    leftToDm: ['A missing part grows back in 2d10 rounds, or in one if it is held in place.'],
    text: 'Lost limbs, tails and spare heads, broken bones and ruined organs grow back: in a round if the parts are held in place, and otherwise in 2d10 rounds. The subject regains 4d8 hit points + 1 a caster level (at most +35), and is rid of fatigue, exhaustion and all nonlethal damage. It does nothing for the unliving.',
    affects: 'living', does: [heal('4d8 + min(cl, 35)'), remove('fatigued', 'exhausted'), script('clear-nonlethal')], scripts: { 'clear-nonlethal': clearNonlethal } },
  { name: 'Remove blindness/deafness', levels: { clr: 3, pal: 3 }, ...byFortitude, counters: ['Blindness/deafness'], summary: 'Gives back sight or hearing.',
    text: 'The caster cures either blindness or deafness, natural or magical. Damaged eyes or ears are mended, but lost ones do not grow back. It counters and dispels *blindness/deafness*.',
    does: [remove('blinded')], versions: [{ name: 'Blindness', outcomes: [remove('blinded')] }, { name: 'Deafness', outcomes: [remove('deafened')] }] },
  { name: 'Remove disease', levels: { clr: 3, drd: 3, rgr: 3, adept: 3 }, ...byFortitude, summary: 'Cures every disease, but not the damage already done.',
    text: 'Every disease in the subject ends, and parasites such as green slime die. A few special diseases resist it, or yield only to a caster of some level. It gives no protection afterwards.', does: [remedy('remove-disease')] },
  { name: 'Remove paralysis', levels: { clr: 2, pal: 2 }, ...byWill, range: 'close', target: 'Up to four creatures within 30 ft. of one another', targets: '4', summary: 'Frees one creature from paralysis or slow, or gives up to four a new save.',
    text: 'One creature is freed from temporary paralysis and like magic, a ghoul’s touch and *slow* included. Two each get a new save against it with a +4 resistance bonus, and three or four with +2. Lowered ability scores stay as they are.',
    does: [remove('paralyzed', 'slow')], cases: [{ when: 'targets > 1', outcomes: [script('save-against-paralysis')] }], scripts: { 'save-against-paralysis': saveAgainstParalysis } },
  { name: 'Lesser restoration', levels: { clr: 2, drd: 2, pal: 1 }, ...byWill, time: 3, summary: 'Cures 1d4 damage to one ability or a magical penalty to it, and eases fatigue.',
    text: 'For one ability score, the spell either ends the magic that lowers it or cures 1d4 points of damage. It also ends fatigue, and turns exhaustion into fatigue. Ability drain stays.', does: [remedy('lesser-restoration')] },
  { name: 'Restoration', like: 'Lesser restoration', levels: { clr: 4, pal: 4, adept: 4 }, components: 'V S M', cost: { gp: 100, of: 'diamond dust' }, summary: 'Ends negative levels and ability damage, and gives back a drained level.',
    text: 'As *lesser restoration*, and it ends negative levels, all ability damage, fatigue and exhaustion, and all the drain of one score. It gives back one level drained within a day a caster level, with just the experience that the level needs. What was lost to death stays lost.', does: [remedy('restoration')] },
  { name: 'Greater restoration', like: 'Lesser restoration', levels: { clr: 7 }, components: 'V S XP', cost: { xp: 500 }, time: 10 * MINUTE, summary: 'Ends all drain, ability loss, fatigue and madness.',
    text: 'As *lesser restoration*, and it ends all negative levels, all ability damage, drain and magical penalties, fatigue, exhaustion, insanity and confusion. It gives back every level drained within a week a caster level. What was lost to death stays lost.', does: [remedy('greater-restoration')] },
  { name: 'Raise dead', levels: { clr: 5, adept: 5 }, ...touch, components: 'V S M DF', time: MINUTE, target: 'The dead creature touched', save: 'None; see text', summary: 'Brings back one dead for up to a day a level, a level lower.',
    text: 'A creature dead for no more than a day a caster level returns, if its soul is free and willing. It loses a level or Hit Die, or at 1st level 2 Constitution (and cannot return if that leaves none); nothing restores this. Each prepared spell or unused slot is lost half of the time.\n\nIt has as many hit points as Hit Dice, and any score at 0 is 1. Ordinary poison and disease are gone, but curses and magical diseases stay, and missing parts are still missing. The spell cannot raise one who died of old age or a death effect, one who was made undead, or a construct, elemental, outsider or undead.',
    ...raising('raise-dead', 5000), scripts: { 'bring-back': ({ table, casterLevel }, dead, { choice }) => bringBack(table, dead, choice as ReturnSpellId, casterLevel) } },
  { name: 'Resurrection', like: 'Raise dead', levels: { clr: 7 }, time: 10 * MINUTE, summary: 'Brings back the dead from any scrap, at full strength but a level lower.',
    text: 'As *raise dead*, but any scrap that was part of the body at death will do, even dust, up to 10 years a caster level later. The subject has full hit points and health and all its spells, and still loses the level or the Constitution. It works after a death effect, or on one made undead and then destroyed.', ...raising('resurrection', 10_000) },
  { name: 'True resurrection', like: 'Raise dead', levels: { clr: 9 }, time: 10 * MINUTE, summary: 'Brings back the dead with no body and no loss.',
    text: 'As *raise dead*, but it needs no body, only that the dead be named beyond doubt, up to 10 years a caster level later. The subject has full hit points and health, and loses no level, Constitution or spell. It works after a death effect, on one made undead and then destroyed, and on elementals and outsiders.', ...raising('true-resurrection', 25_000) },
];
