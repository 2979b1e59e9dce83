// Random magic items other than arms. Three chances are those of a minor, a medium and a major item.

export const SORTS = `4/10/10 armor; 5/10/10 weapon; 35/10/5 potion; 2/10/10 ring; 0/10/10 rod; 35/15/10 scroll; 0/3/20 staff; 10/15/5 wand;
  9/17/20 wondrous`;

/** `@` gives a caster level above the usual, and `#` the level that a spell is heightened to. */
export const POTIONS = `10/0/0 cure light wounds; 3/0/0 endure elements; 2/0/0 hide from animals; 2/0/0 hide from undead; 2/0/0 jump; 3/0/0 mage armor;
  3/0/0 magic fang; 1/0/0 magic stone; 3/0/0 magic weapon; 1/0/0 pass without trace; 2/0/0 protection from ALIGNMENT; 2/0/0 remove fear;
  1/0/0 sanctuary; 3/0/0 shield of faith; 1/0/0 shillelagh; 2/2/0 bless weapon; 3/2/0 enlarge person; 1/1/0 reduce person; 2/1/0 aid; 3/1/0 barkskin;
  3/3/0 bear’s endurance; 3/3/2 blur; 3/3/0 bull’s strength; 3/3/0 cat’s grace; 5/8/5 cure moderate wounds; 1/1/0 darkness; 3/2/2 darkvision;
  3/1/0 delay poison; 2/2/0 eagle’s splendor; 2/2/0 fox’s cunning; 3/2/2 invisibility; 3/1/1 lesser restoration; 2/1/0 levitate; 1/1/0 misdirection;
  2/2/0 owl’s wisdom; 2/1/0 protection from arrows; 2/1/1 remove paralysis; 3/2/0 resist energy; 1/2/1 shield of faith @6; 2/1/0 spider climb;
  1/1/1 undetectable alignment; 0/1/1 barkskin @6; 0/1/2 shield of faith @12; 0/3/2 resist energy @7; 0/5/8 cure serious wounds; 0/1/1 daylight;
  0/3/3 displacement; 0/1/1 flame arrow; 0/3/5 fly; 0/1/1 gaseous form; 0/2/0 greater magic fang; 0/2/0 greater magic weapon; 0/2/2 haste;
  0/3/3 heroism; 0/2/2 keen edge; 0/1/1 magic circle against ALIGNMENT; 0/2/0 magic vestment; 0/3/3 neutralize poison #3; 0/2/2 nondetection;
  0/3/2 protection from energy; 0/2/1 rage; 0/1/1 remove blindness/deafness; 0/1/1 remove curse; 0/1/1 remove disease; 0/1/1 tongues;
  0/2/1 water breathing; 0/1/1 water walk; 0/0/2 barkskin @9; 0/0/1 shield of faith @18; 0/0/1 good hope; 0/0/3 resist energy @11; 0/0/1 barkskin @12;
  0/0/4 greater magic fang @8; 0/0/4 greater magic weapon @8; 0/0/4 magic vestment @8; 0/0/1 protection from arrows @15;
  0/0/3 greater magic fang @12; 0/0/3 greater magic weapon @12; 0/0/3 magic vestment @12; 0/0/2 greater magic fang @16;
  0/0/2 greater magic weapon @16; 0/0/2 magic vestment @16; 0/0/1 greater magic fang @20; 0/0/1 greater magic weapon @20; 0/0/1 magic vestment @20`;

