/** Where these monsters depart from their printed blocks, and why. */
export default {
  Wererat: { firstAttackBonus: 4 }, // +1 base and +3 Dex, as in its full attack; the Attack line prints +5.
  'Werewolf Lord': { grapple: 29 }, // +14 base, +11 Str and +4 size, as in its animal form.
  'Hill Giant Dire Wereboar, Giant Form': { missingSpecials: ['Rock throwing'] }, // It is the attack with a rock.
  'Ettin Skeleton': { missingSpecials: ['superior twoweapon'] }, // Its attacks hold it.
  'Cloud Giant Skeleton': { missingSpecials: ['oversize weapon'] }, // Its attacks hold it.
  'Kobold Zombie': { missingBonuses: [0, '0'] }, // The Full Attack line leaves out its size, and the Attack line is right.
  'Wyvern Zombie': { touch: 9 }, // −1 size and no Dexterity penalty.
  'Vampire Spawn': {
    feats: ['alertness', 'improved-initiative', 'lightning-reflexes', 'skill-focus-craft', 'toughness'],
  }, // The skill is left open.
};
