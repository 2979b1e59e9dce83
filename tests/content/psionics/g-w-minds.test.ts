import { expect } from 'vitest';
import { cast, spell, times } from '../../support/casting';
import { manifester, pointsOf } from '../../support/manifesters';
import { manifest, playPowers } from '../../support/power-scenes';
import { fail, figures, label, next, orc, sap, sword, threes } from '../../support/power-steps';
import { d6, d8, d10, d20 } from '../../support/scene';
import { expectState } from '../../support/spell-scenes';

const by = (who, name, whom, options) => (table) => manifest(table, who, name, [whom], options);
const points = (key, left) => (table) => {
  table.reply(left);
  table.act(key, 'set-power-points');
};
const stop = (table) =>
  table.run('effect.end', {
    creature: 'caster',
    effect: table.get('caster').effects.find(({ key }) => key === 'keeping-up').id,
  });
const nimble = { abilities: { dex: 14 }, ac: 12, touch: 12, flatFooted: 10 };
const gaze = {
  key: 'gaze',
  name: 'Gaze',
  passive: 'gaze',
  save: { kind: 'will', dc: 15 },
  outcomes: [{ kind: 'condition', condition: 'dazed' }],
};
const psion = manifester('Psion', 5);

// prettier-ignore
playPowers([
  // Minds.
  ['Id insinuation', { augment: 1, targets: [{}, {}], dice: [d20(12), d20(13)], gives: [{ conditions: ['confused'] }, { conditions: [] }], then: next([], stop, 'target', { conditions: ['confused'], lasts: 1 }) }],
  ['Inflict pain', { augment: 1, targets: [{}, {}], dice: [d20(12), d20(13)], gives: [{ ...figures({ 'skill:spot': -4 }), lasts: 10 }, figures({ 'skill:spot': -2 })] }],
  ['Insanity', { augment: 1, dice: [d20(17)], gives: { conditions: ['confused'], lasts: null } }],
  ['Mental disruption', { augment: [2, 1], targets: [{}, {}], dice: [d20(13), d20(14)], gives: [{ conditions: ['dazed'], lasts: 1 }, { conditions: [] }] }],
  ['Metaconcert', { augment: 3, gives: { lasts: 130 } }],
  ['Microcosm', { augment: 1, target: { hp: 110 }, reply: [label('One')], gives: { lasts: null }, then(table) { table.reply(label('One')); next([], by('caster', 'Microcosm', 'target'), 'target', { conditions: ['prone'] })(table); } }],
  ['Microcosm', { title: 'over an area', targets: [{ hp: 31 }, ...Array(10).fill({ hp: 30 }), { hp: 5 }], reply: [label('An area')], gives: [{ effects: [] }, ...Array(9).fill({ lasts: null }), { effects: [] }, { lasts: null }] }],
  ['Psionic mind blank', { gives: { lasts: 14400 }, others: orc, then: next([], by('orc', 'Mind thrust', 'target'), 'target', { damage: 0 }) }],
  ['Personal mind blank', { gives: { lasts: 14400 }, others: orc, then: next([], by('orc', 'Mind thrust', 'caster'), 'caster', { damage: 0 }) }],
  ['Shatter mind blank', { targets: [{}, {}], before: (table) => ['target', 'target2'].forEach((key) => manifest(table, key, 'Personal mind blank', [], { cl: 13 })), dice: [d20(14), d20(14), d20(14), d20(13)], gives: [{ effects: [] }, { lasts: 14400 }] }],
  ['Mind probe', { dice: [d20(15)], logs: /withholds/, then(table) { table.dice(d20(14)); table.act('caster', 'again-mind-probe', 'target'); expect(table.log).toMatch(/answers the question/); } }],
  ['Mind seed', { dice: [d20(10), d20(17)], gives: { lasts: 100800 }, then: next([d20(10)], by('caster', 'Mind seed', 'target'), 'target', { effects: [] }) }],
  ['Mind switch', { augment: 1, dice: [d20(16)], gives: { lasts: 1000 } }],
  ['Mind switch', { title: 'with too many Hit Dice', target: { racialHitDice: 11 }, gives: { effects: [] } }],
  ['True mind switch', { dice: [d20(18)], gives: { lasts: null } }],
  ['Mind thrust', { augment: 5, targets: [{}], dice: [d20(12), times(6, d10(2))], gives: { damage: 12 }, logs: /DC 13/ }],
  ['Mind trap', { augment: 1, others: { foe: { role: 'npc', ...psion } }, gives: { lasts: 2 }, then(table) {
    next([d6(4), fail, d10(3)], by('foe', 'Mind thrust', 'caster'), 'caster', { damage: 3 })(table);
    expect(pointsOf(table, 'foe')).toBe(31);
  } }],
  ['Mindlink', { augment: [1, 1], targets: [{ side: 'party' }, { side: 'foe' }], dice: [d20(11)], gives: [{ lasts: 1000 }, { effects: [] }] }],
  ['Thieving mindlink', { augment: 1, target: { side: 'foe' }, dice: [d20(14)], gives: { lasts: 1000 } }],
  ['Mindwipe', { augment: [1, 1], target: { racialHitDice: 5 }, dice: [d20(14)], gives: figures({ will: -3 }), then: next([], (table) => table.wait(600), 'target', figures({ will: 0 })) }],
  ['Personality parasite', { fight: true, dice: [d20(13)], then(table) { table.next(); expectState(table, 'target', { lasts: 10 }); expect(table.log).toMatch(/parasite manifests/); } }],
  ['Power leech', { fight: true, caster: psion, target: psion, before: (table) => { points('caster', 0)(table); points('target', 9)(table); }, dice: [d20(13), d6(4)], then(table) {
    const left = () => ['caster', 'target'].map((key) => pointsOf(table, key));
    table.next(2);
    expect(left()).toEqual([1, 5]);
    table.dice(d6(6));
    table.next(3);
    expect(left()).toEqual([2, 0]);
    for (const key of ['caster', 'target']) expectState(table, key, { effects: [] });
  } }],
  ['Power leech', { title: 'given up', fight: true, caster: psion, target: psion, dice: [d20(13), d6(4)], then(table) { stop(table); table.next(4); expect([pointsOf(table, 'caster'), pointsOf(table, 'target')]).toEqual([35, 31]); } }],
  ['Power leech', { title: 'out of a fight', cl: 3, caster: psion, target: psion, dice: [d20(13), d6(4)], then(table) { table.dice(d6(1), d6(2)); table.wait(10); expect(pointsOf(table, 'target')).toBe(28); } }],
  ['Psionic blast', { augment: 2, targets: [{}, {}], dice: [d20(12), d20(13)], gives: [{ conditions: ['stunned'], lasts: 3 }, { conditions: [] }] }],
  ['Psychic chirurgery', { before(table) { sap('target', 4)(table); table.dice(fail); manifest(table, 'caster', 'Insanity', ['target']); }, reply: [label('Repair')], gives: { conditions: [], ...figures({ str: 10 }) } }],
  ['Psychic crush', { before: (table) => manifest(table, 'target', 'Vigor'), dice: [d20(10)], gives: { hp: -1, life: 'dying' } }],
  ['Psychic crush', { title: 'saved against', augment: 2, dice: [d20(11), threes(5)], gives: { damage: 15 } }],
  ['Psychic crush', { title: 'on one who is worse off already', before: (table) => table.setHp('target', -5), dice: [fail], gives: { hp: -5 } }],
  ['Read thoughts', { target: { abilities: { int: 26 } }, dice: [d20(11)], casterGets: { conditions: ['stunned'], lasts: 1 } }],
  ['Schism', { gives: { lasts: 10 } }],
  ['Sense link', { caster: nimble, others: orc, then: next([d20(5), d8(3), d20(20)], (table) => table.attack('orc', 'caster'), 'caster', { damage: 3 }) }],
  ['Sense link', { title: 'the other way', augment: 1, caster: nimble, target: nimble, others: orc, then: next([d20(5), d20(5), d8(3)], (table) => ['caster', 'target'].forEach((key) => table.attack('orc', key)), 'target', { damage: 3 }) }],
  ['Forced sense link', { dice: [d20(12)], gives: { effects: [] } }],
  ['Solicit psicrystal', { augment: 2, gives: { lasts: 12 } }],
  ['Psionic suggestion', { augment: 1, targets: [{}, {}], dice: [d20(11), d20(12)], gives: [{ lasts: 6000 }, { effects: [] }] }],
  ['Telempathic projection', { dice: [d20(10)], gives: { lasts: 100 } }],
  ['Thought shield', { augment: 2, others: orc, gives: { lasts: 3 }, then: next([d20(4), d20(5), fail, d10(3)], (table) => [1, 2].forEach(() => by('orc', 'Mind thrust', 'caster')(table)), 'caster', { damage: 3 }) }],
  ['Tower of iron will', { augment: 1, target: { side: 'party' }, others: orc, gives: { lasts: 2 }, then: next([d20(9)], by('orc', 'Mind thrust', 'target'), 'target', { damage: 0 }) }],
  ['Ultrablast', { augment: 1, targets: [{}, {}, { side: 'party' }], dice: [d20(16), d20(17), threes(14)], gives: [{ damage: 42 }, { damage: 21 }, { damage: 0 }] }],
  // Senses.
  ['Mental barrier', { augment: [1, 2], gives: { ...figures({ ac: 15, touch: 15 }), lasts: 3 } }],
  ['Defensive precognition', { augment: 1, gives: { ...figures({ ac: 12, touch: 12, flatFooted: 10, fort: 2, ref: 2, will: 2 }), lasts: 100 }, others: orc, then(table) {
    table.start({ orc: 20, caster: 1 });
    next([d20(5), d8(3)], () => table.attack('orc', 'caster'), 'caster', { damage: 3, ...figures({ will: 0 }) })(table);
    table.next();
    expectState(table, 'caster', figures({ will: 2 }));
  } }],
  ['Defensive precognition', { title: 'takes nothing from a better insight bonus', before: (table) => cast(table, spell('Foresight'), 'caster'), others: orc, gives: figures({ ac: 12, flatFooted: 12 }) }],
  ['Offensive precognition', { augment: 2, caster: sword, others: orc, then: next([fail, d8(3)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 3 }) }],
  ['Offensive prescience', { augment: 1, caster: sword, others: orc, then: next([d20(5), d8(3)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 6 }) }],
  ['Greater precognition', { before: (table) => manifest(table, 'caster', 'Precognition'), gives: { effects: ['Greater precognition'], lasts: 6000 } }],
  ['Power resistance', { others: orc, gives: { lasts: 100 }, then: next([d20(11)], by('orc', 'Mind thrust', 'target'), 'target', { damage: 0 }) }],
  ['Reality revision', { reply: [label('Copy'), label('Recall death')], dice: [d20(18)], gives: { life: 'dead' } }],
  ['Recall agony', { augment: 3, dice: [d20(13), threes(5)], gives: { damage: 7 }, logs: /DC 13/ }],
  ['Recall death', { dice: [d20(17)], gives: { life: 'dead' } }],
  ['Recall death', { title: 'saved against', dice: [d20(18), threes(5)], gives: { damage: 15 } }],
  ['Remote view trap', { others: orc, gives: { lasts: 20400 }, then: next([d20(15), threes(8)], by('orc', 'Remote viewing', 'caster'), 'orc', { damage: 24 }) }],
  ['Remote viewing', { reply: [label('Knows it well'), label('A possession'), 'yes'], dice: [d20(17)], gives: { lasts: 100 } }],
  ['Steadfast perception', { caster: sword, others: orc, before: (table) => cast(table, spell('Invisibility'), 'orc'), gives: figures({ 'skill:spot': 6 }), then: next([d20(10), d8(3)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 3 }) }],
  ['Ubiquitous vision', { others: orc, gives: figures({ 'skill:spot': 4 }), then: next([d20(4)], (table) => table.attack('orc', 'caster', { switches: { flanking: 1 } }), 'caster', { damage: 0 }) }],
  ['Psionic moment of prescience', { gives: { lasts: 10 } }],
  ['Psionic moment of prescience', { title: 'spent on Armor Class', then: next([], (table) => table.act('caster', 'moment-of-prescience:ac'), 'caster', figures({ ac: 20 })) }],
  ['Precognition', { gives: { lasts: 1000 }, then: next([], (table) => table.act('caster', 'precognition:save'), 'caster', figures({ will: 2 })) }],
  ['Second chance', { fight: true, caster: sword, others: orc, gives: { reroll: { label: 'Second chance' }, lasts: 10 }, then(table) {
    next([fail], () => table.attack('caster', 'orc', { fortune: table.id('caster') }), 'caster', { reroll: null })(table);
    next([], () => table.next(2), 'caster', { reroll: { label: 'Second chance' } })(table);
  } }],
  ['Ubiquitous vision', { title: 'meets a gaze at −4', others: orc, then: next([d20(18)], (table) => table.use('orc', gaze, 'caster'), 'caster', { conditions: ['dazed'] }) }],
  ['Psionic true seeing', { caster: sword, others: orc, before: (table) => cast(table, spell('Displacement'), 'orc'), gives: { lasts: 100 }, then: next([d20(10), d8(3)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 3 }) }],
  ['Psionic modify memory', { dice: [d20(13)], gives: { effects: ['Modified memory'], lasts: null } }],
  ['Psionic tongues', { gives: { lasts: 1000 } }],
  ['Psionic sequester', { gives: { conditions: ['invisible', 'unconscious', 'helpless'], lasts: 144000 } }],
  ['Missive', { logs: /ten words/ }],
  ['Mass missive', { targets: [{ side: 'party' }], logs: /twenty-five words/ }],
  ['Metafaculty', { gives: { lasts: 100 } }],
  ['Object reading', { augment: 2, targets: [], casterGets: { lasts: 1200 } }],
]);
