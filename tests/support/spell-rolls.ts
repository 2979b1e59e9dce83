// Dice and creatures that spell scenes share. The DC is 15 and the Armor Class 10.
import { expectState } from './spell-scenes';
import { d20 } from './scene';

export const fail = d20(2);
export const save = d20(19);
export const hit = d20(15);

export const undead = { type: 'Undead', abilities: { con: null }, racialHitDice: 4 };
export const ofHitDice = (racialHitDice, more = {}) => ({ racialHitDice, ...more });
export const armed = { role: 'monster', attacks: [{ name: 'Club', bonus: 0, damage: '1d6' }] };
export const archer = {
  role: 'monster',
  attacks: [{ name: 'Longbow', bonus: 0, damage: '1d8', range: 'ranged', weapon: { kind: 'longbow' } }],
};

export const wounded = (amount) => (table) => table.damage('target', amount);

/** A scene's `then`: it queues dice, does something, and looks at a creature. */
export const step = (table, dice, deed, key, expected) => {
  table.dice(...dice);
  deed();
  expectState(table, key, expected);
};

export const enter = (table, creature, inside = true) =>
  table.run('area.move', { area: table.state.areas[0].id, creature, inside });

/** Plays on to the caster's next turn. */
export function nextRound(table) {
  do table.next();
  while (table.active !== 'caster');
}
