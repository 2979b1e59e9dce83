import { skill } from './skill';

// prettier-ignore
export const socialSkills = [
  skill('Bluff', 'A full round or more; a standard action to feint or distract', 'Not on the same listener, except to feint or signal', `
    It is opposed by Sense Motive. A success is believed, or acted on, for a round or so.
    |The story|Sense Motive
    |Is what it wants to hear|−5
    |Is likely, and costs it little|+0
    |Is doubtful, or puts it at some risk|+5
    |Is hard to credit, or puts it at great risk|+10
    |Is outlandish|+20
    A listener who wins only by that bonus is unwilling rather than undeceived.
    Other uses: It can feint in melee, or turn heads long enough for you to Hide. A hidden message is DC 15, or 20 if complex; missing by 5 or more sends the wrong one, and eavesdroppers oppose it with Sense Motive.`),
  skill('Diplomacy', 'A minute, or a full round at −10', 'Seldom of use', `
    The check moves an attitude. Wild empathy uses the same table.
    |From|Unfriendly|Indifferent|Friendly|Helpful
    |Hostile|20|25|35|50
    |Unfriendly|5|15|25|40
    |Indifferent|—|1|15|30
    |Friendly|—|—|1|20
    |Helpful|—|—|—|1
    A result below the first figure in its row makes things one step worse.
    The hostile will take risks to harm you, and the helpful to aid you. The unfriendly mislead and avoid you. The friendly advise, and give a little help.
    In bargaining, or pleading before a judge, the two sides make opposed checks.`, ['NPC attitudes']),
  skill('Disguise', '1d3 × 10 minutes', 'Yes, but people are warier', `
    The DM rolls once, in secret. Only those who pay you attention oppose it, with Spot, on meeting you and then each hour. A wary guard takes 10.
    |Change|Modifier
    |Small details only|+5
    |Another sex|−2
    |Another race|−2
    |Each step of age|−2
    |Magic that changes your looks|+10
    Those who know the person that you play always get a check: +4 by sight, +6 as associates, +8 as close friends, +10 as intimates. *true seeing* pierces only the magical part.`),
  skill('Gather Information', '1d4+1 hours', 'Yes, though it may be noticed', `
    An evening, a few gold pieces for drinks and DC 10 bring a town’s main news; a higher result brings more. A particular rumor, item or map is DC 15 to 25, or higher.`),
  skill('Handle Animal', 'A move action to handle; a full round to push', 'Yes, except for rearing', `
    |Task|DC
    |Have it do a trick that it knows|10
    |Push it to anything else, or to a forced march|25
    |Teach come, down, fetch, heel, perform, seek, stay or work: a week each|15
    |Teach attack, defend, guard or track: a week each|20
    |Train for heavy labor (2 weeks), riding (3) or performance (5)|15
    |Train for fighting (3 weeks), guarding (4), hunting (6) or combat riding (6)|20
    |Rear up to three wild young|15 + Hit Dice
    Handling and pushing are 2 harder if it is hurt. A creature of Intelligence 1 or 2 that is no animal is 5 harder.
    It can learn three tricks for each point of Intelligence; a purpose counts as one for each week. Attacking unnatural creatures counts as two. Teaching takes 3 hours a day, with the check halfway through, and a break spoils it.
    A druid or ranger has +4 with a companion, handles it as a free action and pushes it as a move action. The untrained can handle and push a tame animal with Charisma. Five ranks also give +2 on wild empathy.`),
  skill('Intimidate', 'A minute; a standard action to demoralize', 'Seldom of use', `
    It is opposed by d20 + Hit Dice + any Wisdom bonus + modifiers on saves against fear. You have +4 for each size that you are larger, and −4 for each smaller. The mindless and the fearless are immune.
    Bullying: The target acts as if friendly while you are there, and for 1d6 × 10 minutes more. Then it is unfriendly, or hostile if it was that already. Missing by 5 or more gets you lies or obstruction.
    Demoralizing: A foe that you threaten in melee, and that sees you, is shaken for 1 round.`, ['Demoralize']),
  skill('Perform', 'An evening to a day', 'Yes, at 2 harder for each failure before that audience', `
    Each of these is its own skill: acting, comedy, dance, keyboards, oratory, percussion, strings, wind instruments and song.
    |DC|A day in a rich city earns|And in time
    |10|1d10 cp|—
    |15|1d10 sp|—
    |20|3d10 sp|a name in the region
    |25|1d6 gp|noble patrons
    |30|3d6 gp|fame abroad, or on other planes
    A masterwork instrument gives +2.
    Bardic music: It takes 3 ranks for courage, countersong and fascinate, 6 for competence, 9 for suggestion, 12 for greatness, 15 for the song of freedom, 18 for heroics and 21 for mass suggestion.`),
  skill('Speak Language', 'None', 'There is no check', `
    Each rank is one more language. You begin with your race’s, and one for each point of Intelligence bonus. All but barbarians can read and write what they speak.
    |Script|Languages
    |Common|Common, Gnoll, Halfling
    |Dwarven|Dwarven, Giant, Gnome, Goblin, Orc, Terran (earth)
    |Elven|Elven, Sylvan (fey), Undercommon (drow), Aquan (water)
    |Draconic|Draconic (dragons, reptilian folk), Auran (air), Ignan (fire)
    |Infernal|Infernal (devils), Abyssal (demons)
    |Celestial|Celestial (good outsiders)
    |Druidic|Druidic, for druids only`, ['Languages']),
  skill('Use Magic Device', 'Part of using the item', 'Yes, but failing on a natural 1 bars that item for 24 hours', `
    Check at each use, or each hour for a lasting pretence. You cannot take 10 or be aided.
    |Task|DC
    |Use a wand or a staff|20
    |Use a deciphered scroll|20 + its caster level
    |Decipher a written spell, in a minute|25 + spell level
    |Set an item off blindly, at +2 if you have before|25
    |Pass for a race|25
    |Pass for an alignment|30
    |Feign a class feature|20: your level is the check − 20
    |Feign an ability score|Your score is the check − 15
    A scroll also needs a score of 10 + the spell’s level, real or feigned. Missing a blind try by 10 or more is a mishap: the wrong target, or 2d6 damage to you.`),
];
