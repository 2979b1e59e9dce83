import { HOUR } from '../../../model/time';
import type { SpellDraft, SpellLevels } from '../draft';
import { cone, DURATION, feature, lasting, radius, script } from '../notation';
import { onCaster, touchedAlly } from '../standing/headers';
import { readings, sightFeatures } from './readings';

const BLOCKED =
  'You may turn to a new area each round. A foot of stone, an inch of metal, a sheet of lead or 3 feet of wood or earth blocks it.';
const LINGERS =
  'What is gone leaves a dim trace: for 1d6 rounds if it was faint, 1d6 minutes if moderate, 1d6 × 10 minutes if strong and 1d6 days if overwhelming.';

const scanning = (minutes: number) =>
  ({
    components: 'V S',
    range: 60,
    area: cone(60),
    duration: `concentration, up to ${minutes} min/level (D)`,
    timer: false,
  }) as const;
const studying = (what: string) => ({ again: { label: `Study the selected for ${what}`, action: 'free' } }) as const;
const auras = (kind: string) => ({ ...studying(`${kind} auras`), does: [script('detect-aura', { choice: kind })] });

// prettier-ignore
const detectAlignment = (noun: string, kind: string, opposite: string, levels: SpellLevels, more = ''): SpellDraft => ({
  name: `Detect ${noun}`, like: 'Detect evil', levels, ...auras(kind), summary: `Senses ${kind} auras and their strength.`,
  text: `As *detect evil*, for ${kind} creatures, spells and items, and the clerics of ${kind} deities. An overwhelming aura endangers a caster who is ${opposite}.${more}` });

