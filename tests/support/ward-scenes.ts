import { expect } from 'vitest';
import { d20 } from './scene';
import { castSpell } from './spell-scenes';

/** A foe with one attack at +0 for 10 damage. */
export const brute = (sheet = {}, attack = {}) => ({
  role: 'monster',
  attacks: [{ name: 'Blow', bonus: 0, damage: '10', types: ['slashing'], ...attack }],
  ...sheet,
});

/** The foe attacks with these dice, and the victim has then taken `total` damage in all. */
export function expectBlow(table, victim, dice, total, attacker = 'foe') {
  table.dice(...dice.map((die) => (typeof die === 'number' ? d20(die) : die)));
  table.attack(attacker, victim);
  expect(table.damageTo(victim)).toBe(total);
}

/** A scene's `before` or `then`, in which someone casts a spell with these dice. */
export const casts =
  (caster, name, targets, { dice = [], reply = [], ...figures } = {}) =>
  (table) => {
    table.dice(...dice);
    table.reply(...reply);
    castSpell(table, caster, name, targets, figures);
  };

export const enter = (table, creature, inside = true) =>
  table.run('area.move', { area: table.state.areas[0].id, creature, inside });

export const option = (label) => ({ label });
