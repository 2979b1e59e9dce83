import { describe, expect, test } from 'vitest';
import { HOUR } from '#shared/model/time';
import { fighter, foesMet } from '../../../support/awards';
import { scene } from '../../../support/scene';

const troll = {
  name: 'Troll',
  sheet: { hp: 63, cr: 5, defenses: { regeneration: { amount: 5, bypass: [['fire']] } } },
};

function lair() {
  const table = scene({ hero: fighter(5, { xp: 10_000 }) });
  table.run('encounter.join', { name: 'Lair', groups: [troll], copper: 2500, items: 'A silver horn' });
  const foe = Object.keys(table.state.fight.combatants)[0];
  table.start({ hero: 20, [foe]: 1 });
  return { table, foe };
}

describe('a foe is beaten', () => {
  const condition = (name, rounds) => (table, foe) =>
    table.run('effect.condition', { creatures: [foe], condition: name, rounds });

  test.each([
    ['knocked out', true, (table, foe) => table.damage(foe, 70, { nonlethal: true })],
    ['petrified', true, condition('petrified', null)],
    ['paralyzed for good', true, condition('paralyzed', null)],
    ['panicked', true, condition('panicked', 5)],
    ['gone from the order', true, (table, foe) => table.run('fight.remove', { creatures: [foe] })],
    ['paralyzed for two rounds', false, condition('paralyzed', 2)],
    ['blinded', false, condition('blinded', null)],
  ])('when %s: %s', (_, beaten, befall) => {
    const { table, foe } = lair();
    befall(table, foe);
    expect(foesMet(table)).toMatchObject([{ name: 'Troll', beaten }]);
  });
});

test('a foe that leaves the order unseen is not beaten', () => {
  const table = scene({ hero: fighter(5), lurker: { role: 'monster', hidden: true, cr: 2 } });
  table.start({ hero: 20, lurker: 1 });
  table.run('fight.remove', { creatures: ['lurker'] });
  expect(foesMet(table)).toMatchObject([{ beaten: false }]);
});

describe.each([
  ['a rest', (table) => table.run('rest.take')],
  ['the clock', (table) => table.wait(HOUR)],
])('ending a fight for %s', (_, passTime) => {
  test.each(['running', 'paused'])('gives the experience and the treasure of a %s one', (kind) => {
    const { table, foe } = lair();
    table.damage(foe, 70, { nonlethal: true });
    if (kind === 'paused') table.run('fight.pause');
    table.reply('award');
    passTime(table);
    expect([table.get('hero').xp, table.state.purse]).toEqual([11_500, 2500]);
    expect(table.log).toContain('25 gp; A silver horn.');
  });

  test('with no awards gives neither', () => {
    const { table, foe } = lair();
    table.damage(foe, 70, { nonlethal: true });
    table.reply('end');
    passTime(table);
    expect([table.get('hero').xp, table.state.purse, table.state.fight]).toEqual([10_000, 0, null]);
  });
});
