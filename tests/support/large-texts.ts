/** A short stat block, for padding out. */
export const hillBrute = `Hill Brute
Large Giant
Hit Dice: 4d8+11 (29 hp)
Initiative: -1
Speed: 30 ft.
Armor Class: 16 (-1 size, -1 Dex, +8 natural), touch 8, flat-footed 16
Base Attack/Grapple: +3/+12
Attack: Slam +7 melee (1d6+7)
Full Attack: Slam +7 melee (1d6+7)
Saves: Fort +6, Ref +0, Will +1
Abilities: Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Challenge Rating: 3`;
