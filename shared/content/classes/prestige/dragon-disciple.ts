import type { Trait } from '../../../model/content';
import type { Power } from '../../../model/power';
import type { DamageType } from '../../../model/vocabulary';
import { giving, immune, madeOf, plus, quality } from '../../characters/notation';
import { damage, half, power } from '../../spells/notation';
import { feature } from '../features/notation';
import { prestige, written } from '../notation';

// prettier-ignore
const VARIETIES: Record<string, [DamageType, 'line' | 'cone']> = {
  Black: ['acid', 'line'], Blue: ['electricity', 'line'], Green: ['acid', 'cone'], Red: ['fire', 'cone'], White: ['cold', 'cone'],
  Brass: ['fire', 'line'], Bronze: ['electricity', 'line'], Copper: ['acid', 'line'], Gold: ['fire', 'cone'], Silver: ['cold', 'cone'],
};

const breath = (type: DamageType, shape: 'line' | 'cone'): Power =>
  power(
    'Breath weapon',
    `A ${shape} of ${type}, once a day.`,
    {
      origin: 'supernatural',
      tags: [type],
      area: { shape, feet: shape === 'line' ? 60 : 30 },
      save: { ...half('ref'), dc: '10 + cl + con' },
    },
    damage('(2 + 2 * (cl >= 7) + 2 * (cl >= 10))d8', type),
  );

const heritage = Object.entries(VARIETIES).flatMap(([chosen, [type, shape]]): Trait[] => [
  { ...madeOf('Breath weapon', 3, { kind: 'power', power: breath(type, shape), uses: '1' }), chosen },
  { ...immune('Dragon apotheosis', 10, type), chosen },
]);

const boost = (from: number, increases: Trait['increases']): Trait => ({ name: 'Ability boost', from, increases });

// prettier-ignore
export const dragonDisciple = prestige('Dragon Disciple', 2, 'concentration, craft, diplomacy, escape artist, gather information, knowledge, listen, profession, search, speak language, spellcraft, spot', '', {
  summary: 'A sorcerer or bard who slowly becomes a half-dragon.',
  prerequisites: { barredTypes: ['Dragon'], skills: { 'knowledge (arcana)': 8 }, languages: ['Draconic'], spells: [{ magic: 'arcane', spontaneous: true }] },
  choices: [{ name: 'Dragon variety', levels: [1], options: Object.keys(VARIETIES) }, { name: 'Bonus spell', levels: [1, 2, 4, 5, 6, 8, 9], options: [], of: 'slot', slots: { change: 1 } }],
  traits: [giving('Natural armor increase', 1, plus('ceil(level / 3)', 'ac', 'natural armor increase')), written('Claws and bite', 2, 'natural weapon (bite 1d6)', 'natural weapon (2 claws 1d4)'),
    boost(2, { str: 2 }), boost(4, { str: 2 }), written('Blindsense', 5, 'blindsense {30 + 30 * (level >= 10)} ft.'), boost(6, { con: 2 }), boost(8, { int: 2 }), quality('Wings', 9, { becomes: { wings: true } }),
    { ...immune('Dragon apotheosis', 10, 'sleep', 'paralysis'), increases: { str: 4, cha: 2 }, becomes: { type: 'Dragon' } }, written('Dragon apotheosis', 10, 'low-light vision', 'darkvision 60 ft.'), ...heritage],
});

const applied = true;
export const dragonDiscipleFeatures = [
  feature(
    'Bonus spell',
    'At every level but the 3rd, 7th and 10th, a dragon disciple gains one more slot, as a high ability score would give. It goes to any spell level that he can already cast, in one class, and is never moved. His caster level does not rise.',
    { applied },
  ),
  feature(
    'Natural armor increase',
    'His natural armor is 1 better, 2 from 4th level, 3 from 7th and 4 at 10th. It adds to any that he had.',
    { applied },
  ),
  feature(
    'Claws and bite',
    'He has a bite for 1d6 and two claws for 1d4, or 1d4 and 1d3 if Small and 1d8 and 1d6 if Large, unless his own are better. In a full attack the bite is at his full bonus and the claws at −5, or −2 with Multiattack.',
    { applied },
  ),
  feature(
    'Ability boost',
    'Strength rises by 2 at 2nd level and again at 4th, Constitution by 2 at 6th, and Intelligence by 2 at 8th. These are as lasting as the increases that come with levels.',
    { applied },
  ),
  feature(
    'Breath weapon',
    'Once a day he breathes 2d8 of his dragon’s energy, 4d8 from 7th level and 6d8 at 10th. A Reflex save of DC 10 + class level + Constitution modifier halves it. A line is 60 feet long and a cone 30.\n\n|Dragon|Breath\n|Black, copper|Line of acid\n|Green|Cone of acid\n|Blue, bronze|Line of electricity\n|Brass|Line of fire\n|Red, gold|Cone of fire\n|White, silver|Cone of cold\n\nOn a sheet of totals, list `dragon variety (red)` among the features.',
    { applied, covers: ['Dragon variety'] },
  ),
  feature(
    'Blindsense',
    'Within 30 feet, or 60 at 10th level, he knows where any creature is to which he has a line of effect. One that he cannot see still has total concealment, and still denies him his Dexterity bonus.',
  ),
  feature('Wings', 'He flies at his land speed, with average maneuverability.', { applied }),
  feature(
    'Dragon apotheosis',
    'He becomes a half-dragon. He gains 4 Strength and 2 Charisma, low-light vision and darkvision to 60 feet. He is immune to sleep, paralysis and the energy of his own breath.',
    { applied },
  ),
];
