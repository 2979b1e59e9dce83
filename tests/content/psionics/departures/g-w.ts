/** The header fields in which a power departs from the SRD's words, each with the reason. */
export default {
  // The check reads no time in days or weeks.
  'Psionic identify': ['time'],
  Genesis: ['time'],
  // A personal power has no save and meets no resistance.
  'Personal mind blank': ['save', 'sr'],
  // It is permanent, and its bearer can end it.
  'Suspend life': ['duration'],
  // Each has the augment of the power that it is like.
  'True mind switch': ['augments'],
  'Prevenom weapon': ['augments'],
  // Only teaching costs XP, so the DM is asked.
  'Psychic chirurgery': ['points'],
  // The SRD says “None” for no.
  'Weapon of energy': ['sr'],
};
