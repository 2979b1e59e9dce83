import { formulaName } from '../../../formula/names';
import { defending, modifying } from '../../../model/passive-features';
import { conditions } from '../../../model/tables/conditions';
import { HOUR, MINUTE } from '../../../model/time';
import { conditionIds } from '../../../model/vocabulary';
import type { SpellDraft } from '../draft';
import { bonus, cue, DURATION, feature, lasting, remove, script } from '../notation';
import { onCaster, touchedAlly } from '../standing/headers';
import { keptBonus, oneRollFeatures } from './one-roll';
import { planes } from './readings';

const ON_GUARD = `not(${conditionIds
  .filter((id) => conditions[id].losesDexterity)
  .map((id) => `is_${formulaName(id)}`)
  .join(' or ')})`;

const sensor = {
  tags: 'scrying',
  effect: 'A magical sensor',
  aim: 'nobody',
  time: 10 * MINUTE,
  duration: '1 min/level (D)',
} as const;
const EITHER = {
  range: { text: 'Personal or touch', as: 'touch' },
  save: 'None or Will negates (harmless)',
  sr: 'no or yes (harmless)',
} as const;
const SAME_ROLL = 'If the caster has asked about this matter before, keep the first roll.';
const LORE = ['The subject is at hand', 'Detailed information', 'Only rumors'];
const howMany = (dice: string, choice: string) => script('how-many', { dice, choice });
const planeRows = planes
  .map(([name, dc, weeks, ...bounds]) => `|${name}|${dc}|${weeks}|${bounds.join('|')}`)
  .join('\n');

