import { expect, test } from 'vitest';
import { equip, member } from '../../support/gear';
import { d20, scene } from '../../support/scene';

const club = { name: 'Club', bonus: 0, damage: '1' };
function armed(settings, ...items) {
  const table = scene({
    rules: settings ? { 'graded-shields': settings } : [],
    hild: member('Fighter', 1, { str: 14, dex: 18 }),
    orc: { role: 'monster', attacks: [club] },
  });
  equip(table, 'hild', ...items);
  return table;
}

test('shields take the rule’s figures', () => {
  expect(armed(null, 'Tower shield').get('hild').figures.ac).toBe(16);
  expect(armed({}, 'Tower shield').get('hild').figures.ac).toBe(18);
  expect(armed({}, 'Large shield').get('hild').figures.ac).toBe(17);
  expect(armed({ bonus: [1, 1, 5, 6, 7] }, 'Heavy steel shield').get('hild').figures.ac).toBe(19);
});

test.each([
  [{}, 2, 25],
  [{ checkPenalty: [0, 3, 0, 0, 0], spellFailure: [0, 7, 0, 0, 0], weight: [0, 30, 0, 0, 0] }, 6, 7],
])('a small shield hinders swimming and spells: %j', (settings, swim, failure) => {
  const table = scene({ rules: { 'graded-shields': settings }, orla: member('Wizard') });
  equip(table, 'orla', 'Small shield');
  expect(table.get('orla').sheet.spellcasting[0].failure).toBe(failure);
  expect(table.get('orla').sheet.included).toContainEqual(expect.objectContaining({ amount: -swim, when: ['swim'] }));
});

test('a shield’s weight is a setting', () => {
  expect(armed({ weight: [70, 0, 0, 0, 0] }, 'Buckler').get('hild').figures.speed).toBe(20);
});

test.each([
  [null, 0],
  [{}, 1],
])('a buckler counts only against a round’s first attack: %j', (settings, damage) => {
  const table = armed(settings, 'Buckler');
  table.start({ hild: 20, orc: 10 });
  table.next();
  table.dice(d20(14), d20(14), d20(14));
  table.attack('orc', 'hild');
  table.attack('orc', 'hild');
  table.next(2);
  table.attack('orc', 'hild');
  expect(table.damageTo('hild')).toBe(damage);
});

test.each([
  [null, [5, 2]],
  [{}, [4, 2]],
  [{ awkward: 3 }, [2, 0]],
])('a buckler hinders a bow and the off hand: %j', (settings, bonuses) => {
  const table = armed(settings, 'Buckler', 'Longbow', ['Short sword', { hand: 'off' }]);
  expect(table.get('hild').attacks.map(({ bonus }) => bonus)).toEqual(bonuses);
});

test.each([
  [{}, 18, 6, 22],
  [{ cover: 6, reflex: 3, hp: 5, hardness: 1 }, 20, 7, 5],
])('a pavise gives cover until it breaks: %j', (settings, ac, ref, blow) => {
  const table = armed(settings, 'Pavise');
  table.act('hild', 'pavise-fight');
  table.reply(blow);
  table.act('hild', 'pavise-struck');
  expect(table.get('hild').figures).toMatchObject({ ac, ref });
  table.reply(4);
  table.act('hild', 'pavise-struck');
  expect(table.get('hild')).toMatchObject({ gear: [], figures: { ac: 14 } });
});
