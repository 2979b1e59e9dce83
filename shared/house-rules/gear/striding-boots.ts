import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { itemInForce } from '../../rules/points/gear';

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
      const { item, creature } = context;
      if (!/boots of striding/i.test(item.name)) return;
      const amount = /dwarf|halfling|gnome/i.test(creature.build?.race ?? creature.sheet.race) ? short : tall;
      context.item = {
        ...item,
        modifiers: item.modifiers?.map((each) => (each.stat === 'speed' ? { ...each, amount } : each)),
      };
    }),
  ],
});
