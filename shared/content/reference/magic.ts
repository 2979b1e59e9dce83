import { rule } from './rule';

const filters = ['magic'];

// prettier-ignore
export const magicRules = [
  rule('Caster level', { filters, aliases: ['Caster level check'], left: [] }, `
    It is usually the level in the class that casts the spell, and half of that for a paladin or a ranger. A caster may use a lower one, down to the least that can cast the spell, for all of its figures at once.
    Whatever adjusts it also counts against spell resistance and in dispelling, on both sides. A caster level check is d20 + caster level, with no taking 10.`),
  rule('Spell components', { filters, aliases: ['Verbal component', 'Somatic component', 'Material component', 'Divine focus', 'Arcane spell failure'], left: ['Rule on a gag, full hands, or a missing pouch or focus.'] }, `
    |Mark|The caster needs
    |V|A firm voice. A gag or *silence* stops it, and the deafened fail 20% of the time.
    |S|A free hand. Armor gives an arcane spell its chance of failure.
    |M|Something that is used up. With no price, it is in the component pouch.
    |F|Something that is kept. With no price, it is in the pouch too.
    |DF|A holy symbol, or a druid’s holly or mistletoe.
    |XP|Experience, which nothing restores, and never so much as to lose a level.
    In M/DF and F/DF, the first is for arcane casters and the second for divine. Getting components out is a free action. Materials and experience are spent even if the spell fails.`),
  rule('Spell range', { filters, left: ['Judge whether the target is that near.'] }, `
    |Range|Reaches
    |Personal|The caster, with no save or resistance
    |Touch|What the caster touches
    |Close|25 feet + 5 for each two levels
    |Medium|100 feet + 10 a level
    |Long|400 feet + 40 a level
    |Unlimited|Anywhere on the plane
    Whatever part of an area lies beyond the range is lost. A summoned or moving effect must only begin within it.`),
  rule('Aiming a spell', { filters, aliases: ['Line of effect', 'Spell areas', 'Emanation'], left: ['Choose who is in the area.'] }, `
    Choices are made as the casting ends. A target must be seen or touched. The unconscious count as willing; the merely helpless do not. A spell cast on something that it cannot affect is wasted.
    Rays: A ray is a ranged touch attack, and can be fired blind. Cover counts, and one that deals damage can be a critical hit.
    Areas: Measure from a corner of the grid. A square is inside if its far edge is.
    |Form|It
    |Burst|reaches all without total cover from its center, seen or not
    |Emanation|is a burst that lasts
    |Spread|flows round corners, measured along the way
    |Cone|is a quarter circle from a corner of your square
    |Line|runs from such a corner, through every square that it touches, to a barrier
    |Cylinder|falls from a circle, past anything in the way
    |(S)|can be shaped, no part under 10 feet
    Line of effect: You need a straight path that nothing solid blocks to the target or the center, and a burst needs one from there. Fog and darkness do not block it, nor does a 5-foot stretch of wall with a square foot open.`),
  rule('Spell duration', { filters, aliases: ['Dismiss a spell', 'Concentrating'], left: [] }, `
    Timed: It ends when the time is up. The DM rolls a variable time in secret.
    Instantaneous: The magic is gone at once, so what it did cannot be dispelled.
    Permanent: The magic stays, and can be dispelled.
    Concentration: It takes a standard action each round, which does not provoke, and no other spell can be cast. Whatever could spoil a casting can end it.
    Dismissible: With “(D)”, the caster can end it from within range, as a standard action that does not provoke.
    A spell on a creature goes with it. A spell on an area stays, and holds only those who are inside.`),
  rule('Counterspell', { filters, aliases: ['Counterspelling'], left: ['Judge whether the caster is in range.'] }, `
    Ready an action against one caster. When it casts, name the spell with a Spellcraft check of DC 15 + its level. Then cast the same spell, or one that is said to counter it: if the caster is in range, both come to nothing. Metamagic makes no difference, nor does arcane against divine.
    *dispel magic* serves against any spell without naming it, but takes a dispel check against DC 11 + the caster level.
    A spell-like ability neither counters nor is countered.`),
  rule('Preparing spells', { filters, aliases: ['Spell slots', 'Spontaneous casting'], points: ['sheet-spells', 'spell-swaps'], left: ['Rule on broken rest, and on spells cast in the last 8 hours.'] }, `
    A spell takes a casting score of 10 + its level, and can go in any slot of its level or higher. Spells cast in the last 8 hours count against the new day.
    Wizards: Rest 8 hours, plus 1 for each interruption, with the last hour unbroken. Then study the book in peace for an hour, or a share of that for fewer spells, but at least 15 minutes. Only *read magic* needs no book. Slots left empty can be filled later in the day.
    Sorcerers and bards: Rest as long, and concentrate for 15 minutes. Any known spell can then be cast from a slot.
    Divine casters: Pray for an hour at a set time of day, with no need of rest. Whoever misses it must pray at the first chance, or wait a day. A cleric has one more slot at each level, for a domain spell.
    In place of another: A good cleric can trade any but a domain spell for a cure spell of its level or lower, and an evil one for an inflict spell. A druid can trade for *summon nature’s ally*.`),
  rule('Spellbooks', { filters, aliases: ['Copying spells', 'Magical writings'], left: ['Take the time and the gold.'] }, `
    A wizard adds two spells for free at each level; for a specialist, one is of the chosen school.
    Reading another’s: It takes *read magic*, the writer’s help, or a Spellcraft check of DC 20 + the level, once a day. To prepare a known spell from it is DC 15 + the level each time.
    Copying: Study for a day, and make a Spellcraft check of DC 15 + the level. After a failure, wait for a new rank. A scroll is used up by a success. Wizards ask about 50 gp a level for the favor.
    Writing: It takes 24 hours, and a page for each level, at least one, at 100 gp a page. A book has 100 pages. Duplicating your own takes half of the time and gold. A captured book sells for 50 gp a page.`),
  rule('Kinds of special ability', { filters, aliases: ['Spell-like abilities', 'Spell-like ability', 'Supernatural ability', 'Supernatural abilities', 'Extraordinary ability', 'Extraordinary abilities'], left: [] }, `
    |It|Ex|Su|Sp
    |Provokes, and can be disrupted|No|No|Yes
    |Meets spell resistance|No|No|Yes
    |Can be dispelled|No|No|Yes
    |Fails in an *antimagic field*|No|Yes|Yes
    These are extraordinary, supernatural and spell-like abilities. A spell-like one works as its spell does, in a standard action unless it says otherwise, but has no components or costs, ignores armor, and takes no part in counterspelling.`),
];
