/** By spell, the header fields in which an entry departs from the SRD's text, each with its reason. */
export default {
  // Only a great request costs experience, which the DM judges.
  Miracle: ['cost'],
};