export const WANDS = `2/0/0 detect magic; 2/0/0 light; 3/0/0 burning hands; 3/0/0 charm animal; 3/0/0 charm person; 3/0/0 color spray;
  3/0/0 cure light wounds; 3/0/0 detect secret doors; 3/0/0 enlarge person; 3/0/0 magic missile; 3/0/0 shocking grasp; 3/0/0 summon monster I;
  2/0/0 magic missile @3; 1/3/0 magic missile @5; 3/4/0 bear’s endurance; 3/4/0 bull’s strength; 3/4/0 cat’s grace; 3/5/0 cure moderate wounds;
  2/2/0 darkness; 3/2/0 daylight; 3/3/0 delay poison; 3/4/0 eagle’s splendor; 3/2/0 false life; 3/4/0 fox’s cunning; 2/1/0 ghoul touch;
  3/1/0 hold person; 3/3/0 invisibility; 3/2/0 knock; 3/1/0 levitate; 3/2/0 acid arrow; 3/2/0 mirror image; 3/4/0 owl’s wisdom; 2/1/0 shatter;
  3/2/0 silence; 3/1/0 summon monster II; 3/2/0 web; 0/3/2 magic missile @7; 0/2/3 magic missile @9; 0/3/2 call lightning; 0/1/1 charm person #3;
  0/2/2 contagion; 0/4/3 cure serious wounds; 0/3/2 dispel magic; 0/4/2 fireball; 0/2/2 keen edge; 0/4/2 lightning bolt; 0/2/2 major image;
  0/2/2 slow; 0/3/2 suggestion; 0/3/2 summon monster III; 0/1/2 fireball @6; 0/1/2 lightning bolt @6; 0/1/2 searing light @6;
  0/0/2 call lightning @8; 0/0/2 fireball @8; 0/0/2 lightning bolt @8; 0/0/4 charm monster; 0/0/5 cure critical wounds; 0/0/2 dimensional anchor;
  0/0/3 fear; 0/0/4 greater invisibility; 0/0/1 hold person #4; 0/0/5 ice storm; 0/0/3 inflict critical wounds; 0/0/4 neutralize poison; 0/0/2 poison;
  0/0/3 polymorph; 0/0/1 ray of enfeeblement #4; 0/0/1 suggestion #4; 0/0/3 summon monster IV; 0/0/4 wall of fire; 0/0/4 wall of ice;
  0/0/1 dispel magic @10; 0/0/1 fireball @10; 0/0/1 lightning bolt @10; 0/0/1 chaos hammer @8; 0/0/1 holy smite @8; 0/0/1 order’s wrath @8;
  0/0/1 unholy blight @8; 0/0/2 restoration; 0/0/1 stoneskin`;

export const SCROLL_SPELLS = { minor: '1d3', medium: '1d4', major: '1d6' };
/** The SRD gives a major scroll's 95 to both 8th and 9th level. It is 8th here. */
export const SCROLL_LEVELS =
  '5/0/0 0; 45/0/0 1; 45/5/0 2; 5/60/0 3; 0/30/5 4; 0/5/45 5; 0/0/20 6; 0/0/15 7; 0/0/10 8; 0/0/5 9';

/** The SRD gives a medium ring's 50 and 51 to both animal friendship and energy resistance. They are the former's here. */
export const RINGS = `18/0/0 ring-of-protection-1; 10/0/0 ring-of-feather-falling; 8/0/0 ring-of-sustenance; 8/0/0 ring-of-climbing;
  8/0/0 ring-of-jumping; 8/0/0 ring-of-swimming; 10/5/0 ring-of-counterspells; 5/3/0 ring-of-mind-shielding; 5/10/0 ring-of-protection-2;
  5/5/0 ring-of-force-shield; 5/5/0 ring-of-the-ram; 0/6/0 improved-ring-of-climbing; 0/6/0 improved-ring-of-jumping; 0/6/0 improved-ring-of-swimming;
  3/5/0 ring-of-animal-friendship; 3/5/2 minor-ring-of-ENERGY-resistance; 2/5/0 ring-of-chameleon-power; 2/5/0 ring-of-water-walking;
  0/5/5 ring-of-protection-3; 0/5/3 minor-ring-of-spell-storing; 0/5/5 ring-of-invisibility; 0/4/4 ring-of-wizardry-i; 0/5/6 ring-of-evasion;
  0/3/3 ring-of-x-ray-vision; 0/4/4 ring-of-blinking; 0/3/7 major-ring-of-ENERGY-resistance; 0/0/10 ring-of-protection-4; 0/0/6 ring-of-wizardry-ii;
  0/0/5 ring-of-freedom-of-movement; 0/0/3 greater-ring-of-ENERGY-resistance; 0/0/2 ring-of-friend-shield-pair; 0/0/5 ring-of-protection-5;
  0/0/4 ring-of-shooting-stars; 0/0/5 ring-of-spell-storing; 0/0/4 ring-of-wizardry-iii; 0/0/3 ring-of-telekinesis; 0/0/2 ring-of-regeneration;
  0/0/1 ring-of-three-wishes; 0/0/3 ring-of-spell-turning; 0/0/2 ring-of-wizardry-iv; 0/0/1 ring-of-djinni-calling;
  0/0/1 ring-of-elemental-command-air; 0/0/1 ring-of-elemental-command-earth; 0/0/1 ring-of-elemental-command-fire;
  0/0/1 ring-of-elemental-command-water; 0/0/1 major-ring-of-spell-storing`;

