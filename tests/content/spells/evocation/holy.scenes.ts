import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d4, d6, d8, d10, d20 } from '../../../support/scene';
import { armed, fail, ofHitDice, save, step, undead } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const aligned = (alignment, more = {}) => ({ alignment, ...more });
const grades = [13, 12, 8, 3, 14].map((hitDice) => ofHitDice(hitDice));
const sword = { attacks: [{ name: 'Longsword', bonus: 0, damage: '1d8', weapon: { kind: 'longsword' } }] };
const turningCheck = (table, key) =>
  table
    .get(key)
    .effects.flatMap(({ features }) => features.flatMap(({ parts }) => parts))
    .find(({ modifier }) => modifier.stat === 'checks').modifier.amount;

// prettier-ignore
playSpells([
  ['Holy smite', { cl: 12, targets: [aligned('LE'), aligned('N'), aligned('LG'), aligned('CE', { type: 'Outsider' })], dice: [fail, save, save, times(5, d8(4)), times(10, d6(3))],
    gives: [{ damage: 20, conditions: ['blinded'], lasts: 1 }, { damage: 5, conditions: [] }, { damage: 0 }, { damage: 15, conditions: [] }] }],
  ['Chaos hammer', { cl: 7, target: aligned('LN'), dice: [fail, times(3, d8(4)), d6(5)], gives: { damage: 12, effects: ['Slow'], lasts: 5, figures: { speed: 15, ac: 9 } } }],
  ['Order’s wrath', { cl: 8, target: aligned('CG'), dice: [fail, times(4, d8(4))], gives: { damage: 16, conditions: ['dazed'], lasts: 1 } }],
  ['Unholy blight', { cl: 8, target: aligned('NG'), dice: [fail, times(4, d8(4)), d4(3)], gives: { damage: 16, conditions: ['sickened'], lasts: 3 }, then(table) {
    step(table, [], () => castSpell(table, 'caster', 'Heal', ['target']), 'target', { conditions: ['sickened'] });
    step(table, [], () => castSpell(table, 'caster', 'Remove curse', ['target']), 'target', { conditions: [] });
  } }],
  ['Holy word', { cl: 13, targets: grades, dice: [d4(2), d4(2), d4(3), d4(3), d4(1), d4(1), d4(1), d10(4)],
    gives: [{ effects: ['Deafened'], lasts: 2 }, { effects: ['Deafened', 'Blinded'], lasts: 6 }, { effects: ['Deafened', 'Blinded', 'Paralyzed'], lasts: 40 }, { life: 'dead' }, { effects: [] }] }],
  ['Holy word', { title: 'banishes even the deaf, at −4', cl: 13, target: ofHitDice(3, { subtypes: ['extraplanar'] }), dice: [d20(18)],
    before: (table) => table.run('effect.condition', { creatures: ['target'], condition: 'deafened', rounds: null }), gives: { life: 'up', effects: ['Deafened', 'Banished for at least 24 hours'] } }],
  ['Blasphemy', { cl: 13, target: ofHitDice(12), dice: [d4(2), d4(3), d6(1), d6(3)], gives: { conditions: ['dazed'], figures: { str: 6 }, lasts: 5 } }],
  ['Dictum', { cl: 13, targets: [ofHitDice(12), aligned('LN')], dice: [d4(1), d4(2), d4(2)], gives: [{ effects: ['Deafened', 'Slow'], lasts: 4 }, { effects: [] }] }],
  ['Word of chaos', { cl: 13, target: ofHitDice(8), dice: [d4(1), d10(3)], gives: { effects: ['Deafened', 'Stunned', 'Confused'], lasts: 30 } }],
  ['Consecrate', { targets: [undead, {}], gives: [{ figures: { will: -1 }, lasts: 12_000 }], then: (table) => expect(turningCheck(table, 'target2')).toBe(3) }],
  ['Desecrate', { title: 'doubled by a shrine', reply: ['#1'], targets: [undead, {}], gives: [{ figures: { will: 2 } }], then(table) {
    expect(turningCheck(table, 'target2')).toBe(-6);
    castSpell(table, 'caster', 'Consecrate', ['target']);
    expect(table.state.areas.map(({ name }) => name)).toEqual(['Consecrate']);
  } }],
  ['Hallow', { others: { foe: { ...armed, alignment: 'CE' } }, gives: { lasts: null }, then(table) {
    expect(turningCheck(table, 'target')).toBe(4);
    step(table, [d20(11)], () => table.attack('foe', 'target'), 'target', { damage: 0 });
  } }],
  ['Unhallow', { targets: [aligned('LG'), aligned('NE')], then: (table) => expect([turningCheck(table, 'target'), turningCheck(table, 'target2')]).toEqual([-4, 4]) }],
  ['Divine favor', { cl: 11, caster: sword, others: { foe: armed }, gives: { lasts: 10 }, then: (table) => step(table, [d20(7), d8(2)], () => table.attack('caster', 'foe'), 'foe', { damage: 5 }) }],
  ['Divine power', { cl: 9, caster: { classes: [{ name: 'Cleric', level: 9 }], bab: 6 }, gives: { figures: { bab: 9, str: 16 }, temporaryHp: 9, lasts: 9 } }],
  ['Holy sword', { target: sword, others: { foe: { ...armed, alignment: 'CE' } }, then: (table) => step(table, [d20(5), d8(2), d6(3), d6(3)], () => table.attack('target', 'foe'), 'foe', { damage: 13 }) }],
  ['Imbue with spell ability', { targets: [{ abilities: { wis: 8 } }], gives: { effects: [] } }],
  ['Imbue with spell ability', { title: 'lasts until it is used', gives: { effects: ['Imbue with spell ability'], lasts: null } }],
  ['Implosion', { dice: [save], others: { foe: armed }, casterGets: { effects: ['Implosion (3 left)'], lasts: 4 }, then(table) {
    step(table, [], () => table.act('caster', 'again-implosion', 'target'), 'target', { life: 'up' });
    step(table, [fail], () => table.act('caster', 'again-implosion', 'foe'), 'foe', { life: 'dead' });
  } }],
  ['Miracle', { logs: /5,000 XP/ }],
]);
