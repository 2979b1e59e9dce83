/** Where these monsters depart from their printed blocks, and why. */
export default {
  Wererat: { firstAttackBonus: 4 }, // +1 base and +3 Dex, as in its full attack; the Attack line prints +5.
};
