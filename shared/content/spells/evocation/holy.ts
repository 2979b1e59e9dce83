import { modifying } from '../../../model/passive-features';
import type { Area, Outcome } from '../../../model/power';
import { DAY } from '../../../model/time';
import type { SpellDraft } from '../draft';
import {
  bonus,
  condition,
  damage,
  DURATION,
  feature,
  half,
  lasting,
  only,
  penalty,
  radius,
  remove,
  script,
  temporaryHp,
} from '../notation';
import { banishingWord } from '../standing/blasts';
import { slowed } from '../transmutation/slowed';

interface Smite {
  own: string;
  opposed: string;
  /** What else befalls the opposed, in words and as an outcome. */
  also: string;
  rider: Outcome;
  area?: Area;
}

// prettier-ignore
function smite({ own, opposed, also, rider, area = radius(20, 'burst') }: Smite) {
  const [dice, save] = ['min(floor(cl / 2), 5)d8', half('will')];
  return {
    tags: own, components: 'V S', range: 'medium', area, save: 'Will partial; see text', sr: 'yes', rolls: save, affects: `not(${own})`,
    summary: `1d8 for two levels (at most 5d8) to the ${opposed}, who are also ${also}; half to the neutral.`,
    text: `Each ${opposed} creature takes 1d8 damage for every two caster levels (at most 5d8), or 1d6 a level (at most 10d6) if it is an outsider, and is ${also}. A Will save halves the damage and avoids the rest.\n\nThose who are neither ${own} nor ${opposed} take only half of the damage, or a quarter on a save. The ${own} are untouched.`,
    does: [damage(dice), rider],
    cases: [
      { when: `${opposed} and outsider`, save, outcomes: [damage('min(cl, 10)d6'), rider] },
      { when: `not(${opposed})`, save, outcomes: [damage(dice, 'untyped', { halved: true })] },
    ],
  };
}

type Grade = [words: string, outcome: Outcome];

/** The `grades` befall those of up to the caster level, up to 1 less and up to 5 less. */
// prettier-ignore
function word(own: string, grades: [Grade, Grade, Grade], mustHear = false) {
  const [[first], [second], [third]] = grades;
  const upTo = (count: number) => [...grades.slice(0, count).map(([, outcome]) => outcome), script('banishing-word')];
  return {
    tags: `${own} sonic`, components: 'V', range: 40, area: radius(40, 'spread'), duration: 'instantaneous', save: 'None or Will negates; see text', sr: 'yes',
    summary: `Afflicts or slays those who are not ${own}, by their Hit Dice.`,
    text: `Every creature around the caster that is not ${own}${mustHear ? ' and hears the word' : ''} suffers, with no save, each line that its Hit Dice fit:\n\n- Up to the caster level: ${first}.\n- At least 1 below it: ${second}.\n- At least 5 below it: ${third}.\n- At least 10 below it: the living die and the undead are destroyed.\n\nIf the caster is on its home plane, extraplanar creatures among them, hearing or not, are also sent home for at least 24 hours unless they make a Will save at −4. Nothing at all happens to a creature with more Hit Dice than the caster level.`,
    affects: `not(${own}) and hd <= cl`, does: upTo(1),
    cases: [
      ...(mustHear ? [{ when: 'deafened', outcomes: upTo(0) }] : []),
      { when: 'hd <= cl - 10 and (living or undead)', outcomes: [{ kind: 'death', outright: true } as const] },
      { when: 'hd <= cl - 5', outcomes: upTo(3) },
      { when: 'hd < cl', outcomes: upTo(2) },
    ],
  };
}

const deaf: Grade = ['deafened for 1d4 rounds', condition('deafened', '1d4')];
const held: Grade = ['paralyzed for 1d10 minutes', condition('paralyzed', '10 * 1d10')];

/** `sign` is 1 where it helps the living, and `strength` 2 by a shrine. */
function ground(name: string, opposite: string, sign: number, strength: number) {
  const type = sign > 0 ? 'sacred' : 'profane';
  const undead = bonus(-sign * strength, sign > 0 ? 'untyped' : type, 'attack', 'damage', 'saves');
  const turning = only('turning', bonus(3 * sign * strength, type, 'checks'));
  const leaves = (modifiers: typeof undead) => [
    script('dispel-opposite', { choice: opposite }),
    lasting(DURATION, { name: strength > 1 ? `${name}, by a shrine` : name, features: [modifying(modifiers)] }),
  ];
  return { outcomes: leaves(turning), cases: [{ when: 'undead', outcomes: leaves(undead) }] };
}

