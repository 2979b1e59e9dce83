import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { isMasterwork } from '../../model/item-figures';
import { itemInForce } from '../../rules/points/gear';

export const masterworkArmorDex = defineHouseRule({
  id: 'masterwork-armor-dex',
  title: 'Masterwork armor is supple',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'Masterwork armor has a check penalty that is 1 lower.',
  says: ({ extra }) => `Masterwork armor also allows ${extra} more Dexterity bonus.`,
  ruling: 'Magic armor is masterwork, as is armor of a special material.',
  settings: { extra: integer('Added to the maximum Dexterity bonus', 1) },
  changes: ({ extra }) => [
    stage(itemInForce, 'adjust', (context) => {
      const { item } = context;
      if (item.kind === 'armor' && item.armor?.maxDex !== undefined && isMasterwork(item))
        context.item = { ...item, armor: { ...item.armor, maxDex: item.armor.maxDex + extra } };
    }),
  ],
});
