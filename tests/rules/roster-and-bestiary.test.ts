import { expect, test } from 'vitest';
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
