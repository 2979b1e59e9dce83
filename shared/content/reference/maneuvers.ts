import { action } from './rule';

const IN_PLACE = 'In place of a melee attack';
const SIZE =
  'Each side has +4 for every size above Medium and −4 for every size below. A defender with more than two legs, or as steady as a dwarf, has +4.';
const LEVERAGE =
  'A two-handed weapon gives +4 and a light one −4, and the larger creature has +4 for each size of difference.';

// prettier-ignore
export const maneuvers = [
  action('Aid another', 'Standard action', 'Only if what you help with does', { aliases: ['Aided'], left: ['Add the +2 for help with a skill.'] }, `
    In melee: If you could strike your friend’s foe, make an attack roll against AC 10. On a hit your friend has +2 on the next attack at that foe, or +2 AC against its next attack, as you choose, if that comes before your next turn. Help from several adds up.
    With a skill: Make the same check at DC 10, without taking 10, to give +2. You cannot help with what you could not attempt yourself.`),
  action('Bull rush', 'Standard action, or the end of a charge', 'Yes, from the target too', { left: ['Move both, and offer the attacks of opportunity that bystanders get.'] }, `
    Shove a foe of at most one size larger than you. Step into its space, and make opposed Strength checks, at +2 if you charged. ${SIZE}
    If you win: It goes 5 feet back. If you follow, it goes 5 feet more for each 5 points of your margin, as far as your movement allows. Moving provokes for both of you, though not from each other.
    If you lose: You go 5 feet back, and fall prone if that square is taken.
    A bystander’s attack of opportunity on either of you hits the other 25% of the time. Improved Bull Rush spares you the target’s.`),
  action('Charge', 'Full-round action', 'Only by the movement', { aliases: ['Charging'], left: ['Check that the way is straight and clear.'] }, `
    Move from 10 feet to twice your speed, straight to the nearest square from which you can strike a foe that you saw as your turn began. Then make one melee attack at +2. You have −2 AC until your next turn.
    Nothing on the way may block or slow you, not even a friend, though the helpless do not count. You take no 5-foot step.
    If you are held to one action, as in a surprise round, you can still charge up to your speed.
    A lance deals double damage from a charging mount. A weapon set against the charge deals double damage to you.`),
  action('Coup de grace', 'Full-round action', 'Yes', { left: [] }, `
    Finish a helpless foe with a melee weapon, or with a bow or crossbow from the next square. It is a critical hit with no roll, and sneak attack dice count. If it lives, it must make a Fortitude save of DC 10 + the damage, or die.
    It cannot be done to what is immune to critical hits. Under total concealment, finding the victim takes a full-round action first.`),
  action('Disarm', IN_PLACE, 'From the target', { left: ['Add a locked gauntlet’s +10, and rule on snatching what is not a weapon.'] }, `
    If the attack of opportunity hurts you, you fail. Otherwise make opposed attack rolls. ${LEVERAGE} Unarmed counts as light. The defender has −4 if what it holds is no melee weapon, and +10 with a locked gauntlet. A spiked gauntlet cannot be taken.
    If you win: The weapon drops in its square, or is in your hand if you were unarmed.
    If you lose: A defender with a melee weapon may try the same on you at once, without provoking.
    Snatching: Something worn loosely can be taken in the same way, at +4 and with no answering try. What is well fastened can be taken only from the pinned, who have +4.`),
  action('Feint', 'Standard action', 'No', { left: [] }, `
    Roll Bluff against the foe’s Sense Motive plus its base attack bonus. If yours is higher, it has no Dexterity bonus to AC against your next melee attack, made by the end of your next turn.
    You take −4 against what is not humanoid, and −8 against Intelligence 1 or 2. The mindless cannot be fooled. Improved Feint makes it a move action.`),
  action('Grapple', IN_PLACE, 'From the target', { aliases: ['Grapple check', 'Pin', 'Escape a grapple'], left: ['Rule on drawing a weapon, using the foe’s, and how many can join in.'] }, `
    A grapple check is d20 + base attack + Strength, with +4 for each size above Medium or −4 for each below. A tie goes to the higher bonus, and then to another roll.
    Starting: Damage from the attack of opportunity stops you. Hit with a melee touch attack, then win a grapple check; against a foe two sizes larger you lose. You deal your unarmed damage, move into its space, and both are grappling. To join a grapple you need only the check.
    |While grappling|Takes|Roll
    |Strike with a light, natural or unarmed weapon|An attack|Attack at −4
    |Deal unarmed damage|An attack|Grapple, −4 if lethal
    |Pin for 1 round, or break a pin on another|An attack|Grapple
    |Turn the foe’s light weapon on it|An attack|Grapple, then attack at −4
    |Escape|An attack|Grapple, against all
    |Wriggle out|Standard|Escape Artist, against all
    |Drag everyone at half speed|Standard|Grapple, against all; +4 if your one foe is pinned
    |Draw a light weapon|Move|Grapple
    |Get out a spell component|Full round|None
    |Use an item, but no scroll|As usual|None
    |Cast a spell of one action, without gestures|As usual|Concentration, DC 20 + level
    Each further attack in a turn is at the next lower bonus. You cannot fight with two weapons.
    Pinning: You may harm or drag the foe, turn its weapon on it, silence it, or pull something from it as in a disarm. You can do nothing else with a weapon or to anyone else. Letting go is free.
    Numbers: Four can grapple one. A smaller creature counts as half, one a size larger as two, and any larger as four.`),
  action('Mounted combat', 'The mount moves; the rider acts', 'As the action does', { aliases: ['Mounted'], left: ['Call for the Ride checks to guide or control the mount, and allow one melee blow if it moved.'] }, `
    The mount acts on your count, and you share its space. One not trained for war takes a move action and a DC 20 Ride check each round; a failure costs your whole turn. Guiding it with your knees, to free both hands, is DC 5.
    Melee: You have +1 against those on foot who are smaller than the mount. If it moves more than 5 feet, you get one blow. When it charges you share the +2 and the −2 AC, and a lance deals double damage.
    Shooting: You can make a full attack, from halfway along its move: at −4 if it moves double, and −8 if it runs.
    Casting: With movement both before and after, make a Concentration check of DC 10 + the spell’s level, or 15 + the level at a run.
    Falling: If the mount drops, a DC 15 Ride check saves you 1d6 damage. If you drop, you stay in the saddle 50% of the time, or 75% in a military saddle, and otherwise take 1d6.`),
  action('Overrun', 'Standard action, during a move', 'From the target', { left: ['Move it on, or back.'] }, `
    Once a round, barge through a foe of at most one size larger than you. It may step aside, and then you have spent only the movement.
    If it blocks, roll Strength against the better of its Strength and Dexterity. ${SIZE}
    If you win: It falls prone, and you go on.
    If you lose: You stop 5 feet back, prone if that square is taken. It may also try to knock you prone, with Strength against your Strength or Dexterity, adjusted only for size.
    A rider uses the mount’s Strength and size. With Improved Overrun, or Trample, the foe cannot step aside.`),
  action('Sunder', IN_PLACE, 'From the target', { points: ['item-struck'], left: ['Resolve a blow at something worn or carried.'] }, `
    Strike a held weapon or shield with a slashing or bludgeoning weapon. Make opposed attack rolls. ${LEVERAGE} If you win, roll damage and take off the hardness.
    |Medium item|Hardness|Hit points
    |Blade: light, one-handed, two-handed|10|2, 5, 10
    |Metal haft: light, one-handed|10|10, 20
    |Wooden haft: light, one-handed, two-handed|5|2, 5, 10
    |Bow or crossbow|5|5
    |Buckler|10|5
    |Wooden shield: light, heavy, tower|5|7, 15, 20
    |Steel shield: light, heavy|10|10, 20
    |Armor|By material|5 × its bonus
    Hit points double for each size up, and halve for each size down. Each +1 of enhancement adds 2 hardness and 10 hit points, and only a weapon with as high a bonus can harm it.
    Worn or carried things: Roll against AC 10 + the thing’s size modifier + its bearer’s Dexterity. Armor that is being worn cannot be sundered.`),
  action('Throw a splash weapon', 'Standard action', 'Yes', { aliases: ['Splash weapon'], left: ['Choose who is splashed, and resolve a throw at a corner of the grid.'] }, `
    Make a ranged touch attack; it needs no proficiency. A hit deals the full damage to the target, and the splash to all within 5 feet. An empty corner of the grid is AC 5, and a hit there splashes the four squares around it.
    A miss: Roll 1d8 for the direction, clockwise from 1, which is back towards you. It lands one square away for each range increment of the throw, and splashes those next to it.`),
  action('Trip', IN_PLACE, 'From the target, if you are unarmed', { left: [] }, `
    Hit a foe of at most one size larger than you with a melee touch attack. Then roll Strength against the better of its Strength and Dexterity, or a rider’s Ride. ${SIZE}
    If you win: It is prone, and a rider is pulled from the saddle.
    If you lose: It may try to trip you at once, with Strength against your Strength or Dexterity.
    A weapon made for tripping does not provoke, and you may drop it rather than be tripped. Improved Trip does not provoke either.`),
  action('Turn or rebuke undead', 'Standard action', 'No', { aliases: ['Turning check', 'Turning damage'], left: ['Choose the undead in range, nearest first, and rule on bolstering and on dispelling a turning.'] }, `
    Present a holy symbol, up to 3 + your Charisma modifier times a day. It reaches undead within 60 feet to which you have line of effect, the nearest first. A paladin turns as a cleric of three levels lower.
    A Charisma check gives the most Hit Dice that any one of them can have.
    |Check|Your level
    |0 or less|−4
    |1–3|−3
    |4–6|−2
    |7–9|−1
    |10–12|+0
    |13–15|+1
    |16–18|+2
    |19–21|+3
    |22 or more|+4
    Then 2d6 + your level + Charisma is how many Hit Dice you affect in all. You may pass over those already turned. They flee for 10 rounds, and any with half your level in Hit Dice or fewer are destroyed.
    Rebuking: An evil cleric makes them cower for 10 rounds instead, and commands those that would be destroyed, up to the cleric’s level in Hit Dice at a time. An order is a standard action.
    Undoing and bolstering: A rebuke whose check equals a turning’s ends it, for as many Hit Dice as it affects. Used beforehand, it lets undead count the table’s result as their Hit Dice against turning for 10 rounds.`),
  action('Two-weapon fighting', 'Part of a full attack', 'No', { aliases: ['Fighting with two weapons'], left: [] }, `
    A weapon in the off hand gives one more attack, with half of your Strength bonus to damage. Every attack that round takes a penalty.
    |With|Main hand|Off hand
    |Neither|−6|−10
    |A light off-hand weapon|−4|−8
    |The feat|−4|−4
    |Both|−2|−2
    An unarmed strike, the second end of a double weapon, a dart and a shuriken count as light. A bolas, a javelin, a net and a sling count as one-handed.`),
];
