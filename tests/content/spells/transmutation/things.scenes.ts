import { expect } from 'vitest';
import { d100, d12, d2, d20, d4, d6, d8 } from '../../../support/scene';
import { times } from '../../../support/casting';
import { castSpell, expectState, playSpells } from '../../../support/spell-scenes';

const [fails, saves] = [d20(14), d20(15)];
const armed = (name, damage, more = {}) => ({ attacks: [{ name, bonus: 0, damage, ...more }] });
const sword = armed('Longsword', '1d8', { threat: 19, types: ['slashing'] });
const bow = armed('Longbow', '1d8', { range: 'ranged', types: ['piercing'] });
const bite = armed('Bite', '1d6', { natural: true });
const plate = { ac: 18, flatFooted: 18, included: [{ stat: 'ac', type: 'armor', amount: 8 }] };
const against = (sheet = {}) => ({ foe: { role: 'monster', ...sheet } });
const warded = (bypass, more) => against({ defenses: { reduction: [{ amount: 5, bypass: [bypass] }] }, ...more });
const untouched = { effects: [] };
/** A fight in its second round, when nobody is flat-footed. */
const fighting = { fight: true, before: (table) => table.next(Object.keys(table.state.fight.combatants).length) };
const speed = (feet) => ({ figures: { speed: feet } });

const hits =
  (dice, damage, attacker = 'target') =>
  (table) => {
    table.dice(dice);
    table.attack(attacker, 'foe');
    expect(table.damageTo('foe')).toBe(damage);
  };

const brings =
  (...names) =>
  (table) =>
    expect(
      Object.values(table.state.creatures)
        .slice(2)
        .map(({ name }) => name.replace(/ \d+$/, '').toLowerCase()),
    ).toEqual(names);

const wizard = {
  spellcasting: [{ className: 'Wizard', ability: 'int', spells: [{ name: 'Fly', level: 3, prepared: 1 }] }],
  abilities: { int: 18 },
};

const recalled = {
  caster: wizard,
  before: (table) =>
    castSpell(table, 'caster', 'Fly', ['caster'], { listing: { className: 'Wizard', name: 'Fly', level: 3 } }),
  then: (table) => expect(table.get('caster').spent).toEqual({ 'slot:Wizard:3': 0, 'spell:Wizard:3:Fly': 0 }),
};

