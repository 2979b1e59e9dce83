import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { mapModifiers } from '../../model/passive-features';
import { contentFor } from '../../rules/creature/content';
import { careerOf } from '../../rules/creature/statistics/granted';
import { itemInForce } from '../../rules/points/gear';

const SHORT = ['dwarf', 'halfling', 'gnome'];

export const stridingBoots = defineHouseRule({
  id: 'striding-boots',
  title: 'Faster boots of striding',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Boots of striding and springing add 10 feet to speed.',
  says: ({ tall, short }) =>
    `Boots of striding and springing add ${tall} feet for humans, elves, half-elves and half-orcs, and ${short} for dwarves, halflings and gnomes.`,
  ruling: 'Any other race counts with the humans.',
  settings: {
    tall: integer('Feet for humans, elves and their like', 30),
    short: integer('Feet for dwarves, halflings and gnomes', 20),
  },
  changes: ({ tall, short }) => [
    stage(itemInForce, 'replace', (context) => {
      const { item, creature, rules } = context;
      if (item.stock !== 'boots-of-striding') return;
      const { sheet, build } = creature;
      const { subtypes } = careerOf(sheet, build, contentFor(rules, creature)).race ?? sheet;
      const amount = subtypes.some((subtype) => SHORT.includes(subtype)) ? short : tall;
      context.item = {
        ...item,
        features: mapModifiers(item.features, (each) => (each.stat === 'speed' ? { ...each, amount } : each)),
      };
    }),
  ],
});
