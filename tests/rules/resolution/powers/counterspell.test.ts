import { expect, test } from 'vitest';
import { listedSpell } from '#shared/content/spells';
import { effectsOn } from '../../../support/casting';
import { d20, scene } from '../../../support/scene';

const wizard = (casterLevel, ...spells) => ({
  skills: { spellcraft: 8 },
  spellcasting: [
    {
      className: 'Wizard',
      ability: 'int',
      casterLevel,
      spells: spells.map(([name, level]) => ({ name, level, prepared: 1 })),
    },
  ],
});

/** The mage has readied a counterspell, and the 9th-level lich is up. */
function readied(mage) {
  const table = scene({ mage, guard: {}, lich: { role: 'monster', ...wizard(9, ['Haste', 3]) } });
  table.start({ mage: 20, guard: 15, lich: 10 });
  table.act('mage', 'ready-counterspell', 'lich');
  table.next();
  return table;
}

function hastens(table, origin = 'spell') {
  const listing = origin === 'spell' ? { className: 'Wizard', name: 'Haste', level: 3 } : undefined;
  const power = { ...listedSpell({ name: 'Haste', level: 3 }), origin };
  table.run('power.use', { creature: 'lich', power, targets: ['lich'], listing });
  return effectsOn(table, 'lich').includes('Haste');
}

test.each(['Haste', 'Extended haste', 'Slow'])('%s counters haste once it is known, at DC 15 + 3', (name) => {
  const table = readied(wizard(5, [name, 3]));
  table.dice(d20(10));
  expect(hastens(table)).toBe(false);
  expect([table.get('mage').spent, table.get('lich').spent]).toMatchObject([
    { 'slot:Wizard:3': 1 },
    { 'slot:Wizard:3': 1 },
  ]);
});

test('the counterer moves just ahead of the caster, whose turn goes on', () => {
  const table = readied(wizard(5, ['Haste', 3]));
  table.dice(d20(10));
  hastens(table);
  expect(table.active).toBe('lich');
  expect(table.state.fight.combatants[table.id('lich')].spent.standard).toBe(true);
  const order = [0, 1, 2].map(() => (table.next(), table.active));
  expect(order).toEqual(['guard', 'mage', 'lich']);
});

test('a spell that is not recognised cannot be matched, and nothing is spent', () => {
  const table = readied(wizard(5, ['Haste', 3]));
  table.dice(d20(9));
  expect([hastens(table), table.get('mage').spent]).toEqual([true, undefined]);
});

test.each([
  [10, false],
  [9, true],
])('dispel magic needs no Spellcraft, but a check of at most +10 against 11 + 9: %i', (die, hasted) => {
  const table = readied(wizard(14, ['Dispel magic', 3]));
  table.dice(d20(1), d20(die));
  expect(hastens(table)).toBe(hasted);
});

test.each([
  [['Polymorph', 4], false],
  [['Fly', 3], true],
  [['Stoneskin', 4], true],
])('Improved Counterspell takes a higher spell of the same school: %j', (spell, hasted) => {
  const table = readied({ ...wizard(7, spell), feats: ['Improved Counterspell'] });
  table.dice(d20(20));
  expect(hastens(table)).toBe(hasted);
});

test('a spell-like ability cannot be countered', () => {
  expect(hastens(readied(wizard(5, ['Haste', 3])), 'spell-like')).toBe(true);
});
