import { rule } from './rule';

const FLEES = 'Move it away from what it fears.';
const AT_ZERO = `A score of 0 means:
  |Score|The creature is
  |Strength|on the ground and helpless
  |Dexterity|paralyzed
  |Constitution|dead
  |Intelligence, Wisdom or Charisma|unconscious`;
const WORSE_FEAR =
  'More fear: Shaken twice over is frightened. Frightened together with either of the two is panicked.';

// prettier-ignore
export const conditionRules = [
  rule('Ability damaged', { aliases: ['Ability damage'], left: [] }, `
    An ability score is lower for now, and everything that rests on it drops too. Each damaged score gets 1 point back for a night’s rest, or 2 for a whole day in bed. Long-term care doubles that.
    A penalty to a score is not damage: it ends with its cause.
    ${AT_ZERO}`),
  rule('Ability drained', { aliases: ['Ability drain'], left: [] }, `
    An ability score is lower for good. Rest does nothing for it; it takes magic such as *restoration*.
    ${AT_ZERO}`),
  rule('Blinded', { aliases: ['Blindness'], left: [] }, `
    It sees nothing.
    - −2 to AC, and no Dexterity bonus to AC.
    - Half speed.
    - −4 on Search and on most skills that use Strength or Dexterity.
    - Spot, reading and anything else done by sight fail.
    - Everyone has total concealment from it, so half of its hits miss.
    The DM may ease some of this for one who has been blind a long time.`),
  rule('Blown away', { left: ['Roll the distance and the nonlethal damage.'] }, `
    The wind is too strong for a creature of its size.
    On the ground: It falls prone and tumbles 1d4 × 10 feet, for 1d4 nonlethal damage each 10 feet.
    In the air: It is flung 2d6 × 10 feet back, for 2d6 nonlethal damage.`),
  rule('Checked', { left: ['Keep it from moving against the force.'] }, `
    Wind or some other force stops its advance. On the ground it just halts. A flier is pushed back as far as the effect says: 1d6 × 5 feet in a natural wind.`),
  rule('Confused', { left: ['Play out what the roll says, or have it strike back if it was attacked.'] }, `
    Roll d% as each of its turns starts.
    |d%|It
    |01–10|attacks the caster, or closes in if it cannot
    |11–20|does as it likes
    |21–50|stands and babbles
    |51–70|runs from the caster at top speed
    |71–100|attacks whoever is nearest, though never its own familiar
    It babbles whenever the result is impossible. If it was attacked since its last turn, there is no roll: it goes for the attacker.
    It makes attacks of opportunity only on a creature that it is already set on attacking. Nobody has a bonus for attacking it.`),
  rule('Cowering', { left: [] }, `
    Terror roots it to the spot. It has no actions, takes −2 to AC, and has no Dexterity bonus to AC.`),
  rule('Dazed', { left: [] }, `
    It has no actions, usually for 1 round. Its AC is unchanged, and it keeps hold of what it carries.`),
  rule('Dazzled', { left: [] }, `
    Glare gives it −1 on attack rolls, Search and Spot.`),
  rule('Dead', { points: ['death-threshold', 'fate-at-threshold', 'death-effect', 'return-cost', 'return-weighed'], left: [] }, `
    Death comes at −10 hit points, at Constitution 0, from a failed save against massive damage or a coup de grace, from as many negative levels as Hit Dice, or from an effect that kills outright.
    No healing helps now. Magic such as *raise dead* can call the soul back, and also undoes whatever decay has set in, restoring the body as far as that spell says.`),
  rule('Deafened', { aliases: ['Deafness'], left: [] }, `
    It hears nothing. It takes −4 on initiative and fails every Listen check, and a spell with a verbal component is lost 20% of the time.
    The DM may ease some of this for one who has been deaf a long time.`),
  rule('Disabled', { points: ['dying-threshold', 'strain'], left: [] }, `
    It is at exactly 0 hit points, or below 0 but stable and awake. It moves at half speed, and has one move action or one standard action a turn.
    Exertion: A standard action, or anything else strenuous such as a quickened spell, costs 1 hit point once it is done. That leaves it dying, unless the action healed it.
    Below 0: With someone’s care it heals naturally. Alone, it has a 10% chance each day to begin healing, and loses 1 hit point on each day that it fails. Once healing has begun the danger is over.`),
  rule('Dying', { points: ['dying-threshold', 'death-threshold', 'stabilization-roll', 'dying-round'], left: [] }, `
    It lies unconscious, with −1 to −9 hit points. Each round it has a 10% chance to become stable, and otherwise loses 1 hit point. At −10 it is dead.
    A DC 15 Heal check makes it stable, and so does any healing at all. Healed to 0 it wakes and is disabled; at 1 or more it is on its feet.`),
  rule('Energy drained', { aliases: ['Negative level', 'Negative levels'], points: ['drain-dc', 'drain-penalties', 'drain-falls-due'], left: [] }, `
    It has negative levels. Each of them costs:
    - −1 on attack rolls, saves, skill checks and ability checks.
    - 5 hit points.
    - 1 level wherever level decides the strength of a spell or an ability.
    - One spell or slot of the highest level that it can cast.
    With as many negative levels as Hit Dice, it dies.
    After 24 hours: Each one goes, and calls for a Fortitude save at the drainer’s DC. A failure takes a real level with it. *restoration* removes them before then.`),
  rule('Entangled', { left: ['If its bonds are anchored, it cannot move at all.'] }, `
    Something has snared it. It takes −2 on attack rolls and −4 to Dexterity, moves at half speed, and can neither run nor charge. Bonds that are fixed to something, or held against it, stop it altogether.
    A spell needs a Concentration check of DC 15 + its level, or is lost.`),
  rule('Exhausted', { left: [] }, `
    It takes −6 to Strength and Dexterity, and moves at half speed. An hour of complete rest leaves it only fatigued.`),
  rule('Fascinated', { left: ['Give it a new save at a possible threat, and end the effect at a plain one.'] }, `
    Magic holds its whole attention. It stands or sits still and does nothing else, with −4 on checks that it makes as reactions, such as Listen and Spot.
    Ending it: A possible threat, such as a foe coming nearer, earns a new save. A plain one, such as a drawn weapon, a spell or a bow aimed at it, ends the effect at once. So does a friend who spends a standard action shaking it.`),
  rule('Fatigued', { left: [] }, `
    It takes −2 to Strength and Dexterity, and can neither run nor charge. Whatever would tire it again leaves it exhausted. Eight hours of complete rest cure it.`),
  rule('Flat-footed', { left: [] }, `
    Everyone starts a fight so, until their first turn. The creature has no Dexterity bonus or dodge bonus to AC, which lays it open to a sneak attack, and makes no attacks of opportunity.
    Uncanny dodge keeps the Dexterity bonus, and Combat Reflexes allows the attacks of opportunity.`),
  rule('Frightened', { left: [FLEES] }, `
    It takes −2 on attack rolls, saves, skill checks and ability checks, and has to get away from what it fears, by a route that it chooses. It must use a spell or an ability if nothing else will get it away. Cornered, it may fight.
    Out of sight and hearing of the cause it acts freely, until the cause shows itself again.
    ${WORSE_FEAR}`),
  rule('Grappling', { aliases: ['Grappled'], left: [] }, `
    It is wrestling with one or more foes. It threatens no squares, cannot walk away, and has no Dexterity bonus to AC against anyone outside the struggle.
    It can do only what the rules for a grapple allow: strike at −4 with a light, natural or unarmed weapon, or win a grapple check to harm, pin, drag or escape.`),
  rule('Helpless', { left: [] }, `
    It is bound, asleep, paralyzed, unconscious or otherwise unable to defend itself. Its Dexterity counts as 0, for a modifier of −5, and melee attacks have a further +4 against it. Ranged attacks do not.
    It is open to a sneak attack and to a coup de grace.`),
  rule('Incorporeal', { left: [] }, `
    It has no solid body, and nothing mundane can touch it. Only other incorporeal creatures, magic weapons, spells, and spell-like or supernatural effects harm it.
    Even those fail half of the time if they come from a solid source, except for force, positive and negative energy, and ghost touch weapons.`),
  rule('Invisible', { left: ['Have foes find its square before they attack it.'] }, `
    It cannot be seen. Against anyone who relies on sight it has +2 on attack rolls, and they lose their Dexterity bonus to AC. It has total concealment: a foe must pick its square, and then misses half of the time.
    Finding it: A DC 20 Spot check shows that something is moving within 30 feet; the DC is 30 if it holds still. To find its square takes 20 more, by Spot or by Listen against its Move Silently. It has +20 on Hide, or +40 while still.`),
  rule('Knocked down', { left: ['Roll how far a flier is blown.'] }, `
    The wind throws it prone. A flier is driven 1d6 × 10 feet back instead.`),
  rule('Nauseated', { left: [] }, `
    It is retching, and has one move action a turn and nothing else. It cannot attack, cast, concentrate on a spell or do anything that needs its attention.`),
  rule('Panicked', { left: [`${FLEES} What it held lies where it stood.`] }, `
    It drops what it holds and bolts at top speed, by a random route, from what it fears and from any other danger on the way. It does nothing else, except to use a spell or an ability that helps it to escape. It takes −2 on saves, skill checks and ability checks.
    Cornered, it cowers and does not attack, usually on total defense.`),
  rule('Paralyzed', { left: ['A flier on wings falls, and a swimmer may drown.'] }, `
    It cannot move a muscle. Its Strength and Dexterity count as 0 and it is helpless, but it can still do what is purely mental.
    Wings stop beating, so it falls; a swimmer may drown. Friends and foes can pass through its space, at double cost.`),
  rule('Petrified', { left: ['Decide what a missing piece costs it.'] }, `
    It is stone, and counts as unconscious. Breaking does no harm if the pieces are together when it becomes flesh again. Whatever is missing then stays missing, at a lasting cost in hit points or ability that the DM sets.`),
  rule('Pinned', { left: [] }, `
    A foe holds it still in a grapple, for 1 round at a time. It is not helpless. It has −4 AC against all but the one who pins it, who may also stop it from speaking.
    Getting out: It must win a grapple check in place of an attack, or an Escape Artist check as a standard action. It is then still grappling.`),
  rule('Prone', { left: ['It can shoot nothing but a crossbow or a shuriken.'] }, `
    It is lying down. It takes −4 on melee attacks, and of ranged weapons can use only a crossbow or a shuriken. Its AC is 4 lower in melee, and 4 higher against ranged attacks.
    To stand up, or to crawl 5 feet, is a move action that provokes attacks of opportunity.`),
  rule('Shaken', { left: [] }, `
    The mildest fear: −2 on attack rolls, saves, skill checks and ability checks.
    ${WORSE_FEAR}`),
  rule('Sickened', { left: [] }, `
    It takes −2 on attack rolls, weapon damage, saves, skill checks and ability checks.`),
  rule('Stable', { points: ['stabilization-roll', 'slow-recovery', 'first-aid'], left: [] }, `
    It is below 0 hit points and unconscious, but has stopped dying. Each hour it has a 10% chance to wake, and is then disabled.
    If it was tended or healed, it loses no more. If it pulled through alone, each hour that it fails to wake costs 1 hit point, and it does not heal naturally.`),
  rule('Staggered', { left: [] }, `
    Its nonlethal damage is exactly its hit points. It has one move action or one standard action a turn.
    It recovers as soon as its hit points are the higher, and falls unconscious as soon as they are the lower.`),
  rule('Stunned', { left: ['What it held lies at its feet until it picks that up.'] }, `
    It lets go of whatever it holds and has no actions. It takes −2 to AC, and has no Dexterity bonus to AC.`),
  rule('Turned', { left: ['Move it away from whoever turned it, and end the effect if they come within 10 feet.'] }, `
    It flees from whoever turned it for 10 rounds, as fast as it can. With nowhere to go, it cowers.
    The effect breaks if that one closes to within 10 feet. Attacks by anyone else, or from further off, do not break it.`),
  rule('Unconscious', { left: [] }, `
    It is senseless and helpless: below 0 hit points, or with more nonlethal damage than hit points. It counts as willing for a spell that needs a willing target.`),
];
