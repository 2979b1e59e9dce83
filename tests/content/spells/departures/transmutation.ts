/** By spell, the header fields in which an entry departs from the SRD's text, each with its reason. */
export default {
  // The SRD gives it with the blackguard, and not among the spells.
  'Corrupt weapon': ['name'],
};
