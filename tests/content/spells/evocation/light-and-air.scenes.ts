import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d4, d6, d8, d10, d20, d100 } from '../../../support/scene';
import { archer, armed, enter, fail, hit, nextRound, save, step, undead } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const vampire = { ...undead, features: ['gaseous at 0 hp'] };
const orc = { features: ['light sensitivity'] };
const unseen = (table) => table.run('effect.condition', { creatures: ['foe'], condition: 'invisible', rounds: null });
const missesOn = (face) => (table) =>
  step(table, [hit, d100(face)], () => table.attack('foe', 'target'), 'target', { damage: 0 });
const wizard = {
  spellcasting: [
    {
      className: 'Wizard',
      ability: 'int',
      casterLevel: 12,
      slots: [4, 4, 4, 4, 4, 4],
      spells: [
        { name: 'Mage armor', level: 1, prepared: 1 },
        { name: 'Fireball', level: 3, prepared: 1 },
      ],
    },
  ],
};

// prettier-ignore
playSpells([
  ['Darkness', { others: { foe: archer }, gives: { lasts: 1000 }, then(table) {
    missesOn(20)(table);
    step(table, [hit, d100(21), d8(3)], () => table.attack('foe', 'target'), 'target', { damage: 3 });
  } }],
  ['Deeper darkness', { cl: 5, others: { foe: armed }, gives: { lasts: 72_000 }, then: missesOn(20) }],
  ['Daylight', { targets: [orc, {}], gives: [{ conditions: ['dazzled'] }, { conditions: [] }] }],
  ['Faerie fire', { caster: armed, gives: { lasts: 100 }, then(table) {
    castSpell(table, 'target', 'Blur', ['target']);
    step(table, [hit, d6(3)], () => table.attack('caster', 'target'), 'target', { damage: 3 });
  } }],
  ['Flare', { dice: [fail], gives: { conditions: ['dazzled'], lasts: 10 } }],
  ['Invisibility purge', { caster: armed, others: { foe: armed }, before: unseen, then(table) {
    enter(table, 'foe');
    step(table, [hit, d6(3)], () => table.attack('caster', 'foe'), 'foe', { damage: 3 });
  } }],
  ['Searing light', { cl: 12, dice: [hit, times(5, d8(2))], gives: { damage: 10 } }],
  ['Searing light', { title: 'the undead', cl: 12, target: undead, dice: [hit, times(10, d6(2))], gives: { damage: 20 } }],
  ['Searing light', { title: 'a vampire', cl: 12, target: vampire, dice: [hit, times(10, d8(2))], gives: { damage: 20 } }],
  ['Searing light', { title: 'a construct', cl: 12, target: { type: 'Construct' }, dice: [hit, times(5, d6(2))], gives: { damage: 10 } }],
  ['Sunbeam', { cl: 13, targets: [{}, orc], dice: [fail, save, times(4, d6(3)), times(4, d6(3))], gives: [{ damage: 12, conditions: ['blinded'] }, { damage: 12, conditions: [] }], casterGets: { effects: ['Sunbeam (3 left)'], lasts: 13 } }],
  ['Sunburst', { cl: 15, targets: [undead, { ...undead, features: ['daylight powerlessness'] }], dice: [save, fail, times(15, d6(2))], gives: [{ damage: 15 }, { life: 'dead' }] }],
  ['Sunburst', { title: 'dispels darkness', before: (table) => castSpell(table, 'caster', 'Darkness', ['target']), dice: [save, times(6, d6(2))], gives: { damage: 6, effects: [] } }],
  ['Contingency', { cl: 12, caster: wizard, reply: ['half'], gives: { effects: ['Contingency: mage armor'], lasts: 172_800 }, then(table) {
    step(table, [], () => table.damage('caster', 49), 'caster', { figures: { ac: 10 } });
    step(table, [], () => table.damage('caster', 1), 'caster', { effects: ['Mage armor'], figures: { ac: 14 }, lasts: 7200 });
  } }],
  ['Earthquake', { dice: [d20(14), d100(25), d20(19)], gives: { effects: ['Prone', 'On quaking ground', 'In a fissure'], figures: { speed: 0 } } }],
  ['Earthquake', { title: 'a cave-in', reply: ['#1'], dice: [d20(15), times(8, d6(3))], gives: { damage: 12, effects: ['On quaking ground', 'Pinned beneath rubble'] } }],
  ['Gust of wind', { targets: [{ size: 'Tiny' }, { size: 'Small' }, {}, { size: 'Large' }], dice: [fail, fail, fail, d4(2), d4(3), d4(1)],
    gives: [{ nonlethal: 4, conditions: ['prone'] }, { conditions: ['prone'] }, { conditions: ['checked'] }, { conditions: [], figures: { 'skill:listen': -4 } }] }],
  ['Gust of wind', { title: 'a flier', target: { otherSpeeds: { fly: 40 } }, dice: [fail, d6(3)], logs: /blown back 15 ft/ }],
  ['Sending', { reply: ['#1'], dice: [d100(5)], logs: /message is lost/ }],
  ['Shatter', { cl: 12, dice: [save, times(10, d6(3))], gives: { damage: 15 } }],
  ['Shout', { targets: [{}, {}], dice: [fail, save, times(5, d6(3)), d6(2), d6(2)], gives: [{ damage: 15, conditions: ['deafened'], lasts: 4 }, { damage: 7, conditions: [] }] }],
  ['Greater shout', { dice: [save, times(10, d6(3)), times(4, d6(3))], gives: { damage: 15, conditions: ['deafened'], lasts: 6 } }],
  ['Greater shout', { title: 'crystal', cl: 22, reply: ['#1'], dice: [fail, times(20, d6(2)), times(4, d6(3))], gives: { damage: 40, conditions: ['stunned', 'deafened'], lasts: 12 } }],
  ['Sound burst', { targets: [{}, {}], dice: [fail, save, d8(5)], gives: [{ damage: 5, conditions: ['stunned'], lasts: 1 }, { damage: 5, conditions: [] }] }],
  ['Sympathetic vibration', { fight: true, others: { foe: armed }, then(table) {
    table.dice(d10(4), d10(5));
    nextRound(table);
    expect(table.log).toMatch('The structure takes 9 damage');
  } }],
  ['Whirlwind', { fight: true, targets: [{}, { size: 'Large' }, { size: 'Huge' }], dice: [fail, fail, times(3, d6(3)), fail], gives: [{ damage: 9, figures: { speed: 0 } }, { damage: 9 }, { damage: 0 }],
    then: (table) => step(table, [d8(5)], () => nextRound(table), 'target', { damage: 14 }) }],
  ['Wind wall', { others: { foe: archer }, then: missesOn(100) }],
]);
