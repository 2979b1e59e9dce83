import { expect } from 'vitest';
import { cast, spell, times } from '../../support/casting';
import { manifester, pointsOf } from '../../support/manifesters';
import { manifest, playPowers } from '../../support/power-scenes';
import { burn, clawed, fail, figures, hurt, label, next, orc, sap, sword, threes } from '../../support/power-steps';
import { d2, d4, d6, d8, d10, d12, d20, d100 } from '../../support/scene';
import { expectState } from '../../support/spell-scenes';

const bow = { attacks: [{ name: 'Longbow', weapon: { kind: 'longbow' }, bonus: 5, damage: '1d8', range: 'ranged' }] };

const skillIs =
  (skill, total, key = 'caster') =>
  (table) => {
    table.dice(d20(10));
    table.run('roll.group', { creatures: [key], test: { kind: 'skill', skill }, dc: null });
    expect(table.log.split('\n').at(-1)).toContain(`${10 + total}`);
  };

// prettier-ignore
playPowers([
  // Senses.
  ['Bend reality', { reply: [label('Copy'), label('Ego whip')], dice: [d20(17), d4(3)], gives: figures({ cha: 7 }) }],
  ['Psionic contingency', { caster: manifester('Psion', 12, ['Force screen']), reply: ['hurt'], then(table) { table.damage('caster', 1); expectState(table, 'caster', figures({ ac: 14 })); expect(pointsOf(table, 'caster')).toBe(149); } }],
  ['Danger sense', { augment: [1], caster: { abilities: { dex: 14 }, ac: 12, touch: 12, flatFooted: 10 }, gives: { ...figures({ flatFooted: 12 }), lasts: 6000 } }],
  ['Detect hostile intent', { others: orc, then(table) { table.start({ orc: 20, caster: 1 }); expectState(table, 'caster', { conditions: [] }); } }],
  ['Detect remote viewing', { gives: { lasts: 14400 } }],
  ['Elfsight', { gives: { ...figures({ 'skill:spot': 2 }), lasts: 6000 } }],
  ['Empathy', { then(table) { table.run('effect.end', { creature: 'caster', effect: table.get('caster').effects.find(({ key }) => key === 'keeping-up').id }); expectState(table, 'caster', { ...figures({ 'skill:sense motive': 2 }), lasts: 1 }); } }],
  ['Escape detection', { then(table) { table.dice(d20(17)); cast(table, spell('Scrying', 5), 'caster'); expect(table.log).toMatch(/22 against DC 23/); } }],
  ['Call to mind', { then: skillIs('knowledge (arcana)', 4) }],
  ['Chameleon', { then: skillIs('hide', 10) }],
  ['Conceal thoughts', { then: skillIs('bluff', 10, 'target') }],
  // Minds.
  ['Apopsi', { target: manifester('Psion', 3, ['Energy ray', 'Crystal shard', 'Ego whip']), reply: [label('Level 1')], dice: [d20(18), d4(1), d2(2)], then: (table) => expect(table.get('target').sheet.powersKnown.map(({ name }) => name)).toEqual(['Energy ray', 'Ego whip']) }],
  ['Attraction', { augment: 2, dice: [d20(12)], gives: { lasts: 6000 }, logs: /\+6 on checks/ }],
  ['Aura alteration', { before: (table) => { table.dice(fail); cast(table, spell('Charm person'), 'target'); }, target: {}, reply: [label('Cleanse'), 15], dice: [d20(13)], gives: { effects: [] } }],
  ['Aversion', { augment: 1, dice: [d20(12)], gives: { lasts: 6600 } }],
  ['Bestow power', { augment: 2, target: manifester('Psion', 5), before: (table) => { table.reply(0); table.act('target', 'set-power-points'); }, then: (table) => expect(pointsOf(table, 'target')).toBe(5) }],
  ['Brain lock', { dice: [d20(11)], gives: { conditions: ['dazed'] } }],
  ['Catapsi', { target: manifester('Psion', 5, ['Force screen', 'Biofeedback']), then(table) {
    table.dice(fail, fail);
    for (const key of ['biofeedback', 'force-screen']) table.run('power.use', { creature: 'target', reference: { from: 'sheet', key }, targets: [] });
    expect([pointsOf(table, 'target'), table.get('target').figures.ac]).toEqual([30, 14]);
  } }],
  ['Cloud mind', { caster: sword, dice: [d20(11)], gives: { lasts: 100 }, then: next([fail], (table) => table.attack('caster', 'target'), 'target', { effects: [] }) }],
  ['Mass cloud mind', { targets: [{}, {}], dice: [d20(15), d20(16)], gives: [{ lasts: 100 }, { effects: [] }] }],
  ['Crisis of breath', { fight: true, dice: [d20(12)], then(table) {
    table.next();
    table.dice(d20(13));
    table.next(2);
    table.dice(d20(13));
    table.next();
    expectState(table, 'target', { hp: 0 });
    table.next(2);
    expectState(table, 'target', { hp: -1 });
  } }],
  ['Death urge', { augment: 1, target: sword, dice: [d20(15)], gives: { lasts: 2 }, then: next([d8(3), d8(4)], (table) => table.act('target', 'death-urge'), 'target', { damage: 7 }) }],
  ['Déjà vu', { augment: 1, dice: [d20(11)], gives: { lasts: 1 } }],
  ['Demoralize', { augment: 1, targets: [{}, { side: 'party' }], dice: [d20(11)], gives: [{ conditions: ['shaken'], lasts: 100 }, { conditions: [] }] }],
  ['Destiny dissonance', { dice: [d20(10)], gives: { conditions: ['sickened'], lasts: 10 } }],
  ['Disable', { augment: 1, targets: [{ racialHitDice: 5 }, { racialHitDice: 2 }], dice: [d20(11)], gives: [{ effects: [] }, { lasts: 100 }], then: next([], hurt('target2', 1), 'target2', { effects: [] }) }],
  ['Distract', { dice: [fail], gives: figures({ 'skill:listen': -4, 'skill:spot': -4 }) }],
  ['Ego whip', { augment: 1, dice: [d20(13), d4(2), d4(3)], gives: { ...figures({ cha: 5 }), conditions: ['dazed'] } }],
  ['Ego whip', { title: 'saved against', dice: [d20(12), d4(1)], gives: { ...figures({ cha: 9 }), conditions: [] } }],
  ['Fate link', { targets: [{ hp: 10 }, { racialHitDice: 5 }], dice: [fail, fail], then(table) { table.dice(d20(12)); table.damage('target', 25); expectState(table, 'target2', { damage: 25 }); expect(table.get('target2').negativeLevels).toHaveLength(2); } }],
  // Bodies.
  ['Affinity field', { dice: [d20(18)], then(table) { table.damage('caster', 9); table.heal('caster', 4); expectState(table, 'target', { damage: 5 }); } }],
  ['Animal affinity', { augment: 1, reply: [label('Str'), label('Wis')], gives: { ...figures({ str: 14, wis: 14 }), lasts: 100 } }],
  ['Assimilate', { dice: [d20(10), d20(19), times(20, d6(2))], gives: { damage: 20 }, casterGets: { temporaryHp: 10 } }],
  ['Assimilate', { title: 'wholly', target: { hp: 40 }, dice: [d20(10), d20(18), times(20, d6(2))], gives: { life: 'dead' }, casterGets: { temporaryHp: 40, ...figures({ str: 14, cha: 14 }), lasts: 600 } }],
  ['Biofeedback', { augment: 1, others: orc, then: next([d20(10), d8(8)], (table) => table.attack('orc', 'caster'), 'caster', { damage: 5 }) }],
  ['Bite of the wolf', { caster: { classes: [{ name: 'Psychic warrior', level: 5 }], bab: 3, abilities: { str: 16 } }, others: orc, then(table) {
    next([d20(4), d8(2), d8(3)], () => table.act('caster', 'wolf-bite', 'orc'), 'orc', { damage: 8 })(table);
    next([d20(9), d8(2), d8(3)], () => table.act('caster', 'wolf-bite-added', 'orc'), 'orc', { damage: 14 })(table);
  } }],
  ['Body adjustment', { augment: 1, before: hurt('caster', 20), dice: [d12(5), d12(6)], gives: { damage: 9 } }],
  ['Body equilibrium', { gives: { lasts: 1000 } }],
  ['Body purification', { augment: 1, before: sap('caster', 5), gives: figures({ str: 8 }) }],
  ['Claw of energy', { caster: clawed, others: orc, reply: [label('Fire')], then: next([d20(20), d20(10), d8(1), d8(1), d6(3), d10(7)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 20 }) }],
  ['Claws of the beast', { augment: 3, caster: { bab: 6, abilities: { str: 14 } }, others: orc, then: next([d20(2), threes(2), d20(2), threes(2)], (table) => table.act('caster', 'beast-claws', 'orc'), 'orc', { damage: 16 }) }],
  ['Claws of the vampire', { caster: clawed, others: orc, before: hurt('caster', 10), then: next([d20(10), d8(7)], (table) => table.attack('caster', 'orc'), 'caster', { damage: 7 }) }],
  ['Compression', { gives: { size: 'Small', ...figures({ str: 8, dex: 12, ac: 12 }), lasts: 10 } }],
  ['Expansion', { augment: [1, 0, 1], gives: { size: 'Huge', ...figures({ str: 14, dex: 6, ac: 6 }), lasts: 100 } }],
  ['Dissolving weapon', { augment: 1, caster: sword, others: orc, then: next([d20(10), d8(1), threes(5), d20(10), d8(1)], (table) => [1, 2].forEach(() => table.attack('caster', 'orc')), 'orc', { damage: 17 }) }],
  ['Duodimensional claw', { caster: clawed, others: orc, then: next([d20(19), d20(10), d8(1), d8(1)], (table) => table.attack('caster', 'orc'), 'orc', { damage: 10 }) }],
  ['Ectoplasmic form', { caster: { ac: 18, touch: 10 }, gives: { ...figures({ ac: 10 }), lasts: 100 }, then: next([d20(20)], (table) => manifest(table, 'caster', 'Force screen'), 'caster', figures({ ac: 10 })) }],
  ['Empathic feedback', { augment: 1, others: orc, then: next([d20(10), d8(8)], (table) => table.attack('orc', 'caster'), 'orc', { damage: 6 }) }],
  ['Empathic transfer', { augment: 1, before: hurt('target', 30), reply: [label('Wounds')], dice: [times(4, d10(5))], gives: { damage: 10 }, casterGets: { damage: 10 } }],
  ['Empathic transfer', { title: 'ability damage', before: sap('target', 4), reply: [label('Ability'), 3], gives: figures({ str: 9 }), casterGets: figures({ str: 7 }) }],
  ['Empathic transfer', { title: 'a poison', before: (table) => { table.dice(d20(20)); table.use(null, { key: 'venom', name: 'Venom', outcomes: [{ kind: 'affliction', affliction: { type: 'poison', name: 'Venom', dc: 15, initial: [{ kind: 'ability', ability: 'str', amount: '1' }], secondary: [{ kind: 'ability', ability: 'str', amount: '3' }] } }] }, 'target'); },
    reply: [label('A poison')], gives: { effects: [] }, then: next([fail], (table) => table.wait(10), 'caster', figures({ str: 7 })) }],
  ['Hostile empathic transfer', { augment: [1], before: (table) => [40, 40].forEach((amount) => table.damage('caster', amount)), dice: [d20(10), d20(13)], gives: { damage: 30 }, casterGets: { damage: 50 } }],
  ['Empty mind', { augment: 2, gives: { ...figures({ will: 4 }), lasts: 1 } }],
  ['Energy adaptation', { cl: 9, then: next([], burn('caster', 25), 'caster', { damage: 5, lasts: 900 }) }],
  ['Specified energy adaptation', { cl: 8, reply: [label('Fire')], then: next([], burn('caster', 25), 'caster', { damage: 15, lasts: 800 }) }],
  ['Energy conversion', { cl: 13, others: orc, then(table) { burn('caster', 35)(table); burn('caster', 20)(table); next([d20(10), d20(10)], () => [1, 2].forEach(() => table.act('caster', 'energy-store', 'orc')), 'orc', { damage: 50 })(table); expect(table.log).toMatch(/takes 39 fire/); } }],
  ['Evade burst', { others: orc, then: next([d20(20)], (table) => table.run('power.use', { creature: 'orc', power: spell('Fireball'), targets: ['caster'] }), 'caster', { damage: 0, effects: [] }) }],
  ['Form of doom', { augment: 2, others: orc, gives: { ...figures({ ac: 15, str: 14, speed: 40 }), lasts: 14 }, then: next([d20(8), d8(1), d8(1), d20(7), d20(7), d20(7)], (table) => table.act('caster', 'doom-tentacles', 'orc'), 'orc', { damage: 3 }) }],
  ['Fuse flesh', { dice: [d20(10), d20(15), d20(15)], gives: { conditions: ['helpless', 'blinded', 'deafened'], lasts: 10 } }],
  ['Decerebrate', { dice: [d20(16), d4(2)], gives: { conditions: ['unconscious', 'helpless'] }, then: next([], (table) => table.wait(28800), 'target', { life: 'dead' }), target: { side: 'party' } }],
  // Forces.
  ['Bolt', { augment: 1, caster: bow, others: orc, dice: [d4(1), d4(1)], then: next([d20(3), d8(1), d20(3), d8(1), d20(3)], (table) => [1, 2, 3].forEach(() => table.attack('caster', 'orc')), 'orc', { damage: 6 }) }],
  ['Concealing amorpha', { others: orc, then: next([d20(10), d100(20)], (table) => table.attack('orc', 'caster'), 'caster', { damage: 0, lasts: 100 }) }],
  ['Greater concealing amorpha', { others: orc, then: next([d20(10), d100(50)], (table) => table.attack('orc', 'caster'), 'caster', { damage: 0, lasts: 10 }) }],
  ['Control body', { caster: { bab: 2, abilities: { int: 16 } }, target: sword, others: orc, dice: [d20(13)], gives: figures({ ac: 13 }), then: next([d20(5), d8(1), d20(4)], (table) => [1, 2].forEach(() => table.attack('target', 'orc')), 'orc', { damage: 4 }) }],
  ['Control object', { caster: { bab: 2, abilities: { int: 16 } }, others: orc, then: next([d20(5), d6(1)], (table) => table.act('caster', 'controlled-object', 'orc'), 'orc', { damage: 4 }) }],
  ['Crystallize', { dice: [d20(15)], then(table) { cast(table, spell('Dispel magic', 10), 'target'); expect(table.get('target').conditions).toContain('petrified'); } }],
  ['Dismiss ectoplasm', { target: { type: 'Construct' }, dice: [d20(12)], gives: { life: 'dead' } }],
  ['Dispel psionics', { cl: 12, augment: 2, before: (table) => cast(table, spell('Blur', 9), 'target'), dice: [d20(6)], gives: { effects: [] }, logs: /20 against DC 20/ }],
  ['Dispelling buffer', { then(table) { table.dice(d20(15)); cast(table, spell('Dispel magic', 10), 'target'); expectState(table, 'target', { effects: ['Dispelling buffer'] }); } }],
  ['Ecto protection', { augment: 1, target: { type: 'Construct' }, then: next([d20(11)], (table) => manifest(table, 'caster', 'Dismiss ectoplasm', ['target']), 'target', { life: 'up' }) }],
  ['Ectoplasmic cocoon', { augment: [1, 1], target: { size: 'Large' }, dice: [d20(13)], gives: { conditions: ['helpless'], lasts: 10 }, then(table) {
    cast(table, spell('Dispel magic'), 'target');
    next([], hurt('target', 27), 'target', { damage: 0, conditions: ['helpless'] })(table);
    next([], hurt('target', 9), 'target', { damage: 0, conditions: [] })(table);
  } }],
  ['Mass ectoplasmic cocoon', { targets: [{ size: 'Huge' }, {}], dice: [d20(16), d20(17)], gives: [{ lasts: 6000 }, { effects: [] }] }],
  ['Ectoplasmic shambler', { fight: true, gives: { damage: 5 }, then: next([], (table) => table.next(2), 'target', { damage: 10 }) }],
  ['Energy current', { targets: [{}, {}], reply: [label('Fire')], dice: [fail, fail, times(9, d6(1))], gives: [{ damage: 18 }, { damage: 9 }], then(table) { table.reply('both'); next([fail, fail, times(9, d6(1))], () => table.act('caster', 'again-energy-current', 'target', 'target2'), 'target2', { damage: 18 })(table); } }],
  ['Energy push', { augment: 1, reply: [label('Fire'), 'yes'], dice: [d20(10), d20(12), threes(3), d20(12), threes(3)], gives: { damage: 21 }, logs: /pushed back 15 feet/ }],
  ['Energy retort', { augment: 2, others: orc, reply: [label('Fire')], gives: { lasts: 120 }, then: next([d20(10), d8(1), d20(10), d20(12), threes(4)], (table) => table.attack('orc', 'caster'), 'orc', { damage: 16 }) }],
  ['Energy wall', { reply: [label('Fire'), 'through'], dice: [d20(12), threes(2)], gives: { damage: 18 } }],
  ['Entangling ectoplasm', { dice: [d20(10)], gives: { conditions: ['entangled'], lasts: 5 } }],
  ['Eradicate invisibility', { before: (table) => cast(table, spell('Invisibility'), 'target'), dice: [d20(12)], gives: { conditions: [] } }],
  ['Fiery discorporation', { augment: 1, caster: { hp: 10 }, then: next([d20(16)], hurt('caster', 12), 'caster', { damage: 0, lasts: 14400 }) }],
  ['Force screen', { augment: 2, gives: { ...figures({ ac: 16, touch: 10 }), lasts: 100 } }],
  // Travel.
  ['Baleful teleport', { augment: 2, dice: [d20(15), threes(11)], gives: { damage: 33 } }],
  ['Psionic banishment', { augment: 1, target: { subtypes: ['extraplanar'] }, dice: [d20(17)], gives: { effects: [] }, logs: /makes the Will save.*DC 17/ }],
  ['Psionic dismissal', { target: { subtypes: ['extraplanar'], racialHitDice: 8 }, dice: [d20(16)], logs: /makes the Will save.*DC 16/ }],
  ['Burst', { gives: { ...figures({ speed: 40 }), lasts: 1 } }],
  ['Deceleration', { dice: [d20(10)], gives: { ...figures({ speed: 15 }), lasts: 100 }, then: next([fail], (table) => manifest(table, 'caster', 'Deceleration', ['target']), 'target', figures({ speed: 15 })) }],
  ['Dream travel', { targets: [{}, { side: 'foe' }], dice: [d20(17)], gives: [{ lasts: 6000 }, { effects: [] }] }],
  ['Float', { then: (table) => expect(table.get('caster').movement.otherSpeeds.swim).toBe(10) }],
]);
