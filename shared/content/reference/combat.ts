import { rule } from './rule';

// prettier-ignore
export const combatRules = [
  rule('Initiative', { left: [] }, `
    As a fight opens, each combatant rolls d20 + Dexterity, and they act from the highest down in every round. A tie goes to the higher modifier, and then to another roll.
    Everyone is flat-footed until their first turn. A creature that cannot act keeps its place. Only a delay or a readied action moves it.
    A round is 6 seconds. An effect that lasts some rounds ends just before the count on which it began.`),
  rule('Surprise', { aliases: ['Surprise round', 'Unaware'], left: ['Decide who is aware, by Listen and Spot if need be.'] }, `
    If some combatants know of their foes and others do not, those who know get a round to themselves. They go in initiative order, each with one standard or move action and any free actions.
    The others are flat-footed and do nothing in it. If all are aware, or none, there is no such round.`),
  rule('Actions in a round', { aliases: ['Standard action', 'Move action', 'Full-round action', 'Free action', 'Swift action', 'Immediate action'], points: ['action-begun'], left: ['Stop a creature that takes too many: they are counted, and never refused.'] }, `
    A turn holds a standard action and a move action, or two move actions, or one full-round action. Add as many free actions as the DM finds reasonable, and a 5-foot step if you move no other distance.
    |Kind|Such as
    |Standard|An attack, most spells and abilities, a potion, aid another, feint, ready, total defense
    |Move|Moving, standing up, drawing a weapon, getting out an item, mounting
    |Full-round|A full attack, a charge, running, withdrawing, a coup de grace
    |Free|Speaking, dropping something, dropping prone, a quickened spell
    A creature that is held to one action takes a standard or a move action, and can still charge or withdraw at its speed.
    Swift and immediate: Psionics and later books add one swift action a turn, which takes as little time as a free one. An immediate action is the same but can come at any moment; out of turn it uses up your next swift action, and you cannot take it flat-footed.`),
  rule('Attack of opportunity', { aliases: ['Attacks of opportunity', 'Opportunity', 'Threatened square', 'AoO'], points: ['opportunity-allowance'], left: ['There is no map: say who is in reach, and who moves out of it.'] }, `
    You threaten every square that you could strike in melee, if you are armed. A foe who drops its guard there gives you one melee attack at your full bonus, which comes before whatever provoked it.
    You get one a round. Combat Reflexes adds your Dexterity bonus to that, but never two for the same act; all of one foe’s movement in a round is one act.
    What provokes:
    - Leaving a threatened square, except by a 5-foot step, the first square of a withdrawal, or Tumble.
    - Casting, a spell-like ability, a scroll or a potion.
    - A ranged attack, or loading a crossbow.
    - An unarmed attack, a bull rush, a disarm, a grapple, an overrun, a sunder or a trip.
    - Standing up, sheathing a weapon, picking up or getting out an item.
    - A coup de grace, first aid, and most other uses of a skill.
    You make none while flat-footed, grappling or on total defense, nor against a foe with cover or total concealment.`),
  rule('Armor Class', { aliases: ['Touch attack', 'Touch AC'], left: [] }, `
    AC is 10 + armor + shield + Dexterity + size, with any natural armor, deflection, dodge and other bonuses. Armor and load limit the Dexterity bonus.
    Touch: Leave out armor, shield and natural armor, with their enhancements.
    Unable to react: Leave out any Dexterity bonus and all dodge bonuses. A Dexterity penalty stays.
    Dodge bonuses add to one another, and armor does not limit them.`),
  rule('Critical hit', { aliases: ['Threat range', 'Crit'], points: ['critical-hit', 'keen-range', 'critical-result'], left: [] }, `
    A hit whose die is in the weapon’s threat range, 20 unless it says otherwise, is a threat. Roll the attack again with the same modifiers: if that hits too, it is critical. Only a natural 20 hits of itself.
    Roll the damage, with its bonuses, twice or as often as the weapon’s multiplier says. Extra dice, as from a sneak attack or a flaming weapon, are rolled once. Multipliers add rather than multiply: two doublings make a tripling.
    A spell that takes an attack roll threatens on 20 for double damage. Constructs, elementals, oozes, plants, undead and objects are immune.`),
  rule('Saving throw', { aliases: ['Fortitude save', 'Reflex save', 'Will save'], left: ['Roll for an exposed item after a natural 1.'] }, `
    Roll d20 + base save + Constitution for Fortitude, Dexterity for Reflex, or Wisdom for Will, and meet the DC. A natural 20 always succeeds, and a natural 1 always fails. A creature may choose to fail.
    A spell’s DC is 10 + its level + the caster’s ability modifier.
    |The header says|A made save
    |Negates|averts it all
    |Half|halves the damage, rounded down
    |Partial|leaves a lesser effect
    |Disbelief|lets the creature ignore it
    |(harmless)|is rolled only if the creature wishes
    |(object)|is allowed to magic or attended objects
    A creature that saves feels something hostile, and the caster of a targeted spell knows that it failed.
    Gear: It is at risk only on a natural 1. Pick at random among the first four that the creature has of: shield, armor, magic headgear, what is in hand, magic cloak, stowed weapon, magic bracers, magic clothes, magic jewelry, anything else. That item saves, or takes the damage.`),
  rule('Combat modifiers', { aliases: ['Higher ground', 'Kneeling'], left: ['Light the switches for position; kneeling and squeezing are other bonuses and penalties.'] }, `
    |The attacker is|Melee|Ranged
    |Flanking|+2|—
    |On higher ground|+1|+0
    |Invisible|+2|+2
    |Dazzled|−1|−1
    |Entangled, shaken or frightened|−2|−2
    |Squeezing|−4|−4
    |Prone|−4|Crossbow or shuriken only
    The defender’s AC changes as follows. A dagger (†) means that it also has no Dexterity bonus.
    |The defender is|Melee|Ranged
    |Behind cover|+4|+4
    |Kneeling or sitting|−2|+2
    |Prone|−4|+4
    |Squeezing|−4|−4
    |Blinded, cowering or stunned †|−2|−2
    |Flat-footed, balancing, climbing or grappling †|+0|+0
    |Helpless or pinned, with Dexterity 0 †|−4|+0
    A shot into a grapple strikes one of the grapplers at random.`),
  rule('Cover', { aliases: ['Soft cover', 'Total cover', 'Improved cover'], left: ['Judge who has it and light the switch. Add the bonus on Reflex saves.'] }, `
    Cover gives +4 AC and +2 on Reflex saves against what comes from beyond it, though not against a spread. It bars attacks of opportunity, and allows a Hide check.
    At range or with reach: Pick a corner of your square. The target has cover if a line from there to any corner of its square crosses a barrier or a creature. Next to you, it has cover only if some line between your squares crosses a wall. With a big creature, use whichever of its squares suits the attacker.
    Low obstacles: One of up to half a creature’s height covers it only within 30 feet, and not from an attacker who is nearer to the obstacle.
    Soft cover: A creature in the way gives the +4 against ranged attacks, and nothing else.
    Improved cover: An arrow slit or the like gives +8 AC, +4 on Reflex saves with improved evasion, and +10 on Hide.
    Total cover: With no line of effect there is no attack.`),
  rule('Concealment', { aliases: ['Total concealment', 'Miss chance'], left: ['Judge fog and darkness, and light the switch.'] }, `
    Fog, undergrowth or dim light makes 20% of hits miss, and allows a Hide check. Only the greatest of several miss chances counts.
    At range, the target has it if a line from your chosen corner to any of its corners crosses something that conceals. Next to you, its whole space must be inside.
    Total concealment: With line of effect but no sight of the target, you attack a square, and miss 50% of the time even if it is there. You get no attacks of opportunity on it.
    Darkvision ignores concealment from darkness. A target with any concealment is safe from sneak attacks.`),
  rule('Flanking', { aliases: ['Flank', 'Flanked'], left: ['Judge who flanks, and light the switch.'] }, `
    You have +2 on melee attacks when a friend threatens your target from the other side: a line between your centers must cross opposite edges or corners of its space. A big creature may use any of its squares.
    A creature with no reach cannot flank. Flanking allows a sneak attack.`),
  rule('Tactical movement', { aliases: ['Difficult terrain', 'Squeezing', 'Diagonals'] }, `
    A square is 5 feet. Diagonals cost 5 and 10 feet by turns, and cannot cut a wall’s corner.
    Other creatures: You can pass a friend unless you charge, a helpless foe, or anyone three sizes from your own. Tiny and smaller creatures can enter any square, and provoke by doing so. Otherwise a foe’s square takes Tumble or an overrun. You can stop only where nobody is, or on the helpless.
    Difficult terrain: It costs double, or 15 feet on a diagonal, as do an obstacle and poor visibility. Two such causes cost four times, and three eight times. You cannot run, charge or take a 5-foot step there. Fliers and the incorporeal ignore the ground.
    Squeezing: A gap of half your width or more costs double, and gives −4 on attacks and AC. A narrower one takes Escape Artist: you cannot attack, and have −4 AC and no Dexterity bonus.`),
  rule('Size', { aliases: ['Space and reach', 'Natural reach', 'Size modifier'], left: ['Judge what is within reach.'] }, `
    |Size|Attack, AC|Grapple|Hide|Space|Reach: tall, long
    |Fine|+8|−16|+16|½ ft.|0
    |Diminutive|+4|−12|+12|1 ft.|0
    |Tiny|+2|−8|+8|2½ ft.|0
    |Small|+1|−4|+4|5 ft.|5
    |Medium|+0|+0|+0|5 ft.|5
    |Large|−1|+4|−4|10 ft.|10, 5
    |Huge|−2|+8|−8|15 ft.|15, 10
    |Gargantuan|−4|+12|−12|20 ft.|20, 15
    |Colossal|−8|+16|−16|30 ft.|30, 20
    A creature with no reach must enter its foe’s square to attack, which provokes. It threatens nothing around it and cannot flank. A square holds 4 Tiny, 25 Diminutive or 100 Fine creatures.
    Natural reach threatens the nearer squares too. A reach weapon doubles it, and cannot strike within it.`),
  rule('Underwater combat', { aliases: ['Under water'], left: ['Apply all of this, unless a house rule’s switch does.'] }, `
    This holds for anyone swimming, chest deep or on the bottom. *freedom of movement* lifts all of it.
    Slashing and bludgeoning weapons take −2 and deal half damage. Without a swim speed, so does a tail, and grapple checks take −2.
    Footing: A Swim check gives a quarter speed as a move action, or half as a full round. Walking on the bottom is at half speed, and needs 16 pounds of gear if Medium, doubled or halved for each size. With neither, a creature is off balance: it has no Dexterity bonus to AC, and attacks on it have +2.
    Missiles: Thrown weapons are useless. Others take −2 for each 5 feet of water.
    From land: A swimmer at the surface has improved cover, and one below it total cover.
    Fire: Mundane and supernatural fire fails. A fire spell works, as steam, on a Spellcraft check of DC 20 + its level, and never through the surface.`),
];
