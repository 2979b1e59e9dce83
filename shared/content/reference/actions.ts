import { action } from './rule';

const [STANDARD, MOVE, FULL, FREE] = ['Standard action', 'Move action', 'Full-round action', 'Free action'];
const BY_HAND = ['Count the action, and offer any attack of opportunity.'];

// prettier-ignore
export const actions = [
  action('Attack', STANDARD, 'With a ranged weapon, or unarmed', { aliases: ['Attack roll'], points: ['natural-one'], left: [] }, `
    Roll d20 + base attack bonus + size modifier, with Strength in melee or Dexterity at range. It hits if it equals the target’s Armor Class. A natural 1 always misses; a natural 20 always hits, and threatens a critical hit.
    Damage: Roll the weapon’s dice. Melee weapons, thrown weapons and slings add Strength: half of a bonus in the off hand, and one and a half times in two hands unless the weapon is light. A plain bow adds only a penalty. A hit always deals at least 1.
    Reach: A melee weapon strikes 5 feet away. A reach weapon strikes at 10 feet, and not at 5.
    More than one blow in a turn takes a full attack.`),
  action('Ranged attack', STANDARD, 'Yes', { aliases: ['Range increment', 'Shooting into melee'], left: ['Light the switches for range, cover and shooting into a melee.'] }, `
    The target must be in sight. Each full range increment gives −2. A thrown weapon carries five increments, and a bow, a crossbow or a sling ten.
    Into a melee: Take −4 if the target threatens a friend or is threatened by one, unless you have Precise Shot, or the part that you aim at is 10 feet from the nearest friend.
    Loading: A hand or light crossbow takes a move action, and a heavy or repeating one a full round. Both provoke. Drawing an arrow is free.`),
  action('Unarmed attack', STANDARD, 'From an armed target only', { aliases: ['Unarmed strike'], left: [] }, `
    A punch or a kick is a light weapon that deals nonlethal damage: 1d2 if Small, 1d3 if Medium and 1d4 if Large, plus Strength. Dealing lethal damage takes −4 on the attack.
    An armed target gets its attack of opportunity first. The unarmed threaten no squares.
    Counting as armed: A monk, anyone with Improved Unarmed Strike or natural weapons, and a caster with a touch spell ready neither provoke nor lose their own attacks of opportunity.`),
  action('Full attack', FULL, 'Only if ranged', { left: [] }, `
    Make every attack that you have: one more at −5 for each 5 points of base attack above +1, up to four, and those of a second weapon or further natural weapons. Those from base attack go from the highest bonus down.
    Choose each target as you come to it. You may take a 5-foot step before, between or after the blows, and no other movement. After the first blow you may still stop, and take a move action instead.`),
  action('Fighting defensively', 'Part of an attack or a full attack', 'No', { aliases: ['Fight defensively'], left: [] }, `
    Take −4 on all your attacks for the round, and gain a +2 dodge bonus to AC for as long. With 5 ranks in Tumble the bonus is +3.`),
  action('Total defense', STANDARD, 'No', { left: [] }, `
    Gain a +4 dodge bonus to AC for 1 round, or +6 with 5 ranks in Tumble. Meanwhile you make no attacks of opportunity. It does not combine with fighting defensively or Combat Expertise.`),
  action('Cast a spell', 'Usually a standard action', 'Yes, unless cast defensively or quickened', { aliases: ['Casting defensively', 'Cast defensively'], points: ['concentration-dc'], left: [] }, `
    You keep your Dexterity bonus to AC as you cast. Damage taken meanwhile calls for a Concentration check of DC 10 + the damage + the spell’s level, or the spell is lost.
    On the defensive: A Concentration check of DC 15 + the spell’s level avoids all attacks of opportunity. A failure loses the spell.
    Longer castings: A spell of 1 round or more takes a full-round action each round, and works just before your turn once the time is up. It provokes only as you begin, and you threaten no squares until it is done.
    Metamagic on the spot: For a sorcerer, a bard or a spontaneous cure or inflict spell, a standard action becomes a full-round one that works in the same turn. A longer casting takes one more full-round action.
    Quickened: One spell a round can be cast as a free action, beside any other.
    Afterwards: To concentrate on a spell, or dismiss one, is a standard action. To redirect one is a move action. To stop concentrating is free. None of these provokes.`),
  action('Touch spell', STANDARD, 'The casting does; the touch does not', { aliases: ['Holding the charge', 'Holding a charge'], left: ['Discharge it if the caster touches something by accident.'] }, `
    Cast, and touch in the same action; your move can come before, between or after. Yourself or a friend needs no roll. A foe needs a melee touch attack, which counts as armed and can be a critical hit.
    Holding the charge: After a miss the spell waits for as long as you like, and you can try again each round. It goes off on whatever you touch, and is lost if you cast another. Touching one friend is a standard action, and up to six a full-round action that provokes.
    With a blow: An unarmed or natural attack against full AC delivers the spell along with its own damage, and provokes if that attack would.`),
  action('Activate a magic item', STANDARD, 'Scrolls, potions and oils only', { aliases: ['Drink a potion', 'Read a scroll'], left: [] }, `
    A scroll is read as a spell is cast: it provokes, needs concentration, and can be read on the defensive. Drinking a potion or applying an oil provokes. A wand, a staff or a command word needs no concentration and does not provoke.
    Getting the item out of a pack first is a move action that provokes.`),
  action('Use a special ability', 'Usually a standard action', 'Only a spell-like ability', { left: [] }, `
    A spell-like ability needs concentration as a spell does, and can be used on the defensive at DC 15 + the spell’s level. A use that is disrupted is spent all the same.
    Supernatural and extraordinary abilities need no concentration and cannot be disrupted. Most extraordinary ones take no action at all.`),
  action('Move', MOVE, 'On leaving a threatened square', { aliases: ['Crawl'], left: ['There is no map: judge distances, and offer the attacks of opportunity.'] }, `
    Go up to your speed, or twice that with both of your actions. You cannot also take a 5-foot step.
    Climbing or swimming covers a quarter of your speed. Crawling covers 5 feet, and provokes from everyone who threatens you on the way.
    However slowed you are, a full-round action moves you 5 feet, so long as you can move at all. That provokes as usual.`),
  action('5-foot step', 'No action', 'No', { aliases: ['Five-foot step'] }, `
    Once in a round in which you move no other distance, shift 5 feet before, during or after your actions.
    You cannot do it in difficult terrain or darkness, with a speed of 5 feet or less, or by a way of moving for which you have no speed.`),
  action('Withdraw', FULL, 'Not from the first square', { left: ['Move it, and offer attacks of opportunity for any later square.'] }, `
    Move up to twice your speed. Foes that you can see get no attack of opportunity as you leave your first square. Unseen foes do, and so does anyone who threatens a later square.
    You cannot withdraw while blinded, take a 5-foot step as well, or use a way of moving for which you have no speed. If you are held to one action, withdraw as a standard action, up to your speed.`),
  action('Run', FULL, 'Yes', { aliases: ['Running'], left: ['Move it, and light “Target off guard” on attacks against it.'] }, `
    Go in a straight line at four times your speed, or three times in heavy armor or under a heavy load. You lose your Dexterity bonus to AC unless you have the Run feat. You cannot run over difficult terrain, or without seeing the way.
    Keeping it up: You last as many rounds as your Constitution score. Each round after that takes a Constitution check, at DC 10 and then 1 higher each time. After a failure you need a minute at no more than a single move a round.`),
  action('Stand up', MOVE, 'Yes', { aliases: ['Drop prone'], left: [] }, `
    You are no longer prone. The attacks of opportunity come first, while you are still on the ground.
    Dropping prone is a free action that does not provoke.`),
  action('Draw a weapon', MOVE, 'Sheathing does; drawing does not', { aliases: ['Sheathe a weapon', 'Ready a shield'], left: BY_HAND }, `
    This covers anything kept as handy as a weapon, such as a wand, and also strapping on or loosing a shield.
    With a base attack of +1 you can draw, or see to a shield, for free as part of a move. With Two-Weapon Fighting you draw two light or one-handed weapons as one. A hidden weapon takes a standard action. Ammunition is drawn for free.`),
  action('Manipulate an item', MOVE, 'Usually', { aliases: ['Pick up an item', 'Retrieve a stored item'], left: BY_HAND }, `
    |Deed|Action|Provokes
    |Drop something, in or beside your square|Free|No
    |Open or shut a door|Move|No
    |Pick something up, or get it from a pack|Move|Yes
    |Shift something heavy|Move|Yes
    |Light a torch with a tindertwig|Standard|Yes
    |Light a torch with flint|Full|Yes
    |Ready a flask of oil to throw|Full|Yes
    |Lock or unlock a locked gauntlet|Full|Yes
    |Get out of a net|Full|Yes
    |Put out flames|Full|No`),
  action('Speak', FREE, 'No', {}, `
    A few sentences cost nothing, even on another’s turn. A speech takes longer.`),
  action('Start a full-round action', STANDARD, 'As that action does', {}, `
    A standard action begins a full-round action, and another in the next round completes it. This does not serve for a full attack, a charge, a run or a withdrawal.`),
  action('Delay', 'No action', 'No', { aliases: ['Delaying'], left: [] }, `
    Do nothing now, and take your whole turn at any later count. That count is your initiative from then on. You cannot cut into another’s action.
    If your own turn comes round first, the delayed one is lost. If you step in during the next round ahead of your old count, that is your turn for that round.`),
  action('Ready', STANDARD, 'Only the readied action may', { aliases: ['Readied action'], left: [] }, `
    Name a standard, move or free action, and what will set it off. If that happens before your next turn, you may act just ahead of it, and the other creature then carries on if it still can. You may add a 5-foot step if you have not moved.
    From then on your place in the order is right before that creature. If this happens in the next round, it uses up that round’s turn.
    Against a caster: Damage from a readied attack forces a Concentration check. You can also ready a counterspell.
    Against a charge: A spear or another weapon that can be set deals double damage to whoever charges you.`),
  action('Mount or dismount', MOVE, 'No', { aliases: ['Dismount'], left: ['Roll the Ride check for doing it as a free action.'] }, `
    A DC 20 Ride check, with your armor check penalty, makes it a free action. You must have a move action to spare, since a failure uses it, and the mount can be at most one size larger than you.`),
  action('First aid', STANDARD, 'Yes', { points: ['first-aid'], left: [] }, `
    A DC 15 Heal check makes a dying creature stable. It restores no hit points. You can try again for as long as the patient lives.`),
];
