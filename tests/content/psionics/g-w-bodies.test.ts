import { expect } from 'vitest';
import { condition } from '#shared/content/spells/notation';
import { cast, spell } from '../../support/casting';
import { manifester, manifestKnown, pointsOf } from '../../support/manifesters';
import { manifest, playPowers } from '../../support/power-scenes';
import { burn, clawed, fail, figures, hurt, label, next, orc, sap, sword } from '../../support/power-steps';
import { d4, d6, d8, d10, d20, d100 } from '../../support/scene';
import { castSpell, expectState } from '../../support/spell-scenes';

const hits =
  (count = 1, by = 'caster', whom = 'orc') =>
  (table) => {
    for (let blow = 0; blow < count; blow++) table.attack(by, whom);
  };
const grow =
  (...names) =>
  (table) =>
    names.forEach((name) => manifest(table, 'caster', name));
const both = (table) => table.act('caster', 'beast-claws', 'orc');
const armed = { attacks: [...sword.attacks, { name: 'Club', bonus: 5, damage: '1d6' }] };
const twoBlows = {
  ...sword,
  routines: [
    [
      { attack: 0, bonus: 5 },
      { attack: 0, bonus: 0 },
    ],
  ],
};
const warded = { orc: { role: 'npc', defenses: { reduction: [{ amount: 5, bypass: [['magic']] }] } } };
const bear = {
  name: 'Bear',
  sheet: { type: 'Animal', size: 'Large', racialHitDice: 6, hp: 51, abilities: { str: 27 } },
};
const dead = (rounds) => (table) => {
  table.setHp('target', -10);
  if (rounds) table.wait(rounds);
};
const spent = (table) => table.state.fight.combatants[table.id('caster')].spent;

