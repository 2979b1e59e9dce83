import { rule } from './rule';

// prettier-ignore
export const checkRules = [
  rule('Skill checks', { aliases: ['Difficulty Class', 'Opposed check', 'Ability check'], points: ['skill-attempted', 'rank-cost', 'skill-point-terms'], left: ['Set the DC, and any modifier for the circumstances.'] }, `
    Roll d20 + ranks + the key ability’s modifier, and meet the DC. A natural 1 or 20 means nothing special. With no fitting skill, roll the ability alone.
    |DC|The task is
    |0|very easy
    |5|easy
    |10|average
    |15|tough
    |20|challenging
    |25|formidable
    |30|heroic
    |40|all but impossible
    Opposed: The higher result wins. A tie goes to the higher modifier, and then to another roll.
    Circumstances: Good tools or information give +2, and poor ones −2. An easier or harder task moves the DC by 2 instead.
    Ranks: A point buys one rank in a class skill, up to level + 3, or half a rank in any other, up to half as many. A skill that is trained only needs a rank to be tried at all.`),
  rule('Taking 10 and 20', { aliases: ['Take 10', 'Take 20', 'Taking 10', 'Taking 20'], left: ['Type the 10 or the 20 as the die, and move the clock.'] }, `
    Taking 10: With no threat or distraction, count the die as 10.
    Taking 20: If failure also costs nothing, spend twenty times as long, usually 2 minutes, and count the die as 20. It stands for failing many times first, so any price of failure is paid.
    Both serve for skill and ability checks. Neither serves for a caster level check.`),
  rule('Skill synergy', { aliases: ['Synergy'], points: ['synergy-terms'], left: ['Add a bonus that holds only in some circumstance.'] }, `
    Five ranks in some skills give +2 on others. Each skill’s entry lists what it gives and gets. Bonuses from different skills add up.`),
  rule('Stacking', { aliases: ['Bonus types', 'Combining magical effects'], left: ['Settle rival orders, and spells that make one another pointless.'] }, `
    Of bonuses with the same type only the best counts, and of such penalties only the worst. Different types add up. So do bonuses with no type, dodge bonuses, and most circumstance and racial bonuses, unless they come from the same source.
    The same spell twice: Only the stronger works, though both run their time. If it can do different things, the latest prevails while it lasts. Instantaneous effects all count.
    Control: A creature under two masters obeys both as far as it can. When their orders clash, they make opposed Charisma checks.
    Several conditions all apply; where they cannot, the worst does.`),
];
