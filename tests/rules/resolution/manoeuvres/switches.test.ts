import { describe, expect, test } from 'vitest';
import { afflict, dummy, effectsOn, greatsword, longbow, longsword } from '../../../support/arms';
import { d3, d6, d8, d20, scene } from '../../../support/scene';

const duel = (hero = {}, foe = {}) =>
  scene({
    hero: { bab: 5, attacks: [longsword()], ...hero },
    foe: dummy(foe),
    other: dummy(),
    horse: { size: 'Large' },
  });
const act = (table, action, switches, ...targets) =>
  table.run('creature.act', { creature: 'hero', action, switches, targets: targets.length > 0 ? targets : ['foe'] });
/** The total of the last roll in a line of the log that starts with these words. */
const rolled = (table, words) =>
  table.lines.findLast(({ parts }) => `${parts[0]}`.includes(words)).parts.find((part) => part.terms).total;

describe('the switches that are on reach every attack roll', () => {
  const feats = ['Power Attack', 'Combat Expertise', 'Cleave', 'Whirlwind Attack'];
  const lit = [
    [{}, 0],
    [{ flanking: 1 }, 2],
    [{ 'power attack': 3 }, -3],
    [{ 'combat expertise': 2, 'higher ground': 1 }, -1],
    [{ defensively: 1, bonus: 1 }, -3],
  ];

  describe.each([
    ['trip', 'touch to trip'],
    ['grapple', 'grab'],
    ['cleave', 'longsword'],
    ['whirlwind-attack', 'longsword'],
    ['unarmed-strike', 'unarmed strike'],
    ['opportunity', 'longsword'],
  ])('%s', (action, blow) => {
    test.each(lit)('%o', (switches, change) => {
      const table = duel({ feats });
      table.dice(d20(2));
      act(table, action, switches);
      expect(rolled(table, `${blow} misses`)).toBe(7 + change);
    });
  });

  test.each(['disarm', 'sunder'])('%s, on the attacker’s side only', (action) => {
    const table = duel({ feats }, { attacks: [longsword()] });
    table.reply('pass', ...(action === 'disarm' ? ['no'] : []));
    table.dice(d20(2), d20(10));
    act(table, action, { flanking: 1, charge: 1, 'power attack': 1 });
    expect(table.log).toMatch(/: hero 10 against foe 15\./);
  });

  test('aid another', () => {
    const table = duel({ feats });
    table.dice(d20(6));
    act(table, 'aid-another', { 'power attack': 2, charge: 1 }, 'horse', 'foe');
    expect(table.log).toContain('fails to aid horse: 9 against AC 10');
  });

  test('a trip at the end of a charge is at +2, costs the round and lowers Armor Class', () => {
    const table = duel();
    table.start({ hero: 20, foe: 10, other: 5, horse: 1 });
    table.dice(d20(2));
    act(table, 'trip', { charge: 1 });
    expect(rolled(table, 'touch to trip')).toBe(9);
    expect(table.get('hero').figures.ac).toBe(8);
    expect(table.state.fight.combatants[table.id('hero')].spent).toEqual({ moves: 1, standard: true });
  });

  test('a trip can be an attack of opportunity, which takes no action', () => {
    const table = duel();
    table.start({ hero: 20, foe: 10, other: 5, horse: 1 });
    table.dice(d20(2));
    act(table, 'trip', { opportunity: 1 });
    const { spent, opportunities } = table.state.fight.combatants[table.id('hero')];
    expect([spent, opportunities]).toEqual([undefined, 1]);
  });

  test('Improved Trip’s attack is flanking too, and has Power Attack’s damage', () => {
    const table = duel({ feats: ['Improved Trip', 'Power Attack'] });
    table.dice(d20(15), d20(15), d20(2), d20(10), d8(4));
    act(table, 'trip', { flanking: 1, 'power attack': 1 });
    expect([rolled(table, 'longsword hits'), table.damageTo('foe')]).toEqual([16, 5]);
  });

  test('a cleave keeps the charge’s bonus, and sneak attack finds a flanked foe', () => {
    const table = duel({ feats, features: ['sneak attack +1d6'], attacks: [greatsword()] });
    table.dice(d20(10), d6(1), d6(1), d6(5));
    act(table, 'cleave', { charge: 1, flanking: 1, 'power attack': 2 });
    expect([rolled(table, 'greatsword hits'), table.damageTo('foe')]).toEqual([17, 11]);
  });

  test('a bull rush with Charge on does not ask whether it is one', () => {
    const table = duel();
    table.dice(d20(9), d20(10));
    act(table, 'bull-rush', { charge: 1 });
    expect([table.asked, rolled(table, 'Bull rush')]).toEqual([[], 11]);
  });

  test('a coup de grace doubles Power Attack’s damage with the rest', () => {
    const table = duel({ feats });
    afflict(table, 'foe', 'helpless');
    table.dice(d8(1), d8(1), d20(20));
    act(table, 'coup-de-grace', { 'power attack': 5 });
    expect(table.damageTo('foe')).toBe(12);
  });

  test('the rest of a full attack goes by how the attacker stands to the next target', () => {
    const table = duel({ bab: 6 }, { hp: 1 });
    table.start({ hero: 20, foe: 10, other: 5, horse: 1 });
    table.dice(d20(15), d8(8), d20(2));
    table.fullAttack('hero', 'foe', { switches: { flanking: 1, bonus: 3 } });
    act(table, 'finish-full-attack', {}, 'other');
    expect(rolled(table, 'misses other')).toBe(5);
  });

  test('a feat’s switch does nothing for a creature without the feat', () => {
    const table = duel();
    table.dice(d20(2));
    table.attack('hero', 'foe', { switches: { 'power attack': 3 } });
    expect([rolled(table, 'misses'), effectsOn(table, 'hero')]).toEqual([7, []]);
  });

  test('Combat Expertise needs a melee attack', () => {
    const table = duel({ feats, attacks: [longbow()] });
    table.dice(d20(2));
    table.attack('hero', 'foe', { switches: { 'combat expertise': 3 } });
    expect([rolled(table, 'misses'), table.get('hero').figures.ac]).toEqual([7, 10]);
  });

  test('a grab that flanks starts the grapple with a roll that would have missed', () => {
    const table = duel();
    table.dice(d20(5), d20(15), d20(2), d3(1));
    act(table, 'grapple', { flanking: 1 });
    expect(table.get('foe').conditions).toEqual(['grappling']);
  });
});

describe('a mounted charge', () => {
  test.each([
    [longsword({ name: 'Longsword of Vigilance' }), [d8(3)]],
    [longsword({ name: 'Oathkeeper', weapon: { kind: 'lance' } }), [d8(3), d8(3)]],
    [longsword({ name: 'Lance', weapon: { kind: 'longsword' } }), [d8(3)]],
  ])('goes by the weapon and not by its name: $name', (weapon, damage) => {
    const table = duel({ attacks: [weapon] });
    table.act('hero', 'mount', 'horse');
    table.dice(d20(12), damage);
    table.attack('hero', 'foe', { switches: { charge: 1 } });
    expect(table.damageTo('foe')).toBe(3 * damage.length);
  });
});
