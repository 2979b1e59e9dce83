/** Where these monsters depart from their printed blocks, and why. */
export default {
  Girallon: { flatFooted: 13 }, // AC 16 less +3 Dex; the SRD prints 15.
  Tiger: { feats: ['alertness', 'improved-natural-attack-bite', 'improved-natural-attack-claw'] }, // The feat is misnamed.
  Behir: { missingSpecials: ['Can’t be tripped'] }, // It is listed as an immunity.
  Kraken: { missingSpecials: ['constrict 2d8+12 or 1d6+6'] }, // The arm's smaller damage is left to the DM.
  'Dragon Turtle': { missingSpecials: ['snatch'] }, // It has the feat.
  'Golden Protector': { speeds: ['30', 'fly 60 (average)'] },
  'Colossal Monstrous Centipede': { ac: 19, touch: 3 }, // Dexterity 13 gives +1; the SRD counts +2.
  Lammasu: { speeds: ['30', 'fly 60 (average)'] }, // The SRD leaves out a space.
  Yrthak: { missingBonuses: ['12'] }, // The sonic lance is a power, which works out its own touch attack.
  'Giant Praying Mantis': { extent: { space: 10, reach: 5 } }, // The SRD's line for it is malformed.
  // These have the features of their classes.
  'Frost Giant Jarl': {
    missingSpecials: [
      'Aura of despair',
      'aura of evil',
      'command undead',
      'dark blessing',
      'detect good',
      'poison use',
    ],
  },
  'Ogre Barbarian': { missingSpecials: ['trap sense +1'] },
  'Troll Hunter': { missingSpecials: ['favored enemy elves (+4)', 'favored enemy humans (+2)', 'wild empathy'] },
};
