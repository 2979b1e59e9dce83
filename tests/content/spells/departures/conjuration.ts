/** By spell, the header fields in which an entry departs from the SRD's text, each with its reason. */
export default {
  // The header gives the sigil’s duration and then its victim’s.
  'Sepia snake sigil': ['duration'],
  // Only calling a creature costs experience, which is asked for then.
  Gate: ['cost'],
};
