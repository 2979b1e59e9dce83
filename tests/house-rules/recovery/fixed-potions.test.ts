import { expect, test } from 'vitest';
import { potions, allSpells } from '#shared/content/spells';
import { d8, scene } from '../../support/scene';

const id = 'fixed-potions';
const cure = (powers, kind) => powers.find(({ key }) => key.includes(`cure-${kind}`));

function healed(rules, power, dice = []) {
  const table = scene({ rules, hero: { casterLevel: 1 } });
  table.setHp('hero', 10);
  table.dice(dice);
  table.use('hero', power, 'hero');
  return table.get('hero').hp - 10;
}

test.each([
  ['light', 9],
  ['moderate', 19],
  ['serious', 29],
])('a potion of cure %s wounds heals %i, or what is set', (kind, amount) => {
  expect(healed([id], cure(potions, kind))).toBe(amount);
  expect(healed({ [id]: { [kind]: 40 } }, cure(potions, kind))).toBe(40);
});

test('the spell still rolls, as does the book’s potion', () => {
  expect(healed([id], cure(allSpells(), 'light'), [d8(3)])).toBe(4);
  expect(healed([], cure(potions, 'light'), [d8(3)])).toBe(4);
});
