import { d20 } from './scene';

const weapon =
  (name, damage, types, usual = {}) =>
  (changes = {}) => ({ name, bonus: 5, damage, types, ...usual, ...changes });

/** Weapons at +5 to hit, with no Strength in their damage. */
export const longsword = weapon('Longsword', '1d8', ['slashing'], { threat: 19 });
export const shortSword = weapon('Short sword', '1d6', ['piercing'], { threat: 19 });
export const greatsword = weapon('Greatsword', '2d6', ['slashing'], { threat: 19 });
export const battleaxe = weapon('Battleaxe', '1d8', ['slashing'], { multiplier: 3 });
export const mace = weapon('Heavy mace', '1d8', ['bludgeoning']);
export const spear = weapon('Spear', '1d8', ['piercing'], { multiplier: 3 });
export const longbow = weapon('Longbow', '1d8', ['piercing'], { multiplier: 3, range: 'ranged' });
export const crossbow = weapon('Light crossbow', '1d8', ['piercing'], { threat: 19, range: 'ranged' });
export const claw = weapon('Claw', '1d6', ['slashing', 'piercing'], { natural: true });
export const bite = weapon('Bite', '1d8', ['slashing', 'piercing', 'bludgeoning'], { natural: true });

/** A foe with 100 hp and AC 15, 2 of it from Dexterity and 3 from armour. */
export const dummy = (changes = {}) => ({
  role: 'monster',
  ac: 15,
  touch: 12,
  flatFooted: 13,
  ...changes,
  abilities: { dex: 14, ...changes.abilities },
});

/** Has `hero` miss `foe` on a 2, and reads the attack bonus and the Armor Class from the log. */
export function figuresOf(table, switches = {}, { by = 'hero', on = 'foe', attack = 0 } = {}) {
  table.dice(d20(2));
  table.attack(by, on, { switches, attack });
  const [roll, armorClass] = table.lines
    .findLast(({ parts }) => / misses /.test(parts[0]))
    .parts.filter((part) => part.terms);
  return { bonus: roll.total - 2, ac: armorClass.total };
}

export const afflict = (table, creature, condition) =>
  table.run('effect.condition', { creatures: [creature], condition, rounds: null });

export const grant = (table, creature, traits) =>
  table.use(
    null,
    { key: 'gift', name: 'Gift', outcomes: [{ kind: 'effect', effect: { key: 'gift', name: 'Gift', ...traits } }] },
    creature,
  );

export const effectsOn = (table, creature) => table.get(creature).effects.map(({ name }) => name);
