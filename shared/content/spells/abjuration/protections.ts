import { defending, modifying } from '../../../model/passive-features';
import { energyTypes } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { forceArmor } from '../../force-armor';
import { foilingFeatures, hiddenBy } from '../divination/foiling';
import type { SpellDraft } from '../draft';
import { limitedOn } from '../list-limits';
import { bonus, DURATION, feature, lasting, negates, only, remove, script } from '../notation';
import { harmlessSave, onCaster, touchedAlly } from '../standing/headers';
import { raiseTurning, spellTurning } from './turning';
import { grantSpellImmunity, wardFeatures } from './ward-rules';

/** A version for each kind of energy. */
const byEnergy = (name: string, amount: string, points?: string) =>
  energyTypes.map((type) => ({
    name: sentenceCase(type),
    outcomes: [
      lasting(DURATION, {
        name: `${name} (${type})`,
        features: [defending({ resistances: { [type]: 0 } }, amount)],
        ...(points && { points }),
      }),
    ],
  }));

const FORTITUDE = { save: 'Fortitude negates (harmless)' };
const hiding = {
  range: 'touch',
  target: 'One creature touched a level',
  targets: 'cl',
  duration: '10 min/level (D)',
  sr: 'yes',
} as const;

// prettier-ignore
export const protections: SpellDraft[] = [
  { name: 'Resistance', levels: { brd: 0, clr: 0, drd: 0, pal: 1, wiz: 0 }, components: 'V S M/DF', ...touchedAlly, duration: '1 minute', summary: '+1 on saves for a minute.',
    text: 'The subject has a +1 resistance bonus on all saves. *Permanency* can make it last.', does: [lasting(DURATION, bonus(1, 'resistance', 'saves'))], features: [...wardFeatures, ...foilingFeatures] },
  { name: 'Shield', tags: 'force', levels: { wiz: 1 }, components: 'V S', ...onCaster, duration: '1 min/level (D)', summary: '+4 shield bonus, and stops magic missiles.',
    text: 'An unseen disk of force gives you a +4 shield bonus to AC, which counts against incorporeal touches too, and stops every *magic missile* aimed at you. It has no check penalty or spell failure, and gives no cover.', does: [lasting(DURATION, forceArmor(4, 'shield'))] },
  { name: 'Shield of faith', levels: { clr: 1 }, components: 'V S M', ...touchedAlly, duration: '1 min/level', summary: '+2 deflection, and +1 more for every six levels.',
    text: 'The subject has a deflection bonus to AC: +2, or +3 from caster level 6, +4 from 12 and +5 from 18.', does: [lasting(DURATION, bonus('min(2 + floor(cl / 6), 5)', 'deflection', 'ac'))] },
  { name: 'Entropic shield', levels: { clr: 1, luck: 1 }, components: 'V S', ...onCaster, duration: '1 min/level (D)', summary: 'One ranged attack in five misses.',
    text: 'Every ranged attack on you that needs an attack roll, rays included, has a 20% miss chance. What works from afar with no roll is not hindered.', does: [lasting(DURATION, { features: [feature('entropic-shield')] })] },
  { name: 'Endure elements', levels: { clr: 1, drd: 1, pal: 1, rgr: 1, wiz: 1, sun: 1, adept: 1 }, components: 'V S', ...touchedAlly, duration: '24 hours', summary: 'Comfortable in hot and cold weather.',
    text: 'The subject and its gear come to no harm from temperatures between −50 and 140 °F, and it makes no Fortitude saves for them. Fire and cold damage, smoke and lack of air harm it as usual.', does: [lasting(DURATION, { features: [defending({ immunities: ['exposure'] })] })] },
  { name: 'Resist energy', levels: { clr: 2, drd: 2, fire: 3, pal: 2, rgr: 1, wiz: 2, adept: 2 }, components: 'V S DF', ...touchedAlly, ...FORTITUDE, duration: '10 min/level', summary: 'Resistance 10 to one kind of energy; 20 at 7th level, 30 at 11th.',
    text: 'Choose acid, cold, electricity, fire or sonic. The subject and its gear have resistance 10 to it, or 20 from caster level 7 and 30 from 11. Side effects other than damage still happen. It does not stack with *protection from energy*, which is used up first. The Fire domain gives it only against cold or fire.',
    changes: limitedOn('Resist energy', { Fire: 'cold fire' }), versions: byEnergy('Resist energy', '10 * (1 + (cl >= 7) + (cl >= 11))') },
  { name: 'Protection from energy', levels: { clr: 3, drd: 3, luck: 3, protection: 3, rgr: 2, wiz: 3, blackguard: 3 }, components: 'V S DF', ...touchedAlly, ...FORTITUDE, duration: '10 min/level or until discharged', summary: 'Absorbs 12 damage a level of one kind of energy, at most 120.',
    text: 'Choose acid, cold, electricity, fire or sonic. The spell soaks up all such damage to the subject until it has taken 12 points a level, at most 120. It is used up before *resist energy* comes into play, and the two do not stack.',
    versions: byEnergy('Protection from energy', 'min(12 * cl, 120)', 'min(12 * cl, 120)') },
  { name: 'Protection from arrows', levels: { wiz: 2 }, components: 'V S F', ...touchedAlly, duration: '1 hour/level or until discharged', summary: 'Damage reduction 10/magic against ranged weapons.',
    text: 'Against ranged weapons the subject has damage reduction 10/magic, until that has stopped 10 points a level, at most 100. Its own attacks do not count as magic for it.',
    does: [lasting(DURATION, { features: [defending({ reduction: [{ amount: 10, bypass: [['magic'], ['melee']] }] }), feature('arrow-ward')], points: 'min(10 * cl, 100)' })] },
  { name: 'Stoneskin', levels: { drd: 5, earth: 6, wiz: 4, strength: 6, adept: 4 }, components: 'V S M', cost: { gp: 250, of: 'diamond dust' }, ...touchedAlly, duration: '10 min/level or until discharged', summary: 'Damage reduction 10/adamantine, until it has stopped 10 a level (at most 150).',
    text: 'The subject has damage reduction 10/adamantine. The spell is spent once it has stopped 10 points a level, at most 150.', does: [lasting(DURATION, { features: [defending({ reduction: [{ amount: 10, bypass: [['adamantine']] }] })], points: 'min(10 * cl, 150)' })] },
  { name: 'Sanctuary', levels: { clr: 1, protection: 1 }, components: 'V S DF', range: 'touch', target: 'The creature touched', aim: 'ally', duration: '1 round/level', save: 'Will negates', rolls: false, summary: 'Foes need a Will save to attack the subject, until it attacks.',
    text: 'A foe that would attack the subject directly, even with a targeted spell, first makes a Will save. On a success this casting never hinders it again. On a failure that part of its action is lost, and it cannot attack the subject while the spell lasts. Area and effect spells work as usual. The subject may act and cast freely, but ends the spell by attacking.',
    does: [lasting(DURATION, { features: [feature('sanctuary', { dc: 'dc' })], tags: ['until it attacks'] })] },
  { name: 'Shield other', levels: { clr: 2, pal: 2, protection: 2 }, components: 'V S F', cost: { focus: 100, of: 'two platinum rings, one worn by each' }, range: 'close', target: 'One creature', duration: '1 hour/level (D)', ...harmlessSave, summary: '+1 AC and saves, and the caster takes half its damage.',
    text: 'The subject has a +1 deflection bonus to AC and a +1 resistance bonus on saves. It takes half of any hit point damage, and you take the rest. Nothing else is shared: not ability damage, drained levels, death effects or hit points lost with Constitution. Wounds stay where they are when the spell ends, as it does if the two of you move out of range.',
    leftToDm: ['End it if the two move out of range of each other.'], does: [lasting(DURATION, { features: [modifying([...bonus(1, 'deflection', 'ac'), ...bonus(1, 'resistance', 'saves')]), feature('shield-other')] })] },
  { name: 'Hide from animals', levels: { drd: 1, rgr: 1 }, components: 'S DF', ...hiding, save: 'Will negates (harmless)', summary: 'Animals cannot perceive the subjects, until one attacks.',
    leftToDm: ['End it for all if one of them touches an animal.'],
    text: 'No sense of an animal finds the subjects, not even scent, blindsight or tremorsense, and animals behave as if they were not there. It ends for all if any subject touches an animal or attacks any creature, by spell or otherwise.',
    does: [lasting(DURATION, { features: [feature('hidden-from', undefined, { choice: 'animal' }), feature('broken-for-all')] })] },
  { name: 'Hide from undead', levels: { clr: 1 }, components: 'V S DF', ...hiding, save: 'Will negates (harmless); see text', summary: 'Undead cannot perceive the subjects, until one attacks; those with minds get a save.',
    leftToDm: ['End it for all if one of them touches, turns or commands an undead.'],
    text: 'No sense of the undead finds the subjects. Mindless ones behave as if they were not there. One with a mind gets a single Will save; on a failure it perceives none of them, though with cause for suspicion it may search or strike blindly. It ends for all if any subject touches, turns or commands undead, or attacks any creature.',
    does: [lasting(DURATION, { features: [feature('hidden-from', { dc: 'dc' }, { choice: 'undead' }), feature('broken-for-all')] })] },
  { name: 'Freedom of movement', levels: { brd: 4, clr: 4, drd: 4, luck: 4, rgr: 4, assassin: 4, blackguard: 4 }, components: 'V S M DF', ...touchedAlly, range: { text: 'Personal or touch', as: 'touch' }, target: 'You or the creature touched', duration: '10 min/level', summary: 'No paralysis, slow, web or grapple can hold it.',
    text: 'The subject moves and attacks as usual despite paralysis, *slow*, *web*, *solid fog* and other such magic. It wins every check to resist a grapple or to escape a grapple or a pin. Underwater it moves freely and swings hand weapons with no penalty; thrown weapons get no help, and it still needs air.',
    leftToDm: ['Underwater, give its movement and its hand weapons no penalty.'], does: [remove('paralyzed', 'hindered movement'), lasting(DURATION, { features: [feature('freedom-of-movement'), defending({ immunities: ['paralysis', 'hindered movement', 'grappling'] })] })] },
  { name: 'Spell resistance', levels: { clr: 5, magic: 5, protection: 5 }, components: 'V S DF', ...touchedAlly, duration: '1 min/level', summary: 'Spell resistance of 12 + the caster’s level.',
    text: 'Your caster level + 12 becomes the subject’s spell resistance, unless its own is higher.', does: [lasting(DURATION, { features: [defending({ spellResistance: 0 }, '12 + cl')] })] },
  { name: 'Spell immunity', levels: { clr: 4, protection: 4, strength: 4 }, components: 'V S DF', ...touchedAlly, duration: '10 min/level', timer: false, summary: 'Unbeatable spell resistance to one chosen spell for every four levels.',
    text: 'Name one spell of 4th level or lower for every four levels. The subject’s spell resistance to those cannot be beaten, whether they are cast, spell-like or from an item. It is no help against a spell that allows no resistance, or against supernatural and extraordinary abilities. Schools and groups of spells cannot be named. A creature bears one such spell at a time, greater or not.',
    does: [script('spell-immunity', { amount: 4 })], scripts: { 'spell-immunity': grantSpellImmunity } },
  { name: 'Greater spell immunity', like: 'Spell immunity', levels: { clr: 8 }, summary: 'As spell immunity, against spells of up to 8th level.', text: 'As *spell immunity*, but the spells named may be of up to 8th level.', does: [script('spell-immunity', { amount: 8 })] },
  { name: 'Spell turning', levels: { luck: 7, magic: 7, wiz: 7 }, components: 'V S M/DF', ...onCaster, duration: { text: 'Until expended or 10 min/level', rounds: '100 * cl', discharged: true }, summary: 'Turns 1d4+6 levels of targeted spells back on their casters.',
    text: 'Spells and spell-like abilities that have you as their target rebound on whoever cast them, until 1d4+6 spell levels, rolled in secret, are used up. Area, effect and touch spells are not turned.\n\nA spell of more levels than are left is split in proportion: the levels left go back, and the rest get through. Damage is shared that way, and for any other spell it is the chance that each of you is affected.\n\nIf its caster has spell turning too, roll d%:\n\n|d%|Result\n|01–70|The spell drains away\n|71–80|It affects both in full\n|81–97|Both turnings are idle for 1d4 minutes\n|98–100|Both fall through a rift to another plane',
    timer: false, does: [remove('spell-turning'), script('spell-turning')], scripts: { 'spell-turning': raiseTurning }, features: [spellTurning] },
  { name: 'Protection from spells', levels: { magic: 8, wiz: 8 }, components: 'V S M F', cost: { gp: 500, of: 'crushed diamond', focus: 1000 }, ...touchedAlly, target: 'One creature touched for every four levels', targets: 'floor(cl / 4)', duration: '10 min/level', summary: '+8 on saves against spells and spell-like abilities.',
    leftToDm: ['End it on a subject that loses its diamond.'],
    text: 'Each subject has a +8 resistance bonus on saves against spells and spell-like abilities, but not supernatural or extraordinary ones. Each must carry a diamond worth 1,000 gp as the focus, and loses the bonus with the gem.',
    does: [lasting(DURATION, ['spell', 'spell-like'].flatMap((origin) => only(origin, bonus(8, 'resistance', 'saves'))))] },
  { name: 'Mind blank', levels: { protection: 8, wiz: 8 }, components: 'V S', range: 'close', target: 'One creature', duration: '24 hours', ...harmlessSave, summary: 'Immune to whatever affects the mind, and hidden from divination.',
    text: 'Nothing mind-affecting works on the subject, nothing reads its thoughts or feelings, and no divination learns anything of it. That holds even against *limited wish*, *wish* and *miracle*. Scrying aimed at it fails, and a sensor that watches its surroundings does not show it.',
    does: [lasting(DURATION, { features: [defending({ immunities: ['mind-affecting'] }), hiddenBy('Mind blank')] })] },
  { name: 'Nondetection', levels: { rgr: 4, wiz: 3, trickery: 3, assassin: 3 }, components: 'V S M', cost: { gp: 50, of: 'diamond dust' }, range: 'touch', target: 'The creature or object touched', duration: '1 hour/level', save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)', summary: 'Divinations need a caster level check to find it.',
    text: 'To find the subject or its gear, any divination, a crystal ball included, needs a caster level check of DC 11 + your caster level. The DC is 15 + your caster level if the subject is you or something that you carry.',
    does: [lasting(DURATION, { features: [hiddenBy('Nondetection', '11 + cl + 4 * self')] })] },
  { name: 'Undetectable alignment', levels: { brd: 1, clr: 2, pal: 2, assassin: 2 }, components: 'V S', range: 'close', target: 'One creature or object', aim: 'ally', duration: '24 hours', save: 'Will negates (object)', rolls: false, sr: 'yes (object)', summary: 'No divination shows its alignment.',
    text: 'No divination of any kind can tell the subject’s alignment. An unwilling subject gets a Will save.', does: [lasting(DURATION, { features: [hiddenBy('Undetectable alignment')] })],
    cases: [{ when: 'foe', save: negates('will'), outcomes: [lasting(DURATION, { features: [hiddenBy('Undetectable alignment')] })] }] },
  { name: 'Obscure object', levels: { brd: 1, clr: 3, wiz: 2 }, components: 'V S M/DF', range: 'touch', target: 'One object touched, of up to 100 lb. a level', aim: 'nobody', duration: '8 hours (D)', save: 'Will negates (object)', rolls: false, sr: 'yes (object)', summary: 'Hides an object from scrying.',
    text: 'Scrying that is aimed at the object fails, and scrying on anything near it does not show it.' },
  { name: 'Sequester', levels: { wiz: 7 }, components: 'V S M', range: 'touch', target: 'One willing creature touched, or an object of up to a 2-ft. cube a level', aim: 'ally', duration: '1 day/level (D)', save: 'None or Will negates (object)', sr: 'no or yes (object)', summary: 'Invisible, hidden from divination, and in suspended animation.',
    text: 'The subject is invisible to every kind of sight, and no divination detects or locates it, though touch and devices can. A creature lies comatose, in suspended animation, until the spell ends. Only an attended or magic object gets the save; nobody gets one to find the subject.',
    does: [lasting(DURATION, { conditions: ['invisible', 'unconscious'], features: [hiddenBy('Sequester')] })] },
];
