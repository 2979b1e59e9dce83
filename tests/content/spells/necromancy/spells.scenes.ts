import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { d4, d6, d8, d10, d20, d100 } from '../../../support/scene';
import { armed, enter, fail, hit, ofHitDice, save, step, undead, wounded } from '../../../support/spell-rolls';
import { castSpell, expectState, playSpells } from '../../../support/spell-scenes';

const kill =
  (key = 'target') =>
  (table) =>
    table.setHp(key, -20);
const named = (table) => Object.values(table.state.creatures).map(({ name }) => name);
const afflict = (condition) => (table) =>
  table.run('effect.condition', { creatures: ['target'], condition, rounds: null });
const mindless = { ...undead, abilities: { con: null, int: null } };

// prettier-ignore
playSpells([
  ...[['light', 1, 5, 25], ['moderate', 2, 10, 30], ['serious', 3, 15, 35], ['critical', 4, 20, 40]].flatMap(([degree, dice, most, mass]) => [
    [`Inflict ${degree} wounds`, { cl: 50, dice: [hit, fail, times(dice, d8(2))], gives: { damage: 2 * dice + most } }],
    [`Mass inflict ${degree} wounds`, { cl: 50, targets: [{ ...undead, hp: 200 }, {}], before: wounded(49), dice: [save, times(dice, d8(2))],
      gives: [{ damage: 49 - 2 * dice - mass }, { damage: Math.floor((2 * dice + mass) / 2) }] }],
  ]),
  ['Inflict minor wounds', { dice: [hit, fail], gives: { damage: 1 } }],
  ['Harm', { title: 'a save leaves 1 hp', cl: 20, target: { hp: 40 }, dice: [hit, save], gives: { hp: 1 } }],
  ['Harm', { cl: 4, dice: [hit, fail], gives: { damage: 40 } }],
  ['Harm', { title: 'heals the undead', cl: 11, target: { ...undead, hp: 200 }, before: (table) => (wounded(150)(table), afflict('blinded')(table)), dice: [hit], gives: { damage: 40, conditions: [] } }],
  ['Blight', { cl: 18, target: { type: 'Plant' }, dice: [hit, save, times(15, d6(2))], gives: { damage: 15 } }],
  ['Chill touch', { cl: 3, dice: [hit, fail, d6(4)], gives: { damage: 4, figures: { str: 9 } }, casterGets: { effects: ['Holding chill touch ×2'] } }],
  ['Chill touch', { title: 'the undead flee', cl: 3, target: undead, dice: [hit, fail, d4(2)], gives: { damage: 0, lasts: 5 } }],
  ['Circle of death', { cl: 11, targets: [ofHitDice(8), ofHitDice(4), ofHitDice(9)], dice: [times(11, d4(1)), fail], gives: [{ life: 'up' }, { life: 'dead' }, { life: 'up' }] }],
  ['Undeath to death', { cl: 11, targets: [undead, {}], dice: [times(11, d4(1)), fail], gives: [{ life: 'dead' }, { life: 'up' }] }],
  ['Death knell', { target: ofHitDice(3), before: (table) => table.setHp('target', -1), dice: [hit, fail, d8(6)], gives: { life: 'dead' }, caster: { casterLevel: 5 }, casterGets: { temporaryHp: 6, figures: { str: 12, casterLevel: 6 }, lasts: 300 } }],
  ['Death ward', { gives: { lasts: 100 }, then(table) {
    for (const name of ['Finger of death', 'Enervation', 'Waves of fatigue']) castSpell(table, 'caster', name, ['target']);
    expectState(table, 'target', { life: 'up', effects: ['Death ward'], negativeLevels: [] });
  } }],
  ['Destruction', { dice: [fail], gives: { life: 'dead', death: { body: 'destroyed' } } }],
  ['Destruction', { title: '10d6 on a save', dice: [save, times(10, d6(3))], gives: { damage: 30 } }],
  ['Disrupt undead', { target: undead, dice: [hit, d6(4)], gives: { damage: 4 } }],
  ['Enervation', { cl: 20, target: ofHitDice(9), dice: [hit, d4(3)], gives: { figures: { will: -3 } }, then: (table) => step(table, [], () => table.wait(9000), 'target', { figures: { will: 0 } }) }],
  ['Energy drain', { target: ofHitDice(9), dice: [hit, d4(1), d4(1)], gives: { negativeLevels: [{ dc: 15 }, { dc: 15 }] } }],
  ['Energy drain', { title: 'feeds the undead', target: undead, dice: [hit, d4(3), d4(1)], gives: { temporaryHp: 20, lasts: 600 } }],
  ['False life', { cl: 12, dice: [d10(4)], gives: { temporaryHp: 14, lasts: 7200 } }],
  ['Finger of death', { cl: 30, dice: [save, times(3, d6(2))], gives: { damage: 31 } }],
  ['Horrid wilting', { cl: 15, targets: [{}, { type: 'Plant' }, undead], dice: [save, fail, times(15, d6(2)), times(15, d8(2))], gives: [{ damage: 15 }, { damage: 30 }, { damage: 0 }] }],
  ['Slay living', { dice: [hit, fail], gives: { life: 'dead' } }],
  ['Slay living', { title: 'on a save', cl: 30, dice: [hit, save, times(3, d6(2))], gives: { damage: 36 } }],
  ['Vampiric touch', { cl: 12, target: { hp: 5 }, dice: [hit, times(6, d6(4))], casterGets: { temporaryHp: 15, lasts: 600 } }],
  ['Wail of the banshee', { targets: [{}, {}], before: afflict('deafened'), dice: [fail], gives: [{ life: 'up' }, { life: 'dead' }] }],
  ['Waves of exhaustion', { targets: [{}, undead], gives: [{ conditions: ['exhausted'] }, { conditions: [] }] }],
  ['Waves of fatigue', { targets: [{}, {}], before: afflict('fatigued'), gives: [{ conditions: ['fatigued'] }, { conditions: ['fatigued'] }] }],

  ['Bestow curse', { dice: [hit, fail], gives: { figures: { will: -4 }, lasts: null } }],
  ['Bestow curse', { title: 'a score stops at 1', reply: ['#1'], target: { abilities: { str: 4 } }, dice: [hit, fail], gives: { figures: { str: 1 } } }],
  ['Bestow curse', { title: 'lost turns', fight: true, reply: ['#7'], dice: [hit, fail], then(table) {
    step(table, [d100(50)], () => table.next(), 'target', { conditions: ['dazed'] });
    step(table, [d100(51)], () => table.next(2), 'target', { conditions: [] });
  } }],
  ['Mark of justice', { gives: { figures: { will: 0 } }, then: (table) => step(table, [], () => table.act('target', 'mark-of-justice'), 'target', { figures: { will: -4 } }) }],
  ['Blindness/deafness', { reply: ['#1'], dice: [fail], gives: { conditions: ['deafened'], lasts: null } }],
  ['Cause fear', { dice: [fail, d4(3)], gives: { conditions: ['frightened'], lasts: 3 } }],
  ['Scare', { cl: 9, targets: [{}, {}, ofHitDice(6)], dice: [fail, save], gives: [{ conditions: ['frightened'], lasts: 9 }, { conditions: ['shaken'], lasts: 1 }, { conditions: [] }] }],
  ['Fear', { targets: [{}, {}], dice: [fail, save], gives: [{ conditions: ['panicked'], lasts: 10 }, { conditions: ['shaken'], lasts: 1 }] }],
  ['Doom', { dice: [fail], gives: { conditions: ['shaken'], lasts: 100 } }],
  ['Contagion', { reply: ['#4'], dice: [hit, fail, d6(4)], gives: { effects: ['Red ache'], figures: { str: 6 } } }],
  ['Eyebite', { cl: 12, target: ofHitDice(10), others: { foe: { ...armed, racialHitDice: 4 } }, dice: [fail], gives: { conditions: ['sickened'], lasts: 1200 }, casterGets: { lasts: 4 },
    then: (table) => step(table, [fail, d4(2)], () => table.act('caster', 'again-eyebite', 'foe'), 'foe', { conditions: expect.arrayContaining(['sickened', 'shaken', 'panicked', 'unconscious']) }) }],
  ['Ghoul touch', { others: { foe: armed }, dice: [hit, fail, d6(3)], gives: { conditions: ['paralyzed', 'helpless'], lasts: 5 }, then(table) {
    step(table, [d20(14)], () => table.act('target', 'carrion-stench', 'foe', 'caster'), 'foe', { conditions: ['sickened'], lasts: 5 });
  } }],
  ['Poison', { cl: 9, caster: { abilities: { wis: 18 } }, dice: [hit, d20(17), d10(2)], gives: { figures: { con: 8 } }, then: (table) => step(table, [d20(18), d10(3)], () => table.wait(10), 'target', { figures: { con: 5 } }) }],
  ['Ray of enfeeblement', { cl: 14, dice: [hit, d6(2)], gives: { figures: { str: 3 }, lasts: 140 } }],
  ['Ray of exhaustion', { dice: [hit, save], gives: { conditions: ['fatigued'], lasts: 100 } }],
  ['Ray of exhaustion', { title: 'the fatigued are exhausted on a save', before: afflict('fatigued'), dice: [hit, save], gives: { conditions: ['exhausted'] } }],
  ['Touch of fatigue', { dice: [hit, fail], gives: { conditions: ['fatigued'], lasts: 10 } }],
  ['Symbol of death', { targets: [{}, {}, { hp: 30 }], others: { foe: { ...armed, hp: 21 } }, dice: [fail, fail], gives: [{ life: 'dead' }, { life: 'up' }, { life: 'dead' }],
    then: (table) => step(table, [], () => enter(table, 'foe'), 'foe', { life: 'up' }) }],
  ['Symbol of fear', { title: 'waits until it is set off', targets: [], others: { foe: armed }, then(table) {
    step(table, [fail], () => table.act('caster', 'again-symbol-of-fear', 'foe'), 'foe', { conditions: ['panicked'], lasts: 10 });
    step(table, [], () => enter(table, 'foe', false), 'foe', { conditions: ['panicked'] });
  } }],
  ['Symbol of pain', { target: { hp: 200 }, dice: [fail], gives: { figures: { 'skill:spot': -4, will: 0 } }, then: (table) => step(table, [], () => enter(table, 'target', false), 'target', { figures: { 'skill:spot': -4 }, lasts: 600 }) }],
  ['Symbol of weakness', { dice: [fail, times(3, d6(2))], gives: { figures: { str: 4 } } }],

  ['Animate dead', { cl: 5, targets: [ofHitDice(4, { type: 'Giant' }), ofHitDice(4, { type: 'Giant' })], reply: ['#1'], before: (table) => (kill()(table), kill('target2')(table)), logs: [/200 gp of black onyx/, /target2 does not rise/],
    then: (table) => expect(Object.values(table.state.creatures).at(-1)).toMatchObject({ name: 'target Zombie', side: 'party', sheet: { type: 'Undead', racialHitDice: 8 } }) }],
  ['Animate dead', { title: 'the party keeps its skeleton', fight: true, before: kill(), then: (table) => (table.run('fight.end'), expect(named(table)).toEqual(['caster', 'target Skeleton'])) }],
  ['Create undead', { cl: 14, before: kill(), logs: /200 gp of black onyx/, then: (table) => expect(named(table)).toContain('Ghast') }],
  ['Create greater undead', { cl: 17, before: kill(), then: (table) => expect(named(table)).toContain('Wraith') }],
  ['Command undead', { cl: 3, target: mindless, gives: { effects: ['Commanded'], lasts: 43_200 } }],
  ['Control undead', { cl: 3, targets: [undead, undead], dice: [fail], gives: [{ effects: ['Controlled'], lasts: 30 }, { effects: [] }] }],
  ['Halt undead', { caster: armed, targets: [mindless, undead], dice: [save], gives: [{ conditions: ['helpless'], lasts: 10 }, { conditions: [] }],
    then: (table) => step(table, [d20(1)], () => table.attack('caster', 'target'), 'target', { conditions: [] }) }],
  ['Clone', { dice: [d4(1), d4(2)], gives: { lasts: 3 * 30 * 14_400 } }],
  ['Deathwatch', { targets: [{ hp: 3 }, { hp: 4 }, undead], logs: [/target is fragile/, /target2 is fighting off death/, /target3 is undead/], casterGets: { lasts: 1000 } }],
  ['Gentle repose', { cl: 3, before: kill(), gives: { death: { repose: { rounds: 43_200 } } } }],
  ['Magic jar', { dice: [fail], gives: { effects: ['Possessed'], lasts: 6000 }, casterGets: { conditions: ['helpless'] } }],
  ['Soul bind', { target: ofHitDice(5), before: kill(), dice: [fail], then: (table) => expect(() => castSpell(table, 'caster', 'True resurrection', ['target'])).toThrow(/soul is bound/) }],
  ['Speak with dead', { cl: 7, before: kill(), logs: /up to 3 questions/, then(table) {
    castSpell(table, 'caster', 'Speak with dead', ['target']);
    expect(table.log).toMatch('corpse cannot answer');
  } }],
  ['Spectral hand', { others: { foe: armed }, dice: [d4(3)], gives: { damage: 3, lasts: 100 }, then(table) {
    step(table, [d20(8), fail], () => castSpell(table, 'caster', 'Touch of fatigue', ['foe']), 'foe', { conditions: ['fatigued'] });
    step(table, [], () => table.wait(100), 'caster', { damage: 0 });
  } }],
]);
