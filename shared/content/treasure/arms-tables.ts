// Random weapons, armor and shields. Three chances are those of a minor, a medium and a major item.

export const ARMOR_BONUSES = `60/5/0 1 shield; 20/5/0 1 armor; 5/10/0 2 shield; 2/10/0 2 armor; 0/10/8 3 shield; 0/10/8 3 armor; 0/5/11 4 shield;
  0/2/11 4 armor; 0/0/11 5 shield; 0/0/8 5 armor; 2/3/3 specific armor; 2/3/3 specific shield; 9/37/37 ability`;

export const WEAPON_BONUSES = '70/10/0 1; 15/19/0 2; 0/29/20 3; 0/4/18 4; 0/0/11 5; 5/6/14 specific; 10/32/37 ability';

export const WEAPON_SORTS = '70 melee; 10 uncommon; 20 ranged';

/** A number after a bow is its Strength rating. */
export const KINDS = {
  armor: `1 padded-armor; 1 leather-armor; 15 studded-leather; 15 chain-shirt; 10 hide-armor; 1 scale-mail; 1 chainmail; 13 breastplate;
    1 splint-mail; 1 banded-mail; 1 half-plate; 40 full-plate`,
  shield: `10 buckler; 5 light-wooden-shield; 5 light-steel-shield; 10 heavy-wooden-shield; 65 heavy-steel-shield; 5 tower-shield`,
  melee: `4 dagger; 10 greataxe; 10 greatsword; 4 kama; 13 longsword; 4 light-mace; 5 heavy-mace; 4 nunchaku; 3 quarterstaff; 4 rapier;
    5 scimitar; 4 shortspear; 4 siangham; 10 bastard-sword; 5 short-sword; 11 dwarven-waraxe`,
  uncommon: `3 orc-double-axe; 4 battleaxe; 3 spiked-chain; 2 club; 4 hand-crossbow; 3 repeating-light-crossbow; 2 punching-dagger; 2 falchion;
    3 dire-flail; 5 heavy-flail; 4 flail; 2 gauntlet; 2 spiked-gauntlet; 2 glaive; 2 greatclub; 2 guisarme; 3 halberd; 3 spear;
    3 gnome-hooked-hammer; 2 light-hammer; 2 handaxe; 3 kukri; 3 lance; 3 longspear; 3 morningstar; 2 net; 2 heavy-pick; 2 light-pick; 2 ranseur;
    2 sap; 2 scythe; 2 shuriken; 2 sickle; 3 two-bladed-sword; 2 trident; 3 dwarven-urgrosh; 3 warhammer; 3 whip`,
  ranged: `5 arrow; 3 crossbow-bolt; 2 sling-bullet; 5 throwing-axe; 10 heavy-crossbow; 10 light-crossbow; 4 dart; 2 javelin; 5 shortbow;
    5 composite-shortbow; 5 composite-shortbow 1; 5 composite-shortbow 2; 4 sling; 10 longbow; 5 composite-longbow; 5 composite-longbow 1;
    5 composite-longbow 2; 5 composite-longbow 3; 5 composite-longbow 4`,
};

const resistances = (shares: string, strength = '') =>
  ['acid', 'cold', 'electricity', 'fire', 'sonic'].map((each) => `${shares} ${strength}${each} resistance`).join(';');

