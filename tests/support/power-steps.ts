// The pieces that the scenes of psionic powers are made of.
import { times } from './casting';
import { d6, d20 } from './scene';
import { expectState } from './spell-scenes';

export const label = (start) => ({ label: start });
export const threes = (count) => times(count, d6(3));
export const sword = { attacks: [{ name: 'Sword', bonus: 5, damage: '1d8' }] };
export const clawed = {
  attacks: [{ name: 'Claw', weapon: { kind: 'claw' }, natural: true, bonus: 5, damage: '1d8+4' }],
};
export const orc = { orc: { role: 'npc', ...sword } };
export const fail = d20(2);
export const figures = (values) => ({ figures: values });

/** After the power: rolls these dice, does something, and expects a state of someone. */
export const next = (dice, act, key, state) => (table) => {
  table.dice(...dice);
  act(table);
  expectState(table, key, state);
};
export const hurt = (key, amount) => (table) => table.damage(key, amount);
export const sap = (key, amount) => (table) =>
  table.use(
    null,
    { key: 'sap', name: 'Sap', outcomes: [{ kind: 'ability', ability: 'str', amount: `${amount}` }] },
    key,
  );
export const burn =
  (key, amount, type = 'fire') =>
  (table) =>
    table.use(null, { key: 'burn', name: 'Burn', outcomes: [{ kind: 'damage', type, amount: `${amount}` }] }, key);
