/** As a PDF gives it: names in capitals, and lines broken at the column's edge. */
export const MARSH_FIRE = `MARSH FIRE
Evocation [Fire]
Level: Drd 3, Sor/Wiz 2
Components: V, S, M
Casting Time: 1 standard action
Range: Medium (100 ft. + 10 ft./
level)
Area: 15-ft.-radius burst
Duration: Instantaneous
Saving Throw: Reflex half
Spell Resistance: Yes
Pale flames well up from the ground and deal 1d8
points of fire damage per two caster levels (maximum
5d8) to every creature in the area.
Material Component: A pinch of peat.`;

export const REED_STEP = `Reed Step [General]
You walk lightly.
Prerequisites: Dex 13, Dodge, Balance 4 ranks, base attack bonus +1, born in a fen.
Benefit: You get a +2 bonus on all Balance checks and Move Silently checks.
Special: A fighter may select Reed Step as a bonus feat.`;

export const HERON_BOOTS = `Boots of the Heron: The wearer wades through bogs at full speed.
Faint transmutation; CL 3rd; Craft Wondrous Item, longstrider; Price 2,400 gp; Weight 1 lb.`;

export const CHAPTER = ['New magic of the fens.', MARSH_FIRE, REED_STEP, HERON_BOOTS].join('\n\n');
