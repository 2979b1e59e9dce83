/** Where these monsters depart from their printed blocks, and why. */
export default {
  // The other printed speeds are those of legs and wheels, which its shape adds.
  ...Object.fromEntries(
    Object.entries({ Tiny: 40, Small: 30, Medium: 30, Large: 20, Huge: 20, Gargantuan: 10, Colossal: 10 }).map(
      ([size, speed]) => [`${size} Animated Object`, { speeds: [`${speed}`] }],
    ),
  ),
  'Aboleth Mage': { missingSpecials: ['summon familiar'] }, // It comes with its wizard levels.
  Retriever: { missingBonuses: ['8'] }, // Its eye rays are powers, whose touch attack comes to +8.
  // The SRD misspells Quicken.
  Kolyarut: {
    feats: [
      'alertness',
      'combat-casting',
      'great-fortitude',
      'lightning-reflexes',
      'quicken-spell-like-ability-suggestion',
    ],
  },
  Satyr: { missingSpecials: ['Pipes'] }, // The block has two Challenge Ratings, and the piper is an entry of its own.
  Grig: { flatFooted: 14 }, // AC 18 less +4 Dex; the SRD repeats its touch AC.
  Ghast: { missingSpecials: ['paralyis'] }, // A misprint of its paralysis.
  Spectre: { flatFooted: 12 }, // AC 15 less +3 Dex; the SRD prints 13.
  Mohrg: { flatFooted: 19 }, // AC 23 less +4 Dex; the SRD repeats its touch AC.
  Mimic: { flatFooted: 14 }, // AC 15 less +1 Dex; the SRD prints 15, and it has no uncanny dodge.
};
