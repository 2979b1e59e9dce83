import { skill } from './skill';

const FOOTING =
  'Add 2 to the DC for a slope, 2 for light rubble or a wet floor, and 5 for dense rubble or ice. These add up.';

// prettier-ignore
export const physicalSkills = [
  skill('Balance', 'Part of moving', 'Yes', `
    A success moves you at half speed for the round, or at full speed if you took −5. Missing by up to 4 leaves you where you are, and by 5 or more you fall. A charge takes the −5, and a check for each stretch of your speed.
    |Surface|DC
    |7 to 12 inches wide|10
    |2 to 6 inches wide|15
    |Under 2 inches wide|20
    |Uneven, hewn or sloping floor, to run or charge|10
    ${FOOTING}
    With fewer than 5 ranks you are flat-footed as you balance. Damage calls for a new check to stay up.`),
  skill('Climb', 'Part of moving: a check for each move action', 'Yes', `
    A success covers a quarter of your speed, or half if you took −5. Missing by up to 4 gains nothing, and by 5 or more you fall.
    |Surface|DC
    |Steep slope, or knotted rope beside a wall|0
    |Knotted rope, or plain rope beside a wall|5
    |Ledges or rigging|10
    |Tree, plain rope, rough rock, pitons, or pulling yourself up|15
    |Dungeon wall or ruin|20
    |Brick or natural cliff, or an overhang with handholds|25
    A chimney takes 10 off the DC and a corner 5; a slippery surface adds 5. A smooth wall cannot be climbed. A climber’s kit gives +2. A piton takes a minute, and serves for 3 feet.
    You need both hands, can use no shield, and have no Dexterity bonus to AC. Damage calls for a new check, or you fall.
    Catching: To stop your own fall is the DC + 20 on a wall, or + 10 on a slope. To catch another takes a touch attack and then the DC + 10. Missing that by 5, or taking more than your heavy load, pulls you off.
    With a rope you can haul up twice your heavy load.
    A climb speed: It gives +8, lets the creature always take 10, and keeps its Dexterity bonus. At −5 it goes double, up to its land speed. It cannot run.`),
  skill('Escape Artist', 'A minute; a full round for a net or plants; a standard action in a grapple', 'Yes, and you can take 20 if nobody opposes you', `
    |Held by|DC
    |Rope|The binder’s Use Rope + 10
    |A net, *entangle*, *animate rope* or commanded plants|20
    |*snare*|23
    |Manacles|30
    |A gap that fits your head but not your shoulders|30
    |Masterwork manacles|35
    |A grapple or a pin|The foe’s grapple check
    A long crawl may take several checks. Out of a pin, you are still grappling.`),
  skill('Hide', 'Part of moving; a move action after sniping', 'Not while you are watched', `
    It is opposed by Spot. You need cover or concealment, and nobody may be looking at you as you begin.
    |Circumstance|Modifier
    |Faster than half speed|−5
    |Attacking, running or charging|−20
    |Hiding again after one shot from 10 feet or more|−20
    |Slipping away behind a Bluff, 1 foot for each rank|−10
    |Each size above Medium, or below|−4, +4
    |Invisible: moving, or still|+20, +40`),
  skill('Jump', 'Part of moving', 'Yes', `
    |Jump|DC
    |Long|1 for each foot
    |High|4 for each foot
    |Onto something waist high, for 10 feet of movement|10
    |Down, to take 10 feet off the fall|15
    Long and high jumps need a run of 20 feet, or their DC doubles. You have +4 for each 10 feet of speed above 30, and −6 for each 10 below. The distance counts against your movement. Untrained, you land prone unless you beat the DC by 5.
    Falling short: Within 4 of a long jump’s DC, a DC 15 Reflex save catches the edge. Getting up is a move action and a DC 15 Climb check.
    Height: A long jump rises a quarter of its length. A Medium biped reaches 8 feet standing; double that for each size up and halve it for each size down. Four legs count as a size smaller.`),
  skill('Move Silently', 'Part of moving', 'With each move', `
    It is opposed by Listen.
    |Circumstance|Modifier
    |Faster than half speed|−5
    |Running or charging|−20
    |Scree, bog, undergrowth or dense rubble|−2
    |Dense undergrowth or deep snow|−5`),
  skill('Open Lock', 'A full-round action', 'Yes', `
    |Lock|DC
    |Very simple|20
    |Average|25
    |Good|30
    |Amazing|40
    Without thieves’ tools you take −2. Masterwork ones give +2.`),
  skill('Ride', 'Mostly no action', 'Each round', `
    Ordinary riding needs no check. Bareback, or on a beast ill suited to it, you take −5. A military saddle gives +2 to stay in it.
    |Feat of riding|DC
    |Guide with your knees, to have both hands this round|5
    |Stay on when hurt, or when it rears or bolts|5
    |Attack in the same round as your war-trained mount|10
    |Hang at its side for cover, neither attacking nor casting|15
    |Fall softly, and so avoid 1d6 damage|15
    |Stay on over a leap, which uses the lower of your Ride and its Jump|15
    |Spur it, as a move action|15
    |Control an untrained mount in battle, as a move action, or lose your turn|20
    |Mount or dismount as a free action, with your armor check penalty|20
    Spurring adds 10 feet of speed for the round. It deals the mount 1 damage, doubled for each further round in a row.`),
  skill('Sleight of Hand', 'A standard action, or a free one at −20', 'At +10 to the DC, against the same watcher', `
    Palming a coin is DC 10, and lifting something small from a person DC 20. A watcher’s Spot against your result notices the deed, but does not stop it.
    Hiding a thing on you: It can be as big as a light weapon. Your check opposes Spot, or Search at +4 if you are frisked. You have +2 for a dagger, +4 for a coin or a ring, and +2 in a cloak or loose clothes. Drawing a hidden weapon is a standard action that does not provoke.
    It can also entertain, as Perform does. Untrained, you can manage DC 10 at most, or hide something on you.`),
  skill('Swim', 'A move action for a quarter of your speed, or a full round for half', 'Each round', `
    |Water|DC
    |Calm|10
    |Rough|15
    |Stormy, where you cannot take 10|20
    Missing by up to 4 gains nothing, and by 5 or more you go under. Each hour takes a DC 20 check, or you suffer 1d6 nonlethal damage.
    Under water: By this skill’s rule your breath lasts as many rounds as your Constitution score, and a standard or full-round action uses an extra one. Then make a Constitution check each round, from DC 10 and rising by 1, or begin drowning.
    A swim speed: It needs no check to move, and gives +8 on any other. The creature can always take 10, and can run in a straight line.`),
  skill('Tumble', 'Part of moving', 'No', `
    You cannot tumble if armor or load slows you.
    |Feat|DC
    |Take 10 feet off a fall|15
    |Pass a foe at half speed without provoking|15
    |Go through a foe’s square at half speed|25
    Check for each foe in turn, at 2 higher for each after the first. A failure provokes, and also stops you short of a foe’s square. At −10 you go at full speed.
    ${FOOTING} A deep bog allows no tumbling.
    With 5 ranks, fighting defensively gives +3 AC and total defense +6. It can also entertain, as Perform does.`),
  skill('Use Rope', 'A full round for a knot, a standard action for a hook, a minute to bind, 5 minutes to splice', 'Yes', `
    |Task|DC
    |A firm knot|10
    |A trick knot, a splice, or tying yourself on with one hand|15
    |Lodge a grappling hook|10, + 2 for each 10 feet, up to 20
    The DM rolls for a hook. Missing by 5 or more means that it holds for 1d4 rounds of weight, and then slips. Knots and throws provoke.
    Binding: Your check, at +10, opposes the captive’s Escape Artist, and is rolled only when that is tried.
    Silk rope gives +2, and so does *animate rope*.`),
];
