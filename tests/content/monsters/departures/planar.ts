/** Where these monsters depart from their printed blocks, and why. */
export default {
  'Astral Deva': { flatFooted: 29 }, // Its uncanny dodge keeps the +4 Dex that the SRD's 25 leaves out.
  // The SRD gives these in the text on feeding.
  Barghest: { advancement: '7 8' },
  'Greater Barghest': { advancement: '10 18' },
  'Chaos Beast': { missingSpecials: ['immunity to critical hits and transformation'] }, // They are two entries.
  Bebilith: { missingBonuses: ['11'] }, // The web is a power, which works out its own touch attack.
  // The SRD leaves these feats to be chosen.
  'Formian Worker': { feats: ['skill-focus-craft'] },
  'Formian Queen': {
    feats: [
      'alertness',
      'craft-wondrous-item',
      'eschew-materials',
      'great-fortitude',
      'improved-counterspell',
      'iron-will',
      'maximize-spell',
      'spell-focus-enchantment',
    ],
  },
  // Three skills of the warrior are misprinted in the taskmaster's line.
  'Formian Warrior': { missingSkills: ['( 3'] },
  'Formian Taskmaster': { missingSkills: ['search 7', 'spot 8', 'survival 1'] },
  Howler: { advancement: '7 9 10 18' }, // The SRD skips 10 Hit Dice.
  // These are spell-like abilities.
  Avoral: { missingSpecials: ['true seeing'] },
  Aasimar: { missingSpecials: ['Daylight'] },
  Tiefling: { missingSpecials: ['Darkness'] },
  // Their constriction has the fire as a second outcome. The average one has 9 Hit Dice, and so cannot advance to 8.
  'Flamebrother Salamander': { missingSpecials: ['Constrict 1d4 plus 1d6 fire'] },
  Salamander: { missingSpecials: ['Constrict 2d6+1 plus 1d6 fire'], advancement: '10 14' },
  'Noble Salamander': { missingSpecials: ['Constrict 2d8+3 plus 1d8 fire'] },
  'Juvenile Tojanida': { missingSpecials: ['resistance to'] }, // The SRD's line has a stray comma.
  'Hound Archon Hero': { missingSpecials: ['paladin abilities'] }, // It has the features of its class.
};
