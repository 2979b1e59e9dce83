/** The header fields in which a power departs from the SRD's words, each with the reason. */
export default {
  // The SRD prints one cost for two levels. Its overview says that the level sets the cost.
  Chameleon: ['points'],
  // Its cost is in a table, whose rows are all odd.
  'Claws of the beast': ['points', 'augments'],
  // The augment is in the body of its text.
  'Control air': ['augments'],
  // It has the augment of the power that it is like.
  'Dissolving weapon': ['augments'],
};
