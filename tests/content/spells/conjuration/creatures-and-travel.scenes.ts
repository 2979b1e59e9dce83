import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d4, d6, d10, d20, d100 } from '../../../support/scene';
import { armed, fail, hit, step } from '../../../support/spell-rolls';
import { expectState, playSpells } from '../../../support/spell-scenes';

const brought = (table) => Object.values(table.state.creatures).filter(({ role }) => role === 'monster');
const brings = (count, kind, rounds) => (table) => {
  expect(brought(table).map(({ name }) => name)).toEqual(times(count, expect.stringMatching(kind)));
  if (rounds) expectState(table, brought(table)[0].id, { lasts: rounds });
};
const hitDice =
  (most, count = 1) =>
  (table) => {
    const all = brought(table).map(({ sheet }) => [
      sheet.type === 'Elemental' ? 'Outsider' : sheet.type,
      sheet.racialHitDice,
    ]);
    expect(all).toEqual(times(count, ['Outsider', most]));
  };

// prettier-ignore
playSpells([
  ['Creeping doom', { cl: 13, then: brings(6, /Centipede/, 130) }],
  ['Insect plague', { cl: 21, then: brings(6, /Locust/, 210) }],
  ['Summon swarm', { reply: ['#1'], then(table) {
    table.run('effect.end', { creature: 'caster', effect: table.get('caster').effects[0].id });
    brings(1, /Rat/, 2)(table);
  } }],
  ['Mount', { cl: 2, reply: ['#1'], then: brings(1, /Pony/, 2400) }],
  ['Mount', { title: 'outlasts the fight, and goes on time', cl: 1, fight: true, then(table) {
    table.run('fight.end');
    brings(1, /Horse/, 1200)(table);
    table.wait(1200);
    expect([brought(table), table.state.party]).toEqual([[], [table.id('caster')]]);
  } }],
  ['Elemental swarm', { cl: 17, reply: ['#2'], dice: [d4(1), d4(2)], then(table) {
    brings(3, /Large/, 1700)(table);
    expect(brought(table)[0].sheet.hp).toBe(88);
    table.dice(d4(2));
    table.run('effect.end', { creature: 'caster', effect: table.get('caster').effects[0].id });
    expect(brought(table).filter(({ name }) => /Huge/.test(name))).toHaveLength(2);
  } }],
  ['Shambler', { dice: [d4(1)], then: (table) => (brings(3, /Shambling/, 100_800)(table), expect(brought(table)[0].sheet.racialHitDice).toBe(11)) }],
  ['Phantom steed', { cl: 14, then: (table) => expectState(table, brought(table)[0].id, { hp: 21, figures: { ac: 18, speed: 240 }, sheet: { otherSpeeds: { fly: 240 } }, lasts: 8400 }) }],
  ['Mage’s faithful hound', { targets: [], others: { foe: { ...armed, ac: 22, touch: 14, flatFooted: 18, abilities: { dex: 18 } } }, gives: { lasts: 6000 }, then(table) {
    step(table, [d20(6), d6(2), d6(3)], () => table.act('caster', 'again-mages-faithful-hound', 'foe'), 'foe', { damage: 8 });
    expectState(table, 'caster', { lasts: 10 });
  } }],
  ['Lesser planar ally', { logs: /600 gp of offerings/, then: hitDice(6) }],
  ['Planar ally', { reply: ['#0', 'hours'], logs: /6,000 gp of offerings/, then: hitDice(12) }],
  ['Greater planar ally', { logs: /1,800 gp of offerings/, then: hitDice(18) }],
  ['Lesser planar binding', { dice: [d20(1)], caster: { abilities: { cha: 14 } }, then(table) {
    hitDice(6)(table);
    expect(brought(table)[0].effects[0].features).toMatchObject([{ params: { dc: 22 } }]);
    step(table, [d20(20), d20(1)], () => table.act(brought(table)[0].id, 'planar-bargain'), brought(table)[0].id, { effects: ['Bound to one service'], lasts: 144_000 });
  } }],
  ['Planar binding', { title: 'a save keeps it away', dice: [d20(20)], then: hitDice(12, 0) }],
  ['Greater planar binding', { dice: [d20(1)], then: hitDice(18) }],
  ['Gate', { cl: 17, caster: { role: 'pc', xp: 5000 }, casterGets: { xp: 4000 }, then: (table) => expect(brought(table)[0].sheet.subtypes).toContain('extraplanar') }],
  ['Secret chest', { gives: { lasts: 60 * 14_400 }, logs: /75%/ }],
  ['Dimension door', { reply: ['#2'], dice: [times(3, d6(2))], gives: { damage: 6 }, logs: /no other action/ }],
  ['Teleport', { title: 'a mishap, then off target', reply: ['Viewed once'], dice: [d100(97), d10(4), d10(5), d20(8), d10(3), d10(5)], gives: { damage: 5 }, casterGets: { damage: 4 }, logs: /Off target: 88, by 15%/ }],
  ['Teleport', { dice: [d100(97)], logs: /On target/ }],
  ['Teleport object', { reply: ['Studied carefully'], dice: [d100(100), d20(18)], gives: { damage: 0 }, logs: /A similar area/ }],
  ['Plane shift', { dice: [hit, fail], gives: { effects: ['On another plane'] } }],
  ['Plane shift', { title: 'the willing', reply: ['#1'], dice: [times(5, d100(20))], logs: /intended place: 100/ }],
  ['Maze', { fight: true, logs: /maze for 10 minutes/, then(table) {
    step(table, [d20(19)], () => table.next(), 'target', { effects: ['Lost in a maze'] });
    step(table, [d20(20)], () => table.next(2), 'target', { effects: [] });
  } }],
  ['Maze', { title: 'not a minotaur', target: { features: ['natural cunning'] }, gives: { effects: [] } }],
  ['Trap the soul', { title: 'its name beats resistance, and adds 2', reply: ['#1'], target: { defenses: { spellResistance: 40 } }, dice: [d20(16)], gives: { effects: ['Trapped in a gem'], lasts: null } }],
]);
