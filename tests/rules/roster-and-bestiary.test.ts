import { expect, test } from 'vitest';
import { sheetRules } from '#shared/campaign/sheet-rules';
import { rulesetFor } from '#shared/house-rules/registry';
import { scene } from '../support/scene';

const rope = { id: 'rope', name: 'Rope', kind: 'goods', quantity: 2 };

test('a sheet’s possessions become the gear of each creature made from it', () => {
  const table = scene({
    ogre: { role: 'monster', possessions: [rope] },
    guide: { role: 'npc', side: 'party', possessions: [rope] },
  });
  for (const key of ['ogre', 'guide']) {
    expect(table.get(key).gear).toMatchObject([{ name: 'Rope', quantity: 2 }]);
    expect(table.get(key).sheet.possessions).toBeUndefined();
  }
});

test('a copy of a member has its sheet and gear, a name of its own, and none of its wounds', () => {
  const table = scene({ Guard: { role: 'npc', side: 'party', hp: 20, ac: 17, possessions: [rope] } });
  table.damage('Guard', 5);
  table.run('party.copy', { creature: 'Guard' });
  table.run('party.copy', { creature: table.state.party[1] });
  expect(table.state.party.map(table.get)).toMatchObject([
    { name: 'Guard', hp: 15 },
    { name: 'Guard 2', hp: 20, role: 'npc', figures: { ac: 17 }, gear: [{ name: 'Rope' }] },
    { name: 'Guard 3', hp: 20 },
  ]);
});

test('a built NPC keeps its numbers when it is copied, and when it is filed as totals and gear', () => {
  const levels = Array.from({ length: 6 }, () => ({ className: 'Fighter', hitPoints: 6 }));
  const scores = { str: 16, dex: 14, con: 14, int: 10, wis: 10, cha: 8 };
  const table = scene({ Brand: { role: 'npc', build: { race: 'Dwarf', scores, levels } } });
  const carried = '+1 longsword, +1 full plate, cloak of resistance +2, gauntlets of ogre power';
  for (const { id: _, ...item } of sheetRules(rulesetFor({})).possessions(carried))
    table.run('gear.add', { creature: 'Brand', item });
  table.run('party.copy', { creature: 'Brand' });
  const { sheet, gear, figures, attacks } = table.get('Brand');
  table.add('filed', { role: 'monster', ...sheet, possessions: gear });
  // Full plate +1 and 1 of its Dexterity; base save 5, Constitution 16 and the cloak.
  expect(figures).toMatchObject({ ac: 20, fort: 10, str: 18 });
  for (const other of [table.state.party[1], 'filed']) expect(table.get(other)).toMatchObject({ figures, attacks });
});
