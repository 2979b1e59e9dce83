import { describe, expect, test } from 'vitest';
import { actionsLeft } from '#shared/rules/fight/acting';
import { rulesetFor } from '#shared/house-rules/registry';
import { orderOf } from '#shared/rules/fight/order';
import { d2, d3, d4, d20, scene } from '../../support/scene';

const foe = { role: 'monster' };
const order = (table) => orderOf(table.state.fight).map((id) => table.state.creatures[id].name);
const turns = (table, count) => Array.from({ length: count }, () => (table.next(), table.active));
const combatant = (table, key) => table.state.fight.combatants[table.id(key)];
function left(table) {
  const rules = rulesetFor(table.state);
  return actionsLeft(table.state.fight, rules.derive(table.state.creatures[table.state.fight.active], rules));
}
function three(cast = {}) {
  const table = scene({ a: foe, b: foe, c: foe, ...cast });
  table.start({ a: 20, b: 15, c: 10 });
  return table;
}
const daze = (table, creature, rounds) =>
  table.run('effect.condition', { creatures: [creature], condition: 'dazed', rounds });

describe('the order', () => {
  test('removing an earlier creature of a tie skips nobody', () => {
    const table = scene({ a: foe, b: foe, c: foe, d: foe });
    table.dice(d2(2), d3(3), d4(4));
    table.start({ a: 12, b: 12, c: 12, d: 12 });
    table.next();
    table.run('fight.remove', { creatures: ['a'] });
    table.next();
    expect([table.active, table.state.fight.round]).toEqual(['c', 1]);
  });

  test('removing the last creature on its own turn starts the next round', () => {
    const table = three();
    table.next(2);
    table.run('fight.remove', { creatures: ['c'] });
    expect([table.active, table.state.fight.round]).toEqual(['a', 2]);
  });

  test('a newcomer and a changed count leave the turn alone, and nothing ticks twice', () => {
    const table = three({ b: { ...foe, defenses: { fastHealing: 5 } } });
    table.damage('b', 20);
    table.next();
    table.dice(d20(5));
    table.add('late', foe);
    table.run('fight.initiative', { creature: 'c', initiative: 18 });
    expect(table.active).toBe('b');
    table.run('fight.initiative', { creature: 'b', initiative: 7 });
    expect(turns(table, 3)).toEqual(['c', 'late', 'a']);
    expect(table.damageTo('b')).toBe(15);
  });

  test('a tie goes to the higher modifier, then once to a die, and dragging fakes no number', () => {
    const table = scene({ a: foe, b: foe, quick: { ...foe, initiative: 3 } });
    table.dice(d2(1));
    table.start({ a: 12, b: 12, quick: 12 });
    expect(order(table)).toEqual(['quick', 'b', 'a']);
    table.run('fight.move', { creature: 'a', before: 'quick' });
    expect(order(table)).toEqual(['a', 'quick', 'b']);
    expect(combatant(table, 'a').initiative).toBe(12);
  });

  test('a one-round effect holds through its target’s turn and ends before its caster’s', () => {
    const table = three();
    table.next(2);
    daze(table, 'a', 1);
    table.next(2);
    expect(table.get('a').conditions).toEqual(['dazed']);
    table.next();
    expect(table.get('a').conditions).toEqual([]);
  });

  test.each([
    ['is removed', (table) => table.run('fight.remove', { creatures: ['b'] })],
    ['dies', (table) => (table.setHp('b', -20), table.next())],
    [
      'delays',
      (table) => (table.run('fight.delay'), table.next(), table.run('fight.stepIn', { creature: 'b', before: true })),
    ],
  ])('an effect ends on its own count though its caster %s', (_, leave) => {
    const table = three();
    table.next();
    daze(table, 'a', 3);
    leave(table);
    while (table.state.fight.round < 4 || table.active !== 'a') table.next();
    expect(table.get('a').conditions).toEqual(['dazed']);
    table.next();
    expect(table.get('a').conditions).toEqual([]);
  });

  test('effects and wounds outlast the fight, and a paused fight is untouched by the next', () => {
    const table = three({ a: {} });
    daze(table, 'a', 7);
    table.damage('a', 9);
    table.run('fight.pause');
    const paused = structuredClone(table.state.paused);
    table.add('other', foe);
    table.start({ a: 3, other: 9 });
    table.run('fight.end');
    expect(table.state.paused).toEqual(paused);
    table.wait(6);
    expect(table.get('a')).toMatchObject({ conditions: ['dazed'], wounds: 9 });
    table.wait(1);
    expect(table.get('a').conditions).toEqual([]);
  });
});