export const ABILITIES = {
  armor: `25/5/3 glamered; 7/3/1 light fortification; 20/3/0 slick; 20/3/0 shadow; 20/3/0 silent moves; 4/2/0 spell resistance 13;
    1/10/3 improved slick; 1/10/3 improved shadow; 1/10/3 improved silent moves; ${resistances('0/5/3')}; 0/5/5 ghost touch; 0/5/2 invulnerability;
    0/5/5 moderate fortification; 0/5/2 spell resistance 15; 0/5/1 wild; 0/0/5 greater slick; 0/0/5 greater shadow; 0/0/5 greater silent moves;
    ${resistances('0/0/5', 'improved ')}; 0/0/5 spell resistance 17; 0/0/1 etherealness; 0/0/1 undead controlling; 0/0/2 heavy fortification;
    0/0/2 spell resistance 19; ${resistances('0/0/1', 'greater ')}; 1/1/1 twice`,
  shield: `20/10/5 arrow catching; 20/10/3 bashing; 10/5/2 blinding; 25/15/5 light fortification; 17/10/5 arrow deflection; 5/7/5 animated;
    2/2/0 spell resistance 13; ${resistances('0/4/3')}; 0/6/6 ghost touch; 0/10/10 moderate fortification; 0/3/2 spell resistance 15; 0/1/1 wild;
    ${resistances('0/0/5', 'improved ')}; 0/0/2 spell resistance 17; 0/0/1 undead controlling; 0/0/4 heavy fortification; 0/0/2 reflecting;
    0/0/1 spell resistance 19; ${resistances('0/0/1', 'greater ')}; 1/1/1 twice`,
  melee: `10/6/3 FOE bane; 7/6/0 defending; 10/7/3 flaming; 10/7/3 frost; 10/7/3 shock; 9/5/3 ghost touch; 11/6/0 keen; 4/4/4 ki focus; 4/2/0 merciful;
    7/4/2 mighty cleaving; 5/5/3 spell storing; 4/4/4 throwing; 4/2/4 thundering; 4/4/4 vicious; 0/3/5 anarchic; 0/3/5 axiomatic; 0/3/3 disruption;
    0/3/5 flaming burst; 0/3/5 icy burst; 0/3/5 holy; 0/3/5 shocking burst; 0/3/5 unholy; 0/2/4 wounding; 0/0/5 speed; 0/0/3 brilliant energy;
    0/0/2 dancing; 0/0/2 vorpal; 1/5/10 twice`,
  ranged: `12/8/4 FOE bane; 13/8/4 distance; 15/12/4 flaming; 15/12/4 frost; 5/2/0 merciful; 8/5/5 returning; 15/12/4 shock; 10/5/2 seeking;
    6/4/2 thundering; 0/3/5 anarchic; 0/3/5 axiomatic; 0/5/10 flaming burst; 0/3/5 holy; 0/5/10 icy burst; 0/5/10 shocking burst; 0/3/5 unholy;
    0/0/5 speed; 0/0/6 brilliant energy; 1/5/10 twice`,
};

/** Abilities of which one weapon can have only one. */
export const RIVALS = [
  ['holy', 'unholy'],
  ['anarchic', 'axiomatic'],
  ['flaming', 'flaming burst'],
  ['frost', 'icy burst'],
  ['shock', 'shocking burst'],
];

export const FOES = `5 aberration; 4 animal; 7 construct; 6 dragon; 5 elemental; 5 fey; 7 giant; 1 aquatic humanoid; 2 dwarf; 2 elf; 1 gnoll; 1 gnome;
  3 goblinoid; 1 halfling; 4 human; 3 reptilian; 3 orc; 5 magical beast; 5 monstrous humanoid; 2 ooze; 1 air outsider; 3 chaotic outsider;
  1 earth outsider; 3 evil outsider; 1 fire outsider; 3 good outsider; 3 lawful outsider; 1 water outsider; 2 plant; 8 undead; 2 vermin`;

export const SPECIFIC = {
  armor: `50/25/0 mithral-shirt; 30/20/0 dragonhide-plate; 20/12/0 elven-chain; 0/10/0 rhino-hide; 0/15/10 adamantine-breastplate;
    0/15/10 dwarven-plate; 0/3/12 banded-mail-of-luck; 0/0/18 celestial-armor; 0/0/10 plate-armor-of-the-deep; 0/0/15 breastplate-of-command;
    0/0/15 mithral-full-plate-of-speed; 0/0/10 demon-armor`,
  shield: `30/20/0 darkwood-buckler; 50/25/0 darkwood-shield; 15/25/0 mithral-heavy-shield; 5/15/20 casters-shield; 0/5/20 spined-shield;
    0/5/20 lions-shield; 0/5/30 winged-shield; 0/0/10 absorbing-shield`,
  weapon: `15/0/0 sleep-arrow; 10/0/0 screaming-bolt; 20/0/0 masterwork-silver-dagger; 20/0/0 masterwork-cold-iron-longsword;
    10/9/0 javelin-of-lightning; 5/6/0 slaying-arrow-FOE; 10/9/0 adamantine-dagger; 10/9/0 adamantine-battleaxe; 0/4/0 greater-slaying-arrow-FOE;
    0/3/0 shatterspike; 0/6/0 dagger-of-venom; 0/5/0 trident-of-warning; 0/6/4 assassins-dagger; 0/5/3 shifters-sorrow; 0/4/2 trident-of-fish-command;
    0/8/4 flame-tongue; 0/5/4 luck-blade-0-wishes; 0/7/7 sword-of-subtlety; 0/5/7 sword-of-the-planes; 0/4/6 nine-lives-stealer;
    0/3/5 sword-of-life-stealing; 0/2/4 oathbow; 0/0/5 mace-of-terror; 0/0/6 life-drinker; 0/0/5 sylvan-scimitar; 0/0/5 rapier-of-puncturing;
    0/0/6 sun-blade; 0/0/6 frost-brand; 0/0/5 dwarven-thrower; 0/0/7 luck-blade-1-wish; 0/0/4 mace-of-smiting; 0/0/2 luck-blade-2-wishes;
    0/0/2 holy-avenger; 0/0/1 luck-blade-3-wishes`,
};
