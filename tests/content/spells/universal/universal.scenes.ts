import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d6, d20 } from '../../../support/scene';
import { expectState, playSpells } from '../../../support/spell-scenes';
import { brute, casts, expectBlow, option } from '../../../support/ward-scenes';

// prettier-ignore
playSpells([
  ['Permanency', { caster: { role: 'pc', xp: 2000 }, targets: [], others: { foe: brute() }, before: casts('caster', 'See invisibility', []), gives: { effects: ['See invisibility'], lasts: null, xp: 1000 },
    then(table) { casts('foe', 'Dispel magic', ['caster'])(table); expect(table.log).toMatch(/only to a caster of level 11/); } }],
  ['Permanency', { title: 'on another', reply: [option('Resistance')], gives: { figures: { will: 1 }, lasts: null } }],
  ['Permanency', { title: 'on an area', targets: [], before: casts('caster', 'Web', []), then: (table) => expect(table.state.areas[0].ends).toBeNull() }],
  ['Limited wish', { reply: [option('Duplicate'), option('Fireball')], dc: 20, dice: [d20(19), times(10, d6(3))], gives: { damage: 30 } }],
  ['Limited wish', { title: 'a sure hit', target: brute({ side: 'party', role: 'npc' }), others: { foe: brute({ ac: 40 }) }, reply: [option('The next')], then(table) { expectBlow(table, 'foe', [], 10, 'target'); expectState(table, 'target', { effects: [] }); } }],
  ['Limited wish', { title: '−7 on one save', reply: [option('−7')], gives: { figures: { will: -7 } }, then(table) { casts('caster', 'Doom', ['target'], { dice: [d20(20)] })(table); expectState(table, 'target', { effects: [] }); } }],
  ['Wish', { reply: [option('An inherent'), option('Strength'), 3], gives: { figures: { str: 13 }, lasts: null } }],
  ['Wish', { title: 'heals', before: (table) => table.damage('target', 45), reply: [option('Cure all damage')], gives: { damage: 0 } }],
  ['Wish', { title: 'undoes insanity', before: casts('caster', 'Insanity', ['target'], { dice: [d20(2)] }), reply: [option('Undo a harmful')], gives: { effects: [] } }],
  ['Wish', { title: 'revives', target: { side: 'party', classes: [{ name: 'Fighter', level: 1 }] }, before: (table) => table.setHp('target', -10), reply: [option('Revive')], gives: { life: 'up', figures: { con: 8 } } }],
]);
