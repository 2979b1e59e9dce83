import { expect, test } from 'vitest';
import { withoutQuality } from '#shared/content/items/making';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { cast, spell } from '../../../support/casting';
import { bookItem, equip, member } from '../../../support/gear';
import { scene } from '../../../support/scene';

function acAfter(table, name, casterLevel = 1) {
  cast(table, spell(name, casterLevel), 'hero');
  return table.get('hero').figures.ac;
}

const armed = [
  ['Leather armor', { enhancement: 2 }],
  ['Buckler', { enhancement: 1 }],
];
const totals = { abilities: { dex: 16 }, ac: 19, touch: 13, flatFooted: 16 };
const included = Object.entries({ armor: 2, 'armor enhancement': 2, shield: 1, 'shield enhancement': 1 }).map(
  ([type, amount]) => ({ stat: 'ac', type, amount }),
);

test.each([
  ['built', member('Fighter', 1, { dex: 16 }), armed],
  ['printed with its gear', totals, armed],
  ['printed with its bonuses', { ...totals, included }, []],
])('an enhancement belongs to its armor or shield: %s', (_, hero, gear) => {
  const table = scene({ hero });
  equip(table, 'hero', ...gear);
  expect(table.get('hero').figures.ac).toBe(19);
  expect(acAfter(table, 'Mage armor')).toBe(19);
  expect(acAfter(table, 'Shield')).toBe(21);
});

test.each([
  [3, 14],
  [5, 15],
])('bracers of armor +%i and +2 leather overlap, for AC %i', (bracers, ac) => {
  const table = scene({ hero: member('Fighter') });
  equip(table, 'hero', armed[0], `Bracers of armor +${bracers}`);
  const { figures, sheet } = table.get('hero');
  expect([figures.ac, figures.touch, sheet.ac]).toEqual([ac, 10, ac]);
});

test('magic vestment enhances armor or clothes, and not mage armor', () => {
  const table = scene({ hero: member('Fighter') });
  expect(acAfter(table, 'Magic vestment', 8)).toBe(12);
  expect(acAfter(table, 'Mage armor')).toBe(14);
  equip(table, 'hero', 'Chain shirt');
  expect(table.get('hero').figures.ac).toBe(16);
});

test('an amulet enhances natural armor, and overlaps barkskin', () => {
  const table = scene({ hero: member('Fighter', 1, { dex: 8 }, { race: 'Kobold' }) });
  equip(table, 'hero', 'Amulet of natural armor +1');
  expect(table.get('hero').figures.ac).toBe(10 + 1 + 1 + 1);
  expect(acAfter(table, 'Barkskin', 3)).toBe(10 + 1 + 1 + 2);
});

test('a special ability comes off a format 1 armor, and leaves the others', () => {
  const { item } = withTypedContent({
    item: {
      ...bookItem('Leather armor'),
      qualities: ['shadow', 'fire resistance', 'cold resistance'],
      modifiers: [{ stat: 'skills', type: 'competence', amount: 5, when: ['hide'] }],
      defenses: { resistances: { fire: 10, cold: 10 } },
    },
  });
  expect(withoutQuality(withoutQuality(item, 'shadow'), 'fire resistance').features).toEqual([
    { parts: [{ kind: 'defense', defenses: { resistances: { cold: 10 } } }] },
  ]);
});
