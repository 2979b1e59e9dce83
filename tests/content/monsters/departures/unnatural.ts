/** Where these monsters depart from their printed blocks, and why. */
export default {
  Spectre: { flatFooted: 12 }, // AC 15 less +3 Dex; the SRD prints 13.
  Mohrg: { flatFooted: 19 }, // AC 23 less +4 Dex; the SRD repeats its touch AC.
  Mimic: { flatFooted: 14 }, // AC 15 less +1 Dex; the SRD prints 15, and it has no uncanny dodge.
};