// prettier-ignore
export const detection: SpellDraft[] = [
  { name: 'Detect evil', levels: { clr: 1, adept: 1 }, ...scanning(10), components: 'V S DF', ...auras('evil'), scripts: readings, summary: 'Senses evil auras and their strength.',
    text: `In the first round you learn whether there is evil in the cone; in the second, how many auras and the strongest; in the third, the strength and place of each, or only its direction if it is out of sight. If you are good, and the strongest is overwhelming and has at least twice your level, you are stunned for a round and the spell ends. Animals, traps and poison are not evil. Where two rows apply, take the stronger.\n\n|Source|Faint|Moderate|Strong|Overwhelming\n|Creature, by HD|to 10|11–25|26–50|51+\n|Undead, by HD|to 2|3–8|9–20|21+\n|Outsider, by HD|to 1|2–4|5–10|11+\n|Cleric of such a deity, by level|1|2–4|5–10|11+\n|Spell or item, by caster level|to 2|3–8|9–20|21+\n\n${LINGERS} ${BLOCKED}` },
  detectAlignment('good', 'good', 'evil', { clr: 1, adept: 1 }, ' Paladins show as clerics do. A healing potion or the like is not good in itself.'),
  detectAlignment('law', 'lawful', 'chaotic', { clr: 1, adept: 1 }),
  detectAlignment('chaos', 'chaotic', 'lawful', { clr: 1, adept: 1 }),
  { name: 'Detect undead', levels: { clr: 1, pal: 1, wiz: 1 }, ...scanning(1), components: 'V S M/DF', ...auras('undead'), summary: 'Senses the undead and their strength.',
    text: `In the first round you learn whether there are undead in the cone; in the second, how many and the strongest aura; in the third, the strength and place of each, or only its direction if it is out of sight. An aura is faint up to 1 HD, moderate to 4, strong to 10, and overwhelming from 11. If you are good, and the strongest is overwhelming and has at least twice your level in Hit Dice, you are stunned for a round and the spell ends.\n\n${LINGERS} ${BLOCKED}` },
  { name: 'Detect magic', levels: { brd: 0, clr: 0, drd: 0, wiz: 0, adept: 0 }, ...scanning(1), ...studying('magic'), does: [script('detect-magic')], summary: 'Senses magic auras, their strength and their school.',
    text: `In the first round you learn whether there is magic in the cone; in the second, how many auras and the strongest; in the third, the strength and place of each. For each in sight, Spellcraft tells the school, at DC 15 + spell level, or 15 + half the caster level for what is no spell. Strong or mingled magic may mask weaker. Outsiders and elementals show only if summoned. *Permanency* can make it last.\n\n|Source|Faint|Moderate|Strong|Overwhelming\n|Spell, by its level|to 3|4–6|7–9|10+\n|Item, by caster level|to 5|6–11|12–20|21+\n\n${LINGERS} ${BLOCKED}` },
  { name: 'Detect thoughts', tags: 'mind-affecting', levels: { brd: 2, knowledge: 2, wiz: 2 }, ...scanning(1), components: 'V S F/DF', save: 'Will negates; see text', rolls: false, ...studying('thoughts'), summary: 'Finds minds, and reads surface thoughts from the third round.',
    text: `In the first round you learn whether any conscious mind is in the cone. In the second you learn how many, and the Intelligence of each, but not where they are. If one is 26 or more, and 10 above your own, you are stunned for a round and the spell ends. From the third you read surface thoughts, which are mere urges at Intelligence 1 or 2. A Will save shuts you out until you cast it again. ${BLOCKED}`,
    affects: 'intelligence > 0 and not(unconscious)', does: [script('detect-thoughts')] },
  { name: 'Detect animals or plants', levels: { drd: 1, rgr: 1 }, ...scanning(10), range: 'long', area: { shape: 'cone', feet: '400 + 40 * cl' }, aim: 'nobody', summary: 'Senses one kind of animal or plant, and its health.',
    text: `Think of one kind, which you may change each round. In the first round you learn whether any is in the cone; in the second, how many, and the state of the healthiest; in the third, the state and place of each, or only its direction if it is out of sight. The worst state that fits is shown:\n\n- Normal: 90% of its hit points or more, and no disease.\n- Fair: 30% to 90%.\n- Poor: under 30%, diseased or badly hurt.\n- Weak: 0 or fewer, dying of disease, or crippled.\n\n${BLOCKED}` },
  { name: 'Detect secret doors', levels: { brd: 1, knowledge: 1, wiz: 1 }, ...scanning(1), aim: 'nobody', summary: 'Finds doors and compartments that were built to be hidden.',
    text: `It finds only what was built to escape notice. In the first round you learn whether there is any in the cone, and in the second how many and where, or only the direction if out of sight. Each further round of close study shows how one of them opens. ${BLOCKED}` },
  { name: 'Detect snares and pits', levels: { drd: 1, rgr: 1 }, ...scanning(10), aim: 'nobody', summary: 'Finds pits, deadfalls, snares and like natural hazards.',
    text: `It finds simple pits, deadfalls and snares, magical ones included, traps of natural materials, quicksand, sinkholes and unsafe rock. It misses trapdoors and other complex traps, other magic traps, and any that is disarmed. In the first round you learn whether there is any in the cone, and in the second how many and where, or only the direction if out of sight. Each further round shows the kind and trigger of one. ${BLOCKED}` },
  { name: 'Detect poison', levels: { clr: 0, drd: 0, pal: 1, rgr: 1, wiz: 0, assassin: 1 }, components: 'V S', range: 'close', target: 'One creature, one object or a 5-ft. cube', aim: 'nobody', duration: 'instantaneous', summary: 'Tells whether something is poisoned or poisonous.',
    leftToDm: ['Naming the poison takes a DC 20 Wisdom or Craft (alchemy) check.'],
    text: 'You learn whether the subject is poisoned or poisonous. A DC 20 Wisdom check names the poison; one who has Craft (alchemy) may try that too, before or after, at the same DC. A foot of stone, an inch of metal, a sheet of lead or 3 feet of wood or earth blocks it.' },
  { name: 'Detect scrying', levels: { brd: 4, wiz: 4 }, components: 'V S M', range: 40, area: radius(40, 'emanation around you'), aim: 'self', duration: '24 hours', summary: 'Warns of scrying, and may show the scrier.',
    text: 'You know at once when any scrying would watch you, and where every magical sensor within 40 feet is. A scrier within that distance is located too. Against any other, roll opposed caster level checks: on a tie or better you see it, and know its direction and distance.', does: [lasting(DURATION, { features: [feature('detect-scrying')] })] },
  { name: 'Discern lies', levels: { clr: 4, pal: 3 }, components: 'V S DF', range: 'close', target: 'One creature a level, within 30 ft. of one another', targets: 'cl', duration: 'concentration, up to 1 round/level', save: 'Will negates', summary: 'Shows when a subject knowingly lies.',
    text: 'Each round you attend to one subject in range, and know if it tells a deliberate lie. You do not learn the truth, and honest mistakes and many evasions pass unnoticed.', does: [lasting(DURATION, { name: 'Its lies are seen', visible: false })] },
  { name: 'Arcane sight', levels: { wiz: 3 }, components: 'V S', ...onCaster, duration: '1 min/level (D)', summary: 'Sees magic auras within 120 ft. at a glance.',
    text: 'Your eyes glow blue, and you see at once the place and strength of every aura within 120 feet, graded as by *detect magic*, with no concentration. Spellcraft tells the school of each, at DC 15 + spell level, or 15 + half the caster level for what is no spell. As a standard action you learn whether one creature there has spells or spell-like abilities, whether arcane or divine (the latter abilities show as arcane), and the strength of the best that it has left. *Permanency* can make it last.',
    leftToDm: ['Tell the auras of items and places, and what a studied creature can cast.'], does: [lasting(DURATION, { features: [feature('arcane-sight')] })] },
  { name: 'Greater arcane sight', like: 'Arcane sight', levels: { wiz: 7 }, summary: 'Sees which spells are on anyone or anything.',
    text: 'As *arcane sight*, and you know just which spells and effects are on whatever you see. It does not identify items, and cannot be made permanent.', does: [lasting(DURATION, { features: [feature('arcane-sight', undefined, { choice: 'named' })] })] },
  { name: 'Analyze dweomer', levels: { brd: 6, wiz: 6 }, components: 'V S F', cost: { focus: 1500, of: 'a lens of ruby or sapphire' }, range: 'close', target: 'One object or creature a level', targets: 'cl', aim: 'allies', duration: '1 round/level (D)', save: 'None or Will negates; see text', summary: 'Each round, lays bare one item or the spells on one creature.',
    text: 'Each round, as a free action, study one creature or object in sight. You learn what an item does, how it is worked and its charges, or each spell on the subject with its effect and caster level. An object’s holder may have it make a Will save; on a success you learn nothing, and this spell cannot read it for 24 hours. It fails on artifacts.',
    leftToDm: ['Tell what each item does, after a Will save if its holder resists.'], again: { label: 'Analyze the selected', action: 'free', rounds: DURATION }, does: [script('detect-magic', { choice: 'named' })] },
  { name: 'Identify', levels: { brd: 1, magic: 2, wiz: 1 }, components: 'V S M/DF', cost: { gp: 100, of: 'pearl, for an arcane caster' }, time: HOUR, range: 'touch', target: 'One object touched', aim: 'nobody', duration: 'instantaneous', summary: 'Reveals all that one magic item does.',
    text: 'You learn every power of one magic item, how each is worked, and any charges left. It fails on artifacts.' },
  { name: 'See invisibility', levels: { brd: 3, wiz: 2, adept: 2 }, components: 'V S M', ...onCaster, duration: '10 min/level (D)', summary: 'Sees the invisible and the ethereal.',
    text: 'As far as you can see, invisible and ethereal things show as translucent shapes, and you can tell which is which, though not how they came to be so. It does nothing against illusions, hiding, concealment or solid things. *Permanency* can make it last.', does: [lasting(DURATION, { features: [feature('see-invisibility')] })] },
  { name: 'True seeing', levels: { clr: 5, drd: 7, knowledge: 5, wiz: 6, adept: 5 }, components: 'V S M', cost: { gp: 250, of: 'ointment' }, ...touchedAlly, duration: '1 min/level', summary: 'Sees through invisibility, blur, displacement and figments.',
    text: 'Within 120 feet the subject sees through any darkness, invisibility, *blur*, *displacement* and all illusions. It notices doors that magic hides, sees the true shape of whatever is changed, and can look into the Ethereal Plane, though not into extradimensional spaces. Solid things, fog and other concealment, plain disguises, hiding and ordinary secret doors are as effective as ever. It does not work through a crystal ball or *clairaudience/clairvoyance*.', does: [lasting(DURATION, { features: [feature('true-seeing')] })] },
  { name: 'Find traps', levels: { clr: 2 }, components: 'V S', ...onCaster, duration: '1 min/level', summary: 'Finds traps as a rogue, with + half the caster level.',
    text: 'You can Search for traps as a rogue does, with an insight bonus of half your caster level, at most +10. You are no better at disarming them.', does: [lasting(DURATION, { features: [feature('find-traps', { amount: 'min(floor(cl / 2), 10)' })] })], features: sightFeatures, },
];
