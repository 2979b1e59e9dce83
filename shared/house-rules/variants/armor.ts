// Three variants that change what armour does.
import { integer, row, toggle } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting, modifier } from '../notation';
import { AGAINST_TOUCH } from '../../rules/creature/statistics/armor-class';

export const armorAsDamageReduction = defineFromParts({
  id: 'armor-as-damage-reduction',
  title: 'Armor as damage reduction',
  kind: 'auto',
  presets: [],
  book: 'Armor and natural armor add their whole bonus to Armor Class, and stop no damage.',
  says: ({ armor, natural }) =>
    `For every ${armor} points of its bonus, armor trades 1 point of Armor Class for 1 of damage reduction that nothing overcomes. Natural armor does so for every ${natural}. This adds to other damage reduction of that kind. Enhancement bonuses and shields are unchanged.`,
  ruling:
    'On a sheet of totals, armor counts only if its bonus is entered as armor, and a bonus that has its enhancement in it counts whole.',
  excludes: ['damage-conversion'],
  settings: {
    armor: integer('Armor bonus for each point', 2, { min: 1 }),
    natural: integer('Natural armor bonus for each point', 5, { min: 1 }),
  },
  parts: ({ armor, natural }) => [
    adjusting('armor-counted/armor-bonus', `armor_bonus - floor(armor_bonus / ${armor})`),
    adjusting('armor-counted/natural-armor', `natural_armor - floor(natural_armor / ${natural})`),
    { kind: 'reduction', amount: `floor(armor_bonus / ${armor}) + floor(natural_armor / ${natural})` },
  ],
});

export const damageConversion = defineFromParts({
  id: 'damage-conversion',
  title: 'Armor converts damage',
  kind: 'auto',
  presets: [],
  book: 'Armor only makes a creature harder to hit.',
  says: ({ natural }) =>
    `Armor${natural ? ' and natural armor' : ''} also turn${natural ? '' : 's'} as much of each blow’s lethal damage into nonlethal damage as the bonus, with its enhancement. As much of a nonlethal blow is ignored. Energy and spells are not converted.`,
  ruling: 'Damage reduction comes first. Nothing is converted for a creature that is immune to nonlethal damage.',
  settings: { natural: toggle('Natural armor does so too', false) },
  parts({ natural }) {
    const bonus = `armor_bonus + armor_enhancement${natural ? ' + if(regeneration > 0, 0, natural_armor)' : ''}`;
    const isBlow = '(is_attack or slashing_damage + piercing_damage + bludgeoning_damage > 0)';
    return [
      { kind: 'value', name: 'Converted damage', formula: bonus },
      adjusting('damage-incoming/nonlethal', 'nonlethal_damage - converted_damage', `${isBlow} and not(is_spell)`),
      adjusting('damage-incoming/to-nonlethal', 'min(physical_damage, converted_damage)', 'not(immune_nonlethal)'),
    ];
  },
});

const ARMORS = ['No armor', 'Light', 'Medium', 'Heavy'];

export const defenseBonus = defineFromParts({
  id: 'defense-bonus',
  title: 'Class defense bonus',
  kind: 'auto',
  presets: [],
  book: 'Levels add nothing to Armor Class.',
  says: ({ classes, every, monsters }) =>
    `You have a defense bonus to Armor Class of +${classes.join(', +')}, by the heaviest armor that one of your classes teaches, from none to heavy. It rises by 1 for every ${every} class levels. It does not add to armor, so the better counts, but it counts against touch attacks too. A monster has +${monsters.join(', +')} by the armor that it wears.`,
  ruling:
    'Where a sheet does not say how heavy its armor is, that is judged by its bonus. A monster counts as proficient with the armor that it wears, and with no other.',
  settings: {
    classes: row('By the armor that a class teaches', ARMORS, [2, 3, 4, 6]),
    every: integer('Levels for each +1', 3, { min: 1 }),
    monsters: row('By the armor that a monster wears', ARMORS, [0, 1, 2, 4]),
  },
  parts: ({ classes, every, monsters }) => [
    {
      kind: 'value',
      name: 'Class defense',
      formula: `if(class_levels > 0, pick(class_armor + 1, ${classes.join(', ')}) + floor(class_levels / ${every}), 0)`,
    },
    {
      kind: 'value',
      name: 'Defense bonus',
      formula: `max(class_defense, if(level > class_levels, pick(armor_worn + 1, ${monsters.join(', ')}), 0))`,
    },
    modifier('ac', 'defense_bonus', { type: 'armor' }),
    modifier('ac', 'defense_bonus', { when: [AGAINST_TOUCH] }),
  ],
});