// prettier-ignore
const grounds = (name: string, opposite: string, sign: number): Partial<SpellDraft> => ({
  components: 'V S M DF', cost: { gp: 25, of: 'silver dust' }, range: 'close', area: radius(20, 'emanation'), duration: '2 hours/level', persists: {}, counters: [opposite],
  versions: [
    { name: 'Plain ground', ...ground(name, opposite, sign, 1) },
    { name: 'By a shrine of the caster’s faith', ...ground(name, opposite, sign, 2) },
    { name: 'By a shrine of another faith', outcomes: [] },
  ],
});

const circleAgainst = (foe: string) =>
  modifying(only(`vs ${foe}`, [...bonus(2, 'deflection', 'ac'), ...bonus(2, 'resistance', 'saves')]));

// prettier-ignore
const site = (name: string, foe: string, type: 'sacred' | 'profane'): Partial<SpellDraft> => {
  const effect = (turning: number) => [lasting(null, { name, features: [circleAgainst(foe), ...(turning ? [modifying(only('turning', bonus(turning, type, 'checks')))] : [])] })];
  const channelsWith = type === 'sacred' ? 'not(evil or has_rebuke_undead)' : '(evil or has_rebuke_undead)';
  return {
    cost: { gp: 1000, of: 'herbs, oils and incense', varies: true }, time: DAY, range: 'touch', area: radius(40, 'emanation'), duration: 'instantaneous', save: 'See text', sr: 'See text',
    aim: 'allies', instantaneous: false, persists: {}, does: effect(0),
    leftToDm: ['The magic circle also bars summoned creatures and mental control.', 'Cast any spell that is tied to the site on those whom it applies to.'],
    versions: [{ name: 'By a cleric', outcomes: effect(-4), cases: [{ when: channelsWith, outcomes: effect(4) }] }, { name: 'By a druid', outcomes: effect(0) }],
  };
};

const tiedSpells = (detect: string) =>
  `One spell can be tied to the whole site for a year, at a further 1,000 gp for each of its levels: *aid*, *bane*, *bless*, *cause fear*, *darkness*, *daylight*, *death ward*, *deeper darkness*, *${detect}*, *detect magic*, *dimensional anchor*, *discern lies*, *dispel magic*, *endure elements*, *freedom of movement*, *invisibility purge*, *protection from energy*, *remove fear*, *resist energy*, *silence*, *tongues* or *zone of truth*. It works on everyone, on those of the caster’s faith or alignment, or on those of another, with its usual save and spell resistance. Casting this spell again renews or changes it. A site holds only one such casting.`;

const self = { components: 'V S DF', range: 'personal', target: 'You' } as const;
const instant = (text: string) => ({ text: `Instantaneous (${text}); see text`, instantaneous: true as const });

