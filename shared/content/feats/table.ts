// The feats that are only bonuses or proficiencies, or that other rules ask about.
import { featuresFrom } from '../../model/feature-text';
import { skillTitle } from '../../model/tables/skills';
import { plus, skilled, words } from '../characters/notation';
import { after, fighterFeat, general } from './notation';

const knack = (name: string, skills: string, more = '') => {
  const summary = `+2 on ${words(skills).map(skillTitle).join(' and ')}.`;
  return general(name, summary, { text: summary + more, modifiers: skilled(2, skills) });
};

const having = (...features: string[]) => ({ features: featuresFrom(...features) });

const armor = (weight: string, ...before: string[]) =>
  general(`Armor Proficiency (${weight})`, `Fights in ${weight.toLowerCase()} armor without penalty.`, {
    text: `In ${weight.toLowerCase()} armor, the armor check penalty applies only to Balance, Climb, Escape Artist, Hide, Jump, Move Silently, Sleight of Hand, Swim and Tumble. Without the feat it also applies to attack rolls and to every other skill that involves moving, such as Ride.`,
    proficiencies: [`${weight.toLowerCase()} armor`],
    ...(before.length > 0 && { prerequisites: having(...before) }),
  });

const UNTRAINED =
  'Without it, the shield’s armor check penalty also applies to attack rolls and to every skill that involves moving, such as Ride.';
const turning = having('turn or rebuke undead');
const applied = true;

// prettier-ignore
export const plainFeats = [
  knack('Acrobatic', 'jump, tumble'), knack('Agile', 'balance, escape artist'), knack('Alertness', 'listen, spot', ' A familiar within arm’s reach gives this feat to its master.'),
  knack('Animal Affinity', 'handle animal, ride'), knack('Athletic', 'climb, swim'), knack('Deceitful', 'disguise, forgery'),
  knack('Deft Hands', 'sleight of hand, use rope'), knack('Diligent', 'appraise, decipher script'), knack('Investigator', 'gather information, search'),
  knack('Magical Aptitude', 'spellcraft, use magic device'), knack('Negotiator', 'diplomacy, sense motive'), knack('Nimble Fingers', 'disable device, open lock'),
  knack('Persuasive', 'bluff, intimidate'), knack('Self-Sufficient', 'heal, survival'), knack('Stealthy', 'hide, move silently'),
  general('Skill Focus', '+3 on one skill.', { text: '+3 on every check with one skill. It can be taken again for another skill.', choice: 'skill', modifiers: skilled(3, '{choice}') }),
  general('Great Fortitude', '+2 on Fortitude saves.', { modifiers: plus(2, 'fort') }),
  general('Lightning Reflexes', '+2 on Reflex saves.', { modifiers: plus(2, 'ref') }),
  general('Iron Will', '+2 on Will saves.', { modifiers: plus(2, 'will') }),
  fighterFeat('Improved Initiative', '+4 on initiative checks.', { modifiers: plus(4, 'initiative') }),
  general('Toughness', '+3 hit points.', { text: '3 more hit points, each time that it is taken.', stacks: true, modifiers: plus(3, 'hp') }),
  general('Diehard', 'Stable and able to act below 0 hit points.', { applied, prerequisites: after('Endurance'),
    text: 'From −1 to −9 hit points the character is stable without a roll, and may stay awake as if disabled: one move action or one standard action a turn. A standard action, or anything else strenuous such as a quickened spell, then costs 1 hit point. The choice is made on dropping. To fall senseless instead, add the condition unconscious. Death still comes at −10.' }),

  armor('Light'), armor('Medium', 'light armor'), armor('Heavy', 'light armor', 'medium armor'),
  general('Shield Proficiency', 'Fights with a shield without penalty.', { proficiencies: ['shields'], text: `A shield, other than a tower shield, brings only its usual penalties. ${UNTRAINED}` }),
  general('Tower Shield Proficiency', 'Fights with a tower shield at only its own penalty.', { prerequisites: having('shields'), proficiencies: ['tower shields'], text: `A tower shield brings only its usual penalties. ${UNTRAINED}` }),
  general('Simple Weapon Proficiency', 'No −4 with simple weapons.', { proficiencies: ['simple weapons'], text: 'Attacks with any simple weapon are free of the −4 for lacking proficiency. Of the adventuring classes only druids, monks and wizards need it.' }),
  general('Martial Weapon Proficiency', 'No −4 with one martial weapon.', { choice: 'weapon', proficiencies: ['{choice}'], text: 'Attacks with one kind of martial weapon are free of the −4 for lacking proficiency. It can be taken again for another kind.' }),
  fighterFeat('Exotic Weapon Proficiency', 'No −4 with one exotic weapon.', { choice: 'weapon', proficiencies: ['{choice}'],
    prerequisites: { bab: 1, forChoices: { choices: ['bastard sword', 'dwarven waraxe'], abilities: { str: 13 } } },
    text: 'Attacks with one kind of exotic weapon are free of the −4 for lacking proficiency. For the bastard sword or the dwarven waraxe it also needs Strength 13. It can be taken again for another kind.' }),

  general('Extra Turning', 'Four more turnings a day.', { applied, prerequisites: turning, stacks: true, text: 'Each of the character’s ways of turning or rebuking, a domain’s too, can be used four more times a day. It can be taken again, and adds up.' }),
  general('Improved Turning', 'Turns as if a level higher.', { applied, prerequisites: turning, text: 'The character turns or rebukes as if one level higher in the class that gives the ability.' }),
  general('Improved Familiar', 'A wider choice of familiars.', { applied, prerequisites: having('summon familiar'),
    text: 'When the character could take a new familiar, it may be one of these, with an alignment no more than a step from the master’s on each axis. It keeps its own type unless it is an animal, and never gains speech with its own kind.\n\n|Arcane caster level|Familiar\n|3|A celestial or fiendish form of a usual familiar\n|5|Shocker lizard, stirge, or any Small elemental\n|7|Formian worker, imp, pseudodragon, quasit, ice mephit, or a homunculus that the master has made' }),
];
