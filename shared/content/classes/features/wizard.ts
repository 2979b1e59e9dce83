import { feature } from './notation';

const applied = true;
export const wizardFeatures = [
  feature(
    'Summon familiar',
    'A day’s work and 100 gp bind a small animal, which becomes a magical beast. It has half its master’s hit points, his base attack bonus, and his base saves and skill ranks where they are better. Levels in all classes that give a familiar add up, and nobody has two.\n\nWithin a mile its master gains: bat +3 Listen, cat +3 Move Silently, hawk +3 Spot in bright light, lizard +3 Climb, owl +3 Spot in shadows, rat +2 Fortitude, raven +3 Appraise, snake +3 Bluff, toad 3 hit points, weasel +2 Reflex. Within arm’s reach he has Alertness too.\n\nAs it grows: Its natural armor is 1 better and its Intelligence is 6 at 1st level, and each rises by 1 at every odd level. It starts with improved evasion, shared spells and an empathic link. It delivers touch spells from 3rd level, speaks with its master from 5th and with its own kind from 7th, has spell resistance of his level + 5 from 11th, and can be scried once a day from 13th.\n\nIf it dies or is dismissed: he loses 200 XP a level, or half that on a DC 15 Fortitude save, and can have no other for a year and a day.',
    { applied, covers: ['Familiar'] },
  ),
  feature(
    'Spellbook',
    'A wizard prepares spells from her book, after a night’s sleep and an hour’s study. Only *read magic* needs no book. It begins with every 0-level spell that she may cast, and with 1st-level spells numbering three plus her Intelligence bonus. Each new wizard level adds two spells of any level that she can cast, and she may copy in others that she finds.',
    { applied },
  ),
  feature(
    'School specialization',
    'At 1st level a wizard may take one school as her specialty. She then has one more slot at each spell level, for a spell of that school, and +2 on Spellcraft to learn its spells. In return she gives up two other schools for good, or one if she is a diviner, and cannot use their spells even from a scroll or a wand. Divination can never be given up, and universal spells belong to no school.',
    { applied, covers: ['Specialist'] },
  ),
  feature(
    'Bonus feats',
    'These come on top of the feat that everyone gains at every third level, and need their prerequisites unless it says otherwise.\n\n- A fighter has a fighter bonus feat at 1st level and every even level, and an eldritch knight has one at 1st.\n- A wizard has a metamagic feat, an item creation feat or Spell Mastery at every fifth level.\n- A monk needs no prerequisites for Improved Grapple or Stunning Fist at 1st level, Combat Reflexes or Deflect Arrows at 2nd, and Improved Disarm or Improved Trip at 6th.',
    { applied, covers: ['Bonus feat'] },
  ),
];
