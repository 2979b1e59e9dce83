import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting } from '../notation';

export const toughMagicWeapons = defineFromParts({
  id: 'tough-magic-weapons',
  title: 'Tough magic weapons',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'Only a weapon with as high a bonus can sunder a magic weapon or shield, and each +1 adds 2 hardness and 10 hp.',
  says: ({ hardness, hp }) =>
    `Any weapon can sunder a magic weapon or shield, but each +1 adds ${hardness} hardness and ${hp} hp.`,
  settings: { hardness: integer('Hardness for each +1', 10), hp: integer('Hit points for each +1', 10) },
  parts: ({ hardness, hp }) => [
    adjusting('item-struck/hardness-per-plus', `${hardness}`),
    adjusting('item-struck/hp-per-plus', `${hp}`),
    adjusting('item-struck/equal-magic', 'no'),
  ],
});
