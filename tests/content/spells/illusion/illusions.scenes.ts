import { expect } from 'vitest';
import { effectsOn, times } from '../../../support/casting';
import { d4, d6, d10, d20, d100 } from '../../../support/scene';
import { expectState, playSpells } from '../../../support/spell-scenes';
import { brute, casts, enter, expectBlow, option } from '../../../support/ward-scenes';

const foe = { foe: brute() };
const fighter = { attacks: brute().attacks };
const hd = (...all) => all.map((racialHitDice) => ({ racialHitDice }));
const newcomer = (table) => Object.values(table.state.creatures).at(-1).id;

// prettier-ignore
playSpells([
  ...['Silent image', 'Minor image', 'Major image', 'Persistent image', 'Permanent image', 'Programmed image', 'Ghost sound', 'Ventriloquism', 'Illusory wall', 'Hallucinatory terrain', 'Mirage arcana', 'Project image']
    .map((name) => [name, `disbelieve-${name.toLowerCase().replace(' ', '-')}`]).concat([['Magic aura', 'disbelieve-the-false-aura'], ['Mislead', 'disbelieve-the-double'], ['Disguise self', 'disbelieve-the-disguise']])
    .map(([name, action]) => [name, { others: { foe: brute(), other: brute() }, then(table) {
      table.dice(d20(14), d20(15));
      table.act('caster', action, 'foe', 'other');
      expect(table.log).toMatch(/foe believes[^]*other sees through/);
    } }]),
  ['Mislead', { title: 'is unseen for a round a level', gives: { conditions: ['invisible'] }, then(table) { table.wait(10); expectState(table, 'caster', { conditions: [] }); } }],
  ...[['Screen', 14_400], ['False vision', 6000]].map(([name, lasts]) => [name, { others: foe, gives: { lasts }, then(table) { casts('foe', 'Scrying', ['target'])(table); expect(table.log).toMatch(/false scene keeps scrying/); } }]),
  ['Mirror image', { cl: 6, others: foe, dice: [d4(1)], gives: { lasts: 60 }, then(table) { expectBlow(table, 'caster', [15, d4(2)], 0); expect(table.log).toMatch(/has 2 left/); } }],
  ['Magic mouth', { dice: [d20(14)], gives: { effects: ['Magic mouth'], lasts: null } }],
  ['Illusory script', { dice: [d20(14)], gives: { effects: ['Suggestion'], lasts: 300 }, casterGets: { lasts: 144_000 } }],
  ...[['Blur', 20, 100], ['Displacement', 50, 10]].map(([name, chance, lasts]) => [name, { others: foe, gives: { lasts }, then(table) { expectBlow(table, 'target', [15, d100(chance)], 0); expectBlow(table, 'target', [15, d100(chance + 1)], 10); } }]),
  ...[['Invisibility', 100, []], ['Greater invisibility', 10, ['invisible']]].map(([name, lasts, conditions]) => [name, { target: fighter, others: foe, gives: { conditions: ['invisible'], lasts },
    then(table) { expectBlow(table, 'foe', [8], 10, 'target'); expectState(table, 'target', { conditions }); } }]),
  ['Mass invisibility', { targets: [{}, fighter], others: foe, gives: { conditions: ['invisible'], lasts: 100 }, then(table) { expectBlow(table, 'foe', [2], 0, 'target2'); expectState(table, 'target', { conditions: [] }); } }],
  ['Invisibility sphere', { targets: [fighter, fighter, {}], others: foe, then(table) {
    enter(table, 'foe');
    expectBlow(table, 'foe', [2], 0, 'target2');
    expect(['foe', 'target', 'target2', 'target3'].map((key) => effectsOn(table, key).length)).toEqual([0, 1, 0, 1]);
    expectBlow(table, 'foe', [2], 0, 'target');
    expectState(table, 'target3', { effects: [] });
  } }],
  ['Seeming', { targets: [{}, { side: 'foe' }], dice: [d20(15)], gives: [{ lasts: 7200 }, { effects: [] }] }],
  ['Veil', { targets: [{}, { side: 'foe' }], dice: [d20(14)], gives: [{ effects: ['Veil'] }, { effects: ['Veil'] }] }],
  ['Misdirection', { others: foe, gives: { lasts: 6000 }, then(table) { casts('foe', 'Detect magic', ['target'], { dice: [d20(14)] })(table); expect(table.log).toMatch(/Misdirection keeps detect magic/); } }],
  ['Silence', { gives: { effects: ['Silenced'], lasts: 100 }, then(table) { for (const name of ['Shout', 'Command']) casts('caster', name, ['target'])(table); expectState(table, 'target', { damage: 0, effects: ['Silenced'] }); } }],
  ['Silence', { title: 'the creature at its center saves for all', targets: [{}, {}], reply: [option('On the first')], dice: [d20(15)], gives: [{ effects: [] }, { effects: [] }] }],
  ['Silence', { title: 'or fails for all', targets: [{}, {}], reply: [option('On the first')], dice: [d20(14)], gives: [{ lasts: 100 }, { effects: ['Silenced'] }] }],
  ['Color spray', { targets: hd(2, 4, 5), dice: [times(3, d20(14)), d4(1), d4(2), d4(4)], gives: [{ effects: ['Unconscious, blinded and stunned', 'Prone'] }, { conditions: ['blinded', 'stunned'], lasts: 4 }, { conditions: ['stunned'], lasts: 1 }], then(table) {
    table.dice(d4(2));
    table.wait(5);
    expectState(table, 'target', { conditions: ['prone', 'stunned'] });
  } }],
  ['Hypnotic pattern', { cl: 12, targets: hd(8, 5), dice: [d4(1), d4(1), d20(14)], gives: [{ conditions: [] }, { conditions: ['fascinated'] }] }],
  ['Rainbow pattern', { targets: hd(12, 12, 13), dice: [d20(14), d20(15)], gives: [{ conditions: ['fascinated'] }, { conditions: [] }, { conditions: [] }], then(table) { table.dice(d20(15)); table.act('target', 'lured'); expectState(table, 'target', { effects: [] }); } }],
  ['Scintillating pattern', { cl: 25, targets: hd(6, 7, 13), dice: [d4(1), d4(3)], gives: [{ effects: ['Unconscious', 'Prone'] }, { effects: ['Stunned'], lasts: 3 }, { effects: [] }] }],
  ['Phantasmal killer', { dice: [d20(14), d20(14)], gives: { life: 'dead' } }],
  ['Phantasmal killer', { title: 'a Fortitude save', dice: [d20(14), d20(15), times(3, d6(4))], gives: { damage: 12 } }],
  ['Weird', { targets: [{}, {}], dice: [d20(14), d20(15), d20(15), times(3, d6(4)), d4(2)], gives: [{ damage: 12, conditions: ['stunned'], figures: { str: 8 } }, { damage: 0 }] }],
  ['Nightmare', { reply: [option('Has heard')], dice: [d20(9), d10(7)], gives: { damage: 7, conditions: ['fatigued'], lasts: 14_400 } }],
  ['Shadow evocation', { targets: [{}, {}], reply: [option('Fireball')], dice: [d20(14), d20(14), times(10, d6(4)), d20(15), d20(15)], gives: [{ damage: 40 }, { damage: 4 }] }],
  ['Shadow evocation', { title: 'one save against all the missiles', cl: 3, reply: [option('Magic missile')], dice: [d20(15), d4(4), d4(4)], gives: { damage: 2 } }],
  ['Greater shadow evocation', { reply: [option('Cone of cold')], dice: [d20(15), d20(14), times(10, d6(4))], gives: { damage: 24 } }],
  ['Shadow conjuration', { reply: [option('Glitterdust')], dice: [d20(15), d100(21)], gives: { effects: [] } }],
  ...[['Shadow conjuration', 2], ['Greater shadow conjuration', 7], ['Shades', 10]].map(([name, maxHp]) => [name, { title: 'a 13 hp wolf', fight: true, targets: [], others: foe,
    reply: [option('Summon monster II'), option('Fiendish Wolf')], then: (table) => expectState(table, newcomer(table), { figures: { maxHp } }) }]),
  ['Greater shadow conjuration', { title: 'a disbeliever takes 60% of a shadow creature’s damage', fight: true, targets: [], others: foe, reply: [option('Summon monster II'), option('Lemure')], then(table) {
    expectState(table, newcomer(table), { figures: { ac: 12 } });
    expectBlow(table, 'foe', [15, d4(4), 15], 2, newcomer(table));
  } }],
  ['Hypnotic pattern', { title: 'outlasts concentration by 2 rounds, and spares the sightless', targets: [{}, { defenses: { immunities: ['gaze'] } }], dice: [d4(1), d4(1), d20(14)], gives: [{ lasts: null }, { effects: [] }],
    then(table) { casts('caster', 'Shield', [])(table); expectState(table, 'target', { lasts: 2 }); } }],
  ['Shadow walk', { targets: [{}, { side: 'foe' }], dice: [d20(15)], gives: [{ lasts: 6000 }, { effects: [] }] }],
  ['Simulacrum', { target: { racialHitDice: 21 }, logs: 'does not affect target' }],
]);
