import { built, levels } from './builds';
import { d20 } from './scene';

/** A sheet of totals with these levels, as in `paper({ Rogue: 5, Assassin: 2 })`. */
export const paper = (classes, more = {}) => ({
  classes: Object.entries(classes).map(([name, level]) => ({ name, level })),
  ...more,
});

/** A level of a class for each set of choices. */
export const choosing = (className, ...choices) => choices.map((each) => ({ className, hitPoints: 1, choices: each }));

/** A built character whose requirements are waived. Each run of levels is `[class, count]`, or a list of levels. */
export const career = (runs, more = {}) => ({
  ...built(
    runs.flatMap((run) => (typeof run[0] === 'string' ? levels(...run) : run)),
    more,
  ),
  allow: true,
});

export const foe = (more = {}) => ({ role: 'monster', ...more });
export const blade = { name: 'Short sword', bonus: 5, damage: '1d6', types: ['piercing'] };
export const fist = { name: 'Unarmed strike', bonus: 5, damage: '1d6' };
export const bow = { name: 'Longbow', bonus: 5, damage: '1d8', range: 'ranged' };
export const hit = d20(15);

export const powerOf = (table, key, name) => table.get(key).grantedPowers.find((power) => power.name === name);
export const usesOf = (table, key) =>
  Object.fromEntries(table.get(key).grantedPowers.map(({ name, uses }) => [name, uses]));
export const effectsOf = (table, key) => table.get(key).effects.map(({ name }) => name);
export const slotsOf = (table, key) =>
  Object.fromEntries(
    table.get(key).sheet.spellcasting.map(({ className, casterLevel, slots }) => [className, [casterLevel, slots]]),
  );