// prettier-ignore
export const knowledge: SpellDraft[] = [
  { name: 'Guidance', levels: { clr: 0, drd: 0, adept: 0 }, components: 'V S', ...touchedAlly, sr: 'yes', duration: '1 minute or until discharged', summary: '+1 on one attack, save or skill check, declared from Actions before the roll.', features: oneRollFeatures,
    text: 'The subject may take a +1 competence bonus on one attack roll, save or skill check. It must say so before it rolls.', does: [lasting(DURATION, { features: [keptBonus('Guidance', '1', 'competence', 'attack save skill')] })] },
  { name: 'Moment of prescience', levels: { luck: 8, wiz: 8 }, components: 'V S', ...onCaster, duration: '1 hour/level or until discharged', summary: '+1 a level, at most +25, on one roll or to AC once, declared from Actions beforehand.',
    text: 'Once, you add your caster level, at most +25, as an insight bonus to an attack roll, a save, or an opposed ability or skill check; or to your AC against one attack, even flat-footed. It takes no action and can be done on anyone’s turn, but must be declared before the roll. You can have only one at a time.',
    does: [remove('moment-of-prescience'), lasting(DURATION, { features: [keptBonus('Moment of prescience', 'min(cl, 25)', 'insight', 'attack save opposed ac')] })] },
  { name: 'True strike', levels: { wiz: 1, assassin: 1 }, components: 'V F', ...onCaster, duration: 'see text', summary: '+20 on the next attack, before the next round ends, with no miss chance for concealment.',
    text: 'Your next attack roll, if it comes before the end of the next round, has a +20 insight bonus and no miss chance for concealment.', does: [lasting('2', { features: [feature('true-strike'), modifying(bonus(20, 'insight', 'attack'))], tags: ['next attack'] })] },
  { name: 'Foresight', levels: { drd: 9, knowledge: 9, wiz: 9 }, components: 'V S M/DF', ...EITHER, target: 'See text', aim: 'self', duration: '10 min/level', summary: 'Never caught off guard; +2 AC and Reflex.',
    text: 'You are warned of danger to the subject an instant before it comes. Cast on yourself, it means that you are never surprised or flat-footed, and have a +2 insight bonus to AC and Reflex saves whenever you have your Dexterity bonus to AC. Cast on another, the warnings still come to you; pass one on at once and the subject is ready, but it has no bonus.',
    versions: [
      { name: 'On yourself', outcomes: [lasting(DURATION, { features: [{ ...modifying(bonus(2, 'insight', 'ac', 'ref')), condition: ON_GUARD }, defending({ immunities: ['flat-footed'] })] })] },
      { name: 'On another', aim: 'ally', outcomes: [lasting(DURATION, { name: 'Watched by foresight', summary: 'It is not caught unready if the caster warns it at once.' })] }] },
  { name: 'Augury', levels: { clr: 2 }, components: 'V S M F', cost: { gp: 25, of: 'incense', focus: 25 }, time: MINUTE, ...onCaster, duration: 'instantaneous', summary: 'Weal or woe for a deed in the next half hour.',
    text: 'Name a course of action. On a secret roll of 70% + 1% a level, at most 90%, you learn what it brings within about half an hour: weal, woe, both or nothing. A failed roll also says “nothing”. A very plain question may need no roll, and a vague one may have no chance. The same caster asking about the same matter again gets the first roll.', leftToDm: [SAME_ROLL], does: [script('augury')] },
  { name: 'Divination', levels: { clr: 4, knowledge: 4 }, components: 'V S M', cost: { gp: 25, of: 'incense and offerings' }, time: 10 * MINUTE, ...onCaster, duration: 'instantaneous', summary: 'Useful advice about something in the coming week.',
    text: 'Ask about a goal or an event within the next week. On 70% + 1% a level, at most 90%, you get true advice, as a phrase, a riddle or an omen, which may go stale if it is not acted on. You know when it fails, unless magic is feeding you falsehood. The same caster asking about the same matter again gets the same roll and answer.', leftToDm: [SAME_ROLL], does: [script('divination')] },
  { name: 'Commune', levels: { clr: 5, adept: 5 }, components: 'V S M DF XP', cost: { xp: 100 }, time: 10 * MINUTE, ...onCaster, duration: '1 round/level', summary: 'A deity answers one yes-or-no question a level.',
    text: 'Your deity, an allied one or their agents answer one yes-or-no question for each caster level, truly as far as they know, and with their own ends in mind. They may say “unclear”, or use up to five words where one would mislead. It ends if you dawdle, confer or do anything else.' },
  { name: 'Commune with nature', levels: { animal: 5, drd: 5, rgr: 4 }, components: 'V S', time: 10 * MINUTE, ...onCaster, duration: 'instantaneous', summary: 'Three facts about the land for a mile a level around.',
    text: 'You learn up to three facts about the land: its ground, plants, minerals, waters, people, animals, woodland creatures, mighty unnatural creatures or general health. It reaches a mile a level in the open, and 100 feet a level in natural caves. It fails in towns, dungeons and other built places.' },
  { name: 'Contact other plane', levels: { wiz: 5 }, components: 'V', time: 10 * MINUTE, ...onCaster, duration: 'concentration', summary: 'One-word answers from afar, at the risk of the caster’s mind.',
    text: `You ask one question a round, one for every two levels, and get grudging one-word answers. First make an Intelligence check. On a failure you get no answer, your Intelligence and Charisma fall to 8 for the weeks shown, and you cannot cast arcane spells meanwhile.\n\nFor each question roll d%: the columns give the highest roll for a true answer, for “I don’t know” and for a lie. Above that the answer is made up, as it is if one word cannot serve. A deity’s nature may color the result, and some powers can block the spell.\n\n|Source|DC|Weeks|True|Unknown|Lie\n${planeRows}`,
    versions: planes.map(([name], amount) => ({ name, outcomes: [script('contact-plane', { amount })] })) },
  { name: 'Legend lore', levels: { brd: 4, knowledge: 7, wiz: 6 }, components: 'V S M F', cost: { gp: 250, of: 'incense', focus: 200 }, timeText: 'See text', ...onCaster, duration: 'see text', summary: 'Recalls the legends of a great person, place or thing.',
    text: 'You learn the legends of a person, place or thing, even forgotten or secret ones, if it is legendary: roughly, of 11th level or more, or the foes, treasures and battlefields of such people. It takes 1d4 × 10 minutes with the subject at hand. With only detailed information it takes 1d10 days and tells less; with only rumors, 2d6 weeks, and is vague. Such results often lead to a better try. Meanwhile you can do only routine things.',
    versions: [howMany('10 * 1d4', 'minutes to cast'), howMany('1d10', 'days to cast'), howMany('2d6', 'weeks to cast')].map((time, index) => ({ name: `${LORE[index]}`, outcomes: [time] })) },
  { name: 'Vision', like: 'Legend lore', levels: { wiz: 7 }, components: 'V S M XP', cost: { gp: 250, of: 'incense', xp: 100 }, timeText: undefined, summary: 'Legend lore at once, on a caster level check.',
    text: 'As *legend lore*, in a moment. Ask a question and roll d20 + caster level, at most +25. The DC is 20 with the subject at hand; 25 with detailed information, for a partial answer; and 30 with only rumors, for a vague one.',
    versions: LORE.map((name, index) => ({ name, outcomes: [script('vision', { amount: 20 + 5 * index })] })) },
  { name: 'Scrying', tags: 'scrying', levels: { brd: 3, clr: 5, drd: 4, wiz: 4 }, components: 'V S M/DF F', cost: { focus: 1000, of: 'a silver mirror; a cleric needs a 100 gp font, and a druid a pool' }, time: HOUR, range: { text: 'See text' }, effect: 'A magical sensor', duration: '1 min/level', timer: false, save: 'Will negates', rolls: false, sr: 'yes', onceADay: true, summary: 'Watches and hears a creature at any distance.',
    text: 'Unless it makes a Will save, you see and hear a creature anywhere, and about 10 feet around it. The sensor follows at a speed of up to 150 feet, and has all your sight, magic included. *Detect magic*, *message* and the spells that detect alignments work through it 5% of the time for each level. After a made save you cannot try that subject for 24 hours.\n\nThe save: +5 on another plane. +10 if you know nothing of it, when you need some connection; +5 if you have only heard of it; +0 if you have met; −5 if you know it well. A likeness gives −2, a possession or garment −4, and hair or another piece of its body −10.', leftToDm: ['Roll 5% a level for a detection spell or message to work through the sensor.'], does: [script('scry')] },
  { name: 'Greater scrying', like: 'Scrying', levels: { brd: 6, clr: 7, drd: 7, wiz: 7 }, components: 'V S', cost: undefined, time: undefined, leftToDm: undefined, duration: '1 hour/level', summary: 'Scrying in a moment, for hours.',
    text: 'As *scrying*, but quick and long. *Detect magic*, the spells that detect alignments, *message*, *read magic* and *tongues* always work through it.' },
  { name: 'Arcane eye', levels: { wiz: 4 }, components: 'V S M', ...sensor, range: { text: 'Unlimited' }, summary: 'An invisible eye scouts at 30 ft. a round.',
    text: 'An invisible eye appears at a point in sight, and sees as you would. It flies anywhere on your plane at 30 feet a round, or 10 if it studies walls and ceiling too. Solid things stop it, but it fits through a 1-inch hole. It works only while you concentrate, and waits when you do not.' },
  { name: 'Clairaudience/clairvoyance', levels: { brd: 3, knowledge: 3, wiz: 3, assassin: 4 }, components: 'V S F/DF', ...sensor, range: 'long', summary: 'Sees or hears at a known place within range.',
    text: 'You either see or hear through an invisible sensor at a familiar or obvious place on your plane, with no need for a line to it. It turns but does not move. Magical and supernatural senses do not work through it. It shows 10 feet of natural darkness, and nothing of magical darkness.' },
  { name: 'Prying eyes', levels: { wiz: 5 }, components: 'V S M', time: MINUTE, range: { text: 'One mile' }, effect: 'Ten or more floating eyes', aim: 'self', duration: '1 hour/level; see text (D)', summary: '1d4 + 1 a level small eyes scout and report.',
    leftToDm: ['The eyes are yours to play: 1 hp, AC 18, Hide +16, and Spot at the caster’s level, up to the spell’s limit.'],
    text: 'You make 1d4 + your level visible orbs, which know what you know and follow orders of up to 25 words. Each is a Fine construct with 1 hp, AC 18, a perfect flying speed of 30 feet, Hide +16 and a Spot bonus of your level, at most +15. It has ordinary sight for 120 feet all around, and in the dark may well break itself on a wall.\n\nAn eye reports by returning to your hand, at a round for each hour seen, and then vanishes. It is lost if it goes over a mile from you, and you do not learn why any is lost. A dispel is rolled against each separately.', does: [howMany('1d4 + cl', 'eyes')] },
  { name: 'Greater prying eyes', like: 'Prying eyes', levels: { wiz: 8 }, summary: 'Prying eyes that have true seeing.', text: 'As *prying eyes*, but they have *true seeing* to 120 feet, fly at full speed in the dark, and may have up to +25 on Spot.' },
  { name: 'Locate object', levels: { brd: 2, clr: 3, wiz: 2, travel: 2 }, components: 'V S F/DF', range: 'long', effect: 'A circle around you, of 400 ft. + 40 ft. a level', aim: 'nobody', duration: '1 min/level', summary: 'Senses the direction of an object.',
    text: 'You sense the way to an object that you know well or can picture exactly, or to the nearest of some kind. A unique one must have been seen with your own eyes. It does not find creatures. Any lead blocks it, and *polymorph any object* fools it.' },
  { name: 'Locate creature', like: 'Locate object', levels: { brd: 4, wiz: 4, assassin: 4 }, components: 'V S M', duration: '10 min/level', summary: 'Senses the direction of a creature.',
    text: 'As *locate object*, for a creature that you know, or a kind that you have seen from within 30 feet; a whole type is too broad. You also sense which way it is moving. It finds no objects. Running water blocks it, and *mislead*, *nondetection* and *polymorph* can fool it.' },
  { name: 'Discern location', levels: { clr: 8, knowledge: 8, wiz: 8 }, components: 'V S DF', time: 10 * MINUTE, range: { text: 'Unlimited' }, target: 'One creature or object', duration: 'instantaneous', plays: 'reference', summary: 'Names exactly where a creature or an object is.',
    text: 'You learn the subject’s place, town, district, country, continent and plane. Only *mind blank* or a deity can prevent it. You must have seen the creature or hold something that was its own, or have touched the object.', does: [cue('its exact place is known.')] },
  { name: 'Find the path', levels: { brd: 6, clr: 6, drd: 6, knowledge: 6, travel: 6 }, components: 'V S F', time: 3, ...EITHER, target: 'You or the creature touched', duration: '10 min/level', summary: 'Shows the most direct way to a place.',
    text: 'Until it arrives, the subject senses the shortest way to a named place on this plane, though not to a thing or a creature. It knows each step when it is needed, trip wires and the password of a glyph included, but nothing of what guards will do. It leads the subject and its companions out of a *maze* in one round.', does: [remove('maze'), lasting(DURATION, {})] },
  { name: 'Know direction', levels: { brd: 0, drd: 0 }, components: 'V S', ...onCaster, duration: 'instantaneous', summary: 'Tells which way is north.',
    text: 'You know where north is at this moment, in any place that has one. Without a landmark you can soon lose it again.' },
  { name: 'Status', levels: { clr: 2 }, components: 'V S', ...touchedAlly, target: 'One living creature touched for every three levels', targets: 'floor(cl / 3)', affects: 'living', duration: '1 hour/level', summary: 'The caster knows where the subjects are, and how they fare.',
    text: 'At any distance you know the direction and distance of each subject, and its state: unhurt, wounded, dying, poisoned, stunned and so on. It stops for one that dies or leaves the plane.' },
  { name: 'Telepathic bond', levels: { wiz: 5 }, components: 'V S M', range: 'close', target: 'You and one willing creature for every three levels, within 30 ft. of one another', targets: '1 + floor(cl / 3)', aim: 'allies', affects: 'intelligence >= 3', duration: '10 min/level (D)', summary: 'The subjects talk mind to mind at any distance.',
    text: 'The subjects, who need Intelligence 3, can all talk to one another in thought, whatever their languages, anywhere on the same plane. It gives no power over anyone. You may leave yourself out. *Permanency* can make it last between two creatures.' },
  { name: 'Comprehend languages', levels: { brd: 1, clr: 1, wiz: 1, adept: 1 }, components: 'V S M/DF', ...onCaster, duration: '10 min/level', summary: 'Understands any speech or writing that the caster touches.',
    text: 'You grasp the literal meaning of a creature or a text that you touch, reading 250 words a minute. You cannot speak or write the language. Magical writing shows only that it is magical; codes, hidden messages, *secret page* and *illusory script* keep their secrets. *Permanency* can make it last.' },
  { name: 'Tongues', levels: { brd: 2, clr: 4, wiz: 3, adept: 3 }, components: 'V M/DF', ...touchedAlly, sr: 'no', duration: '10 min/level', summary: 'Speaks and understands any language.',
    text: 'The subject understands every language and dialect, and speaks any one at a time, as far as its voice carries. It cannot talk with what has no speech, and wins no goodwill. *Permanency* can make it last.' },
  { name: 'Read magic', levels: { brd: 0, clr: 0, drd: 0, pal: 1, rgr: 1, wiz: 0, adept: 0 }, components: 'V S F', ...onCaster, duration: '10 min/level', summary: 'Reads scrolls, spellbooks and other magical writing.',
    text: 'You read magical writing at 250 words a minute, and can read that same text ever after. Reading does not set it off, unless it is a cursed scroll. Spellcraft identifies a *glyph of warding* at DC 13, a greater one at DC 16, and a symbol at DC 10 + its level. *Permanency* can make it last.' },
  { name: 'Speak with animals', levels: { brd: 3, drd: 1, rgr: 1 }, components: 'V S', ...onCaster, duration: '1 min/level', summary: 'Talks with animals.',
    text: 'You can question animals and understand their answers. They are no friendlier for it: the wary say little, and the dull say foolish things. One that likes you may do you a service.' },
  { name: 'Speak with plants', levels: { brd: 4, drd: 3, rgr: 2 }, components: 'V S', ...onCaster, duration: '1 min/level', summary: 'Talks with plants and plant creatures.',
    text: 'You can question plants and plant creatures. An ordinary plant knows only what is right beside it, and cannot describe or recognize anyone in detail. Creatures are no friendlier for it, though one that likes you may do you a service.' },
  { name: 'Stone tell', levels: { drd: 6 }, components: 'V S DF', time: 10 * MINUTE, ...onCaster, duration: '1 min/level', summary: 'Talks with stone.',
    text: 'Stone, natural or worked, tells you who and what has touched it, and what lies behind or beneath it. It answers fully, as far as a stone can notice and understand.' },
];
