import { expect } from 'vitest';
import { times } from '../../support/casting';
import { playPowers } from '../../support/power-scenes';
import { d6, d20 } from '../../support/scene';

const [cold, electricity, fire, sonic] = ['Cold', 'Electricity', 'Fire', 'Sonic'].map((label) => ({ label }));
const threes = (count) => times(count, d6(3));

// prettier-ignore
playPowers([
  ['Breath of the black dragon', { augment: 1, dice: [d20(16), threes(12)], gives: { damage: 18 } }],
  ['Concussion blast', { augment: [2, 1], targets: [{}, {}], reply: [{ label: 'Nonlethal' }], dice: [threes(3)], gives: [{ nonlethal: 9 }, { nonlethal: 9 }] }],
  ['Crisis of life', { augment: 1, targets: [{ racialHitDice: 12 }], dice: [d20(16)], gives: { life: 'dead' } }],
  ['Crisis of life', { title: 'too many Hit Dice', target: { racialHitDice: 12 }, dice: [threes(7)], gives: { damage: 21 } }],
  ['Crystal shard', { augment: 4, dice: [d20(10), threes(5)], gives: { damage: 15 } }],
  ['Psionic disintegrate', { augment: 1, target: { hp: 24 }, dice: [d20(10), d20(15), times(24, d6(1))], gives: { life: 'dead' } }],
  ['Psionic disintegrate', { title: 'saved against', augment: 1, dice: [d20(10), d20(16), threes(5)], gives: { damage: 15 } }],
  ['Dissipating touch', { augment: 2, dice: [d20(10), threes(3)], gives: { damage: 9 } }],
  ['Dissolving touch', { augment: 1, dice: [d20(10), threes(5)], gives: { damage: 15 } }],
  ['Energy ball', { title: 'five more dice make it DC 16', augment: 5, targets: [{}, {}], reply: [fire], dice: [d20(15), d20(16), threes(12)], gives: [{ damage: 48 }, { damage: 24 }] }],
  ['Energy bolt', { title: 'electricity has +2 on the DC and against resistance', target: { defenses: { spellResistance: 20 } }, reply: [electricity], dice: [d20(8), d20(14), threes(5)], gives: { damage: 15 } }],
  ['Energy burst', { reply: [sonic], dice: [d20(12), threes(5)], gives: { damage: 10 } }],
  ['Energy cone', { title: 'cold calls for Fortitude', target: { fort: 10 }, reply: [cold], dice: [d20(3), threes(5)], gives: { damage: 10 } }],
  ['Energy missile', { augment: 2, reply: [fire], dice: [d20(13), threes(5)], gives: { damage: 20 } }],
  ['Energy ray', { augment: 2, reply: [electricity, 'yes'], dice: [d20(7), threes(3)], gives: { damage: 9 } }],
  ['Energy stun', { augment: 1, reply: [fire], dice: [d20(12), threes(2), d20(12)], gives: { damage: 8, conditions: ['stunned'], lasts: 1 } }],
  ['Energy wave', { reply: [fire], dice: [d20(17), threes(13)], gives: { damage: 26 } }],
  ['Exhalation of the black dragon', { augment: 1, dice: [d20(10), threes(4)], gives: { damage: 12 } }],
]);

// prettier-ignore
playPowers([
  ['Psionic charm', { augment: [1, 0, 1], target: { type: 'Giant' }, dice: [d20(13)], gives: { lasts: 144000 } }],
  ['Psionic charm', { title: 'not a giant, unless augmented', target: { type: 'Giant' }, logs: /does not affect/ }],
  ['Psionic daze', { augment: 2, target: { racialHitDice: 6 }, dice: [d20(10)], gives: { conditions: ['dazed'], lasts: 1 } }],
  ['Psionic dominate', { augment: [0, 0, 1], targets: [{}, {}], dice: [d20(14), d20(15)], gives: [{ effects: ['Dominated'] }, { effects: [] }] }],
  ['Psionic dimensional anchor', { dice: [d20(10)], gives: { lasts: 100 } }],
  ['Psionic darkvision', { gives: { lasts: 6000 } }],
  ['Psionic ethereal jaunt', { gives: { lasts: 10 } }],
  ['Psionic etherealness', { gives: { lasts: 100 } }],
  ['Psionic fly', { gives: { lasts: 100 }, then: (table) => expect(table.get('caster').effects[0].key).toBe('fly') }],
  ['Psionic freedom of movement', { gives: { lasts: 1000 } }],
]);
