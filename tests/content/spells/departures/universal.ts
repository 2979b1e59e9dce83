/** By spell, the header fields in which an entry departs from the SRD's text, each with its reason. */
export default {
  // The 10,000 gp is no price of its own, but the most that it waives of a duplicated spell's.
  Wish: ['cost'],
};
