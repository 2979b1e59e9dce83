import { MINUTE } from '../../../model/time';
import type { SpellDraft } from '../draft';
import { damage, lasting, negates } from '../notation';

const made = { tags: 'creation', components: 'V S', range: 'close', aim: 'nobody' } as const;
const wall = {
  range: 'medium',
  duration: 'instantaneous',
  save: 'See text',
  area: { shape: 'square', feet: 5, count: 'cl' },
} as const;
const lasts = (name: string, rounds: string) => ({ name, outcomes: [], onUser: [lasting(rounds, {})] });

// prettier-ignore
export const things: SpellDraft[] = [
  { name: 'Create food and water', levels: { clr: 3 }, ...made, time: 10 * MINUTE, effect: 'Food and water for 24 hours, for three humans or one horse a level', duration: '24 hours; see text', summary: 'Feeds three people a level for a day.',
    text: 'Plain, filling food and clean water appear. The food spoils in 24 hours, or a day later under *purify food and drink*. The water keeps.' },
  { name: 'Create water', levels: { clr: 0, drd: 0, pal: 1, adept: 0 }, ...made, tags: 'creation water', effect: 'Up to 2 gallons a level', duration: 'instantaneous', summary: 'Makes 2 gallons of water a level.',
    text: 'Clean water appears in a space that just holds it, or in one up to three times as large, as a shower or in several vessels. It cannot appear inside a creature. A gallon weighs about 8 lb., and a cubic foot is about 8 gallons.' },
  { name: 'Instant summons', levels: { wiz: 7 }, ...made, tags: 'summoning', components: 'V S M', cost: { gp: 1000, of: 'sapphire' }, range: { text: 'See text' }, target: 'One object of up to 10 lb. and 6 ft.', duration: 'permanent until discharged', summary: 'Crushing a gem calls a marked object to hand.',
    text: 'The name of an object that bears the caster’s *arcane mark* is written unseen on a sapphire, legible to others only by *read magic*. When the caster, and nobody else, says the chosen word and crushes the gem, the object comes to hand from anywhere, even another plane. If another creature has it, it stays, but the caster learns who that is and roughly where.' },
  { name: 'Mage’s magnificent mansion', levels: { wiz: 7 }, ...made, components: 'V S F', cost: { focus: 15, of: 'an ivory door, a piece of marble and a silver spoon' }, effect: 'A mansion outside the world, of three 10-ft. cubes a level, shapeable', duration: '2 hours/level (D)', summary: 'A furnished house behind a hidden door.',
    text: 'A shimmer 4 ft. wide and 8 ft. high admits only those whom the caster names, and shuts and vanishes behind the caster, who can open it from inside. The house has any plan, warm fresh air, furniture, a banquet for a dozen people a caster level, and up to two servants a level, which are like *unseen servants* but visible and free to roam it. Conditions outside and inside do not affect each other.' },
  { name: 'Minor creation', levels: { wiz: 4, adept: 4 }, ...made, components: 'V S M', time: MINUTE, range: 0, effect: 'A nonmagical object of dead plant matter, of 1 cu. ft. a level', duration: '1 hour/level (D)', summary: 'Makes an object of wood, cloth or rope.',
    leftToDm: ['Call for a Craft check if the thing is intricate.'],
    text: 'From a scrap of the same material the caster makes an unattended, nonmagical object of dead plant matter, of up to a cubic foot a caster level. Anything intricate takes a fitting skill check. A spell that uses it as a material component fails.' },
  { name: 'Major creation', like: 'Minor creation', levels: { wiz: 5, adept: 5 }, time: 10 * MINUTE, range: 'close', duration: 'see text', plays: 'reference', summary: 'Makes an object of plant matter, stone or metal.',
    text: 'As *minor creation*, but minerals too. For each caster level, plant matter lasts 2 hours; stone, crystal and base metal an hour; precious metal 20 minutes; gems 10 minutes; and adamantine, alchemical silver or mithral a round. It cannot make cold iron.',
    versions: [lasts('Plant matter', '1200 * cl'), lasts('Stone, crystal or base metal', '600 * cl'), lasts('Precious metal', '200 * cl'), lasts('Gems', '100 * cl'), lasts('Rare metal', 'cl')] },
  { name: 'Secret chest', levels: { wiz: 5 }, ...made, tags: 'summoning', components: 'V S F', cost: { focus: 5050, of: 'a fine chest and its tiny replica' }, time: 10 * MINUTE, range: { text: 'See text' }, target: 'One chest, with 1 cu. ft. of goods a level', duration: '60 days or until discharged', summary: 'Hides a chest on the Ethereal Plane.',
    leftToDm: ['Anything alive inside makes it fail 75% of the time, and after 60 days the chance of losing it grows by 5% a day.'],
    text: 'Touching a chest worth at least 5,000 gp and its 50-gp replica, the caster sends the chest to the Ethereal Plane, and with the replica calls it back as a standard action. A caster can have only one such pair. It holds a cubic foot a caster level. Anything alive in it makes the spell fail 75% of the time, and eats, breathes and ages as usual.\n\nAfter 60 days the chance that it is lost for good grows by 5% a day. Without the replica not even *wish* recalls it, though it can be searched for.' },
  { name: 'Secure shelter', levels: { wiz: 4, brd: 4 }, ...made, components: 'V S M F', time: 10 * MINUTE, effect: 'A building 20 ft. square', duration: '2 hours/level (D)', summary: 'A sturdy, locked cottage for eight.',
    text: 'A clean, dry cottage has a door, two shuttered windows, a fireplace, eight bunks and stools, a table and a desk. It must be heated like any other, and is no help against great heat. Whatever it seems to be made of, it is as strong and fireproof as stone, and only siege engines and giants’ rocks harm it from afar.\n\nThe door and shutters have an *arcane lock*, the chimney a grate, and all three an *alarm*. An *unseen servant* attends. The last two need their own components.' },
  { name: 'Summon instrument', levels: { brd: 0 }, ...made, tags: 'summoning', time: 1, range: 0, effect: 'One hand-held musical instrument', duration: '1 min/level (D)', summary: 'An instrument that only the caster can play.',
    text: 'One ordinary instrument, small enough to hold in two hands, appears in the caster’s hands or at its feet. It sounds for nobody else.' },
  { name: 'Unseen servant', levels: { wiz: 1, brd: 1 }, ...made, components: 'V S M', effect: 'One invisible, mindless, shapeless servant', duration: '1 hour/level', summary: 'An invisible force does simple chores.',
    leftToDm: ['End it once it has taken 6 damage from area attacks.'],
    text: 'The servant fetches, cleans, mends and opens what is not stuck, one job at a time, repeating it if told to. It has speed 15 ft. and Strength 2: it lifts or presses with 20 lb., which sets off only some traps, and drags 100 lb. It can do nothing that takes a trained skill or a DC above 10.\n\nIt never attacks and gets no saves. It is gone after 6 damage from area attacks, or if it goes out of range of the caster.' },
  { name: 'Wall of iron', tags: 'creation', levels: { wiz: 6 }, components: 'V S M', cost: { gp: 50, of: 'gold dust' }, ...wall, effect: 'An iron wall of one 5-ft. square a level; see text', summary: 'A lasting iron wall, which can be toppled for 10d6.',
    text: 'A flat, upright wall of real iron, an inch thick for every four caster levels, sets itself into the nonliving material around it. Half as thick, it is twice as large. It cannot appear where anything stands. Each 5-ft. square has hardness 10 and 30 hit points an inch, and bursts on a Strength check of DC 25 + 2 an inch.\n\nIt may be left standing loose, to fall either way by chance, or as pushed with a DC 40 Strength check. A Large or smaller creature beneath takes 10d6 damage, unless it has room to flee and makes a Reflex save. Select those on whom it topples, or nobody.',
    leftToDm: ['Damage to the wall is yours to track. A creature with no room to flee gets no save.'], rolls: negates('ref'), affects: 'size <= 1', does: [damage('10d6', 'bludgeoning')] },
  { name: 'Wall of stone', tags: 'creation earth', levels: { wiz: 5, clr: 5, drd: 6, earth: 5, adept: 5 }, components: 'V S M/DF', ...wall, effect: 'A stone wall of one 5-ft. square a level, shapeable', summary: 'A lasting stone wall of any shape.',
    text: 'Real rock, an inch thick for every four caster levels, grows from existing stone, which must support it, in nearly any shape. Half as thick, it is twice as large. A span over 20 ft. needs arches, which halve its area, as do battlements. It cannot appear where anything stands. Each 5-ft. square has hardness 8 and 15 hit points an inch, and bursts on a Strength check of DC 20 + 2 an inch; *disintegrate* destroys it.\n\nA creature that it is shaped to shut in gets clear with a Reflex save. Select those, or nobody.',
    leftToDm: ['Damage to the wall is yours to track.'], rolls: negates('ref'), does: [lasting(null, { name: 'Walled in' })] },
];
