import { describe, expect, test } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { actionsLeft } from '#shared/rules/fight/acting';
import { pageOf } from '../../import/stat-blocks/pages';
import { d4, d6, d8, d20, scene } from '../../support/scene';
import { hasReference, sheetOf } from './reference';

const facing = (sheet, hero = {}) =>
  scene({ hero: { classes: [{ name: 'Fighter', level: 5 }], ...hero }, foe: { role: 'monster', ...sheet } });

const sources = {
  'built in': sheetOf,
  'pasted from the SRD, where the reference folder is present': (name) => readStatBlocks(pageOf(name))[0].sheet,
};

for (const [title, source] of Object.entries(sources))
  describe.skipIf(source !== sheetOf && !hasReference)(title, () => {
    const against = (name, hero) => facing(source(name), hero);

    test('a vampire spawn at 0 hp turns to mist, takes no more harm and does not heal', () => {
      const table = against('Vampire Spawn');
      table.start({ hero: 20, foe: 10 });
      table.damage('foe', 60);
      table.damage('foe', 10);
      table.next(3);
      expect(table.get('foe')).toMatchObject({ hp: 0, life: 'defeated', effects: [{ name: 'Gaseous form' }] });
    });

    describe('a wight', () => {
      test('drains a level with its slam, and gains 5 temporary hit points', () => {
        const table = against('Wight');
        table.dice(d20(10), d4(3));
        table.attack('foe', 'hero');
        expect(table.damageTo('hero')).toBe(4);
        expect(table.get('hero').negativeLevels).toMatchObject([{ dc: 14 }]);
        expect(table.get('hero').figures.fort).toBe(-1);
        expect(table.get('foe').temporaryHp).toBe(5);
      });

      test('drains two on a critical hit', () => {
        const table = against('Wight');
        table.dice(d20(20), d20(15), d4(1), d4(1));
        table.attack('foe', 'hero');
        expect(table.get('hero').negativeLevels).toHaveLength(2);
        expect(table.get('foe').temporaryHp).toBe(10);
      });
    });

    describe('a troll', () => {
      test('rends when both claws hit', () => {
        const table = against('Troll');
        table.dice(d20(10), d6(1), d20(10), d6(2), d20(2), d6(3), d6(4));
        table.fullAttack('foe', 'hero');
        expect(table.damageTo('hero')).toBe(7 + 8 + 16);
      });

      test('does not rend with one claw and its bite', () => {
        const table = against('Troll');
        table.dice(d20(10), d6(1), d20(1), d20(10), d6(2));
        table.fullAttack('foe', 'hero');
        expect(table.damageTo('hero')).toBe(7 + 5);
      });

      test('regenerates a sword’s damage, but not fire’s', () => {
        const table = against('Troll');
        table.start({ hero: 20, foe: 10 });
        table.damage('foe', 12, { damageType: 'slashing' });
        table.damage('foe', 8, { damageType: 'fire' });
        table.next();
        expect(table.get('foe')).toMatchObject({ hp: 63 - 8, nonlethal: 12 - 5 });
      });
    });

    describe('a ghoul', () => {
      test('paralyses for 1d4+1 rounds on a failed DC 12 save', () => {
        const table = against('Ghoul');
        table.dice(d20(10), d6(2), d20(11), d4(2), d20(12));
        table.attack('foe', 'hero');
        expect(table.log).toMatch(/makes the Fortitude save against ghoul fever/i);
        table.wait(2);
        expect(table.get('hero').conditions).toContain('paralyzed');
        table.wait(1);
        expect(table.get('hero').conditions).not.toContain('paralyzed');
      });

      test('cannot paralyse an elf, who can still catch its fever', () => {
        const table = against('Ghoul', { subtypes: ['elf'] });
        table.dice(d20(10), d6(2), d20(11));
        table.attack('foe', 'hero');
        expect(table.get('hero').conditions).not.toContain('paralyzed');
        expect(table.log).toMatch(/fails the Fortitude save against ghoul fever/i);
      });
    });

    describe('a wraith', () => {
      test.each([
        ['a hit', [d20(10), d4(1), d20(13), d6(3)], 7, 5],
        ['a critical hit', [d20(20), d20(15), d4(1), d4(1), d20(13), d6(3), d6(2)], 5, 10],
        ['a hit that is saved against', [d20(10), d4(1), d20(14)], 10, 0],
      ])('feeds on Constitution after %s', (_, dice, con, temporaryHp) => {
        const table = against('Wraith');
        table.dice(dice);
        table.attack('foe', 'hero');
        expect(table.get('hero').figures.con).toBe(con);
        expect(table.get('foe').temporaryHp).toBe(temporaryHp);
      });
    });

    describe('a vampire spawn', () => {
      const sword = (properties) => ({ attacks: [{ name: 'Short sword', bonus: 10, damage: '1d6+2', properties }] });

      test('drains a level with its slam', () => {
        const table = against('Vampire Spawn');
        table.dice(d20(10), d6(3));
        table.attack('foe', 'hero');
        expect(table.damageTo('hero')).toBe(7);
        expect(table.get('hero').negativeLevels).toMatchObject([{ dc: 14 }]);
      });

      test.each([
        [[], 3],
        [['silver'], 8],
      ])('takes from a blade that is %j %i of 8 damage, and heals 2 on its turn', (properties, taken) => {
        const table = against('Vampire Spawn', sword(properties));
        table.start({ hero: 20, foe: 10 });
        table.dice(d20(10), d6(6));
        table.attack('hero', 'foe');
        expect(table.damageTo('foe')).toBe(taken);
        table.next();
        expect(table.damageTo('foe')).toBe(taken - 2);
      });
    });
  });

test('a zombie has no full-round action', () => {
  const table = facing(sheetOf('Human Commoner Zombie'));
  table.start({ foe: 20, hero: 10 });
  const stats = rulesetFor(table.state).derive(table.state.creatures[table.id('foe')], rulesetFor(table.state));
  expect(actionsLeft(table.state.fight, stats)).toEqual({ standard: true, moves: 1, fullRound: false });
});

test.for([
  ['Shadow', 'built in'],
  ['Greater Shadow', 'built in'],
  ['Shadow', 'pasted'],
  ['Greater Shadow', 'pasted'],
])('a %s, %s, kills whomever it brings to Strength 0', ([name, source], { skip }) => {
  skip(source === 'pasted' && !hasReference, 'The reference folder is absent');
  const pasted = () => readStatBlocks(pageOf('Shadow')).find((each) => each.name === name).sheet;
  const table = facing(source === 'pasted' ? pasted() : sheetOf(name), { abilities: { str: 5 } });
  const drained = name === 'Shadow' ? d6 : d8;
  table.dice(d20(15), drained(4));
  table.attack('foe', 'hero');
  expect(table.get('hero').life).toBe('up');
  table.dice(d20(15), drained(1), d4(2));
  table.attack('foe', 'hero');
  expect(table.get('hero').life).toBe('dead');
  expect(table.log).toContain('hero will rise as foe’s spawn');
});
