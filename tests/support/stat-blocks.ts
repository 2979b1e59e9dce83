/** Stat blocks of invented creatures, wrapped as PDFs wrap them. */

export const late = `MIRE PRIESTESS CR 7
Female lizardfolk druid 4/cleric 2
NE Medium humanoid (reptilian)
Init +1; Senses darkvision 60 ft.; Listen +9, Spot +9
Aura stench (30 ft., DC 15)
Languages Common, Draconic
AC 20, touch 11, flat-footed 19; Dodge
(+1 Dex, +3 armor, +1 shield, +5 natural)
hp 52 (8 HD); fast healing 2; DR 5/cold iron
Immune poison, sleep
Resist acid 10, fire 5; SR 16
Fort +9, Ref +5, Will +11 (+13 against fey)
Weakness vulnerability to cold
Speed 30 ft. (6 squares), swim 20 ft.
Melee +1 scimitar +8 (1d6+3/18–20) and
bite +2 (1d4+1 plus poison)
Ranged mwk sling +7 (1d4+2)
Space 5 ft.; Reach 5 ft.
Base Atk +5; Grp +7
Atk Options Power Attack, poison (DC 14, 1d4 Dex/1d6 Dex)
Special Actions breath weapon, rebuke undead 3/day (+0, 2d6+2, 2nd)
Combat Gear potion of cure light wounds
Druid Spells Prepared (CL 4th):
2nd—barkskin, flaming sphere (DC 15)
1st—entangle (DC 14), magic fang (2)
0—guidance (2), light
Spell-Like Abilities (CL 6th):
3/day—obscuring mist
1/day—stinking cloud (DC 14)
Abilities Str 14, Dex 12, Con 14, Int 10, Wis 17, Cha
11
SQ hold breath, woodland stride
Feats Dodge, Power Attack, Multiattack
Skills Concentration +9, Knowledge (nature) +6,
Listen +9, Spot +9, Swim +8
Possessions combat gear plus +1 scimitar, hide armor
Breath Weapon (Su) 15-ft. cone, once every 1d4 rounds,
damage 3d6 acid, Reflex DC 16 half.
Stench (Ex) Living creatures within 30 feet must succeed on
a DC 15 Fortitude save or be sickened for 10 rounds.`;

export const adventure = `Toll Keepers (3): Male hobgoblin Ftr2/Rog1; CR 3; Medium humanoid
(goblinoid); HD 2d10+4 plus 1d6+2; hp 24, 21, 19; Init +6; Spd 30 ft.; AC 17,
touch 12, flat-footed 15; Base Atk +2; Grp +4; Atk +6 melee (1d10+3/19–20,
masterwork heavy flail) or +4 ranged (1d8/×3, longbow); Full Atk +6 melee
(1d10+3/19–20, masterwork heavy flail) or +4 ranged (1d8/×3, longbow); SA sneak
attack +1d6; SQ darkvision 60 ft., trapfinding; AL LE; SV Fort +5, Ref +4, Will
+0; Str 15, Dex 14, Con 14, Int 10, Wis 10, Cha 8.
Skills and Feats: Hide +4, Listen +4, Move Silently +8, Spot +4; Improved
Initiative, Power Attack, Weapon Focus (heavy flail).
Possessions: Breastplate, masterwork heavy flail, longbow.`;

export const thirdEdition = `Cinder Ape
Large Magical Beast (Fire)
Hit Dice: 5d10+15 (42 hp)
Initiative: +2 (Dex)
Speed: 30 ft., climb 30 ft.
AC: 16 (-1 size, +2 Dex, +5 natural)
Attacks: 2 claws +9 melee, bite +4 melee
Damage: Claw 1d6+5 and 1d4 fire, bite 1d8+2 and poison
Face/Reach: 5 ft. by 5 ft./10 ft.
Special Attacks: Rend 2d6+7, poison
Special Qualities: Damage reduction 10/+1, SR 14, cold and acid resistance 10, fire subtype, scent
Saves: Fort +7, Ref +6, Will +2
Abilities: Str 21, Dex 15, Con 16, Int 4, Wis 12, Cha 7
Skills: Climb +13, Spot +6
Feats: Alertness
Climate/Terrain: Warm mountains
Organization: Solitary
Challenge Rating: 4
Treasure: None
Alignment: Always neutral
Advancement: 6-10 HD (Large)
Poison (Ex): Bite, Fortitude save (DC 15); initial damage 1d4 temporary Strength, secondary damage 1d6 temporary Strength.`;

export const pathfinder = `GALLOWS SHADE CR 6
XP 2,400
CE Large undead (incorporeal)
Init +7; Senses darkvision 60 ft., lifesense; Perception +13
Aura frightful presence (60 ft., DC 17)
DEFENSE
AC 17, touch 17, flat-footed 13 (+4 deflection, +3 Dex, +1
dodge, –1 size)
hp 68 (8d8+32); regeneration 5 (good weapons, good spells)
Fort +6, Ref +5, Will +8
Defensive Abilities channel resistance +2, incorporeal; DR 10/
magic and silver; Immune cold, undead traits; Resist electricity 10,
fire 10; SR 17
Weaknesses vulnerable to sonic
OFFENSE
Speed fly 60 ft. (good)
Melee 2 claws +8 (1d8+2/19–20 plus grab), bite +8 (2d6+2 plus 1d6 cold
and energy drain)
Space 10 ft.; Reach 10 ft.
Special Attacks breath weapon (30-ft. cone, 6d6 cold damage, Reflex DC 18
for half, usable every 1d4 rounds), constrict (1d8+3), energy drain (2 levels, DC 18),
rend (2 claws, 1d8+3)
Spell-Like Abilities (CL 8th; concentration +12)
Constant—see invisibility
At will—darkness
3/day—fear (DC 18), quickened hold
person (DC 17)
Sorcerer Spells Known (CL 4th; concentration +8)
2nd (4/day)—mirror image
1st (7/day)—magic missile, shield
0 (at will)—daze (DC 14), light
TACTICS
During Combat The shade opens with its breath. Speed matters to it.
Morale It fights until destroyed.
STATISTICS
Str —, Dex 16, Con —, Int 14, Wis 14, Cha 19
Base Atk +6; CMB +10 (+14 grapple); CMD 25
Feats Dodge, Improved Initiative, Weapon Focus (claw)B
Skills Fly +16, Perception +13, Stealth +10; Racial Modifiers +4 Stealth
Languages Common
ECOLOGY
Environment any ruins
Organization solitary
Treasure none
SPECIAL ABILITIES
Lifesense (Su) It notices the living within 60 feet.`;