describe('one turn a round', () => {
  /** The turns that follow b's in round 1, and then those of round 2. */
  test.each([
    ['one that has acted is moved down', 'fight.move', { creature: 'a', before: null }, 'c', 'bca'],
    ['one that has not is moved up', 'fight.move', { creature: 'c', before: 'a' }, 'c', 'cab'],
    ['the active one’s count is lowered', 'fight.initiative', { creature: 'b', initiative: 1 }, 'c', 'acb'],
    ['the active one’s count is raised', 'fight.initiative', { creature: 'b', initiative: 30 }, 'c', 'bac'],
    ['one that has not joins one that has', 'fight.group', { creatures: ['a', 'c'], together: true }, 'c', 'acb'],
    ['one that has joins one that has not', 'fight.group', { creatures: ['c', 'a'], together: true }, 'c', 'bca'],
  ])('when %s', (_, type, input, rest, following) => {
    const table = three();
    table.next();
    table.run(type, input);
    const { creatures, turn } = table.players();
    expect(creatures.find(({ id }) => id === turn.next).name).toBe(rest);
    expect([...turns(table, 1), table.state.fight.round]).toEqual([rest, 1]);
    expect([turns(table, 3).join(''), table.state.fight.round]).toEqual([following, 2]);
  });

  test('a character who is taken out and put back has no second turn', () => {
    const table = three({ a: {} });
    table.next();
    table.run('fight.remove', { creatures: ['a'] });
    table.dice(d20(2));
    table.run('fight.addParty');
    expect(turns(table, 4)).toEqual(['c', 'b', 'c', 'a']);
  });

  test('a newcomer whose count has passed waits for the next round, unless it is put lower', () => {
    const table = three();
    table.next();
    table.dice(d20(18), d20(17));
    for (const key of ['late', 'later']) table.add(key, foe);
    table.run('fight.initiative', { creature: 'later', initiative: 3 });
    expect(turns(table, 4)).toEqual(['c', 'later', 'a', 'late']);
  });

  test('one that is spared after its count has passed waits too', () => {
    const table = three();
    table.run('life.kill', { creature: 'b' });
    table.next();
    table.run('life.spare', { creature: 'b' });
    table.setHp('b', 5);
    expect(turns(table, 2)).toEqual(['a', 'b']);
  });
});

test('arrivals and removals are logged, a crowd by its kinds', () => {
  const table = scene({ Oda: {} });
  table.run('fight.addParty');
  table.run('fight.add', { name: 'Wolf', count: 2, sheet: { hp: 5 } });
  table.run('fight.add', { name: 'Rat', count: 12, sheet: { hp: 1 }, arrives: 3 });
  table.run('fight.remove', { creatures: ['Oda', 'Oda'] });
  expect(table.log.split('\n').slice(1)).toEqual([
    'Oda joins the fight.',
    'Wolf 1 and Wolf 2 join the fight.',
    '12 × Rat join the fight in round 3.',
    'Oda leaves the fight.',
  ]);
});

describe('surprise', () => {
  test('everyone is flat-footed until their first turn', () => {
    const table = three();
    expect(['a', 'b'].map((key) => table.get(key).conditions)).toEqual([[], ['flat-footed']]);
    table.next();
    expect(table.get('b').conditions).toEqual([]);
  });

  test('only the aware act in the surprise round, with one action each', () => {
    const table = scene({ a: foe, b: foe, c: foe });
    table.run('fight.aware', { creatures: ['a'], aware: false });
    table.start({ a: 20, b: 15, c: 10 });
    expect([table.active, table.state.fight.round]).toEqual(['b', 0]);
    expect(left(table)).toEqual({ standard: true, moves: 1, fullRound: false });
    expect(table.get('a').conditions).toEqual(['flat-footed']);
    expect(turns(table, 2)).toEqual(['c', 'a']);
    expect(table.state.fight.round).toBe(1);
  });

  test('there is no surprise round when everyone is surprised', () => {
    const table = scene({ a: foe, b: foe });
    table.run('fight.aware', { creatures: ['a', 'b'], aware: false });
    table.start({ a: 20, b: 15 });
    expect([table.active, table.state.fight.round]).toEqual(['a', 1]);
  });

  test('a character is not flat-footed outside the fight, and is again when it resumes', () => {
    const table = three({ c: {} });
    const { id } = table.state.fight;
    table.run('fight.pause');
    expect(table.get('c').conditions).toEqual([]);
    table.run('fight.resume', { fight: id });
    expect(table.get('c').conditions).toEqual(['flat-footed']);
    table.run('fight.end');
    expect(table.get('c').conditions).toEqual([]);
  });
});

