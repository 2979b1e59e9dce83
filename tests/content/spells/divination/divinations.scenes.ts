import { expect } from 'vitest';
import { d4, d6, d20, d100 } from '../../../support/scene';
import { expectState, playSpells } from '../../../support/spell-scenes';
import { brute, casts, expectBlow, option } from '../../../support/ward-scenes';

const aura = (name, target, strength) => [
  name,
  {
    title: `${JSON.stringify(target)} is ${strength}`,
    caster: { racialHitDice: 20 },
    target,
    logs: `the aura of target is ${strength}`,
  },
];
const fighter = { attacks: brute().attacks };

// prettier-ignore
playSpells([
  aura('Detect evil', { alignment: 'CE', racialHitDice: 10 }, 'faint'),
  aura('Detect evil', { type: 'Undead', racialHitDice: 9 }, 'strong'),
  aura('Detect good', { alignment: 'LG', classes: [{ name: 'Paladin', level: 5 }] }, 'strong'),
  aura('Detect law', { alignment: 'LN', racialHitDice: 11 }, 'moderate'),
  aura('Detect chaos', { alignment: 'CN', type: 'Outsider', racialHitDice: 11 }, 'overwhelming'),
  aura('Detect undead', { type: 'Undead', racialHitDice: 4 }, 'moderate'),
  ['Detect evil', { title: 'stuns the good at half the level', caster: { alignment: 'NG', racialHitDice: 6 }, target: { alignment: 'CE', type: 'Outsider', racialHitDice: 12 }, casterGets: { effects: ['Stunned'], lasts: 1 } }],
  ['Detect magic', { before: casts('target', 'Stoneskin', ['target']), logs: 'moderate abjuration (Spellcraft DC 19)', then(table) { table.act('caster', 'again-detect-magic', 'target'); } }],
  ['Analyze dweomer', { before: casts('target', 'Blur', ['target'], { cl: 7 }), logs: 'Blur (caster level 7)', casterGets: { lasts: 10 } }],
  ['Detect thoughts', { dice: [d20(14)], logs: ['Intelligence 10', 'surface thoughts can be read'] }],
  ['Detect thoughts', { title: 'a great mind stuns', target: { abilities: { int: 26 } }, casterGets: { effects: ['Stunned'] } }],
  ['Detect scrying', { others: { foe: brute() }, gives: { lasts: 14_400 }, then(table) { casts('foe', 'Scrying', ['caster'], { dice: [d20(9), d20(9), d20(20)] })(table); expect(table.log).toMatch(/sees the scrier/); } }],
  ['Discern lies', { targets: [{}, {}], dice: [d20(14), d20(15)], gives: [{ lasts: 10 }, { effects: [] }] }],
  ['See invisibility', { caster: fighter, others: { foe: brute() }, before: casts('foe', 'Invisibility', ['foe']), gives: { lasts: 1000 }, then: (table) => expectBlow(table, 'foe', [10], 10, 'caster') }],
  ['True seeing', { target: fighter, others: { foe: brute() }, before: casts('foe', 'Displacement', ['foe']), gives: { lasts: 100 }, then: (table) => expectBlow(table, 'foe', [10], 10, 'target') }],
  ['Find traps', { cl: 22, gives: { lasts: 220 }, then(table) { table.dice(d20(5)); table.run('roll.group', { creatures: ['caster'], test: { kind: 'skill', skill: 'search' }, dc: 20 }); expect(table.log).toMatch(/15 against DC 20/); } }],
  ...[['Arcane sight', 'faint illusion'], ['Greater arcane sight', 'Blur (caster level 10)']].map(([name, words]) => [name, { others: { foe: brute() }, before: casts('foe', 'Blur', ['foe']), gives: { lasts: 100 },
    then(table) { table.act('caster', 'arcane-sight', 'foe'); expect(table.log).toContain(words); } }]),
  ['Guidance', { target: fighter, others: { foe: brute() }, gives: { lasts: 10 }, then(table) {
    expectBlow(table, 'foe', [9], 0, 'target');
    table.act('target', 'guidance:attack');
    for (const total of [10, 10]) expectBlow(table, 'foe', [9], total, 'target');
  } }],
  ['Moment of prescience', { cl: 30, others: { foe: brute() }, then(table) {
    table.act('caster', 'moment-of-prescience:ac');
    expectState(table, 'caster', { figures: { ac: 35, flatFooted: 35 } });
    expectBlow(table, 'caster', [19], 0);
    expectState(table, 'caster', { effects: [] });
  } }],
  ['True strike', { caster: fighter, others: { foe: brute({ ac: 22 }) }, before: casts('foe', 'Blur', ['foe']), then(table) { for (const total of [10, 10]) expectBlow(table, 'foe', [2], total, 'caster'); } }],
  ['Foresight', { gives: { figures: { ac: 12, ref: 2 }, lasts: 1000 } }],
  ['Foresight', { title: 'another gains no bonus', target: {}, reply: [option('On another')], then: (table) => expectState(table, 'target', { figures: { ac: 10 }, lasts: 1000 }) }],
  ['Augury', { cl: 5, dice: [d100(76)], logs: 'the omen is “nothing”' }],
  ['Divination', { cl: 25, dice: [d100(91)], logs: ['90%', 'it fails'] }],
  ['Contact other plane', { cl: 5, reply: [option('The Astral')], dice: [d20(9), d100(44), d100(68)], logs: ['44, the truth', '68, a lie'] }],
  ['Contact other plane', { title: 'a failed check', caster: { abilities: { int: 18, cha: 12 } }, reply: [option('A lesser')], dice: [d20(7)], gives: { figures: { int: 8, cha: 8 }, lasts: 21 * 14_400 } }],
  ['Legend lore', { reply: [option('Only')], dice: [d6(3), d6(4)], logs: '7 weeks to cast' }],
  ['Vision', { cl: 30, reply: [option('Only')], dice: [d20(4)], logs: ['29 against DC 30', 'no vision'] }],
  ['Scrying', { reply: [option('Knows it well'), option('A possession'), 'yes'], dice: [d20(18)], gives: { effects: ['Scried'], lasts: 100 } }],
  ['Greater scrying', { dice: [d20(14)], gives: { lasts: 6000 } }],
  ['Greater scrying', { title: 'a save holds for a day', dice: [d20(15)], then(table) { casts('caster', 'Greater scrying', ['target'])(table); expect(table.log).toMatch(/does not affect/); } }],
  ...['Prying eyes', 'Greater prying eyes'].map((name) => [name, { dice: [d4(3)], logs: '13 eyes', gives: { lasts: 6000 } }]),
  ['Find the path', { others: { foe: brute() }, before: casts('foe', 'Maze', ['target']), gives: { effects: ['Find the path'], lasts: 1000 } }],
]);
