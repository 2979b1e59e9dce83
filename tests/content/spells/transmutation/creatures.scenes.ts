import { expect } from 'vitest';
import { d100, d20, d3, d4, d6 } from '../../../support/scene';
import { spell, times } from '../../../support/casting';
import { castSpell, expectState, playSpells } from '../../../support/spell-scenes';

const [fails, saves] = [d20(14), d20(15)];
const animal = { type: 'Animal', abilities: { int: 2 } };
const club = { attacks: [{ name: 'Club', bonus: 0, damage: '1d6' }] };
const foe = { role: 'monster', ...club };
const untouched = { effects: [] };
const GIFTS = {
  str: 'Bull’s strength',
  dex: 'Cat’s grace',
  con: 'Bear’s endurance',
  int: 'Fox’s cunning',
  wis: 'Owl’s wisdom',
  cha: 'Eagle’s splendor',
};
const toad = {
  name: 'Toad',
  sheet: {
    type: 'Animal',
    size: 'Diminutive',
    racialHitDice: 0.25,
    hp: 1,
    speed: 5,
    abilities: { str: 1, dex: 12, con: 11, int: 1, wis: 14, cha: 4 },
  },
};
const bear = {
  name: 'Bear',
  sheet: {
    type: 'Animal',
    size: 'Large',
    racialHitDice: 6,
    hp: 51,
    speed: 40,
    abilities: { str: 27, dex: 13, con: 19, int: 2 },
  },
};
const lizardfolk = {
  name: 'Lizardfolk',
  sheet: { racialHitDice: 2, hp: 11, ac: 15, flatFooted: 15, subtypes: ['reptilian'], abilities: { str: 13, con: 13 } },
};
const golem = {
  name: 'Golem',
  sheet: {
    type: 'Construct',
    racialHitDice: 18,
    hp: 129,
    abilities: { str: 33 },
    defenses: { reduction: [{ amount: 15, bypass: [['adamantine']] }] },
  },
};
const veteran = { racialHitDice: 10 };

function strikes(table, attacker, target, dice, damage) {
  table.dice(dice);
  table.attack(attacker, target);
  expect(table.damageTo(target)).toBe(damage);
}

