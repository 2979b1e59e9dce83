import { rule } from './rule';

// prettier-ignore
export const injuryRules = [
  rule('Injury and death', { aliases: ['Stabilizing', 'Bleeding'], points: ['death-threshold', 'dying-threshold', 'stabilization-roll', 'dying-round', 'strain', 'death-effect'], left: [] }, `
    Wounds hinder nobody until the hit points run out.
    |Hit points|The creature is
    |1 or more|unhindered
    |0|disabled
    |−1 to −9|dying, until it is stable
    |−10|dead
    A dying creature has a 10% chance each round to become stable, and otherwise loses 1 hit point. First aid or any healing stops that. Constructs and undead are destroyed at 0.`),
  rule('Massive damage', { points: ['massive-threshold', 'massive-dc', 'massive-failure'], left: [] }, `
    A creature that survives 50 or more damage from one attack must make a DC 15 Fortitude save, or die whatever its hit points. Separate blows are never added up for this.`),
  rule('Nonlethal damage', { aliases: ['Subdual damage', 'Nonlethal'], left: [] }, `
    It is counted up by itself, and never taken off hit points. When it equals the present hit points the creature is staggered, and above them it is unconscious, whichever of the two moved.
    A melee weapon can deal it at −4 on the attack, and a nonlethal weapon can deal lethal damage at −4.
    It heals at 1 point an hour for each level. Magic that cures hit points takes away as much nonlethal damage too.`),
  rule('Natural healing', { aliases: ['Bed rest', 'Resting'], points: ['natural-healing'], left: [] }, `
    |Rest|Hit points a level|Each damaged score
    |8 hours of sleep|1|1
    |A day and a night in bed|2|2
    Long-term care, by a DC 15 Heal check, doubles these. A night that is seriously broken heals nothing. No healing goes past full hit points.`),
  rule('Temporary hit points', { left: [] }, `
    They lie on top of real hit points, and are lost first. No healing brings them back, and what is left of them goes when their effect ends.
    Hit points from a higher Constitution are not of this kind: they can be healed, and their loss can drop a wounded creature.`),
  rule('Level loss', { points: ['drain-falls-due', 'return-cost'], left: ['Take the skill ranks and the feat off a sheet that holds only totals.'] }, `
    The character loses a Hit Die, and the base attack, saves, class features, skill ranks, feat and ability increase that came with that level. If nobody remembers which, take them from the highest score and the highest skills. A companion weakens to match.
    Experience falls to halfway through the new level.`),
  rule('Coming back from death', { aliases: ['Bringing back the dead'], points: ['return-cost', 'return-weighed'], left: ['Decide whether the soul is willing.'] }, `
    Most magic that restores life costs a level, leaving experience halfway through the new one. At 1st level it costs 2 Constitution instead. No spell undoes either loss.
    The soul learns the name, alignment and god of whoever calls it, and may refuse. *raise dead* and *resurrection* need the body or some of it, and *trap the soul* prevents any return.`),
];
