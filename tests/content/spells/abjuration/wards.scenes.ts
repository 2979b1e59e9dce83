import { expect } from 'vitest';
import { effectsOn, times } from '../../../support/casting';
import { d4, d6, d8, d20, d100 } from '../../../support/scene';
import { expectState, playSpells } from '../../../support/spell-scenes';
import { brute, casts, enter, expectBlow, option } from '../../../support/ward-scenes';

const sides = [
  ['evil', 'NE', 'NG'],
  ['good', 'NG', 'NE'],
  ['chaos', 'CN', 'LN'],
  ['law', 'LN', 'CN'],
];
const foe = { foe: brute() };
const demon = { alignment: 'CE', subtypes: ['extraplanar'], racialHitDice: 8 };
const summonWolf = casts('foe', 'Summon nature’s ally I', [], { reply: [option('Wolf')] });
const wolfIn = (table) => Object.values(table.state.creatures).find(({ name }) => name.startsWith('Wolf')).id;

// prettier-ignore
playSpells([
  ...sides.flatMap(([noun, alignment, own]) => [
    ...[[`Protection from ${noun}`, 100], [`Magic circle against ${noun}`, 1000]].map(([name, lasts]) => [name, { others: { foe: brute({ alignment }), other: brute({ alignment: own }) }, gives: { lasts },
      then(table) { expectBlow(table, 'target', [11], 0); expectBlow(table, 'target', [12], 10); expectBlow(table, 'target', [10], 20, 'other'); } }]),
    [`Dispel ${noun}`, { others: { foe: brute({ alignment, subtypes: ['extraplanar'] }) }, gives: { lasts: 10 }, then(table) {
      expectBlow(table, 'caster', [13], 0);
      table.dice(d20(10), d20(14));
      table.act('caster', 'drive-home', 'foe');
      expect([effectsOn(table, 'caster'), effectsOn(table, 'foe')]).toEqual([[], ['Sent home to its plane']]);
    } }],
  ]),
  ['Dispel evil', { title: 'ends an evil caster’s enchantment', others: { foe: brute({ alignment: 'LE' }) }, before: casts('foe', 'Bane', ['caster'], { dice: [d20(2)] }),
    then(table) { table.act('caster', 'dispel-by-touch', 'caster'); expectState(table, 'caster', { effects: [] }); } }],
  ['Protection from evil', { title: 'holds off domination until it ends', cl: 1, others: foe, before: casts('foe', 'Dominate person', ['target'], { dice: [d20(2)] }), gives: { effects: ['Dominated (suppressed)', 'Protection from evil'] },
    then(table) { table.wait(10); expectState(table, 'target', { effects: ['Dominated'] }); } }],
  ['Protection from evil', { title: 'keeps off the summoned until the subject attacks one', fight: true, target: { attacks: brute().attacks }, others: foe, then(table) {
    summonWolf(table);
    expectBlow(table, 'target', [15], 0, wolfIn(table));
    expect(table.log).toMatch(/recoils/);
    expectBlow(table, wolfIn(table), [2], 0, 'target');
    expect(table.log).toMatch(/kept off no longer/);
  } }],
  ...[['Holy aura', 'NE', [], { conditions: ['blinded'], lasts: null }], ['Unholy aura', 'NG', [d6(4)], { figures: { str: 6 } }], ['Shield of law', 'CN', [], { effects: ['Slow'], lasts: 15 }], ['Cloak of chaos', 'LN', [], { conditions: ['confused'], lasts: 1 }]]
    .map(([name, alignment, dice, suffers]) => [name, { cl: 15, others: { foe: brute({ alignment }), other: brute() }, gives: { figures: { ac: 14, will: 4 }, lasts: 15 }, then(table) {
      casts('foe', 'Magic missile', ['target'], { dice: [d20(14)] })(table);
      casts('other', 'Magic missile', ['target'], { cl: 1, dice: [d4(1)] })(table);
      expectBlow(table, 'target', [14, 14, ...dice], 12);
      expectState(table, 'foe', suffers);
    } }]),
  ['Resistance', { gives: { figures: { fort: 1, ref: 1, will: 1 }, lasts: 10 } }],
  ['Shield', { others: foe, gives: { figures: { ac: 14, touch: 10 }, lasts: 100 }, then(table) { casts('foe', 'Magic missile', ['caster'])(table); expectState(table, 'caster', { damage: 0 }); } }],
  ...[[5, 12], [12, 14], [24, 15]].map(([cl, ac]) => ['Shield of faith', { title: `level ${cl}`, cl, gives: { figures: { ac }, lasts: 10 * cl } }]),
  ['Entropic shield', { others: { foe: brute({}, { range: 'ranged' }), other: brute() }, then(table) { expectBlow(table, 'caster', [15, d100(20)], 0); expectBlow(table, 'caster', [15], 10, 'other'); } }],
  ['Endure elements', { gives: { lasts: 14_400 } }],
  ...[[6, 30], [7, 20], [11, 10]].map(([cl, damage]) => ['Resist energy', { title: `level ${cl}`, cl, reply: [option('Fire')], then(table) { table.damage('target', 40, { damageType: 'fire' }); expectState(table, 'target', { damage }); } }]),
  ['Protection from energy', { cl: 3, reply: [option('Cold')], then(table) { table.damage('target', 40, { damageType: 'cold' }); expectState(table, 'target', { damage: 4, effects: [] }); } }],
  ['Protection from arrows', { cl: 2, others: { foe: brute({}, { range: 'ranged', damage: '12' }), other: brute() }, gives: { lasts: 1200 },
    then(table) { expectBlow(table, 'target', [15], 10, 'other'); for (const total of [12, 14, 26]) expectBlow(table, 'target', [15], total); } }],
  ['Stoneskin', { cl: 1, others: { foe: brute({}, { damage: '14' }) }, then(table) { for (const total of [4, 18]) expectBlow(table, 'target', [15], total); } }],
  ['Sanctuary', { target: { attacks: brute().attacks }, others: { foe: brute(), other: brute() }, gives: { lasts: 10 }, then(table) {
    expectBlow(table, 'target', [14], 0);
    expectBlow(table, 'target', [], 0);
    casts('foe', 'Magic missile', ['target'])(table);
    expectBlow(table, 'target', [15, 10], 10, 'other');
    expectBlow(table, 'target', [10], 20, 'other');
    expectBlow(table, 'foe', [2], 0, 'target');
    expectState(table, 'target', { effects: [] });
  } }],
  ['Shield other', { gives: { figures: { ac: 11, fort: 1 }, lasts: 6000 }, then(table) { table.damage('target', 11); expect([table.damageTo('target'), table.damageTo('caster')]).toEqual([5, 6]); } }],
  ['Hide from animals', { targets: [{ attacks: brute().attacks }, {}], others: { foe: brute({ type: 'Animal' }) }, gives: { lasts: 1000 }, then(table) {
    expectBlow(table, 'target', [15, d100(50)], 0);
    expectBlow(table, 'foe', [2], 0, 'target');
    expectState(table, 'target2', { effects: [] });
  } }],
  ['Hide from undead', { targets: [{}, {}], others: { foe: brute({ type: 'Undead' }) }, then(table) { expectBlow(table, 'target', [15, 10], 10); expectBlow(table, 'target2', [10], 10); } }],
  ['Freedom of movement', { others: foe, before: casts('foe', 'Hold person', ['target'], { dice: [d20(2)] }), gives: { conditions: [], lasts: 1000 } }],
  ['Spell resistance', { others: foe, then(table) { casts('foe', 'Magic missile', ['target'], { dice: [d20(11)] })(table); expect(table.log).toMatch(/fails against target’s spell resistance 22/); } }],
  ...[['Spell immunity', 'Fireball'], ['Greater spell immunity', 'Cone of cold']].map(([name, barred]) => [name, { cl: 7, others: foe, reply: [option(barred)], gives: { lasts: 700 }, then(table) {
    casts('foe', barred, ['target'])(table);
    casts('foe', 'Magic missile', ['target'], { cl: 1, dice: [d4(2)] })(table);
    expectState(table, 'target', { damage: 3 });
  } }]),
  ['Spell turning', { others: foe, dice: [d4(1)], gives: { lasts: 1000 }, then(table) {
    casts('foe', 'Hold monster', ['caster'], { dice: [d20(2)] })(table);
    expectState(table, 'foe', { effects: ['Hold monster'] });
    // Two levels are left against a 4th-level spell: an even chance.
    casts('foe', 'Phantasmal killer', ['caster'], { dice: [d100(51), d20(15)] })(table);
    expectState(table, 'caster', { effects: [], damage: 0 });
  } }],
  ['Spell turning', { title: 'shares damage, and lets areas by', others: foe, dice: [d4(1)], then(table) {
    casts('foe', 'Fireball', ['caster'], { cl: 1, dice: [d20(2), d6(5)] })(table);
    casts('foe', 'Hold monster', ['caster'], { dice: [d20(20)] })(table);
    casts('foe', 'Mass inflict light wounds', ['caster'], { dice: [d20(2), d8(5), d20(2), d8(5)] })(table);
    expect([table.damageTo('caster'), table.damageTo('foe')]).toEqual([5 + 9, 6]);
  } }],
  ['Spell turning', { title: 'resonates with another', others: foe, before: casts('foe', 'Spell turning', [], { dice: [d4(1)] }), dice: [d4(1)],
    then(table) { casts('foe', 'Magic missile', ['caster'], { cl: 1, dice: [d100(75), d4(2), d4(2)] })(table); expect([table.damageTo('caster'), table.damageTo('foe')]).toEqual([3, 3]); } }],
  ['Protection from spells', { others: foe, gives: { figures: { will: 0 }, lasts: 1000 }, then(table) { casts('foe', 'Hold person', ['target'], { dice: [d20(7)] })(table); expectState(table, 'target', { conditions: [] }); } }],
  ['Mind blank', { others: foe, gives: { lasts: 14_400 }, then(table) { for (const name of ['Hold person', 'Scrying']) casts('foe', name, ['target'])(table); expectState(table, 'target', { effects: ['Mind blank'] }); } }],
  ['Nondetection', { others: foe, then(table) { casts('foe', 'Scrying', ['target'], { dice: [d20(10)] })(table); expect(table.log).toMatch(/20 against DC 21[^]*Nondetection keeps scrying/); } }],
  ['Undetectable alignment', { others: foe, gives: { lasts: 14_400 }, then(table) { casts('foe', 'Detect evil', ['target'])(table); expect(table.log).toMatch(/keeps detect evil from/); } }],
  ['Sequester', { gives: { conditions: ['invisible', 'unconscious', 'helpless'], lasts: 144_000 } }],
  ...[['Antilife shell', 'Giant', 'Outsider'], ['Antiplant shell', 'Plant', 'Giant']].map(([name, barred, free]) => [name, { others: { foe: brute({ type: barred }), other: brute({ type: free }) },
    then(table) { enter(table, 'foe'); enter(table, 'other'); expect(table.state.areas[0].inside).toEqual([table.id('caster'), table.id('other')]); } }]),
  ['Repel vermin', { others: { foe: brute({ type: 'Vermin', racialHitDice: 3 }), other: brute({ type: 'Vermin', racialHitDice: 4 }) }, then(table) {
    enter(table, 'foe');
    table.dice(d20(15), d6(3), d6(4));
    enter(table, 'other');
    expect([table.state.areas[0].inside.length, table.damageTo('other')]).toEqual([2, 7]);
  } }],
  ['Repulsion', { targets: [{}, {}], dice: [d20(14), d20(15)], gives: [{ effects: ['Repelled'], lasts: 10 }, { effects: [] }] }],
  ['Repel metal or stone', { logs: /stays for 10 rounds[^]*40 ft/ }],
  ...[['Lesser globe of invulnerability', 'Fireball', 'Shout', times(5, d6(2)), 5], ['Globe of invulnerability', 'Shout', 'Cone of cold', times(10, d6(2)), 10]].map(([name, barred, free, dice, damage]) => [name, { others: foe, gives: { lasts: 10 },
    then(table) { casts('foe', barred, ['caster'])(table); casts('foe', free, ['caster'], { dice: [d20(15), dice] })(table); expectState(table, 'caster', { damage }); } }]),
  ...[['Dimensional anchor', [d20(10)], 100], ['Dimensional lock', [], 144_000]].map(([name, dice, lasts]) => [name, { dice, gives: { lasts },
    then(table) { casts('target', 'Blink', [])(table); casts('target', 'Dimension door', ['target'])(table); expectState(table, 'target', { effects: [name] }); expect(table.log).toMatch(/Dimension door fails/); } }]),
  ['Forbiddance', { caster: { alignment: 'LG' }, target: { alignment: 'CE' }, others: { foe: brute({ alignment: 'CE' }), other: brute({ alignment: 'NG' }) }, gives: { damage: 0, lasts: null }, then(table) {
    table.dice(d20(14), times(12, d6(2)), d20(15), times(6, d6(2)));
    enter(table, 'foe');
    enter(table, 'other');
    expect([table.damageTo('foe'), table.damageTo('other')]).toEqual([24, 6]);
    casts('foe', 'Dispel magic', [], { cl: 9 })(table);
    expect(table.log).toMatch(/only to a caster of level 10/);
  } }],
  ['Mage’s private sanctum', { others: foe, gives: { lasts: 14_400 }, then(table) { casts('foe', 'Detect thoughts', ['target'])(table); expect(table.log).toMatch(/sanctum keeps detect thoughts/); } }],
  ['Explosive runes', { targets: [{}, {}], dice: [times(6, d6(3)), d20(15)], gives: [{ damage: 18 }, { damage: 9 }] }],
  ['Fire trap', { cl: 22, dice: [d20(14), d4(3)], gives: { damage: 23 } }],
  ['Glyph of warding', { cl: 12, targets: [], others: foe, reply: [option('Blast of acid')], then(table) {
    table.dice(d20(14), times(5, d8(4)));
    table.act('caster', 'again-glyph-of-warding', 'foe');
    expect([table.damageTo('foe'), effectsOn(table, 'caster')]).toEqual([20, []]);
  } }],
  ['Glyph of warding', { title: 'a stored spell has its own DC', targets: [], others: foe, reply: [option('A stored'), option('Hold person')], then(table) {
    table.dice(d20(13));
    table.act('caster', 'again-hold-person', 'foe');
    expect(table.log).toMatch(/13 against DC 14/);
    expect(effectsOn(table, 'caster')).toEqual([]);
  } }],
  ['Greater glyph of warding', { cl: 22, dice: [d20(15), times(10, d8(4))], gives: { damage: 20 } }],
  ['Guards and wards', { logs: 'stays for 20 hours' }],
  ['Prismatic wall', { targets: [{ racialHitDice: 7 }, { racialHitDice: 8 }], others: { foe: brute({ hp: 300 }) }, dice: [d4(2), d4(3)], gives: [{ conditions: ['blinded'], lasts: 5 }, { conditions: [] }], then(table) {
    table.dice(d20(2), d20(15), d20(15), d20(15), d6(1), d20(16), d20(2), d20(15));
    enter(table, 'foe');
    expectState(table, 'foe', { damage: 20 + 20 + 40, figures: { con: 9 }, effects: ['Insanity'] });
  } }],
  ['Prismatic sphere', { dice: [d4(2), d4(3)], gives: { conditions: ['blinded'], lasts: 500 } }],
  ['Dispel magic', { cl: 15, before(table) { for (const name of ['Shield', 'Blur']) casts('target', name, ['target'])(table); }, dice: [d20(10), d20(11)], gives: { effects: ['Shield'] } }],
  ['Dispel magic', { title: 'on an area, it ends one spell', before(table) { for (const name of ['Shield', 'Blur']) casts('target', name, ['target'])(table); }, reply: ['area'], dice: [d20(11)], gives: { effects: ['Blur'] } }],
  ['Greater dispel magic', { cl: 15, others: foe, before: casts('foe', 'Bestow curse', ['target'], { dice: [d20(15), d20(2)] }), dice: [d20(6)], gives: { effects: [] } }],
  ['Mage’s disjunction', { before(table) { for (const name of ['Shield', 'Blur']) casts('target', name, ['target'], { cl: 30 })(table); }, gives: { effects: [] } }],
  ['Break enchantment', { cl: 20, others: foe, before(table) { casts('caster', 'Bull’s strength', ['target'])(table); casts('foe', 'Flesh to stone', ['target'], { dice: [d20(2)] })(table); }, dice: [d20(6)], logs: /21 against DC 21/, gives: { effects: ['Bull’s strength'] } }],
  ['Remove curse', { others: foe, before: casts('foe', 'Bestow curse', ['target'], { dice: [d20(15), d20(2)] }), gives: { effects: [] } }],
  ['Remove fear', { others: foe, before: casts('foe', 'Doom', ['target'], { cl: 20, dice: [d20(2)] }), gives: { conditions: [] }, then(table) { table.wait(100); expectState(table, 'target', { conditions: ['shaken'] }); } }],
  ['Imprisonment', { reply: ['yes'], dice: [d20(10), d20(18)], gives: { effects: ['Imprisoned'], lasts: null }, then(table) { casts('caster', 'Freedom', ['target'])(table); expectState(table, 'target', { effects: [] }); } }],
  ['Freedom', { others: foe, before: casts('foe', 'Slow', ['target'], { dice: [d20(2)] }), gives: { effects: [] } }],
  ['Dismissal', { target: demon, dice: [d20(16), d100(21)], logs: /against DC 17/, gives: { effects: ['Sent home to its plane'] } }],
  ['Dismissal', { title: 'only the extraplanar', gives: { effects: [] } }],
  ['Banishment', { cl: 7, targets: [demon, demon], reply: [2], dice: [d20(18)], gives: [{ effects: ['Sent home to its plane'] }, { effects: [] }] }],
]);