// prettier-ignore
playSpells([
  ...Object.entries(GIFTS).flatMap(([ability, name]) => [name, `Mass ${name.toLowerCase()}`].map((each) => [each, { gives: { figures: { [ability]: 14 }, effects: [name], lasts: 100 } }])),
  ['Virtue', { gives: { temporaryHp: 1, lasts: 10 } }],
  ...[[5, 12], [6, 13], [9, 14], [20, 15]].map(([cl, ac]) => ['Barkskin', { title: `level ${cl}`, cl, gives: { figures: { ac, touch: 10 }, lasts: 100 * cl } }]),
  ...['Enlarge person', 'Mass enlarge person'].map((name) => [name, { gives: { size: 'Large', figures: { str: 12, dex: 8, ac: 8, speed: 30 }, lasts: 100 } }]),
  ...['Reduce person', 'Mass reduce person'].map((name) => [name, { gives: { size: 'Small', figures: { str: 8, dex: 12, ac: 12 }, lasts: 100 } }]),
  ['Reduce person', { title: 'a foe saves', target: { side: 'foe' }, dice: [saves], gives: untouched }],
  ['Reduce animal', { target: animal, gives: { size: 'Small', figures: { str: 8, dex: 12 }, lasts: 6000 } }],
  ['Animal growth', { target: { ...animal, ac: 13, flatFooted: 13, included: [{ stat: 'ac', type: 'natural armor', amount: 3 }] }, gives: { size: 'Large', figures: { str: 18, con: 14, dex: 8, ac: 13, touch: 8, will: 4 } } }],
  ['Righteous might', { cl: 12, gives: { size: 'Large', figures: { str: 18, con: 14, ac: 13 }, lasts: 12 }, then(table) { table.damage('caster', 12, { damageType: 'slashing' }); expect(table.damageTo('caster')).toBe(2); } }],
  ['Transformation', { caster: { classes: [{ name: 'Wizard', level: 12 }], bab: 6 }, gives: { figures: { bab: 12, str: 14, ac: 16, fort: 7 }, lasts: 10 } }],
  ['Iron body', { gives: { figures: { str: 16, dex: 4, speed: 15 }, lasts: 100 }, then(table) {
    table.damage('caster', 20, { damageType: 'fire' });
    table.damage('caster', 20, { damageType: 'electricity' });
    expect(table.damageTo('caster')).toBe(10);
  } }],
  ['Iron body', { title: 'spoils half of all arcane spells', then(table) {
    table.dice(d100(50));
    castSpell(table, 'caster', 'Longstrider');
    expectState(table, 'caster', { effects: ['Iron body'] });
  } }],
  ['Iron body', { title: 'fists like a club', others: { foe }, then(table) {
    table.dice(d20(10), d6(4));
    table.act('caster', 'unarmed-strike', 'foe');
    expectState(table, 'foe', { damage: 7, nonlethal: 0 });
  } }],
  ['Statue', { then(table) {
    table.damage('target', 10);
    table.act('target', 'statue');
    table.damage('target', 10);
    expect(table.damageTo('target')).toBe(12);
  } }],
  ['Tree shape', { caster: { abilities: { dex: 14 }, ac: 12, touch: 12, ref: 2 }, gives: { figures: { ac: 15, ref: 2, speed: 0 }, lasts: 6000 } }],
  ['Meld into stone', { then(table) { table.dice(times(5, d6(2))); table.wait(1000); expect(table.damageTo('caster')).toBe(10); } }],
  ['Meld into stone', { title: 'stepping out is harmless', then(table) { table.act('caster', 'melded:leave'); expectState(table, 'caster', { damage: 0, effects: [] }); } }],
  ['Darkvision', { gives: { effects: ['Darkvision'], lasts: 6000 } }],
  ['Glibness', { then(table) { table.dice(d20(5)); table.run('roll.group', { creatures: ['caster'], test: { kind: 'skill', skill: 'bluff' } }); expect(table.log).toMatch('35'); } }],
  ['Water breathing', { targets: [{}, {}, {}], gives: { lasts: 4000 } }],
  ['Goodberry', { dice: [d4(4), d4(4)], then(table) {
    table.damage('caster', 20);
    table.act('caster', 'goodberries');
    table.dice(d4(1), d4(1));
    castSpell(table, 'caster', 'Goodberry');
    table.act('caster', 'goodberries');
    expect(table.damageTo('caster')).toBe(12);
  } }],

  ['Haste', { target: { speed: 20, otherSpeeds: { fly: 60 } }, gives: { figures: { ac: 11, ref: 1 }, movement: { speed: 40, otherSpeeds: { fly: 90 } }, lasts: 10 } }],
  ['Slow', { dice: [fails], gives: { figures: { ac: 9, ref: -1, speed: 15 }, conditions: ['staggered'], lasts: 10 } }],
  ['Expeditious retreat', { gives: { figures: { speed: 60 }, lasts: 100 } }],
  ['Longstrider', { gives: { figures: { speed: 40 }, lasts: 6000 } }],
  ['Jump', { cl: 5, then(table) { table.dice(d20(7)); table.run('roll.group', { creatures: ['target'], test: { kind: 'skill', skill: 'jump' } }); expect(table.log).toMatch('27'); } }],
  ['Spider climb', { gives: { movement: { otherSpeeds: { climb: 20 } }, lasts: 1000 } }],
  ['Fly', { gives: { movement: { speed: 30, otherSpeeds: { fly: 60 }, maneuverability: 'good' }, lasts: 100 }, then(table) {
    castSpell(table, 'caster', 'Haste', ['target']);
    expectState(table, 'target', { movement: { otherSpeeds: { fly: 90 } } });
  } }],
  ['Overland flight', { gives: { movement: { otherSpeeds: { fly: 40 }, maneuverability: 'average' }, lasts: 6000 } }],
  ['Air walk', { gives: { lasts: 1000 }, then(table) { table.wait(1000); expect(table.log).toMatch('sinks 60 feet a round'); } }],
  ['Levitate', { target: club, others: { foe }, then(table) {
    strikes(table, 'target', 'foe', [d20(11), d6(3)], 3);
    strikes(table, 'target', 'foe', [d20(11)], 3);
    table.act('target', 'levitating');
    strikes(table, 'target', 'foe', [d20(11), d6(3)], 6);
  } }],
  ['Feather fall', { cl: 3, targets: [{ size: 'Large' }, { size: 'Large' }], gives: [{ effects: ['Feather fall'], lasts: 3 }, untouched], then(table) {
    table.reply(20, 20);
    table.dice(times(4, d6(3)));
    table.use(null, spell('Falling'), 'target', 'target2');
    expect([table.damageTo('target'), table.damageTo('target2')]).toEqual([0, 6]);
  } }],
  ['Gaseous form', { target: { ac: 15, flatFooted: 15 }, gives: { figures: { ac: 10 }, movement: { speed: 10, speedMode: 'fly' }, lasts: 200 } }],
  ['Wind walk', { gives: { movement: { speed: 10, speedMode: 'fly' }, lasts: 6000 }, then(table) { table.act('target', 'wind-walking'); expectState(table, 'target', { figures: { speed: 30 } }); } }],
  ['Blink', { caster: club, others: { foe: { ...foe, ac: 14, touch: 14, abilities: { dex: 18 } } }, gives: { figures: { speed: 20 }, lasts: 10 }, then(table) {
    strikes(table, 'foe', 'caster', [d20(15), d100(50)], 0);
    strikes(table, 'foe', 'caster', [d20(15), d100(51), d6(4)], 4);
    strikes(table, 'caster', 'foe', [d20(8), d100(20)], 0);
    strikes(table, 'caster', 'foe', [d20(8), d100(21), d6(4)], 4);
  } }],
  ['Blink', { title: 'spells', others: { foe }, then(table) {
    table.dice(d100(50));
    castSpell(table, 'foe', 'Hold person', ['caster']);
    table.dice(fails, times(5, d6(4)));
    castSpell(table, 'foe', 'Fireball', ['caster'], { cl: 5 });
    table.dice(d100(20));
    castSpell(table, 'caster', 'Hold person', ['foe']);
    expectState(table, 'caster', { damage: 10, effects: ['Blink'] });
    expectState(table, 'foe', untouched);
  } }],
  ['Ethereal jaunt', { others: { foe }, gives: { figures: { speed: 15 }, lasts: 10 }, then(table) {
    castSpell(table, 'foe', 'Fireball', ['caster']);
    castSpell(table, 'caster', 'Fireball', ['foe']);
    table.dice(d4(2));
    castSpell(table, 'foe', 'Magic missile', ['caster'], { cl: 1 });
    expect([table.damageTo('caster'), table.damageTo('foe')]).toEqual([3, 0]);
  } }],
  ['Etherealness', { gives: { effects: ['Ethereal'], lasts: 100 } }],
  ['Time stop', { fight: true, others: { foe }, dice: [d4(1)], then(table) {
    castSpell(table, 'caster', 'Fireball', ['foe']);
    table.act('caster', 'time-stopped');
    castSpell(table, 'caster', 'Haste', ['caster']);
    table.act('caster', 'time-stopped');
    expectState(table, 'caster', { effects: ['Haste'], lasts: 9 });
    expect(table.damageTo('foe')).toBe(0);
  } }],
  ['Temporal stasis', { dice: [d20(15), fails], gives: { lasts: null }, then(table) {
    table.damage('target', 50);
    castSpell(table, 'caster', 'Dispel magic', ['target']);
    expectState(table, 'target', { damage: 0, effects: [] });
  } }],

  ['Alter self', { form: lizardfolk, gives: { figures: { str: 10, con: 10, ac: 15 }, lasts: 1000 }, then: (table) => expect(table.asked).toEqual([]) }],
  ['Alter self', { title: 'no other type', form: bear, then: (table) => expect(table.asked.join()).toMatch('type that is not allowed') }],
  ['Polymorph', { form: bear, target: veteran, before: (table) => table.damage('target', 15), gives: { size: 'Large', figures: { str: 27, int: 10 }, damage: 5, lasts: 100 } }],
  ['Animal shapes', { form: bear, target: veteran, gives: { figures: { str: 27 }, lasts: 6000 }, then(table) { table.act('target', 'reverting'); expectState(table, 'target', untouched); } }],
  ['Baleful polymorph', { form: toad, dice: [fails, saves], gives: { size: 'Diminutive', figures: { str: 1, int: 10 }, lasts: null } }],
  ['Baleful polymorph', { title: 'and its mind', form: toad, dice: [fails, fails], gives: { figures: { int: 1, wis: 14, cha: 4 } } }],
  ['Baleful polymorph', { title: '+4 against a fatal form', form: toad, reply: ['yes'], dice: [d20(11)], gives: untouched }],
  ['Polymorph any object', { form: bear, target: veteran, dice: [fails], gives: { figures: { str: 27, int: 2 }, lasts: 7 * 14_400 } }],
  ['Shapechange', { cl: 18, form: golem, gives: { figures: { str: 33 }, lasts: 1800 }, then(table) {
    table.damage('caster', 20, { damageType: 'slashing' });
    expect(table.damageTo('caster')).toBe(5);
    expect(table.asked).toEqual([]);
    table.run('power.use', { creature: 'caster', power: table.get('caster').grantedPowers[0], targets: [], form: toad });
    expectState(table, 'caster', { size: 'Diminutive' });
    table.wait(1800);
    expectState(table, 'caster', untouched);
  } }],
  ['Flesh to stone', { dice: [fails], gives: { effects: ['Petrified'], lasts: null } }],
  ...[[fails, 'dead'], [saves, 'up']].map(([die, life]) => ['Stone to flesh', { title: life, dc: 25, dice: [die], gives: { life, effects: [] },
    before: (table) => table.run('effect.condition', { creatures: ['target'], condition: 'petrified', rounds: null }) }]),
  ['Disintegrate', { cl: 11, target: { hp: 22 }, dice: [d20(15), fails, times(22, d6(1))], gives: { life: 'dead' } }],
  ['Disintegrate', { title: '5d6 on a save', dice: [d20(15), saves, times(5, d6(2))], gives: { damage: 10 } }],
  ['Awaken', { target: { ...animal, racialHitDice: 3 }, dice: [d20(13), times(3, d6(4)), d3(2)], gives: { sheet: { type: 'Magical Beast' }, figures: { int: 12, cha: 12 } } }],
  ['Reincarnate', { target: { role: 'pc', race: 'Human', classes: [{ name: 'Fighter', level: 3 }] }, before: (table) => table.damage('target', 200), dice: [d100(95)], gives: { life: 'up', level: 2, figures: { str: 14 } } }],
]);