describe('delay and ready', () => {
  test('a delayed turn goes before the active creature if the DM says so, and fixes a new count', () => {
    const table = three();
    table.run('fight.delay');
    table.next();
    table.run('fight.stepIn', { creature: 'a', before: true });
    expect([table.active, combatant(table, 'a').initiative]).toEqual(['a', 10]);
    expect(turns(table, 4)).toEqual(['c', 'b', 'a', 'c']);
  });

  test('a delayed turn follows the active creature, though the app saw it spend no action', () => {
    const table = three();
    table.run('fight.delay');
    table.damage('c', 9);
    table.run('fight.stepIn', { creature: 'a' });
    expect([table.active, ...turns(table, 4)]).toEqual(['a', 'c', 'b', 'a', 'c']);
    expect(combatant(table, 'a').initiative).toBe(15);
  });

  test('a delayed turn that follows the round’s last is still in that round', () => {
    const table = three();
    table.run('fight.delay');
    table.next();
    table.run('fight.stepIn', { creature: 'a' });
    expect([table.active, table.state.fight.round]).toEqual(['a', 1]);
    expect(turns(table, 3)).toEqual(['b', 'c', 'a']);
  });

  test.each([
    ['dead', (table) => table.run('life.kill', { creature: 'a' })],
    ['dying', (table) => table.setHp('a', -3)],
    ['stunned', (table) => table.run('effect.condition', { creatures: ['a'], condition: 'stunned', rounds: 1 })],
  ])('a readied creature that is %s cannot step in', (state, fell) => {
    const table = three({ a: {} });
    table.run('fight.ready');
    fell(table);
    expect(() => table.run('fight.stepIn', { creature: 'a' })).toThrow(`a is ${state}, and cannot step in.`);
    expect(table.active).toBe('b');
  });

  test('interruptions unwind, the latest first, wherever the rows are moved', () => {
    const table = scene({ a: foe, b: foe, c: foe, d: foe });
    table.start({ a: 20, b: 15, c: 10, d: 5 });
    for (const type of ['fight.ready', 'fight.ready']) table.run(type);
    for (const creature of ['a', 'b']) table.run('fight.stepIn', { creature });
    table.run('fight.move', { creature: 'd', before: 'b' });
    expect([table.active, ...turns(table, 3), table.state.fight.round]).toEqual(['b', 'a', 'c', 'd', 1]);
  });

  test('a readied action interrupts, and the interrupted turn carries on', () => {
    const table = three();
    table.run('fight.ready', { trigger: 'if it casts' });
    table.run('fight.spend', { cost: 'move' });
    table.run('fight.stepIn', { creature: 'a' });
    expect(left(table)).toEqual({ standard: true, moves: 1, fullRound: false });
    table.next();
    expect([table.active, left(table).moves]).toEqual(['b', 1]);
  });

  test('stepping in early in the next round costs that round’s turn', () => {
    const table = three();
    table.next(2);
    table.run('fight.ready');
    table.run('fight.stepIn', { creature: 'c' });
    expect(turns(table, 3)).toEqual(['a', 'b', 'c']);
    expect(table.state.fight.round).toBe(3);
  });

  test('what was not used lapses at the next turn', () => {
    const table = three();
    table.run('fight.ready');
    table.next(3);
    expect(() => table.run('fight.stepIn', { creature: 'a' })).toThrow('nothing readied');
  });
});

describe('groups and arrivals', () => {
  const goblins = { name: 'Goblin', count: 3, sheet: { hp: 5 } };

  test('a group rolls once, is not split by a tie, and can pass as one', () => {
    const table = scene({ hero: {} });
    table.run('fight.add', { ...goblins, together: true });
    table.run('fight.addParty');
    table.dice(d20(12), d20(12), d2(2));
    table.run('fight.start');
    expect(order(table)).toEqual(['Goblin 1', 'Goblin 2', 'Goblin 3', 'hero']);
    table.run('fight.next', { pastGroup: true });
    expect(table.active).toBe('hero');
  });

  test('grouping moves the others to the first’s count, and they follow it', () => {
    const table = three();
    table.run('fight.group', { creatures: ['a', 'c'], together: true });
    expect(order(table)).toEqual(['a', 'c', 'b']);
    table.run('fight.initiative', { creature: 'a', initiative: 2 });
    expect(order(table)).toEqual(['b', 'a', 'c']);
  });

  test('reinforcements are unseen and take no turn until their round', () => {
    const table = three();
    table.run('fight.add', { ...goblins, together: true, arrives: 2 });
    table.next(2);
    expect(table.players().creatures).toHaveLength(3);
    table.dice(d20(17));
    table.next();
    expect(table.players().creatures).toHaveLength(6);
    expect(order(table)).toEqual(['a', 'Goblin 1', 'Goblin 2', 'Goblin 3', 'b', 'c']);
  });

  test('a creature summoned for two rounds acts twice, after its summoner, and vanishes', () => {
    const table = three();
    table.run('fight.add', { name: 'Wolf', sheet: { hp: 13 }, side: 'party', summonedFor: 2 });
    expect(order(table)).toEqual(['a', 'Wolf', 'b', 'c']);
    table.next(8);
    expect(table.log.match(/Wolf’s turn/g)).toHaveLength(2);
    expect([table.active, order(table)]).toEqual(['a', ['a', 'b', 'c']]);
  });
});

test('a turn holds a standard and a move action, or two moves, or a full round', () => {
  const table = three();
  expect(left(table)).toEqual({ standard: true, moves: 2, fullRound: true });
  table.run('fight.spend', { cost: 'standard' });
  expect(left(table)).toEqual({ standard: false, moves: 1, fullRound: false });
  table.next();
  table.run('fight.spend', { cost: 'full-round' });
  expect(left(table)).toEqual({ standard: false, moves: 0, fullRound: false });
});

test('a zombie or a slowed creature has one action', () => {
  expect(left(three({ a: { ...foe, features: ['single actions only'] } }))).toEqual({
    standard: true,
    moves: 1,
    fullRound: false,
  });
});
