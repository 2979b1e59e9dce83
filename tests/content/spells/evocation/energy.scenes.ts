import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d3, d4, d6, d8, d10, d20 } from '../../../support/scene';
import {
  archer,
  armed,
  enter,
  fail,
  hit,
  nextRound,
  ofHitDice,
  save,
  step,
  undead,
} from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

// prettier-ignore
playSpells([
  ['Burning hands', { cl: 9, dice: [fail, times(5, d4(3))], gives: { damage: 15 } }],
  ['Call lightning', { cl: 12, dice: [save, times(3, d6(3))], gives: { damage: 4 }, casterGets: { effects: ['Call lightning (9 left)'], lasts: 120 },
    then: (table) => step(table, [d20(14), times(3, d6(2))], () => table.act('caster', 'again-call-lightning', 'target'), 'target', { damage: 10 }) }],
  ['Call lightning', { title: 'd10s in a storm', reply: ['#1'], dice: [fail, times(3, d10(7))], gives: { damage: 21 } }],
  ['Call lightning storm', { cl: 20, dice: [fail, times(5, d6(3))], gives: { damage: 15 }, casterGets: { effects: ['Call lightning storm (14 left)'] } }],
  ['Chain lightning', { cl: 11, targets: [{}, {}, {}], dice: [fail, fail, save, times(11, d6(3))], gives: [{ damage: 33 }, { damage: 16 }, { damage: 8 }] }],
  ['Cone of cold', { cl: 20, dice: [fail, times(15, d6(2))], gives: { damage: 30 } }],
  ['Fireball', { cl: 15, targets: [{}, {}], dice: [d20(14), d20(15), times(10, d6(3))], gives: [{ damage: 30 }, { damage: 15 }] }],
  ['Delayed blast fireball', { cl: 25, dice: [fail, times(20, d6(2))], gives: { damage: 40 } }],
  ['Delayed blast fireball', { title: 'two rounds later', cl: 13, fight: true, reply: ['#1', 2], then(table) {
    nextRound(table);
    table.reply('yes', 'no');
    step(table, [d20(14), times(13, d6(2))], () => nextRound(table), 'target', { damage: 26 });
  } }],
  ['Fire shield', { cl: 18, others: { foe: armed }, then(table) {
    step(table, [hit, d6(2), d6(4)], () => table.attack('foe', 'caster'), 'foe', { damage: 19 });
    step(table, [fail, times(9, d6(3))], () => castSpell(table, 'foe', 'Cone of cold', ['caster'], { cl: 9 }), 'caster', { damage: 15 });
    step(table, [save, times(9, d6(3))], () => castSpell(table, 'foe', 'Cone of cold', ['caster'], { cl: 9 }), 'caster', { damage: 15 });
  } }],
  ['Fire shield', { title: 'chill halves fire, and spares an archer', reply: ['#1'], others: { foe: archer }, then(table) {
    step(table, [hit, d8(2)], () => table.attack('foe', 'caster'), 'foe', { damage: 0 });
    step(table, [], () => table.damage('caster', 10, { damageType: 'fire' }), 'caster', { damage: 7 });
  } }],
  ['Fire storm', { cl: 22, dice: [save, times(20, d6(3))], gives: { damage: 30 } }],
  ['Flame blade', { cl: 7, caster: { abilities: { str: 18 } }, others: { foe: { ...armed, ac: 30 } }, gives: { lasts: 70 },
    then: (table) => step(table, [d20(18), d20(6), d8(4), d8(5)], () => table.act('caster', 'flame-blade', 'foe'), 'foe', { damage: 15 }) }],
  ['Flame strike', { cl: 9, target: { defenses: { immunities: ['fire'] } }, dice: [fail, times(9, d6(4))], gives: { damage: 18 } }],
  ['Flaming sphere', { fight: true, dice: [save], gives: { damage: 0 }, then: (table) => step(table, [fail, d6(3), d6(4)], () => nextRound(table), 'target', { damage: 7 }) }],
  ['Flaming sphere', { title: 'spell resistance is checked once', fight: true, target: { defenses: { spellResistance: 20 } }, dice: [d20(10), save], then: (table) => step(table, [fail, d6(3), d6(4)], () => nextRound(table), 'target', { damage: 7 }) }],
  ['Call lightning', { title: 'a creature that resists one bolt resists them all', target: { defenses: { spellResistance: 20 } }, dice: [d20(9)], then: (table) => step(table, [], () => table.act('caster', 'again-call-lightning', 'target'), 'target', { damage: 0 }) }],
  ['Fire shield', { title: 'maximized, on a caster immune to fire', caster: { defenses: { immunities: ['fire'] } }, others: { foe: armed }, switches: { maximize: 1 },
    then: (table) => step(table, [hit, d6(2)], () => table.attack('foe', 'caster'), 'foe', { damage: 16 }) }],
  ['Freezing sphere', { cl: 16, target: { type: 'Elemental', subtypes: ['water'] }, dice: [fail, times(15, d8(2))], gives: { damage: 30 } }],
  ['Freezing sphere', { title: 'traps swimmers', cl: 11, reply: ['#1'], dice: [save, times(11, d6(2))], gives: { damage: 11, effects: ['Trapped in ice'], lasts: 11 } }],
  ['Ice storm', { dice: [times(5, d6(3))], gives: { damage: 15, figures: { speed: 15, 'skill:listen': -4 }, lasts: 1 } }],
  ['Lightning bolt', { cl: 12, dice: [fail, times(10, d6(4))], gives: { damage: 40 } }],
  ['Magic missile', { cl: 12, targets: [{}, {}], dice: [times(5, d4(2))], gives: [{ damage: 9 }, { damage: 6 }] }],
  ['Meteor swarm', { cl: 17, targets: [{ defenses: { resistances: { fire: 5 } } }, {}], reply: [1, 0, 2, 1],
    dice: [hit, times(6, d6(2)), d6(3), d6(3), save, times(6, d6(4)), fail], gives: [{ damage: 7 + 6 + 7 }, { damage: 12 }] }],
  ['Polar ray', { cl: 30, dice: [hit, times(25, d6(1))], gives: { damage: 25 } }],
  ['Prismatic spray', { title: 'two beams, and blindness at 8 HD', target: ofHitDice(8), dice: [d4(1), d4(2), d8(8), d8(8), d8(1), d8(2), fail, save], gives: { damage: 40, conditions: ['blinded'], lasts: 3 } }],
  ['Prismatic spray', { title: 'the other colors', targets: times(5, ofHitDice(9)), dice: [d8(3), save, d8(4), save, d6(4), d8(5), fail, d8(6), fail, d8(7), fail],
    gives: [{ damage: 40 }, { figures: { con: 6 } }, { effects: ['Petrified'] }, { conditions: ['confused'], lasts: null }, { effects: ['On another plane'] }] }],
  ['Produce flame', { cl: 2, others: { foe: armed }, then(table) {
    step(table, [hit, d6(3)], () => table.act('caster', 'produce-flame-ranged', 'foe'), 'caster', { lasts: 10 });
    step(table, [hit, d6(4)], () => table.act('caster', 'produce-flame-melee', 'foe'), 'caster', { effects: [] });
    expect(table.damageTo('foe')).toBe(11);
  } }],
  ['Ray of frost', { dice: [hit, d3(2)], gives: { damage: 2 } }],
  ['Scorching ray', { cl: 7, dice: [hit, d20(5), times(4, d6(3))], gives: { damage: 12 } }],
  ['Shocking grasp', { title: '+3 against metal', cl: 9, reply: ['yes'], dice: [d20(7), times(5, d6(3))], gives: { damage: 15 } }],
  ['Wall of fire', { fight: true, targets: [{}, undead], dice: [d6(3), d6(4), d6(3), d6(4)], gives: [{ damage: 17 }, { damage: 34 }],
    then: (table) => step(table, [d4(4), d4(4), d4(1), d4(2)], () => nextRound(table), 'target2', { damage: 40 }) }],
  ['Wall of ice', { dice: [fail], gives: { damage: 0 }, others: { foe: armed }, then: (table) => step(table, [d6(3)], () => (table.wait(1), enter(table, 'foe')), 'foe', { damage: 13 }) }],
  ['Wall of ice', { title: 'one save foils it', dice: [save], then: (table) => expect(table.state.areas).toEqual([]) }],
]);
