/** By spell, the header fields in which an entry departs from the SRD's text, each with its reason. */
export default {
  // The price goes by the Hit Dice of what rises, so it is asked for as each one does.
  'Animate dead': ['cost'],
  'Create undead': ['cost'],
  // It takes 5,000 gp each of two gems.
  'Symbol of death': ['cost'],
};
