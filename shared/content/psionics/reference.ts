// The rules and the skills of psionics, for the Reference.
import { rule } from '../reference/rule';
import { skill } from '../reference/skills/skill';

// prettier-ignore
export const psionicSkillRules = [
  skill('Autohypnosis', 'No action', 'Only to memorize, and for willpower', `
    |Task|DC
    |Ignore the slowness of a caltrop wound|18
    |Memorize a page of up to 800 words, or recall it|15
    |Become stable, in place of the d% roll|15 by the text, though the rulebook’s table has 20
    |Shake off fear, in the round after a failed save|Its DC
    |Resist a poison’s secondary damage, in place of the save|Its DC
    |Take an action at 0 hp without losing a hit point|20`),
  skill('Psicraft', 'No action, unless the task says', 'No', `
    |Task|DC
    |Name a power as it is manifested, from its display or effect|15 + its level
    |Tell an aura’s discipline with *detect psionics*|15 + its level, or half the manifester level
    |Address a power stone|15 + its level
    |Name a power that is in place, or what psionics has made|20 + its level
    |Name a power that you have saved against|25 + its level
    |Identify a psionic tattoo, in a minute|25
    |Draw a diagram for a *psionic dimensional anchor*, in 10 minutes, rolled in secret|20
    |Understand something strange|30 or more
    A psion has +2 with the powers of his own discipline.`),
  skill('Use Psionic Device', 'Part of using the item', 'Yes, but not for a day after a natural 1 that fails', `
    |Task|DC
    |Activate it blindly, with +2 if you have done so before|25
    |Address a power stone, in a minute|25 + the power’s level
    |Use a dorje|20
    |Use a power stone that you have addressed|20 + its manifester level
    |Pass for a class, of a level equal to the result − 20|20
    |Pass for a race|25
    |Pass for an alignment|30
    |Pass for an ability score|The score is the result − 15
    Roll at each use, or each hour for something that goes on. You cannot take 10 or be aided. Failing a blind try by 10 or more brings brainburn, at 1d4 damage for each power level.`),
];

// prettier-ignore
export const psionicRules = [
  rule('Manifesting powers', { aliases: ['Psionics', 'Augment', 'Manifester level'], left: ['A swift or immediate action is counted as the round’s quickened power. Judge the rest of its timing.', 'Call for the Concentration check that hides a display.'] }, `
    A manifester knows a few powers, prepares nothing, and pays for each in power points: 1 at 1st level, and 2 more for each level above. It needs a key ability score of 10 + the power’s level, and the DC is 10 + the level + that score’s modifier.
    Augmenting: Many powers do more for more points. All the points spent on one power, with any metapsionic feat, can be no more than the manifester level.
    A power needs no words, gestures or materials, and armor does not hinder it. It provokes attacks and calls for Concentration checks as a spell does. A check of DC 15 + its level hides its display.
    Swift and immediate actions: Each turn has one swift action, which provokes nothing. An immediate action can be taken at any time, unless flat-footed, and uses up the swift action of that turn or the next.
    Magic and psionics: Each works on the other. Spell resistance is power resistance, dispelling and antimagic end both, and *detect magic* finds both. Clairsentience counts as divination, metacreativity as conjuration, psychokinesis as evocation, psychometabolism as transmutation and telepathy as enchantment.`),
  rule('Power points', { left: [] }, `
    All of a character’s classes, race and feats fill one reserve. Each class gives the points in its table, and half its level times the key ability modifier more. A score that is raised for a short while gives none.
    Eight hours of rest bring them all back. Death wipes them out.
    Negative levels: Each takes one power of the highest level that could be manifested, as the manifester chooses, and that power’s cost from the reserve. Both come back when the negative level goes. It also lowers the manifester level, and so the limit on augments.`),
  rule('Psionic focus', { left: [] }, `
    Whoever has a power point left can meditate, as a full-round action that provokes attacks, and becomes focused on a DC 20 Concentration check. Outside a fight it simply keeps trying.
    The focus lasts until it is expended, until the character sleeps or falls unconscious, or until the reserve is empty.
    Some feats work only while it is held, and others expend it. It can also be expended to take 15 on one Concentration check.`),
];