// prettier-ignore
playPowers([
  // Weapons.
  ['Graft weapon', { caster: sword, others: orc, gives: { lasts: 14400 }, then: next([d20(4), d8(3)], hits(), 'orc', { damage: 4 }) }],
  ['Grip of iron', { augment: 2, gives: { ...figures({ grapple: 8 }), lasts: 10 } }],
  ['Hammer', { augment: 2, caster: { abilities: { str: 18 } }, others: orc, gives: { lasts: 3 }, then: next([d20(6), d8(5)], (table) => table.act('caster', 'hammer-touch', 'orc'), 'orc', { damage: 5 }) }],
  ['Metaphysical claw', { augment: 1, caster: clawed, others: warded, gives: { lasts: 6000 }, then: next([d20(3), d8(1)], hits(), 'orc', { damage: 7 }) }],
  ['Metaphysical claw', { title: 'on one of two grown claws', before: grow('Claws of the beast'), others: warded, reply: [label('Claw')], then: next([d20(9), d4(3), d20(9)], both, 'orc', { damage: 4 }) }],
  ['Metaphysical claw', { title: 'on a grown bite', before: grow('Claws of the beast', 'Bite of the wolf'), others: orc, reply: [label('Bite')], then(table) {
    next([d20(9), d20(9)], both, 'orc', { damage: 0 })(table);
    next([d20(9), d8(2)], () => table.act('caster', 'wolf-bite', 'orc'), 'orc', { damage: 3 })(table);
  } }],
  ['Metaphysical weapon', { augment: 2, target: sword, others: warded, reply: [label('A weapon')], gives: { lasts: 6000 }, then: next([d20(2), d8(1)], hits(1, 'target'), 'orc', { damage: 4 }) }],
  ['Painful strike', { caster: clawed, others: orc, gives: { lasts: 10 }, then: next([d20(10), d8(1), d6(4)], hits(), 'orc', { damage: 5, nonlethal: 4 }) }],
  ['Prevenom', { augment: 1, caster: clawed, others: orc, then(table) {
    next([fail, d20(10), d8(1), d20(14), d20(10), d8(1)], hits(3), 'orc', figures({ con: 6 }))(table);
    next([], () => table.wait(10), 'orc', { ...figures({ con: 6 }), effects: [] })(table);
  } }],
  ['Prevenom', { title: 'saved against, on a grown claw', before: grow('Claws of the beast'), others: orc, then: next([d20(10), d4(1), d20(15), d20(10), d4(1)], both, 'orc', { ...figures({ con: 10 }), effects: [] }) }],
  ['Prevenom weapon', { caster: armed, others: orc, reply: [label('Club')], then(table) {
    next([d20(10), d8(1)], hits(), 'orc', figures({ con: 10 }))(table);
    next([d20(10), d6(1), d20(14)], () => table.attack('caster', 'orc', { attack: 1 }), 'orc', figures({ con: 8 }))(table);
    expectState(table, 'caster', { effects: [] });
  } }],
  ...[['Truevenom', clawed], ['Truevenom weapon', sword]].map(([name, caster]) => [name, { caster, others: orc, then(table) {
    next([d20(10), d8(1), d20(13), d8(3), d20(10), d8(1)], hits(2), 'orc', figures({ con: 7 }))(table);
    next([d20(13), d8(2)], () => table.wait(10), 'orc', figures({ con: 5 }))(table);
  } }]),
  ['Psionic lion’s charge', { augment: 3, fight: true, caster: twoBlows, others: orc, then: next([d20(10), d8(1), d20(10), d8(1)], (table) => table.fullAttack('caster', 'orc', { switches: { charge: 1 } }), 'orc', { damage: 8 }) }],
  ['Psionic lion’s charge', { title: 'with no charge', augment: 3, caster: sword, others: orc, then: next([d20(10), d8(1)], hits(), 'orc', { damage: 1 }) }],
  ['Strength of my enemy', { caster: sword, others: { ...orc, ogre: { role: 'npc' } }, then(table) {
    next([d20(10), d8(1), d20(10), d8(1)], hits(2), 'orc', figures({ str: 8 }))(table);
    next([d20(10), d8(1)], hits(1, 'caster', 'ogre'), 'caster', { ...figures({ str: 12 }), lasts: 10 })(table);
  } }],
  ['Strength of my enemy', { title: 'at its limit', augment: 1, caster: sword, others: { orc: { role: 'npc', hp: 200, abilities: { str: 20 } } }, then: next(Array(12).fill([d20(10), d8(1)]), hits(12), 'caster', figures({ str: 20 })) }],
  ['Strength of my enemy', { title: 'on one grown claw', before: grow('Claws of the beast'), others: orc, reply: [label('Claw')], then: next([d20(10), d4(1), d20(10), d4(1)], both, 'orc', figures({ str: 9 })) }],
  ['Vampiric blade', { caster: armed, others: orc, before: hurt('caster', 10), reply: [label('Sword')], gives: { lasts: 10 }, then(table) {
    next([d20(10), d8(7)], hits(), 'caster', { damage: 7 })(table);
    next([d20(10), d6(6)], () => table.attack('caster', 'orc', { attack: 1 }), 'caster', { damage: 7 })(table);
  } }],
  ['Weapon of energy', { target: sword, others: orc, reply: [label('Cold')], gives: { lasts: 10 }, then: next([d20(20), d20(10), d8(1), d8(1), d6(3), d10(7)], hits(1, 'target'), 'orc', { damage: 12 }) }],
  // Bodies.
  ['Hustle', { title: 'after a full attack', fight: true, caster: twoBlows, others: orc, before(table) { table.dice(fail, fail); table.fullAttack('caster', 'orc'); }, then: (table) => expect(spent(table)).toEqual({ moves: 0, standard: true }) }],
  ['Hustle', { title: 'before moving', fight: true, others: orc, before: (table) => table.use(null, { key: 'fall', name: 'Fall', outcomes: [condition('prone')] }, 'caster'), then(table) {
    table.act('caster', 'stand-up');
    expect(spent(table)).toEqual({ moves: 0, standard: false });
    expectState(table, 'caster', { effects: [] });
  } }],
  ['Oak body', { title: 'spoils one arcane spell in four', caster: { classes: [{ name: 'Wizard', level: 5 }] }, then(table) { table.dice(d100(25)); castSpell(table, 'caster', 'Shield'); expect(table.log).toMatch(/The spell is lost/); } }],
  ['Shadow body', { title: 'still aims a power', others: orc, then(table) { next([d20(15), d6(3)], () => manifest(table, 'caster', 'Crystal shard', ['orc']), 'orc', { damage: 3 })(table); expect(table.asked).toEqual([]); } }],
  ['Immovability', { caster: { abilities: { dex: 18 }, ac: 14, touch: 14, flatFooted: 10 }, others: { orc: { role: 'npc', attacks: [{ name: 'Axe', bonus: 0, damage: '1d8+15' }] } }, then(table) {
    next([d20(10), d8(2), d20(20)], hits(1, 'orc', 'caster'), 'caster', { damage: 2 })(table);
    next([], () => manifest(table, 'orc', 'Baleful teleport', ['caster']), 'caster', { damage: 2 })(table);
  } }],
  ['Immovability', { title: 'does not keep death off', then: next([], (table) => table.setHp('caster', -10), 'caster', { life: 'dead' }) }],
  ['Leech field', { augment: 1, caster: manifester('Psion', 10), others: { orc: { role: 'npc', ...manifester('Psion', 7, ['Mind thrust']) } }, before: (table) => { table.reply(0); table.act('caster', 'set-power-points'); }, gives: { lasts: 20 }, then(table) {
    table.dice(d20(20));
    manifestKnown(table, 'orc', 'Mind thrust', ['caster'], { augment: 6 });
    expect(pointsOf(table, 'caster')).toBe(3);
  } }],
  ['Metamorphosis', { caster: { racialHitDice: 10 }, before: hurt('caster', 15), form: bear, reply: [label('A creature')], gives: { size: 'Large', ...figures({ str: 27 }), damage: 5, lasts: 100 } }],
  ['Metamorphosis', { title: 'into an object', others: orc, reply: [label('An object'), 6], gives: { lasts: 6000 }, then: next([d20(10), d8(8)], hits(1, 'orc', 'caster'), 'caster', { damage: 2 }) }],
  ['Oak body', { augment: 2, gives: { ...figures({ str: 14, dex: 8, ac: 14, touch: 9, speed: 15 }), lasts: 120 }, then(table) {
    for (const act of [burn('caster', 11, 'cold'), burn('caster', 10), sap('caster', 4)]) act(table);
    expectState(table, 'caster', { damage: 20, ...figures({ str: 14 }) });
  } }],
  ['Oak body', { title: 'a Small one’s fist, and a Dexterity of 2', caster: { size: 'Small', abilities: { dex: 2 } }, others: orc, gives: figures({ dex: 1 }), then: next([d20(15), d4(4)], (table) => table.act('caster', 'unarmed-strike', 'orc'), 'orc', { damage: 6 }) }],
  ['Psionic repair damage', { augment: 1, target: { type: 'Construct' }, before: hurt('target', 30), dice: Array(4).fill(d8(2)), gives: { damage: 12 } }],
  ['Psionic revivify', { caster: { role: 'pc', xp: 5000 }, target: { role: 'pc', xp: 5000, classes: [{ name: 'Fighter', level: 3 }] }, before: dead(1), gives: { hp: -1, life: 'stable', ...figures({ con: 10 }) }, then: (table) => expect(table.state.creatures[table.id('target')].xp).toBe(5000) }],
  ['Psionic revivify', { title: 'two rounds late', caster: { role: 'pc', xp: 5000 }, target: { role: 'pc', xp: 5000, classes: [{ name: 'Fighter', level: 3 }] }, before: dead(3), reply: ['anyway'], gives: { hp: -1, life: 'stable' }, then: (table) => expect(table.state.creatures[table.id('target')].xp).toBe(4800) }],
  ['Psychic vampire', { target: manifester('Psion', 5), dice: [d20(10), d20(13)], then: (table) => expect(pointsOf(table, 'target')).toBe(15) }],
  ['Psychic vampire', { title: 'on one with no points', dice: [d20(10), d20(13)], reply: [label('Wis')], gives: figures({ wis: 8 }) }],
  ['Psychofeedback', { reply: [label('Str'), 0, 0, 6, 4], gives: figures({ str: 20, int: 4, wis: 6 }), then: next([], (table) => table.wait(10), 'caster', figures({ str: 10, int: 4 })) }],
  ['Psionic restoration', { before: sap('target', 6), gives: figures({ str: 10 }) }],
  ['Shadow body', { others: orc, gives: { lasts: 100 }, then(table) {
    for (const type of ['acid', 'electricity', 'fire', 'cold']) burn('caster', 10, type)(table);
    next([d20(10), d8(8)], hits(1, 'orc', 'caster'), 'caster', { damage: 25 })(table);
  } }],
  ['Share pain', { casterGets: { lasts: 6000 }, then(table) { table.damage('caster', 9); expect([table.damageTo('caster'), table.damageTo('target')]).toEqual([4, 5]); } }],
  ['Share pain', { title: 'between two others', targets: [{}, {}], reply: [label('target2')], then: next([], hurt('target2', 10), 'target', { damage: 5 }) }],
  ['Forced share pain', { augment: 1, dice: [d20(13)], casterGets: { lasts: 10 }, then: next([], hurt('caster', 10), 'target', { damage: 5 }) }],
  ['Suspend life', { gives: { lasts: null }, then: next([], hurt('caster', 1), 'caster', { lasts: 4 }) }],
  ['Suspend life', { title: 'left by choice', then: next([], (table) => table.act('caster', 'suspended-life'), 'caster', { lasts: 10 }) }],
  ['Sustenance', { gives: { lasts: 14400 } }],
  ['Psionic scent', { gives: { lasts: 10 } }],
  ['Synesthete', { reply: [label('Feel light')], gives: { ...figures({ 'skill:spot': 4, 'skill:listen': 0 }), lasts: 1000 } }],
  ['Thicken skin', { augment: 2, gives: { ...figures({ ac: 13, touch: 10 }), lasts: 1000 } }],
  ['Touchsight', { caster: sword, others: orc, before: (table) => cast(table, spell('Invisibility'), 'orc'), then: next([d20(10), d8(3)], hits(), 'orc', { damage: 3 }) }],
  ['True metabolism', { before: hurt('caster', 35), reply: [label('Heal')], then: next([], (table) => table.wait(2), 'caster', { damage: 15 }) }],
  ['Vigor', { augment: 3, gives: { temporaryHp: 20, lasts: 100 }, then: next([], grow('Vigor'), 'caster', { temporaryHp: 5 }) }],
  ['Psionic iron body', { gives: { ...figures({ str: 16, dex: 4 }), lasts: 100 } }],
  ['Psionic keen edge', { target: { attacks: [{ ...sword.attacks[0], types: ['slashing'] }] }, others: orc, then: next([d20(19), d20(10), d8(1), d8(1)], hits(1, 'target'), 'orc', { damage: 2 }) }],
  ['Greater metamorphosis', { form: { ...bear, sheet: { ...bear.sheet, type: 'Outsider', racialHitDice: 20 } }, reply: [label('A creature')], gives: { ...figures({ str: 27 }), lasts: 100 } }],
  ['Psionic lion’s charge', { title: 'with grown claws', augment: 2, fight: true, before: grow('Claws of the beast'), others: orc,
    then: next([d20(8), d4(1), d20(8), d4(1)], (table) => table.run('creature.act', { creature: 'caster', action: 'beast-claws', targets: ['orc'], switches: { charge: 1 } }), 'orc', { damage: 6 }) }],
  ['Prowess', { fight: true, caster: sword, others: orc, before(table) { table.next(); table.dice(fail); table.act('caster', 'opportunity', 'orc'); }, then(table) {
    next([d20(10), d8(3)], () => table.act('caster', 'opportunity', 'orc'), 'orc', { damage: 3 })(table);
    expect(table.asked).toEqual([]);
  } }],
  ['Wall walker', { gives: { lasts: 100 } }],
]);
