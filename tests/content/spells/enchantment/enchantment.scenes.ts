import { expect } from 'vitest';
import { d100, d20, d4, d6, d8 } from '../../../support/scene';
import { times } from '../../../support/casting';
import { castSpell, expectState, playSpells } from '../../../support/spell-scenes';

const [fails, saves] = [d20(14), d20(15)];
const animal = { type: 'Animal', abilities: { int: 2 } };
const club = { attacks: [{ name: 'Club', bonus: 0, damage: '1d6' }] };
const hd = (racialHitDice, more = {}) => ({ racialHitDice, ...more });
const untouched = { effects: [] };
/** A fight in its second round, when nobody is flat-footed. */
const fighting = { fight: true, before: (table) => table.next(Object.keys(table.state.fight.combatants).length) };

// prettier-ignore
playSpells([
  ['Charm person', { dice: [fails], gives: { effects: ['Charmed'], lasts: 6000 }, then(table) {
    table.dice(d20(12), d20(11));
    table.act('target', 'charmed:order');
    expect(table.log).toMatch('does as it is asked');
  } }],
  ['Charm person', { title: '+5 in a fight', ...fighting, dice: [d20(10)], gives: untouched }],
  ['Charm person', { title: 'even a miss from the caster’s side breaks it', caster: club, dice: [fails], then(table) {
    table.dice(d20(2));
    table.attack('caster', 'target');
    expectState(table, 'target', untouched);
  } }],
  ['Charm person', { title: 'no giant', target: { type: 'Giant' }, gives: untouched }],
  ['Charm animal', { target: animal, dice: [fails], gives: { effects: ['Charmed'], lasts: 6000 } }],
  ['Charm monster', { target: { type: 'Giant' }, dice: [fails], gives: { effects: ['Charmed'], lasts: 144_000 } }],
  ['Mass charm monster', { cl: 15, targets: [hd(20), hd(10), hd(1)], dice: [fails, fails], gives: [{ effects: ['Charmed'] }, { effects: ['Charmed'] }, untouched] }],
  ['Mass charm monster', { title: 'always one', cl: 15, target: hd(40), dice: [fails], gives: { effects: ['Charmed'] } }],
  ['Enthrall', { others: { heckler: club }, targets: [{}, {}], dice: [fails, fails], gives: [{ conditions: ['dazed'] }, { conditions: ['dazed'] }], then(table) {
    table.dice(d20(2));
    table.attack('heckler', 'target');
    expectState(table, 'target2', untouched);
  } }],
  ['Enthrall', { title: '+4 for an unfriendly faith', reply: ['yes'], dice: [d20(11)], gives: untouched }],
  ['Command', { ...fighting, dice: [fails], gives: { effects: ['Commanded to halt'], lasts: 1 }, then: (table) => expect(table.get('target').conditions).toContain('dazed') }],
  ['Command', { title: 'drop', ...fighting, target: club, reply: ['#2'], dice: [fails], then(table) {
    table.next();
    expectState(table, 'target', { effects: ['Commanded to drop', 'Club on the ground'] });
  } }],
  ['Greater command', { ...fighting, reply: ['#3'], dice: [fails], then(table) {
    table.next();
    expectState(table, 'target', { effects: ['Commanded to fall', 'Prone'] });
    table.dice(saves);
    table.next(2);
    expectState(table, 'target', { effects: ['Prone'] });
  } }],
  ['Suggestion', { reply: ['yes'], dice: [d20(16)], gives: { effects: ['Suggestion'], lasts: 6000 } }],
  ['Mass suggestion', { targets: [{}, {}], dice: [fails, saves], gives: [{ effects: ['Suggestion'] }, untouched] }],
  ['Demand', { cl: 15, dice: [fails], gives: { effects: ['Suggestion'], lasts: 9000 } }],
  ['Dominate person', { dice: [fails], gives: { effects: ['Dominated'], lasts: 144_000 }, then(table) {
    table.dice(d20(13));
    table.act('target', 'dominated:nature');
    expectState(table, 'target', untouched);
  } }],
  ['Dominate monster', { target: { type: 'Dragon' }, dice: [fails], gives: { effects: ['Dominated'] } }],
  ['Dominate animal', { target: animal, dice: [fails], gives: { effects: ['Dominated'], lasts: 10 } }],
  ['Lesser geas', { target: hd(7), dice: [fails], gives: { lasts: 144_000 }, then(table) {
    for (let day = 0; day < 5; day++) table.act('target', 'geas:neglect');
    expectState(table, 'target', { figures: { str: 2, cha: 2 } });
    table.act('target', 'geas:resume');
    table.wait(14_400);
    expectState(table, 'target', { figures: { str: 10 }, effects: ['Lesser geas'] });
  } }],
  ['Lesser geas', { title: 'not above 7 HD', target: hd(8), gives: untouched }],
  ['Geas/quest', { target: hd(20), then(table) {
    table.dice(times(3, d6(4)), fails);
    table.act('target', 'geas:neglect');
    expectState(table, 'target', { damage: 12, conditions: ['sickened'] });
  } }],
  ['Binding', { cl: 16, target: hd(7), reply: ['#2'], gives: { effects: [{ name: 'Bound (bound slumber)', ends: { at: 4800 + 16 * 30 * 14_400 } }, { name: 'Prone' }] } }],
  ['Binding', { title: 'a hedged prison is 3 easier to resist', cl: 16, target: hd(8), reply: ['#3'], dice: [d20(12)], gives: untouched }],
  ['Modify memory', { dice: [fails], gives: { effects: ['Modified memory'], lasts: null } }],
  ['Zone of truth', { targets: [{}, {}], dice: [fails, saves], gives: [{ effects: ['Cannot lie'], lasts: 100 }, untouched] }],
  ['Zone of truth', { title: 'against glibness', before: (table) => castSpell(table, 'target', 'Glibness'), dice: [fails, d20(14)], gives: { effects: ['Glibness'] } }],
  ['Antipathy', { targets: [{}, {}], dice: [fails, saves], gives: [{ effects: ['Repelled'], lasts: 12_000 }, { figures: { dex: 6 } }] }],
  ['Sympathy', { dice: [saves, d6(2)], then(table) {
    table.dice(fails);
    table.wait(200);
    expect(table.log).toMatch('tries to go back');
  } }],

  ['Bless', { target: club, gives: { attacks: [{ bonus: 1 }], lasts: 100 } }],
  ['Bless', { title: 'dispels bane', before(table) { table.dice(fails); castSpell(table, 'caster', 'Bane', ['target']); }, gives: untouched }],
  ['Bane', { target: club, dice: [fails], gives: { attacks: [{ bonus: -1 }], lasts: 100 } }],
  ['Aid', { cl: 12, target: club, dice: [d8(3)], gives: { temporaryHp: 13, attacks: [{ bonus: 1 }], lasts: 120 } }],
  ['Prayer', { targets: [{}, { side: 'foe' }], gives: [{ figures: { will: 1 }, lasts: 10 }, { figures: { will: -1 } }] }],
  ['Heroism', { gives: { figures: { fort: 2 }, lasts: 1000 } }],
  ['Greater heroism', { cl: 22, gives: { figures: { ref: 4 }, temporaryHp: 20, lasts: 220 } }],
  ['Good hope', { gives: { figures: { will: 2, initiative: 2 }, lasts: 100 } }],
  ['Crushing despair', { dice: [fails], gives: { figures: { will: -2, initiative: -2 }, lasts: 100 } }],
  ['Rage', { gives: { figures: { str: 12, con: 12, will: 1, ac: 8 } }, then(table) {
    castSpell(table, 'caster', 'Longstrider');
    expectState(table, 'target', { lasts: 10 });
  } }],
  ['Calm emotions', { target: { side: 'party' }, dice: [d20(12)], gives: { figures: { will: 0 }, conditions: [] },
    before(table) {
      castSpell(table, 'caster', 'Heroism', ['target']);
      table.run('effect.condition', { creatures: ['target'], condition: 'confused', rounds: 50 });
    },
    then(table) {
      table.damage('target', 1);
      expectState(table, 'target', { figures: { will: 2 }, conditions: ['confused'] });
    } }],
  ['Calm animals', { cl: 1, targets: [hd(3, animal), hd(3, animal)], dice: [d4(1), d4(2)], gives: [{ effects: ['Calm animals'], lasts: 10 }, untouched] }],
  ['Animal trance', { targets: [hd(4, { ...animal, type: 'Magical Beast' }), hd(1, animal)], dice: [d6(2), d6(2), fails], gives: [{ conditions: ['fascinated'] }, untouched], then(table) {
    castSpell(table, 'caster', 'Longstrider');
    expectState(table, 'target', untouched);
  } }],
  ['Hypnotism', { dice: [d4(1), d4(1), d20(16), d4(2), d4(3)], gives: { conditions: ['fascinated'], lasts: 5 } }],
  ['Hypnotism', { title: '+2 in combat', ...fighting, dice: [d4(1), d4(1), d20(13)], gives: untouched }],
  ['Lullaby', { dice: [fails], then(table) {
    table.dice(d20(16));
    castSpell(table, 'caster', 'Sleep', ['target']);
    expect(table.get('target').conditions).toContain('unconscious');
  } }],
  ['Mind fog', { dice: [fails], gives: { figures: { will: -10 }, lasts: 300 }, then(table) {
    table.dice(d6(3), d6(4));
    table.wait(300);
    expectState(table, 'target', { figures: { will: -10 }, lasts: 7 });
  } }],

  ['Daze', { target: hd(4), dice: [fails], gives: { conditions: ['dazed'], lasts: 1 } }],
  ['Daze', { title: 'not 5 HD', target: hd(5), gives: untouched }],
  ['Daze monster', { target: hd(6, { type: 'Giant' }), dice: [fails], gives: { conditions: ['dazed'], lasts: 1 } }],
  ['Sleep', { targets: [hd(3), hd(2)], dice: [fails], gives: [untouched, { effects: [{ name: 'Asleep', ends: { at: 4900 } }, { name: 'Prone' }] }], then(table) {
    table.act('target', 'free-another', 'target2');
    expectState(table, 'target2', { effects: ['Prone'] });
  } }],
  ['Deep slumber', { targets: [hd(6), hd(4), hd(7)], dice: [fails, fails], gives: [{ effects: ['Asleep', 'Prone'] }, { effects: ['Asleep', 'Prone'] }, untouched] }],
  ['Hold person', { ...fighting, dice: [fails], gives: { effects: ['Hold person'], lasts: 10 }, then(table) {
    table.dice(saves);
    table.next();
    expectState(table, 'target', untouched);
    expect(table.state.fight.combatants[table.id('target')].spent).toEqual({ moves: 1, standard: true });
  } }],
  ...[['Hold animal', animal], ['Hold monster', { type: 'Giant' }], ['Mass hold person', {}], ['Mass hold monster', { type: 'Giant' }]].map(([name, target]) =>
    [name, { target, dice: [fails], gives: { conditions: ['paralyzed', 'helpless'], lasts: 10 } }]),
  ['Hideous laughter', { dice: [fails], gives: { conditions: ['dazed', 'prone'] } }],
  ['Hideous laughter', { title: '+4 for another type', target: { type: 'Giant' }, dice: [d20(11)], gives: untouched }],
  ['Irresistible dance', { target: { ac: 12, included: [{ stat: 'ac', type: 'shield', amount: 2 }] }, dice: [d20(15), d4(2)], gives: { figures: { ac: 6, touch: 6, ref: -10 }, lasts: 3 } }],
  ['Confusion', { ...fighting, dice: [fails], gives: { effects: ['Confused'], lasts: 10 }, then(table) {
    table.dice(d100(51));
    table.next();
    expect(table.log).toMatch('flees');
  } }],
  ['Lesser confusion', { dice: [fails], gives: { conditions: ['confused'], lasts: 1 } }],
  ['Insanity', { dice: [fails], gives: { conditions: ['confused'], lasts: null }, then(table) {
    castSpell(table, 'caster', 'Dispel magic', ['target']);
    expectState(table, 'target', { effects: ['Insanity'] });
  } }],
  ['Song of discord', { ...fighting, dice: [fails], then(table) {
    table.dice(d100(50));
    table.next();
    expect(table.log).toMatch('attacks the nearest');
  } }],
  ['Touch of idiocy', { target: { abilities: { cha: 3 } }, dice: [d20(15), d6(4)], gives: { figures: { int: 6, wis: 6, cha: 1 }, lasts: 1000 } }],
  ['Touch of idiocy', { title: 'puts a spell out of reach', dice: [d20(15), d6(2)],
    target: { abilities: { int: 14 }, spellcasting: [{ className: 'Wizard', ability: 'int', spells: [{ name: 'Fly', level: 3, prepared: 1 }] }] },
    then(table) {
      castSpell(table, 'target', 'Fly', ['target'], { listing: { className: 'Wizard', name: 'Fly', level: 3 } });
      expect(table.asked).toContain('target needs Intelligence 13 to cast fly.');
    } }],
  ['Feeblemind', { target: { classes: [{ name: 'Wizard', level: 5 }], abilities: { int: 18 } }, dice: [d20(18)], gives: { figures: { int: 1, cha: 1, wis: 10 }, lasts: null }, then(table) {
    table.run('drain.restoration', { creature: 'target', spell: 'heal', casterLevel: 11, fromPurse: false });
    expectState(table, 'target', { figures: { int: 18 } });
  } }],
  ['Feeblemind', { title: 'no penalty for a cleric', target: { classes: [{ name: 'Cleric', level: 5 }] }, dice: [saves], gives: untouched }],
  ['Power word blind', { targets: [{ hp: 100 }], dice: [d4(2)], gives: { conditions: ['blinded'], lasts: 30 } }],
  ['Power word blind', { title: 'for good at 50 hp', target: { hp: 50 }, gives: { conditions: ['blinded'], lasts: null } }],
  ['Power word stun', { target: { hp: 51 }, dice: [d4(2), d4(3)], gives: { conditions: ['stunned'], lasts: 5 } }],
  ['Symbol of sleep', { targets: [hd(10, { hp: 200 }), hd(11)], dice: [fails, times(3, d6(2))], gives: [{ effects: [{ name: 'Asleep', ends: { at: 5400 } }, { name: 'Prone' }] }, untouched], then(table) {
    table.damage('target', 5);
    expect(table.get('target').conditions).toContain('unconscious');
  } }],
  ['Symbol of persuasion', { target: { hp: 200 }, dice: [fails], gives: { effects: ['Charmed'], lasts: 6000 } }],
  ['Symbol of stunning', { targets: [{}, {}], dice: [fails, d6(4)], gives: [{ conditions: ['stunned'], lasts: 4 }, untouched] }],
  ['Symbol of insanity', { target: { hp: 200 }, dice: [fails], gives: { effects: ['Insanity'], lasts: null } }],
  ['Power word kill', { gives: { life: 'dead' } }],
  ['Power word kill', { title: 'not at 101 hp', target: { hp: 101 }, gives: { life: 'up' } }],
]);
