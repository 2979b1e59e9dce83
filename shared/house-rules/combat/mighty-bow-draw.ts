import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { ReadyBlow } from '../../rules/resolution/attacks/blows';
import { attackDeclared } from '../../rules/points/attacks';

const ratingOf = ({ weapon }: ReadyBlow): number => (weapon.traits.includes('bow') ? (weapon.rating ?? 0) : 0);

export const mightyBowDraw = defineHouseRule({
  id: 'mighty-bow-draw',
  title: 'Mighty bows need strength',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Anyone can draw a composite bow, at −2 to hit if too weak for its rating.',
  says: () => 'A creature whose Strength penalty is as large as a mighty bow’s rating cannot draw it.',
  ruling: 'On a paper sheet, type the rating as a property such as “mighty +2”, or as “+2 Str” in the bow’s name.',
  settings: {},
  changes: () => [
    stage(attackDeclared, 'permission', ({ table, creature, blows }) => {
      const penalty = -table.stats(creature).modifier('str');
      const bow = penalty > 0 && blows.find((blow) => ratingOf(blow) > 0 && ratingOf(blow) <= penalty);
      if (bow) refuse(`${creature.name}, at −${penalty} for Strength, cannot draw a bow rated +${ratingOf(bow)}.`);
    }),
  ],
});
