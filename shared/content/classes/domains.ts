import type { Domain } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { words } from '../characters/notation';

const domain = (name: string, summary: string, classSkills?: string): Domain => ({
  name,
  summary,
  classSkills: classSkills ? words(classSkills) : [],
  traits: [{ name: `${name} domain`, features: featuresFrom(`${name.toLowerCase()} domain`) }],
});
const element = (name: string, foe: string) =>
  domain(name, `Turns ${foe} creatures and rebukes ${name.toLowerCase()} creatures as if they were undead.`);
const stronger = (name: string, spells: string) => domain(name, `+1 caster level with ${spells} spells.`);

export const domains: Domain[] = [
  element('Air', 'earth'),
  domain('Animal', 'Speak with animals once a day.', 'knowledge (nature)'),
  stronger('Chaos', 'chaos'),
  domain('Death', 'Once a day, a touch kills if 1d6 for each cleric level reaches the target’s hit points.'),
  domain('Destruction', 'Once a day, a smite at +4 to hit and + cleric level to damage.'),
  element('Earth', 'air'),
  stronger('Evil', 'evil'),
  element('Fire', 'water'),
  stronger('Good', 'good'),
  stronger('Healing', 'healing'),
  domain('Knowledge', '+1 caster level with divinations.', 'knowledge'),
  stronger('Law', 'law'),
  domain('Luck', 'One reroll a day, which stands.'),
  domain('Magic', 'Uses scrolls and wands as a wizard of half the cleric’s level.'),
  domain('Plant', 'Rebukes plant creatures as if they were undead.', 'knowledge (nature)'),
  domain('Protection', 'Once a day, a touch gives the cleric’s level as a resistance bonus on one save.'),
  domain('Strength', 'Once a day, the cleric’s level as an enhancement bonus to Strength for a round.'),
  domain('Sun', 'Once a day, a turning destroys the undead that it would turn.'),
  domain('Travel', 'Moves freely despite magic for a round a day for each cleric level.', 'survival'),
  domain('Trickery', 'Bluff, Disguise and Hide are class skills.', 'bluff, disguise, hide'),
  {
    ...domain('War', 'Proficiency and Weapon Focus with the deity’s weapon.'),
    bonusFeats: ['Martial Weapon Proficiency', 'Weapon Focus'],
  },
  element('Water', 'fire'),
];
