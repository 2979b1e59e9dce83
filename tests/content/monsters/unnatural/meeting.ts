import { spellNamed } from '#shared/content/spells';
import { d20, scene } from '../../../support/scene';
import { foe, powerOf } from '../reference';

export const all = (count, die) => Array(count).fill(die);
export const effectsOn = (table, key) =>
  table
    .get(key)
    .effects.map(({ name }) => name)
    .filter((name) => name !== 'Flat-footed');
export const timersOn = (table, key) =>
  table.state.creatures[table.id(key)].timers.map(({ label, due }) => [label, due.at - table.state.now]);
export const [HIT, MISS] = [d20(15), d20(1)];
export const sword = { name: 'Cleaver', weapon: { kind: 'longsword' }, bonus: 40, damage: '1', types: ['slashing'] };
export const mace = { name: 'Knocker', weapon: { kind: 'heavy mace' }, bonus: 40, damage: '1', types: ['bludgeoning'] };
/** Armor Class 15, in a breastplate. */
export const armored = { ac: 15, flatFooted: 15, included: [{ stat: 'ac', type: 'armor', amount: 5 }] };

/** No fight is on, so no aura or gaze is met. */
export const meeting = (name, hero = {}) => scene({ hero: { casterLevel: 10, ...hero }, it: foe(name) });

/** It is the monster’s turn, and the hero’s is next. */
export function fight(name, hero = {}, ...dice) {
  const table = meeting(name, hero);
  table.dice(...dice);
  table.start({ it: 20, hero: 10 });
  return table;
}

export const uses = (table, name, target = 'hero') => table.use('it', powerOf(table, 'it', name), target);
export const casts = (table, name) => table.use('hero', spellNamed(name), 'it');
export const strikes = (table, name) =>
  table.attack('it', 'hero', { attack: table.get('it').attacks.findIndex((each) => each.name.includes(name)) });
