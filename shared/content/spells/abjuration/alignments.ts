import { modifying } from '../../../model/passive-features';
import type { SpellDraft, SpellLevels } from '../draft';
import { bonus, DURATION, feature, lasting, only, radius, script } from '../notation';
import { touchedAlly } from '../standing/headers';
import { endSuppression } from '../standing/suppression';
import { alignmentFeatures, BARS_SUMMONED, MIND_WARDED } from './alignment-rules';

interface Side {
  /** As the spells' names have it, and as creatures do. */
  noun: string;
  foe: string;
  own: string;
  domain: keyof SpellLevels;
  paladin?: true;
}

const mindWard = { afterwards: [script('end-suppression', { choice: MIND_WARDED })] };
const against = (foe: string, amount: number) => only(`vs ${foe}`, bonus(amount, 'deflection', 'ac'));

// prettier-ignore
function spellsAgainst({ noun, foe, own, domain, paladin }: Side, more: SpellLevels): SpellDraft[] {
  const levels = (level: number) => ({ clr: level, wiz: level, [domain]: level, ...(paladin && { pal: level }) });
  const ward = lasting(DURATION, { ...mindWard, features: [modifying([...against(foe, 2), ...only(`vs ${foe}`, bonus(2, 'resistance', 'saves'))]), feature(MIND_WARDED), feature(BARS_SUMMONED, undefined, { choice: own })] });
  return [
    { name: `Protection from ${noun}`, tags: own, levels: { ...levels(1), adept: 1 }, components: 'V S M/DF', ...touchedAlly, duration: '1 min/level (D)', sr: 'no; see text', summary: `+2 AC and saves against the ${foe}; keeps off mental control and the touch of summoned creatures.`,
      text: `Against ${foe} creatures and what they cause, the subject has a +2 deflection bonus to AC and a +2 resistance bonus on saves.\n\nThe mind: Nobody of any alignment can possess it, though a possessor that is already inside stays. A charm, or a compulsion that gives ongoing control such as *dominate person*, can still be laid on it, but does nothing until the ward ends.\n\nSummoned creatures: Unless it is ${own}, one cannot touch the subject, so its natural attacks fail. Spell resistance may let it through. This part ends if the subject attacks such a creature or presses the barrier against it.`,
      does: [ward] },
    { name: `Magic circle against ${noun}`, tags: own, levels: { ...levels(3), ...more }, components: 'V S M/DF', range: 'touch', area: radius(10, 'emanation from the creature touched'), duration: '10 min/level', save: 'Will negates (harmless)', sr: 'no; see text', summary: `Protection from ${noun} for all within 10 ft., or a trap for a called creature.`,
      text: `Everyone within 10 feet of the subject has *protection from ${noun}*, which does not stack with that spell. Summoned creatures that are not ${own} cannot come in, unless their spell resistance holds.\n\nAs a trap: Turned inward, the circle holds a creature that is not ${own} and is called within a round, for up to a day a level. One too big for it gains *protection from ${noun}* instead. The captive cannot reach across the line or disturb it, but can shoot and cast across, and anyone else can break it. Once a day it may pit its spell resistance against the caster, and goes free if that holds. It can leave by planar travel unless *dimensional anchor* is cast before it acts; the anchor then lasts as long as the circle.\n\nWith a diagram: Drawing one takes 10 minutes and a secret DC 20 Spellcraft check; 3 hours and 20 minutes allow taking 20. The anchor can then be cast on the circle in the round before the calling, and holds for a day a level. Spell resistance is no help, none of the captive’s attacks or abilities cross, and the DC of its Charisma check to break out is 5 higher. So much as a straw laid across the diagram frees it.`,
      leftToDm: [`Keep summoned creatures that are not ${own} outside the circle, and rule on a circle that is turned inward as a trap.`], persists: { follows: true }, does: [ward] },
    { name: `Dispel ${noun}`, tags: own, levels: { clr: 5, [domain]: 5, ...(paladin && { pal: 4 }) }, components: 'V S DF', range: 'touch', target: `You, and a touched ${foe} creature from another plane or a spell on what you touch`, duration: '1 round/level or until discharged', save: 'See text', sr: 'see text', aim: 'self', summary: `+4 AC against the ${foe}, until a touch banishes one or ends its spell.`,
      text: `You have a +4 deflection bonus to AC against ${foe} creatures. Either of these uses ends the spell:\n\n- A melee touch attack that hits sends a creature that is ${foe} and from another plane back home. It has a Will save and its spell resistance.\n- A touch ends one ${foe} spell, or one enchantment whose caster is ${foe}, with no check, save or resistance. It cannot end what *dispel magic* cannot.`,
      does: [lasting(DURATION, { features: [modifying(against(foe, 4)), feature('dispelling-alignment', { dc: 'dc' }, { choice: foe })] })] },
  ];
}

// prettier-ignore
const aura = (name: string, { noun, foe, own, domain }: Side, punishment: string): SpellDraft => ({
  name, tags: own, levels: { clr: 8, [domain]: 8 }, components: 'V S F', cost: { focus: 500, of: 'a reliquary' }, range: 20, target: 'One creature a level in a 20-ft.-radius burst around you', targets: 'cl', duration: '1 round/level (D)', save: 'See text', sr: 'yes (harmless)',
  summary: `+4 AC and saves, spell resistance 25 against the ${foe}, and harm to such attackers.`,
  text: `Each subject has a +4 deflection bonus to AC and a +4 resistance bonus on saves, against anyone. It has spell resistance 25 against ${foe} spells and all spells of ${foe} casters. Possession and mental control are kept off as by *protection from ${noun}*.\n\nAny ${foe} creature that hits a subject in melee ${punishment}, at this spell’s DC.`,
  does: [lasting(DURATION, { ...mindWard, features: [modifying([...bonus(4, 'deflection', 'ac'), ...bonus(4, 'resistance', 'saves')]), feature(MIND_WARDED), feature('aligned-aura', { dc: 'dc' }, { choice: foe })] })],
});

const evil: Side = { noun: 'evil', foe: 'evil', own: 'good', domain: 'good', paladin: true };
const good: Side = { noun: 'good', foe: 'good', own: 'evil', domain: 'evil' };
const chaos: Side = { noun: 'chaos', foe: 'chaotic', own: 'lawful', domain: 'law', paladin: true };
const law: Side = { noun: 'law', foe: 'lawful', own: 'chaotic', domain: 'chaos' };

export const alignmentWards: SpellDraft[] = [
  ...[evil, chaos, law].flatMap((side) => spellsAgainst(side, {})),
  ...spellsAgainst(good, { assassin: 3 }),
  {
    ...aura('Holy aura', evil, 'is blinded for good unless it makes a Fortitude save'),
    features: alignmentFeatures,
    scripts: { 'end-suppression': endSuppression },
  },
  aura('Unholy aura', good, 'takes 1d6 Strength damage unless it makes a Fortitude save'),
  aura('Shield of law', chaos, 'is under *slow* for a round a level unless it makes a Will save'),
  aura('Cloak of chaos', law, 'is confused for 1 round unless it makes a Will save'),
];
