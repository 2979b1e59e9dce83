import { skill } from './skill';

// prettier-ignore
export const mentalSkills = [
  skill('Appraise', 'A minute', 'No', `
    A common thing is DC 12; on a failure you guess (2d6+3) × 10% of its worth. A rare one is DC 15, 20 or more; on a failure you have no idea.
    Untrained, a failure on a common thing gives no idea, and a success on a rare one gives only that guess.
    A magnifying glass gives +2 for fine work, and a merchant’s scale +2 for what is valued by weight.`),
  skill('Concentration', 'No action', 'Yes, but what was lost stays lost', `
    Check when you are disturbed in casting, keeping up or directing a spell, or in a skill that provokes. A failure wastes the action and the spell; a spell that you were only directing goes on. Check for each cause, and add the spell’s level to the DC.
    |Cause|DC
    |Damage during the action|10 + the damage
    |Continuing damage|10 + half of the last
    |A spell that deals none, or magical weather|Its save DC
    |Driving rain or sleet|5
    |Driving hail or dust|10
    |A moving mount, a jolting cart or choppy water|10
    |A gallop, rapids or a deck in a storm|15
    |An earthquake|20
    |Being entangled|15
    |Grappling or being pinned|20
    |Acting on the defensive, so as not to provoke|15
    Combat Casting gives +4 on the defensive and in a grapple.`),
  skill('Craft', 'A week, or a day', 'Yes', `
    Each craft is its own skill. A week at your trade earns half of the check in gold pieces.
    Making something: Pay a third of its price for materials. Each week’s success adds the check × the DC to your progress, until that reaches the price in silver pieces; by the day, count copper. Twice the price halves the time. You may add 10 to the DC to go faster. Missing by 5 or more ruins half of the materials.
    |Item|DC
    |Very simple, typical, fine, or complex|5, 10, 15, 20
    |Armor or a shield|10 + its bonus
    |A simple weapon or a bow|12
    |A martial weapon or a crossbow|15
    |A composite bow|15 + twice its Strength rating
    |An exotic weapon|18
    |Acid|15
    |Alchemist’s fire, smokestick or tindertwig|20
    |Antitoxin, sunrod, tanglefoot bag or thunderstone|25
    Masterwork quality is a second job at DC 20, priced at 300 gp for a weapon and 150 gp for armor or a shield. A repair has the item’s DC and costs a fifth of its price.
    Makeshift tools give −2. Masterwork tools, or an alchemist’s lab, give +2. Only a spellcaster can do alchemy.`),
  skill('Decipher Script', 'A minute a page', 'No', `
    Get the gist of a page in an unknown tongue, or in an old or broken form: DC 20 if it is simple, 25 if ordinary, and 30 or more if intricate or ancient.
    After a failure, a DC 5 Wisdom check keeps you from a false reading. The DM rolls both in secret.`),
  skill('Disable Device', '1 to 2d4 rounds', 'If you missed by 4 or less, and know it', `
    The DM rolls in secret. Missing by 5 or more springs a trap, or leaves you sure that a working device is wrecked.
    |Job|Rounds|DC
    |Jam a lock|1|10
    |Sabotage a wheel|1d4|15
    |Disarm or reset a trap|2d4|20
    |A complex trap, or clockwork|2d4|25
    |A magic trap, with trapfinding only|2d4|25 + spell level
    Leaving no trace adds 5. A simple device can be rigged to fail after 1d4 rounds or minutes. A rogue who beats a trap’s DC by 10 can lead the party past it and leave it armed.
    *spike growth* and *spike stones* cannot be disabled. Whoever only watches a trap strike has a +4 dodge bonus against it for the next minute.`),
  skill('Forgery', 'A minute, or 1d4 minutes a page', 'Not against the same reader', `
    You must be able to write the language. You have +8 for a paper in nobody’s particular hand, if you have seen its like, and +4 for a signature that you have to copy from. A whole letter in someone’s hand needs a long sample.
    The DM rolls once, in secret, and each reader opposes that with Forgery, once. The reader has +2 for knowing such papers well and −2 for not at all, the same for the handwriting, and −2 for only glancing.`),
  skill('Heal', 'A standard action; 10 minutes for a disease; 8 hours for care', 'First aid, yes; otherwise only once it has plainly failed', `
    |Task|DC
    |First aid: a dying creature is stable|15
    |Long-term care|15
    |End the limp from a caltrop|15
    |End that from *spike growth* or *spike stones*, in 10 minutes|The spell’s
    |Treat a poison or a disease|Its save DC
    Long-term care doubles what rest heals, of hit points and of ability damage, for up to six patients but never yourself.
    Against poison or disease, check whenever the patient saves; the higher result counts. A healer’s kit gives +2.`, ['Long-term care']),
  skill('Knowledge', 'No action', 'No', `
    An easy question is DC 10, a basic one 15, and a hard one 20 to 30. Untrained, you know only what is DC 10.
    Monsters: DC 10 + Hit Dice recalls one useful fact, and each 5 above it another.
    |Field|Covers
    |Arcana|Magic’s lore; constructs, dragons, magical beasts
    |Architecture and engineering|Buildings, bridges, forts
    |Dungeoneering|Caves; aberrations, oozes
    |Geography|Lands, climates, peoples
    |History|Wars, rulers, foundings
    |Local|Laws, customs, notables; humanoids
    |Nature|Weather; animals, fey, giants, monstrous humanoids, plants, vermin
    |Nobility and royalty|Lineage, heraldry
    |Religion|Gods, rites; undead
    |The planes|Other worlds; elementals, outsiders
    Five ranks in history give +2 on bardic knowledge, and five in religion +2 on turning checks.`),
  skill('Listen', 'No action to notice; a move action to try again', 'Yes', `
    It is opposed by Move Silently, or has a DC.
    |Sound|DC
    |A battle|−10
    |Talk|0
    |Someone creeping in medium armor|5
    |Someone creeping in none|10
    |Whispers, or a novice rogue|15
    |A stalking cat|19
    |A gliding owl|30
    Add 1 for each 10 feet, 5 for a door, 15 for a stone wall, and 5 if the listener is distracted. Beating the DC by 10 makes out the words. A sleeper listens at −10, and wakes on a success.`),
  skill('Profession', 'A week', 'Not for that week’s wage', `
    Each calling is its own skill. A week’s work earns half of the check in gold pieces, and you know the tools, the routine and the usual troubles of the trade. Untrained labor earns 1 silver piece a day.`),
  skill('Search', 'A full-round action for a 5-foot square', 'Yes', `
    You must be within 10 feet.
    |To find|DC
    |One thing in a chest of junk|10
    |A usual secret door, or a simple trap|20
    |A harder mechanical trap|21 or more
    |A *snare*|23
    |A magic trap|25 + spell level
    |A well-hidden door|30
    A trap above DC 20 takes trapfinding or *find traps*, or a dwarf if it is of stone. An elf gets a check just for passing within 5 feet of a secret door.
    It finds a footprint, but following a trail takes Track. Abjurations that have lain within 10 feet of each other for a day give +4 to find them.`),
  skill('Sense Motive', 'A minute or more', 'No, but once for each Bluff', `
    It opposes Bluff, and a feint, where you add your base attack bonus.
    |To sense|DC
    |That something is amiss, or that someone can be trusted|20
    |That someone is enchanted|25
    |That someone is dominated|15
    A hidden message: Roll against the sender’s Bluff, at −2 for each fact that you lack. A success shows that there is one, and by 5 or more what it is. Missing by 5 or more gives you a false one.`),
  skill('Spellcraft', 'No action, unless the table says', 'No, unless the table says', `
    |Task|DC
    |Know a spell as you see or hear it cast|15 + level
    |Tell an aura’s school, with *detect magic*|15 + level, or + half the caster level
    |Learn a spell from a book or scroll: 8 hours, and again after a new rank|15 + level
    |Prepare from a borrowed book: once a day|15 + level
    |Know a spell that is in place, or what it made|20 + level
    |Decipher a written spell: a full round, once a day|20 + level
    |Know a spell that you have just saved against|25 + level
    |Know a glyph, or a symbol, with *read magic*|13, or 19
    |Draw the diagram for a magic circle: 10 minutes, in secret|20
    |Identify a potion: a minute|25
    |Fathom a unique effect|30 or more
    A specialist wizard has +2 with the chosen school, and −5 with a forbidden one.`),
  skill('Spot', 'No action to notice; a move action to look again', 'Yes', `
    It opposes Hide, Disguise and Sleight of Hand, and settles how far apart an encounter begins. Take −1 for each 10 feet, and −5 if distracted. A result over 20 tells you that something invisible is near.
    Reading lips: Watch a speaker within 30 feet for a minute, in a language that you know, doing nothing but moving at half speed. DC 15 or more gives the gist. The DM rolls, and a miss by 5 or more misleads you.`),
  skill('Survival', 'Hours or a day; at least a full round for tracks', 'Once a day; for tracks, after an hour outdoors or 10 minutes indoors', `
    |Task|DC
    |Live off the land at half speed, and feed one more for each 2 above|10
    |+2 on Fortitude against weather at half speed, or +4 in camp, and one more person for each 1 above|15
    |Keep your way, or avoid a hazard such as quicksand|15
    |Foretell a day’s weather, and a day more for each 5 above|15
    Anyone can find tracks, but following them above DC 10 takes the Track feat. With 5 ranks you always know where north is.`),
];
