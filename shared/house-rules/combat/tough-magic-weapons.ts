import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { itemStruck } from '../../rules/points/attacks';

export const toughMagicWeapons = defineHouseRule({
  id: 'tough-magic-weapons',
  title: 'Tough magic weapons',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'Only a weapon with as high a bonus can sunder a magic weapon or shield, and each +1 adds 2 hardness and 10 hp.',
  says: ({ hardness, hp }) =>
    `Any weapon can sunder a magic weapon or shield, but each +1 adds ${hardness} hardness and ${hp} hp.`,
  settings: { hardness: integer('Hardness for each +1', 10), hp: integer('Hit points for each +1', 10) },
  changes: ({ hardness, hp }) => [
    stage(itemStruck, 'magic', (item) => {
      Object.assign(item, { hardnessPerPlus: hardness, hpPerPlus: hp, needsEqualMagic: false });
    }),
  ],
});