// prettier-ignore
playSpells([
  ['Magic weapon', { target: sword, others: warded(['magic']), gives: { lasts: 100 }, then: hits([d20(9), d8(4)], 5) }],
  ['Greater magic weapon', { cl: 12, target: sword, others: against(), gives: { lasts: 7200 }, then: hits([d20(7), d8(4)], 7) }],
  ['Magic fang', { target: bite, others: warded(['magic']), then: hits([d20(9), d6(4)], 5) }],
  ['Greater magic fang', { cl: 8, target: bite, others: against(), then: hits([d20(8), d6(4)], 6) }],
  ['Greater magic fang', { title: 'on all', cl: 20, reply: ['#1'], target: bite, others: against(), then: hits([d20(9), d6(4)], 5) }],
  ['Magic vestment', { cl: 12, target: plate, gives: { figures: { ac: 21, touch: 10 }, lasts: 7200 } }],
  ['Keen edge', { target: sword, others: against(), gives: { lasts: 1000 }, then: hits([d20(17), d20(15), d8(3), d8(3)], 6) }],
  ['Align weapon', { target: sword, reply: ['#2'], others: warded(['lawful']), then: hits([d20(15), d8(6)], 6) }],
  ['Bless weapon', { target: sword, others: warded(['magic', 'good'], { alignment: 'CE' }), then: hits([d20(19), d8(3), d8(3)], 6) }],
  ['Corrupt weapon', { target: sword, others: warded(['magic', 'evil'], { alignment: 'LG' }), then: hits([d20(19), d8(3), d8(3)], 6) }],
  ['Disrupting weapon', { target: sword, others: against({ type: 'Undead', racialHitDice: 10 }), then(table) {
    table.dice(d20(15), d8(1), fails);
    table.attack('target', 'foe');
    expect(table.get('foe').life).toBe('dead');
  } }],
  ['Flame arrow', { target: bow, others: against(), logs: 'Flame arrow (longbow)', then(table) {
    hits([d20(15), d8(4), d6(5)], 9)(table);
    expectState(table, 'target', { effects: [{ points: 49 }] });
  } }],
  ['Shillelagh', { caster: armed('Quarterstaff', '1d6'), others: against(), then: hits([d20(9), d6(3), d6(3)], 7, 'caster') }],
  ['Magic stone', { others: against({ type: 'Undead' }), gives: { lasts: 300 }, then(table) {
    table.dice(d20(9), d6(3), d6(3), d20(2), d20(2));
    for (let stone = 0; stone < 3; stone++) table.act('target', 'magic-stones', 'foe');
    expect(table.damageTo('foe')).toBe(8);
    expectState(table, 'target', untouched);
  } }],
  ['Heat metal', { ...fighting, dice: [fails], then(table) {
    table.dice(times(8, d4(3)));
    const taken = Array.from({ length: 7 }, () => (table.next(2), table.damageTo('target')));
    expect(taken).toEqual([0, 3, 9, 15, 21, 24, 24]);
  } }],
  ['Chill metal', { dice: [fails], reply: ['least'], then(table) { table.wait(7); expectState(table, 'target', { damage: 8, effects: [] }); } }],
  ['Rusting grasp', { target: plate, dice: [d20(15), d6(5)], gives: { figures: { ac: 13, touch: 10 } } }],
  ['Rusting grasp', { title: 'a creature of iron', cl: 20, reply: ['body'], dice: [d20(15), times(3, d6(2))], gives: { damage: 21 } }],
  ['Warp wood', { target: armed('Club', '1d6'), dice: [fails], gives: { attacks: [{ bonus: -4 }] } }],
  ['Transmute metal to wood', { target: { ...sword, ...plate }, others: against(sword), gives: { figures: { ac: 16 }, attacks: [{ bonus: -2 }] }, then(table) {
    table.dice(d20(19), d20(2), d8(1), d20(2));
    table.attack('foe', 'target');
    table.attack('target', 'foe');
    expectState(table, 'target', { figures: { ac: 15 }, effects: ['Wooden armor', 'Longsword splintered'] });
  } }],
  ['Ironwood', { gives: { effects: ['Ironwood'], lasts: 144_000 } }],

  ['Entangle', { ...fighting, targets: [{ skills: { 'escape artist': 8 } }, {}], dice: [fails, saves], gives: [speed(0), speed(15)], then(table) {
    table.dice(d20(14));
    table.act('target', 'free-oneself');
    expectState(table, 'target', speed(15));
    table.dice(saves, fails);
    table.next(3);
    expectState(table, 'target2', speed(0));
  } }],
  ['Snare', { title: 'laid for later', targets: [], others: against(), then(table) {
    table.run('area.move', { area: table.state.areas[0].id, creature: 'foe', inside: true });
    expectState(table, 'foe', { conditions: ['entangled'], ...speed(0) });
  } }],
  ['Plant growth', { targets: [{}, { size: 'Large' }], gives: [{ ...speed(5), lasts: null }, speed(10)] }],
  ['Spike growth', { gives: { damage: 0 }, then(table) {
    table.reply(15);
    table.dice(times(3, d4(2)), fails);
    table.act('target', 'among-spikes');
    expectState(table, 'target', { damage: 6, ...speed(15) });
    table.heal('target', 1);
    expectState(table, 'target', speed(30));
  } }],
  ['Spike stones', { gives: speed(15), then(table) { table.dice(d8(7), saves); table.act('target', 'among-spikes'); expect(table.damageTo('target')).toBe(7); } }],
  ['Snare', { reply: ['#1'], dice: [d6(4)], gives: { damage: 4, ...speed(0) } }],
  ['Command plants', { cl: 7, targets: [{ type: 'Plant', racialHitDice: 14 }, { type: 'Plant', racialHitDice: 15 }], dice: [fails], gives: [{ effects: ['Commanded'], lasts: 100_800 }, untouched] }],
  ['Control plants', { target: { type: 'Plant' }, dice: [fails], gives: { effects: ['Controlled'], lasts: 100 } }],
  ['Animate plants', { reply: ['#1'], dice: [fails], gives: { conditions: ['entangled'], lasts: 6000 } }],
  ['Changestaff', { ...fighting, others: against(), then: brings('treant') }],
  ['Liveoak', { others: against(), gives: { effects: ['Liveoak'], lasts: 144_000 }, then(table) {
    table.use('caster', table.get('caster').grantedPowers[0]);
    brings('treant')(table);
  } }],
  ['Giant vermin', { ...fighting, others: against(), reply: ['#1'], then: brings('large monstrous spider', 'large monstrous spider') }],
  ['Animate rope', { dice: [d20(15), fails], gives: { conditions: ['entangled'], lasts: 10 } }],

  ['Control winds', { reply: ['#2'], targets: [{ size: 'Small' }, bow], dice: [fails, saves], gives: [{ conditions: ['knocked-down', 'prone'] }, { conditions: [], attacks: [{ bonus: -4 }] }] }],
  ['Control water', { targets: [{ subtypes: ['water'] }, {}], dice: [fails], gives: [{ effects: ['Slow'], lasts: 1000 }, untouched] }],
  ['Pyrotechnics', { dice: [fails, d4(2)], gives: { conditions: ['blinded'], lasts: 3 } }],
  ['Pyrotechnics', { title: 'smoke', reply: ['#1'], dice: [fails], gives: { figures: { str: 6, dex: 6 } }, then(table) {
    table.dice(d4(3));
    table.wait(10);
    expectState(table, 'target', { figures: { str: 6 }, conditions: [], lasts: 4 });
  } }],
  ['Quench', { cl: 20, target: { type: 'Elemental', subtypes: ['fire'] }, dice: [times(15, d6(2))], gives: { damage: 30 } }],
  ['Soften earth and stone', { targets: [{}, {}], dice: [fails, saves, d2(2)], gives: [speed(0), speed(15)] }],
  ['Transmute rock to mud', { reply: ['#1'], dice: [saves, times(8, d6(3))], gives: { damage: 12, figures: { speed: 5, ac: 8 } } }],
  ['Transmute mud to rock', { dice: [fails], gives: speed(0) }],
  ['Reverse gravity', { reply: ['no', 20, 'yes'], dice: [d6(3), d6(3)], gives: { damage: 6 }, then(table) { table.dice(d6(1), d6(1)); table.wait(10); expect(table.damageTo('target')).toBe(8); } }],
  ['Telekinesis', { caster: wizard, dice: [d20(10), d20(13)], gives: { conditions: ['prone'] } }],
  ['Telekinesis', { title: 'a disarm in a later round', caster: wizard, target: sword, dice: [d20(1), d20(20)], then(table) {
    table.reply('disarm');
    table.dice(d20(1), d20(14));
    table.act('caster', 'telekinetic', 'target');
    expectState(table, 'target', { effects: ['Longsword on the ground'] });
  } }],
  ['Telekinesis', { title: '250 pounds of rock', caster: wizard, reply: ['#1'], dice: [d20(6), times(10, d6(2))], gives: { damage: 20 } }],

  ['Mage’s lucubration', recalled],
  ['Mnemonic enhancer', recalled],
  ...['Wood shape', 'Stone shape'].map((name) => [name, { reply: ['yes'], dice: [d100(30)], logs: 'They do not work' }]),
  ['Make whole', { target: { ...armed('Club', '1d6') }, gives: { attacks: [{ bonus: 0 }], effects: [] }, others: against(armed('Greataxe', '1d12', { types: ['slashing'] })), before(table) {
    table.reply('pass');
    table.dice(d20(20), d20(1), d12(9));
    table.act('foe', 'sunder', 'target');
    expectState(table, 'target', { effects: [{ item: { wounds: 4 } }] });
  } }],
  ['Fabricate', { logs: 'Craft check' }],
  ['Repel wood', { logs: ['stays for 10 minutes', 'dragged 40 feet'] }],
  ['Spellstaff', { gives: { effects: ['Spellstaff'], lasts: null } }],
  ['Erase', { cl: 15, dice: [d20(2)], logs: 'The writing stays' }],
  ['Sculpt sound', { dice: [fails], gives: { lasts: 6000 }, then(table) { castSpell(table, 'target', 'Longstrider'); expect(table.asked.join()).toMatch('cannot be heard'); } }],
]);
