import { rule } from './rule';

const hazard = { filters: ['hazard'], left: ['Call for the rolls, and enter the damage.'] };
/** What the hazards under Traps, on the Table, do not play of it. */
const leaving = (clause: string) => ({ ...hazard, left: [clause] });
const RISING = 'DC 15, and 1 higher each time';

// prettier-ignore
export const environmentRules = [
  rule('Falling', { ...leaving('Roll for falling objects, and judge whether water is deep enough.'), aliases: ['Falling damage', 'Falling objects'] }, `
    A fall deals 1d6 for each 10 feet, up to 20d6. Jumping on purpose makes the first die nonlethal, and soft ground one more. A DC 15 Jump or Tumble check takes away the first 10 feet, and makes the second nonlethal.
    Into water: If it is 10 feet deep, the first 20 feet are harmless and the next 20 deal 1d3 nonlethal for each 10. A dive is harmless on a Swim or Tumble check of DC 15, + 5 for each 50 feet, given 10 feet of depth for each 30 of height.
    Falling objects: Each 200 pounds deals 1d6 after 10 feet, with 1d6 more for each further 10 feet, up to 20d6. A lighter thing deals 1d6 for each stretch below, and under a pound nothing.
    |Pounds|Feet
    |101–200|20
    |51–100|30
    |31–50|40
    |11–30|50
    |6–10|60
    |1–5|70`),
  rule('Drowning and suffocation', { ...leaving('Call for the rolls of stale air, and of fast or deep water.'), aliases: ['Drowning', 'Suffocation', 'Holding your breath'] }, `
    Breath lasts 2 rounds for each point of Constitution. Then make a Constitution check each round, from DC 10 and rising by 1. After a failure the creature is unconscious at 0 hit points, a round later dying at −1, and a round after that dead.
    Stale air: A sealed 10-foot cube serves one Medium creature for 6 hours, and then deals 1d6 nonlethal damage each 15 minutes. A torch uses as much air, and a Small creature half.
    Fast water: A DC 15 Swim or Strength check keeps you up, at 1d3 nonlethal damage a round, or 1d6 lethal among rocks. After a failure, check again or go under.
    Deep water: Each minute deals 1d6 for each 100 feet, unless a Fortitude save is made (${RISING}). Icy water deals 1d6 nonlethal damage a minute.`),
  rule('Cold weather', { ...leaving('Call for the rolls outside a journey, and for extreme cold.'), aliases: ['Frostbite', 'Hypothermia'] }, `
    The unprotected make Fortitude saves (${RISING}).
    |Below|Save each|Or take
    |40° F|hour|1d6 nonlethal
    |0° F|10 minutes, or hour in winter clothes|1d6 nonlethal
    |−20° F|minute|1d4 nonlethal, and 1d6 lethal in any case
    The damage leaves a creature fatigued, and does not heal until it is warm. Once it is unconscious the damage is lethal. Below −20° F, metal armor acts as under *chill metal*. Survival can help with the saves.
    Ice costs double to cross, and adds 5 to the DC of Balance and Tumble.`),
  rule('Hot weather', { ...leaving('Call for the rolls outside a journey, and for extreme heat.'), aliases: ['Heatstroke'] }, `
    Make Fortitude saves (${RISING}), at −4 in armor or heavy clothes, or take 1d4 nonlethal damage.
    |Above|Save each
    |90° F|hour
    |110° F|10 minutes
    |140° F|5 minutes, and take 1d6 lethal a minute in any case
    The damage leaves a creature fatigued, and does not heal until it is cool. Once it is unconscious the damage is lethal. Above 140° F, metal armor acts as under *heat metal*. Survival can help with the saves.`),
  rule('Catching on fire', { filters: ['hazard'], aliases: ['On fire'], left: ['Roll the saves of what it wears and carries.'] }, `
    Lasting flames, though not an instantaneous spell, set a creature alight unless it makes a DC 15 Reflex save. It takes 1d6 at once, and 1d6 each round until it makes that save. Rolling or smothering gives another save at +4, and enough water ends it.
    Each item that can burn makes the same save, or takes the same damage.`),
  rule('Acid, lava and smoke', { ...leaving('Call for the rolls of smoke and boiling water.'), aliases: ['Lava', 'Boiling water', 'Heavy smoke'] }, `
    |Each round|A splash|Immersed
    |Acid or boiling water|1d6|10d6
    |Lava|2d6|20d6
    Lava burns on for 1d3 rounds at half as many dice. Immunity or resistance to fire keeps it off, though not drowning.
    Acid fumes: Beside a pool, make a DC 13 Fortitude save or take 1 Constitution damage, and another a minute later or take 1d4.
    Smoke: It gives concealment. Each round, make a Fortitude save (${RISING}) or spend the round coughing. Two such rounds in a row deal 1d6 nonlethal damage.`),
  rule('Starvation and thirst', leaving('Say when a creature runs out of food or water, and when it has some again.'), `
    A Medium creature needs a gallon of water and a pound of food a day, and a Small one half. Great heat doubles or triples the water.
    It lasts a day + its Constitution in hours without water, and then checks each hour. It lasts 3 days without food, and then checks each day. The check is Constitution, from DC 10 and rising by 1, and a failure deals 1d6 nonlethal damage.
    That damage leaves it fatigued, and not even magic heals it until it has eaten or drunk.`),
  rule('Wind', { ...hazard, aliases: ['Windstorm', 'Hurricane', 'Tornado'] }, `
    |Wind, mph|Shots, Listen|Fortitude DC|Checked|Knocked down|Blown away
    |Strong, 21–30|−2|10|—|Tiny|—
    |Severe, 31–50|−4|15|Medium|Small|Tiny
    |Windstorm, 51–74|None, −8|18|Large, Huge|Medium|Small
    |Hurricane, 75–174|None|20|Huge|Large|Medium
    |Tornado, 175–300|None|30|Larger|Huge|Large
    A save averts the effect. Anything smaller fares as the smallest size listed, and a flier counts as one size smaller. Siege weapons shoot at −4 in a windstorm and −8 in a hurricane.
    A strong wind puts out open flames. Lanterns go out half of the time in a severe wind, 75% in a windstorm, and always above that.
    A tornado draws in those who fail, and whirls them for 1d10 rounds at 6d6 a round before it drops them.`),
];
