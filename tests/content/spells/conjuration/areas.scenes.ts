import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d3, d4, d6, d8, d20, d100 } from '../../../support/scene';
import { archer, armed, enter, fail, hit, nextRound, ofHitDice, save, step } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const foggy = (table) => {
  step(table, [hit, d100(21), d6(3)], () => table.attack('foe', 'target'), 'target', { damage: 3 });
  step(table, [hit, d100(50)], () => table.attack('archer', 'target'), 'target', { damage: 3 });
};
const others = { foe: armed, archer };
const each = (dice, expected) => (table) => step(table, dice, () => nextRound(table), 'target', expected);

// prettier-ignore
playSpells([
  ['Acid arrow', { cl: 6, dice: [hit, d4(1), d4(2)], gives: { damage: 3 }, then: (table) => step(table, [times(4, d4(2))], () => table.wait(10), 'target', { damage: 11 }) }],
  ['Acid splash', { target: { defenses: { spellResistance: 30 } }, dice: [hit, d3(3)], gives: { damage: 3 } }],
  ['Fog cloud', { others, gives: { lasts: 1000 }, then: foggy }],
  ['Obscuring mist', { others, gives: { lasts: 100 }, then: foggy }],
  ['Solid fog', { target: armed, gives: { figures: { speed: 5 }, lasts: 100 }, then: (table) => step(table, [d20(12), d100(99), d6(5)], () => table.attack('target', 'caster'), 'caster', { damage: 3 }) }],
  ['Acid fog', { fight: true, dice: [d6(1), d6(2)], gives: { damage: 3, figures: { speed: 5 } }, then: each([d6(3), d6(4)], { damage: 10, figures: { speed: 5 } }) }],
  ['Acid fog', { title: 'slows one immune to acid', target: { defenses: { immunities: ['acid'] } }, dice: [d6(1), d6(2)], gives: { damage: 0, figures: { speed: 5 } } }],
  ['Cloudkill', { fight: true, targets: [ofHitDice(7), ofHitDice(6), ofHitDice(6), ofHitDice(3)], dice: [save, save, fail, d4(4), d4(3)], gives: [{ figures: { con: 8 } }, { figures: { con: 7 } }, { life: 'dead' }, { life: 'dead' }],
    then: each([fail, d4(3), d4(1)], { figures: { con: 5 } }) }],
  ['Incendiary cloud', { fight: true, dice: [save, times(4, d6(3))], gives: { damage: 6, effects: ['Flat-footed', 'In fog'] }, then: each([fail, times(4, d6(3))], { damage: 18 }) }],
  ['Stinking cloud', { fight: true, dice: [save], then(table) {
    each([fail], { conditions: ['nauseated'] })(table);
    each([], { conditions: ['nauseated'] })(table);
    step(table, [d4(2)], () => enter(table, 'target', false), 'target', { effects: ['Nauseated'], lasts: 3 });
  } }],
  ['Sleet storm', { gives: { figures: { speed: 15 }, lasts: 10 }, then: (table) => step(table, [d20(5)], () => table.act('target', 'slippery-ground'), 'target', { conditions: ['prone'] }) }],
  ['Storm of vengeance', { fight: true, dice: [fail, d4(2)], logs: /Deafened for 20 minutes/, then(table) {
    each([d6(4)], { damage: 4 })(table);
    each([save, times(10, d6(2))], { damage: 14 })(table);
    each([times(5, d6(2))], { damage: 24 })(table);
    each([], { figures: { speed: 5 } })(table);
  } }],
  ['Black tentacles', { cl: 7, fight: true, target: { grapple: 14 }, dice: [d20(10), d20(10)], gives: { damage: 0, conditions: expect.arrayContaining(['grappling']) }, then(table) {
    each([d20(10), d20(10), d6(3)], { damage: 7 })(table);
    step(table, [d20(12), d20(10)], () => table.act('target', 'gripped-by-a-spell'), 'target', { conditions: [], figures: { speed: 15 } });
  } }],
  ['Fire seeds', { cl: 11, others, then(table) {
    table.reply(6);
    step(table, [hit, times(6, d6(3)), save], () => table.act('target', 'acorn-grenades', 'foe', 'archer'), 'foe', { damage: 18 });
    expect([table.damageTo('archer'), table.get('target').effects[0].points]).toEqual([3, 5]);
  } }],
  ['Fire seeds', { title: 'berries', cl: 11, others, reply: ['#1'], then(table) {
    table.reply(2);
    step(table, [fail, d8(3), save, d8(5)], () => table.act('target', 'berry-bombs', 'foe'), 'foe', { damage: 22 });
  } }],
  ['Glitterdust', { caster: armed, targets: [{}, {}], dice: [save, fail], gives: [{ conditions: [] }, { conditions: ['blinded'], lasts: 10 }], then(table) {
    castSpell(table, 'target', 'Invisibility', ['target']);
    step(table, [hit, d6(3)], () => table.attack('caster', 'target'), 'target', { damage: 3 });
  } }],
  ['Grease', { fight: true, dice: [save], then: each([fail], { conditions: ['prone'] }) }],
  ['Grease', { title: 'on armor', reply: ['#2'], gives: { figures: { grapple: 10 }, lasts: 10 } }],
  ['Mage armor', { cl: 3, gives: { figures: { ac: 14, touch: 10 }, lasts: 1800 } }],
  ['Sepia snake sigil', { cl: 5, dice: [fail, d4(2)], gives: { conditions: expect.arrayContaining(['helpless']) }, logs: /Held in amber for 7 days/ }],
  ['Wall of thorns', { target: { ac: 18, touch: 13, flatFooted: 15, abilities: { dex: 16, str: 20 } }, gives: { damage: 10 }, then(table) {
    step(table, [d20(20)], () => table.act('target', 'in-thorns'), 'target', { damage: 20 });
    expect(table.log).toMatch('moves 5 ft.');
  } }],
  ['Web', { targets: [{}, {}], dice: [fail, save], gives: [{ conditions: ['entangled'], figures: { speed: 0 }, lasts: 1000 }, { conditions: ['entangled'], figures: { speed: 15 } }],
    then: (table) => step(table, [d20(20)], () => table.act('target', 'free-oneself'), 'target', { effects: ['Web'], figures: { speed: 15 } }) }],
  ['Wall of iron', { targets: [{}, {}, { size: 'Huge' }], dice: [fail, save, times(10, d6(3))], gives: [{ damage: 30 }, { damage: 0 }, { damage: 0 }] }],
  ['Wall of stone', { targets: [{}, {}], dice: [fail, save], gives: [{ effects: ['Walled in'] }, { effects: [] }] }],
]);
