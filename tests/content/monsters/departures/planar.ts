/** Where these monsters depart from their printed blocks, and why. */
export default {
  'Astral Deva': { flatFooted: 29 }, // Its uncanny dodge keeps the +4 Dex that the SRD's 25 leaves out.
};
