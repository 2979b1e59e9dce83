/** Where these monsters depart from their printed blocks, and why. */
export default {
  Girallon: { flatFooted: 13 }, // AC 16 less +3 Dex; the SRD prints 15.
};