// prettier-ignore
export const holy: SpellDraft[] = [
  { name: 'Chaos hammer', levels: { chaos: 4 }, duration: instant('1d6 rounds'), ...smite({ own: 'chaotic', opposed: 'lawful', also: 'slowed for 1d6 rounds', rider: slowed('1d6') }) },
  { name: 'Holy smite', levels: { good: 4 }, duration: instant('1 round'), ...smite({ own: 'good', opposed: 'evil', also: 'blinded for a round', rider: condition('blinded', '1') }) },
  { name: 'Order’s wrath', levels: { law: 4 }, duration: instant('1 round'), ...smite({ own: 'lawful', opposed: 'chaotic', also: 'dazed for a round', rider: condition('dazed', '1'), area: { shape: 'cube', feet: 30 } }) },
  { name: 'Unholy blight', levels: { evil: 4 }, duration: instant('1d4 rounds'),
    ...smite({ own: 'evil', opposed: 'good', also: 'sickened for 1d4 rounds (which only *remove curse* cuts short)', area: radius(20, 'spread'), rider: lasting('1d4', { name: 'Sickened by a blight', conditions: ['sickened'], tags: ['curse'] }) }),
    save: 'Will partial', summary: '1d8 for two levels (at most 5d8) to the good, who are also sickened; half to the neutral.' },
  { name: 'Blasphemy', levels: { clr: 7, evil: 7 }, scripts: { 'banishing-word': banishingWord },
    ...word('evil', [['dazed for a round', condition('dazed', '1')], ['−2d6 Strength for 2d4 rounds', lasting('2d4', { name: 'Weakened', features: [modifying(penalty('-(2d6)', 'str'))] })], held]) },
  { name: 'Dictum', levels: { clr: 7, law: 7 }, ...word('lawful', [deaf, ['slowed for 2d4 rounds', slowed('2d4')], held]) },
  { name: 'Holy word', levels: { clr: 7, good: 7 }, ...word('good', [deaf, ['blinded for 2d4 rounds', condition('blinded', '2d4')], held], true) },
  { name: 'Word of chaos', levels: { clr: 7, chaos: 7 }, ...word('chaotic', [deaf, ['stunned for a round', condition('stunned', '1')], ['confused for 1d10 minutes, a mind-affecting enchantment', condition('confused', '10 * 1d10')]], true) },
  { name: 'Consecrate', tags: 'good', levels: { clr: 2 }, ...grounds('Consecrated ground', 'desecrate', 1), summary: '+3 to turn undead, which take −1 on attacks, damage and saves.',
    text: 'In the area, turning checks gain a +3 sacred bonus, and undead take −1 on attack rolls, damage rolls and saves. No undead can be made there or summoned into it. A permanent altar or shrine of the caster’s faith doubles the figures.\n\nIf the area holds such a fixture of another power, the spell instead only cuts the place off from that power. It counters and dispels *desecrate*. The casting also takes a vial of holy water.' },
  { name: 'Desecrate', tags: 'evil', levels: { clr: 2, evil: 2 }, sr: 'yes', ...grounds('Desecrated ground', 'consecrate', -1), summary: '−3 to turn undead, which gain +1 on attacks, damage and saves.',
    text: 'In the area, turning checks take a −3 profane penalty, and undead gain a +1 profane bonus on attack rolls, damage rolls and saves. Undead that are made there or summoned into it gain 1 hit point a Hit Die. A permanent altar or shrine of the caster’s faith doubles those figures. *Animate dead* makes twice as many Hit Dice for a caster who stands there.\n\nIf the area holds such a fixture of another power, the spell instead only cuts the place off from that power. It counters and dispels *consecrate*. The casting also takes a vial of unholy water.',
    leftToDm: ['Undead that come by any means but animate dead or create undead gain their 1 or 2 hit points a Hit Die by hand.'] },
  { name: 'Hallow', tags: 'good undispellable', levels: { clr: 5, drd: 5 }, components: 'V S M DF', ...site('Hallowed ground', 'evil', 'sacred'), counters: ['Unhallow'], summary: 'Makes a site holy.',
    text: `The site is under a *magic circle against evil*, and no corpse buried there can become undead. Unless a druid cast it, checks to turn undead gain a +4 sacred bonus and checks to command them take −4, whatever their spell resistance.\n\n${tiedSpells('detect evil')} It counters *unhallow*, but does not dispel it.` },
  { name: 'Unhallow', tags: 'evil undispellable', levels: { clr: 5, drd: 5 }, components: 'V S M', ...site('Unhallowed ground', 'good', 'profane'), counters: ['Hallow'], summary: 'Makes a site unholy.',
    text: `The site is under a *magic circle against good*. Unless a druid cast it, checks to turn undead take −4 and checks to rebuke them gain a +4 profane bonus, whatever their spell resistance.\n\n${tiedSpells('detect good')} It counters *hallow*, but does not dispel it.` },
  { name: 'Divine favor', levels: { clr: 1, pal: 1 }, ...self, duration: '1 minute', summary: '+1 for three levels on attacks and weapon damage.',
    text: 'The caster has a luck bonus on attack rolls and weapon damage of +1 for every three caster levels, at least +1 and at most +6. Spells deal no more damage for it.',
    does: [lasting(DURATION, bonus('max(1, min(floor(cl / 3), 6))', 'luck', 'attack', 'damage'))] },
  { name: 'Divine power', levels: { clr: 4, war: 4 }, ...self, duration: '1 round/level', summary: 'A fighter’s base attack bonus, +6 Strength and a temporary hit point a level.',
    text: 'The caster’s base attack bonus rises to its character level, with any further attacks that this brings. It also has a +6 enhancement bonus to Strength, and a temporary hit point for each caster level.',
    does: [remove('divine-power'), lasting(DURATION, [...bonus('max(0, level - bab)', 'untyped', 'bab'), ...bonus(6, 'enhancement', 'str')]), temporaryHp('cl', DURATION)] },
  { name: 'Holy sword', tags: 'good', levels: { pal: 4 }, components: 'V S', range: 'touch', target: 'The melee weapon touched', duration: '1 round/level', aim: 'ally', summary: 'A weapon becomes +5 and holy, within a circle against evil.',
    text: 'A melee weapon, other than an artifact, becomes a *+5 holy weapon*, with 2d6 more damage against the evil. Its own enhancement and powers sleep meanwhile, and no other spell adds to it. It gives off a *magic circle against evil*, which it renews on the caster’s turn if that is ended.\n\nThe spell ends a round after the weapon leaves the caster’s hand, and a caster can have only one at a time.',
    leftToDm: ['The weapon’s own special abilities, and other spells on it, do not work meanwhile.', 'Allies within 10 ft. share the magic circle, which also bars summoned creatures and mental control.', 'End it a round after the weapon leaves the caster’s hand.'],
    does: [remove('holy-sword'), lasting(DURATION, { onWeapon: 'melee', features: [feature('magic-weapon'), feature('holy'), modifying(bonus(5, 'enhancement', 'attack', 'damage'))] }), lasting(DURATION, { name: 'Holy sword’s circle', features: [circleAgainst('evil')] })] },
  { name: 'Imbue with spell ability', levels: { clr: 4, magic: 4 }, components: 'V S DF', time: 100, range: 'touch', target: 'The creature touched; see text', duration: 'permanent until discharged (D)', save: 'Will negates (harmless)', sr: 'yes (harmless)', summary: 'Lends prepared spells to another.',
    text: 'The caster hands over prepared cleric spells of abjuration, divination or conjuration (healing) to a creature with at least Intelligence 5 and Wisdom 9. However often this is cast, one of up to 2 Hit Dice holds one 1st-level spell, one of 3 or 4 holds two, and one of 5 or more holds those and a 2nd-level spell. They work at the lender’s caster level, and need their usual speech, hands and components.\n\nThe slot of this spell cannot be filled again until the lent spells are cast, their holder dies or this is dismissed. If the caster comes to have fewer 4th-level slots than such loans, the newest lapse. The caster answers to its faith for how they are used.',
    leftToDm: ['Spend the lent spells on the caster’s list, and keep this spell’s slot empty until they are cast.'], affects: 'intelligence >= 5 and wisdom >= 9', does: [lasting(DURATION, {})] },
  { name: 'Implosion', levels: { clr: 9, destruction: 9 }, tags: 'objects', components: 'V S', range: 'close', target: 'One corporeal creature a round', duration: { text: 'Concentration (up to 4 rounds)', rounds: '4' }, save: 'Fortitude negates', sr: 'yes', summary: 'Kills one creature a round, for up to 4 rounds.',
    text: 'In each round of concentration, for up to four, one creature collapses inward and dies. A casting can be tried only once on each creature, and does nothing to the gaseous or the incorporeal. The deaths cannot be dispelled.',
    leftToDm: ['End the spell if the caster lets a round pass or loses concentration.'],
    affects: 'not(incorporeal or has_gaseous or withstood_implosion)', again: { label: 'Implode another', action: 'standard', rounds: DURATION, times: '4' },
    does: [{ kind: 'death', outright: true }], onSave: [lasting(DURATION, { name: 'Withstood implosion' })] },
  { name: 'Miracle', levels: { clr: 9, luck: 9 }, components: 'V S XP', range: { text: 'See text' }, target: 'See text', targets: 'any', duration: 'see text', save: 'See text', sr: 'yes', spellResistance: false, summary: 'Asks a deity to step in.',
    text: 'At no cost in experience, a miracle can copy a cleric or domain spell of up to 8th level or any other of up to 7th, undo harm such as *feeblemind* or *insanity*, or do anything of like power. A copied spell has its usual save and spell resistance, at a 9th-level DC. Its XP cost, and any material worth over 100 gp, must still be paid.\n\nFor 5,000 XP the caster can ask for far more: the fallen rising to turn a battle, a whole company carried without error to another plane, a city saved from a flood. The deity refuses what goes against its nature.',
    leftToDm: ['Cast the copied spell with a 9th-level DC, or rule on the request. A great one costs 5,000 XP.'] },
];
