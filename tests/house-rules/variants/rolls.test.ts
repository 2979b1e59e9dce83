import { describe, expect, test } from 'vitest';
import { d6, d8, d20, scene } from '../../support/scene';

const sword = { name: 'Longsword', bonus: 5, damage: '1d8+2', threat: 19, types: ['slashing'] };
const duel = (rules, attack = sword, foe = {}) =>
  scene({ rules, hero: { attacks: [attack] }, orc: { role: 'monster', ac: 15, ...foe } });
const threeDice = (...faces) => faces.map(d6);
const burst = (more) => ({
  key: 'burst',
  name: 'Burst',
  outcomes: [{ kind: 'damage', amount: '2d6', type: 'fire' }],
  ...more,
});

describe('bell curve rolls', () => {
  const rules = ['bell-curve-rolls'];

  test.each([
    [20, 16],
    [19, 15],
    [18, 14],
    [17, 14],
    [15, 13],
  ])('a threat on %i becomes one on %i', (threat, now) => {
    expect(duel(rules, { ...sword, threat }).get('hero').attacks[0].threat).toBe(now);
  });

  test('a 15 threatens with a longsword, and is confirmed on 3d6', () => {
    const table = duel(rules);
    table.dice(threeDice(5, 5, 5), threeDice(4, 3, 3), d8(1), d8(2));
    table.attack('hero', 'orc');
    expect(table.damageTo('orc')).toBe(7);
  });

  test('an 18 always hits and a 3 always misses', () => {
    const hard = duel(rules, sword, { ac: 40 });
    hard.dice(threeDice(6, 6, 6), threeDice(1, 2, 3), d8(1));
    hard.attack('hero', 'orc');
    const easy = duel(rules, sword, { ac: 2 });
    easy.dice(threeDice(1, 1, 1));
    easy.attack('hero', 'orc');
    expect([hard.damageTo('orc'), easy.damageTo('orc')]).toEqual([3, 0]);
    expect(hard.log).toContain('23 against AC 40, on a natural 18');
  });
});

describe('players roll all the dice', () => {
  const rules = ['players-roll-all-dice'];
  const club = { name: 'Greatclub', bonus: 8, damage: '1d8', types: ['bludgeoning'] };
  const ambush = () =>
    scene({ rules, hero: { ac: 17, attacks: [sword] }, ogre: { role: 'monster', ref: 3, attacks: [club] } });

  test('a defense check of 19 stops an ogre’s +8, and one of 18 does not', () => {
    const table = ambush();
    table.dice(d20(12), d20(11), d8(4));
    table.attack('ogre', 'hero');
    expect([table.damageTo('hero'), table.log]).toEqual([
      0,
      expect.stringContaining('hero rolls 19 against ogre’s score of 19'),
    ]);
    table.attack('ogre', 'hero');
    expect(table.damageTo('hero')).toBe(4);
  });

  test('a natural 1 is a threat, which a second failed check confirms', () => {
    const table = ambush();
    table.dice(d20(1), d20(5), d8(4), d8(4));
    table.attack('ogre', 'hero');
    expect(table.damageTo('hero')).toBe(8);
  });

  test('a magic check that reaches the Reflex score has its full effect', () => {
    const table = ambush();
    table.dice(d20(9), d6(3), d6(3), d20(8), d6(3), d6(3));
    const power = burst({ save: { kind: 'ref', dc: 15, half: true } });
    table.use('hero', power, 'ogre');
    expect(table.damageTo('ogre')).toBe(6);
    table.use('hero', power, 'ogre');
    expect(table.damageTo('ogre')).toBe(9);
  });

  test('a character attacks as usual', () => {
    const table = ambush();
    table.dice(d20(18), d8(1));
    table.attack('hero', 'ogre');
    expect(table.damageTo('ogre')).toBe(3);
  });
});

describe('maximum criticals', () => {
  const flaming = { ...sword, extra: [{ dice: '1d6', type: 'fire' }] };

  test.each([
    ['all', [], 2 * (8 + 2)],
    ['first', [d8(3)], 8 + 3 + 2 * 2],
    ['once', [], 8 + 2],
  ])('with “%s”, and extra dice rolled as usual', (dice, rolled, damage) => {
    const table = duel({ 'maximum-criticals': { dice } }, flaming);
    table.dice(d20(19), d20(15), rolled, d6(1));
    table.attack('hero', 'orc');
    expect(table.damageTo('orc')).toBe(damage + 1);
  });

  test('an ordinary hit is rolled', () => {
    const table = duel(['maximum-criticals']);
    table.dice(d20(19), d20(2), d8(3));
    table.attack('hero', 'orc');
    expect(table.damageTo('orc')).toBe(5);
  });
});

describe('exploding damage', () => {
  test('an 8 on a d8 is rolled again for as long as it comes', () => {
    const table = duel(['exploding-damage']);
    table.dice(d20(15), d8(8), d8(8), d8(3));
    table.attack('hero', 'orc');
    expect(table.damageTo('orc')).toBe(21);
  });

  test.each([
    [true, [d6(6), d6(2), d6(4)], 12],
    [false, [d6(6), d6(2)], 8],
  ])('each of a power’s dice explodes by itself, if powers do (%s)', (spells, dice, damage) => {
    const table = duel({ 'exploding-damage': { spells } });
    table.dice(dice);
    table.use('hero', burst(), 'orc');
    expect(table.damageTo('orc')).toBe(damage);
  });
});
