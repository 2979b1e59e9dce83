import { expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { lineText } from '#shared/model/words';
import { d10, d20, d6, scene } from '../../../support/scene';

const { sheet } = monsters.find(({ name }) => /five-headed hydra|hydra.*five/i.test(name) && !/pyro|cryo/i.test(name));
const shown = (table) => table.lines.filter(({ detail }) => !detail).map(lineText);

test('a hydra’s five bites, at +6 for 1d10+3, are one line with their total, and the rolls are kept', () => {
  const table = scene({ Wenna: { hp: 60, ac: 18 }, Hydra: { role: 'monster', ...sheet } });
  table.lines.length = 0;
  table.dice(d20(12), d10(4), d20(11), d20(15), d10(10), d20(2), d20(19), d10(1));
  table.fullAttack('Hydra', 'Wenna');
  expect(shown(table)).toEqual(['Hydra hits with 3 of 5 attacks, for 24 damage in all. Wenna is at 36 hp.']);
  expect(table.lines.filter(({ detail }) => detail)).toHaveLength(5 + 3);
});

test('five misses are one line, and a fall is never folded away', () => {
  const table = scene({ Wenna: { hp: 5, ac: 18 }, Hydra: { role: 'monster', ...sheet } });
  table.dice([3, 4, 5, 6, 7].map(d20));
  table.fullAttack('Hydra', 'Wenna');
  expect(shown(table).at(-1)).toBe('Hydra misses Wenna with all 5 attacks.');
  table.dice([3, 4, 5, 6, 17].map(d20), d10(5));
  table.fullAttack('Hydra', 'Wenna');
  expect(shown(table).join()).toMatch(/Wenna is dying/);
});

const blades = [
  { name: 'Longsword', bonus: 6, damage: '1d8' },
  { name: 'Short sword', bonus: 6, damage: '1d6' },
];
const usual = ({ fullAttacks, usualFullAttack }) =>
  fullAttacks[usualFullAttack].map(({ name, bonus }) => [name, bonus]);

test('the usual full attack of a two-weapon fighter is with both, at −2 for a light off hand', () => {
  const fighter = { bab: 6, attacks: blades };
  const table = scene({ Ketta: { ...fighter, feats: ['Two-Weapon Fighting'] }, Osric: fighter });
  expect(usual(table.get('Ketta'))).toEqual([
    ['Longsword', 4],
    ['Longsword', -1],
    ['Short sword', 4],
  ]);
  expect(usual(table.get('Osric'))).toEqual([
    ['Longsword', 6],
    ['Longsword', 1],
  ]);
});

test('a short full attack shows every roll, and adds up its hits', () => {
  const table = scene({ Osric: { bab: 6, attacks: blades.slice(1) }, Ogre: { role: 'monster', hp: 29, ac: 10 } });
  table.dice(d20(12), d6(4), d20(12), d6(3));
  table.fullAttack('Osric', 'Ogre');
  expect(table.lines.some(({ detail }) => detail)).toBe(false);
  expect(shown(table).at(-1)).toBe('Osric hits with 2 of 2 attacks, for 7 damage in all. Ogre is at 22 hp.');
});
