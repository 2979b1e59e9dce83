import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting } from '../notation';

export const masterworkArmorDex = defineFromParts({
  id: 'masterwork-armor-dex',
  title: 'Masterwork armor is supple',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'Masterwork armor has a check penalty that is 1 lower.',
  says: ({ extra }) => `Masterwork armor also allows ${extra} more Dexterity bonus.`,
  ruling: 'Magic armor is masterwork, as is armor of a special material.',
  settings: { extra: integer('Added to the maximum Dexterity bonus', 1) },
  parts: ({ extra }) => [adjusting('item-in-force/max-dex', `max_dex + ${extra}`, 'item_armor and is_masterwork')],
});
