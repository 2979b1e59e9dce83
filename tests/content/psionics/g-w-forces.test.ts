import { expect, test } from 'vitest';
import { built, levels } from '../../support/builds';
import { times } from '../../support/casting';
import { manifest, playPowers } from '../../support/power-scenes';
import { fail, figures, hurt, label, next, orc, threes } from '../../support/power-steps';
import { d4, d6, d8, d10, d20, d100, scene } from '../../support/scene';
import { expectState } from '../../support/spell-scenes';

const twos = (count) => times(count, d4(2));
const thrust = (whom, augment) => (table) => manifest(table, 'orc', 'Mind thrust', [whom], { augment });

// prettier-ignore
playPowers([
  // Forces.
  ['Hail of crystals', { augment: 2, targets: [{}, {}], reply: [label('At the first')], dice: [d20(10), twos(5), d20(14), d20(15), twos(11)], gives: [{ damage: 32 }, { damage: 11 }] }],
  ['Incarnate', { cl: 13, before: (table) => manifest(table, 'caster', 'Ubiquitous vision'), reply: [label('Ubiquitous vision, 1500')], then: next([], (table) => table.wait(14400), 'caster', { ...figures({ 'skill:spot': 4 }), lasts: null }) }],
  ['Inertial armor', { augment: 2, gives: { ...figures({ ac: 16, touch: 10 }), lasts: 6000 } }],
  ['Inertial barrier', { others: orc, then: next([d20(10), d8(8)], (table) => table.attack('orc', 'caster'), 'caster', { damage: 3, lasts: 1000 }) }],
  ['Intellect fortress', { augment: 1, others: orc, gives: { lasts: 2 }, then(table) {
    next([fail, d10(9)], thrust('target'), 'target', { damage: 4 })(table);
    next([twos(3)], () => manifest(table, 'orc', 'Swarm of crystals', ['target']), 'target', { damage: 10 })(table);
    next([fail, d4(4)], () => manifest(table, 'orc', 'Ego whip', ['target']), 'target', figures({ cha: 8 }))(table);
  } }],
  ['Matter agitation', { gives: { damage: 1 }, then: next([d4(3), d6(5), d6(6)], (table) => [1, 2, 3].forEach(() => { table.wait(1); table.act('caster', 'again-matter-agitation', 'target'); }), 'target', { damage: 15 }) }],
  ['Null psionics field', { others: orc, before: (table) => manifest(table, 'caster', 'Inertial armor'), gives: figures({ ac: 10 }), then(table) {
    next([], thrust('caster'), 'caster', { damage: 0 })(table);
    next([twos(3)], () => manifest(table, 'orc', 'Swarm of crystals', ['caster']), 'caster', { damage: 6 })(table);
    next([], () => table.wait(1000), 'caster', figures({ ac: 14 }))(table);
  } }],
  ['Null psionics field', { title: 'is not dispelled', others: orc, then: next([], (table) => manifest(table, 'orc', 'Dispel psionics', ['caster']), 'caster', { lasts: 1000 }) }],
  ['Reddopsi', { others: orc, then(table) { next([fail, d10(7)], thrust('caster'), 'orc', { damage: 7 })(table); expectState(table, 'caster', { damage: 0, effects: [] }); } }],
  ['Reddopsi', { title: 'on both', others: orc, before: (table) => manifest(table, 'orc', 'Reddopsi'), then: next([fail, d10(7)], thrust('caster'), 'caster', { damage: 7 }) }],
  ['Stomp', { augment: 2, targets: [{}, {}], dice: [d20(10), d20(11), twos(3)], gives: [{ conditions: ['prone'], nonlethal: 6 }, { conditions: [], nonlethal: 0 }] }],
  ['Swarm of crystals', { augment: 2, dice: [twos(5)], gives: { damage: 10 } }],
  ['Telekinetic force', { augment: 2, reply: [label('An object that')], dice: [d20(12)], logs: /300 pounds/ }],
  ['Telekinetic maneuver', { augment: 2, caster: { abilities: { int: 16 } }, reply: ['trip'], dice: [d20(10), d20(14)], gives: { conditions: ['prone'] } }],
  ['Telekinetic thrust', { augment: 2, reply: [label('Hurl hard'), 1, 12], dice: [d20(10), threes(12)], gives: { damage: 36 } }],
  ['Telekinetic thrust', { title: 'at a wall', reply: [label('Hurl creatures')], dice: [d20(12), d6(4)], gives: { damage: 4 } }],
  ['Tornado blast', { augment: 3, reply: [label('At the first')], dice: [d20(10), threes(8), d20(20), times(20, d6(1))], gives: { damage: 34 }, logs: /DC 20/ }],
  ['Wall of ectoplasm', { cl: 12, targets: [], logs: /30 hp and a break DC of 21/ }],
  ['Psionic grease', { reply: [label('The ground')], dice: [d20(10)], gives: { conditions: ['prone'] } }],
  // Travel.
  ['Skate', { target: { side: 'party' }, gives: { ...figures({ speed: 45 }), lasts: 100 } }],
  ['Psionic overland flight', { gives: { lasts: 6000 }, then: (table) => expect(table.get('caster').movement.otherSpeeds.fly).toBe(40) }],
  ['Retrieve', { augment: 2, dice: [d20(15)], logs: /and 20 more/ }],
  ['Temporal acceleration', { augment: 1, fight: true, others: orc, then(table) {
    table.act('caster', 'time-stopped');
    expectState(table, 'caster', { conditions: [] });
    table.act('caster', 'time-stopped');
    expect([table.active, table.state.fight.round]).toEqual(['caster', 1]);
    expectState(table, 'caster', { conditions: ['shaken'], lasts: 1 });
  } }],
  ['Time hop', { augment: [1, 1], fight: true, targets: [{ size: 'Large' }, { size: 'Huge' }], dice: [d20(12)], gives: [{}, { conditions: ['flat-footed'] }], then(table) {
    next([d20(14)], () => table.next(3), 'target', { lasts: 9 })(table);
    next([d20(15)], () => table.next(3), 'target', { effects: [] })(table);
  } }],
  ['Mass time hop', { targets: [{ size: 'Huge' }, {}], reply: [3], gives: [{ lasts: 1800 }, { lasts: 1800 }] }],
  ['Timeless body', { fight: true, others: orc, then(table) {
    table.next();
    next([d20(15)], () => { table.attack('orc', 'caster'); table.damage('caster', 9); }, 'caster', { damage: 0 })(table);
    table.next();
    next([], hurt('caster', 9), 'caster', { damage: 0 })(table);
    table.next();
    next([], hurt('caster', 9), 'caster', { damage: 9, effects: [] })(table);
  } }],
  ['Psionic levitate', { gives: { lasts: 1000 } }],
  ['Psionic teleport', { target: { side: 'party' }, reply: ['Viewed once'], dice: [d100(76)], logs: /On target/ }],
  ['Psionic plane shift', { dice: [times(5, d100(20))], logs: /intended place: 100/ }],
  ['Psionic telekinetic sphere', { targets: [{}, {}], dice: [d20(17), d20(18)], gives: [{ lasts: 100 }, { effects: [] }] }],
  ['Psionic minor creation', { gives: { lasts: 6000 } }],
  ['Psionic major creation', { reply: [label('Precious metal')], gives: { lasts: 2000 } }],
  ['True creation', { gives: { effects: [] } }],
  ['My light', { gives: { lasts: 1000 } }],
]);

test('a half-giant stomps, as hard as half its Hit Dice allow', () => {
  const table = scene({ giant: built(levels('Fighter', 6), { race: 'Half-giant' }), ...orc });
  table.dice(fail, twos(3));
  table.run('power.use', { creature: 'giant', reference: { from: 'sheet', key: 'innate-stomp' }, targets: ['orc'] });
  expectState(table, 'orc', { conditions: ['prone'], nonlethal: 6 });
});