export const RODS = `0/7/0 lesser-rod-of-enlarge-spell; 0/7/0 lesser-rod-of-extend-spell; 0/7/0 lesser-rod-of-silent-spell; 0/7/0 immovable-rod;
  0/7/0 lesser-rod-of-empower-spell; 0/7/0 rod-of-metal-and-mineral-detection; 0/11/4 rod-of-cancellation; 0/4/2 rod-of-enlarge-spell;
  0/4/2 rod-of-extend-spell; 0/4/2 rod-of-silent-spell; 0/6/4 rod-of-wonder; 0/8/4 rod-of-the-python; 0/4/0 lesser-rod-of-maximize-spell;
  0/6/3 rod-of-flame-extinguishing; 0/8/4 rod-of-the-viper; 0/0/5 rod-of-enemy-detection; 0/0/6 greater-rod-of-enlarge-spell;
  0/0/6 greater-rod-of-extend-spell; 0/0/6 greater-rod-of-silent-spell; 0/0/5 rod-of-splendor; 0/0/5 rod-of-withering; 0/2/6 rod-of-empower-spell;
  0/0/5 rod-of-thunder-and-lightning; 0/1/4 lesser-rod-of-quicken-spell; 0/0/4 rod-of-negation; 0/0/3 rod-of-absorption; 0/0/4 rod-of-flailing;
  0/0/2 rod-of-maximize-spell; 0/0/2 rod-of-rulership; 0/0/2 rod-of-security; 0/0/2 rod-of-lordly-might; 0/0/2 greater-rod-of-empower-spell;
  0/0/2 rod-of-quicken-spell; 0/0/2 rod-of-alertness; 0/0/1 greater-rod-of-maximize-spell; 0/0/1 greater-rod-of-quicken-spell`;

export const STAFFS = `0/15/3 charming; 0/15/6 fire; 0/10/2 swarming-insects; 0/20/6 healing; 0/15/2 size-alteration; 0/15/5 illumination; 0/5/7 frost;
  0/5/7 defense; 0/0/5 abjuration; 0/0/5 conjuration; 0/0/5 enchantment; 0/0/5 evocation; 0/0/5 illusion; 0/0/5 necromancy; 0/0/5 transmutation;
  0/0/4 divination; 0/0/5 earth-and-stone; 0/0/5 the-woodlands; 0/0/5 life; 0/0/5 passage; 0/0/3 power`;

/** The book's tables of wondrous items give every item between two prices the same chance. */
export const WONDROUS_PRICES = { minor: [0, 7400], medium: [7401, 27_500], major: [27_501, Infinity] } as const;
/** The kinds of each of these share one line of those tables. */
export const WONDROUS_FAMILIES = ['elemental-gem', 'horn-of-valhalla', 'robe-of-the-archmagi'];
