import type { Domain } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { words } from '../characters/notation';
import { alignmentsWith } from '../../model/alignment';
import { feature, type ClassFeature } from './features/notation';

const domain = (name: string, summary: string, classSkills?: string): Domain => ({
  name,
  summary,
  classSkills: classSkills ? words(classSkills) : [],
  traits: [{ name: `${name} domain`, features: featuresFrom(`${name.toLowerCase()} domain`) }],
});
const element = (name: string, foe: string) =>
  domain(name, `Turns ${foe} creatures and rebukes ${name.toLowerCase()} creatures as if they were undead.`);
const stronger = (name: string, spells: string) => domain(name, `+1 caster level with ${spells} spells.`);

/** Only a cleric of that alignment may take it. */
const aligned = (name: string, spells: string): Domain => ({
  ...stronger(name, spells),
  prerequisites: { alignments: alignmentsWith(name.charAt(0)) },
});

export const domains: Domain[] = [
  element('Air', 'earth'),
  domain('Animal', 'Speak with animals once a day.', 'knowledge (nature)'),
  aligned('Chaos', 'chaos'),
  domain('Death', 'Once a day, a touch kills if 1d6 for each cleric level reaches the target’s hit points.'),
  domain('Destruction', 'Once a day, a smite at +4 to hit and + cleric level to damage.'),
  element('Earth', 'air'),
  aligned('Evil', 'evil'),
  element('Fire', 'water'),
  aligned('Good', 'good'),
  stronger('Healing', 'healing'),
  domain('Knowledge', '+1 caster level with divinations.', 'knowledge'),
  aligned('Law', 'law'),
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

const turnings = 'This can be done 3 + the Charisma modifier times a day, apart from turning undead.';
const elemental = (own: string, foe: string) =>
  `The cleric turns or destroys ${foe} creatures as a good cleric does the undead, and rebukes or commands ${own} creatures as an evil one does. ${turnings}`;

/** Where the summary does not say it all. */
const POWERS: Record<string, string> = {
  Air: elemental('air', 'earth'),
  Animal:
    'Once a day the cleric can use *speak with animals* as a spell-like ability. Knowledge (nature) is a class skill.',
  Death:
    'Once a day, a melee touch attack on a living creature. Roll 1d6 for each cleric level: if that reaches its present hit points it dies, with no save. It is a supernatural death effect.',
  Destruction:
    'Once a day, one melee attack that is announced beforehand has +4 on the roll and adds the cleric level to its damage.',
  Earth: elemental('earth', 'air'),
  Fire: elemental('fire', 'water'),
  Knowledge: 'Divinations are cast at +1 caster level, and every Knowledge is a class skill.',
  Luck: 'Once a day the cleric may roll again a die that he has just rolled, before he hears whether it succeeded. The second roll stands. The app offers it on a failed save, and Amend offers it for any other die.',
  Magic:
    'The cleric uses scrolls, wands and staffs as a wizard of half his cleric level, and at least of 1st. Real wizard levels add to that.',
  Plant: `The cleric rebukes or commands plant creatures as an evil cleric does the undead. ${turnings} Knowledge (nature) is a class skill.`,
  Protection:
    'Once a day, as a standard action, a touch gives a resistance bonus equal to the cleric level on the next save within an hour.',
  Strength:
    'Once a day, as a free action, the cleric has an enhancement bonus to Strength equal to his cleric level, for a round.',
  Sun: 'Once a day, one of the cleric’s turnings destroys every undead creature that it would have turned.',
  Travel:
    'For a round a day for each cleric level, magic that hinders movement does nothing to the cleric, as with *freedom of movement*. It starts by itself when it is needed. Survival is a class skill.',
  War: 'The cleric has Weapon Focus with his god’s favored weapon, and Martial Weapon Proficiency with it if he needs that.',
  Water: elemental('water', 'fire'),
};

export const grantedPowers = (): ClassFeature[] =>
  domains.map(({ name, summary = '' }) => feature(`${name} domain`, POWERS[name] ?? summary, { applied: true }));
