import { expect, test } from 'vitest';
import { castingsLeft } from '#shared/rules/resolution/powers/resources';
import { castListed, choose, member } from '../../support/gear';
import { scene } from '../../support/scene';

const [FIREBALL, HASTE] = [
  ['Fireball', 3],
  ['Haste', 3],
];

/** With Intelligence 16, a 5th-level wizard has two slots of the 3rd level. */
function wizard(settings, prepared = FIREBALL) {
  const table = scene({
    rules: settings ? { 'wizard-free-casting': settings } : [],
    orla: member('Wizard', 5, { int: 16 }),
  });
  choose(table, 'orla', 'Wizard', { known: [FIREBALL, HASTE], prepared: [prepared] });
  return table;
}

function left(table) {
  const orla = table.get('orla');
  const [casting] = orla.sheet.spellcasting;
  return Object.fromEntries(casting.spells.map((spell) => [spell.name, castingsLeft(orla, casting, spell).left]));
}

test('at 5th level a prepared fireball is cast twice, and the other slot casts anything known', () => {
  expect(left(wizard(null))).toEqual({ Fireball: 1 });
  expect(left(wizard({}))).toEqual({ Fireball: 2, Haste: 1 });
  expect(left(wizard({ least: 3 }))).toEqual({ Fireball: 3, Haste: 1 });
});

test('both castings take one slot, and the empty slot gives one more', () => {
  const table = wizard({}, HASTE);
  const after = [1, 2, 3].map(() => (castListed(table, 'orla', 'Wizard', HASTE, 'orla'), left(table)));
  expect(after).toEqual([
    { Haste: 1, Fireball: 1 },
    { Haste: 1, Fireball: 1 },
    { Haste: 0, Fireball: 0 },
  ]);
});

test.each([
  [{}, 1],
  [{ forgets: false }, 2],
])('falling unconscious leaves only the empty slot: %j', (settings, Fireball) => {
  const table = wizard(settings);
  table.setHp('orla', -2);
  expect(left(table)).toEqual({ Fireball, Haste: 1 });
});
