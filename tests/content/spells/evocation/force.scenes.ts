import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d6, d8, d20 } from '../../../support/scene';
import { armed, enter, fail, hit, nextRound, save, step } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const wizard = { abilities: { int: 18 }, hp: 40 };
const blocked = (table) => {
  table.dice(hit, d6(4));
  table.attack('foe', 'target');
  expect([table.asked.at(-1), table.damageTo('target')]).toEqual(['Nothing can pass between foe and target.', 0]);
};

// prettier-ignore
playSpells([
  ['Blade barrier', { title: 'a save avoids it as it appears, and halves it later', cl: 16, dice: [save], gives: { damage: 0 }, others: { foe: armed },
    then: (table) => step(table, [save, times(15, d6(2))], () => (table.wait(1), enter(table, 'foe')), 'foe', { damage: 15 }) }],
  ['Spiritual weapon', { cl: 9, fight: true, caster: { bab: 6, abilities: { wis: 16, str: 20 } }, target: { ac: 20, flatFooted: 20, defenses: { reduction: [{ amount: 10, bypass: [] }] } }, dice: [d20(11), d8(4)], gives: { damage: 7 }, casterGets: { lasts: 9 },
    then: (table) => step(table, [d20(10), d20(16), d8(2)], () => nextRound(table), 'target', { damage: 12 }) }],
  ['Spiritual weapon', { title: 'spell resistance ends it', target: { defenses: { spellResistance: 20 } }, dice: [hit, d20(9)], gives: { damage: 0 }, casterGets: { effects: [] } }],
  ['Spiritual weapon', { title: 'a new target gets one attack', cl: 3, fight: true, caster: { bab: 6 }, others: { foe: armed }, dice: [d20(1)], then(table) {
    table.reply('wait');
    nextRound(table);
    step(table, [hit, d8(5)], () => table.act('caster', 'direct-weapon', 'foe'), 'foe', { damage: 6 });
  } }],
  ['Mage’s sword', { cl: 13, caster: wizard, target: { ac: 39 }, dice: [d20(19), d20(19), times(8, d6(2))], gives: { damage: 22 } }],
  ['Interposing hand', { caster: wizard, target: armed, then(table) {
    step(table, [d20(13)], () => table.attack('target', 'caster'), 'caster', { damage: 0 });
    table.reply(40);
    step(table, [], () => table.act('caster', 'damage-interposing'), 'caster', { effects: [] });
  } }],
  ['Forceful hand', { dice: [d20(10), d20(13)], logs: /pushed back 15 ft/ }],
  ['Grasping hand', { cl: 13, caster: wizard, target: { touch: 28, ac: 28, grapple: 25 }, dice: [d20(2), d20(5), d20(10)], gives: { damage: 0, conditions: ['grappling'] },
    then: (table) => step(table, [d20(12), d20(5)], () => table.act('target', 'gripped-by-a-spell'), 'target', { conditions: [] }) }],
  ['Clenched fist', { cl: 15, caster: wizard, target: { ac: 39 }, dice: [d20(10), d8(4), d20(14)], gives: { damage: 15, conditions: ['stunned'], lasts: 1 } }],
  ['Crushing hand', { cl: 17, fight: true, caster: wizard, target: { grapple: 36 }, dice: [hit, d20(10), d20(10), d6(1), d6(2)], gives: { damage: 15 },
    then: (table) => step(table, [d20(10), d20(10), d6(3), d6(3)], () => nextRound(table), 'target', { damage: 33 }) }],
  ['Forcecage', { reply: ['#1'], others: { foe: armed }, gives: { lasts: 12_000 }, then: blocked }],
  ['Resilient sphere', { dice: [fail], others: { foe: armed }, gives: { lasts: 100, figures: { speed: 0 } }, then: blocked }],
  ['Telekinetic sphere', { targets: [{}, {}], dice: [fail, save], gives: [{ effects: ['In a sphere of force'] }, { effects: [] }] }],
  ['Wall of force', { then: (table) => (castSpell(table, 'caster', 'Dispel magic'), expect(table.state.areas).toHaveLength(1)) }],
  ['Tiny hut', { then: (table) => expect(table.state.areas).toMatchObject([{ ends: { at: table.state.now + 12_000 } }]) }],
]);
