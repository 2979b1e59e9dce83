import { describe, expect, test } from 'vitest';
import { weapons } from '#shared/content/items/arms';
import { featureFrom } from '#shared/model/feature-text';
import { modifying } from '#shared/model/passive-features';
import { weaponKinds } from '#shared/model/tables/weapons';
import { bite, claw, dummy, figuresOf, longsword, shortSword } from '../../../support/arms';
import { cast, spell } from '../../../support/casting';
import { equip, member } from '../../../support/gear';
import { d20, d3, d6, d8, scene } from '../../../support/scene';

const duel = (hero, foe = {}) => scene({ hero, foe: dummy(foe) });
const bonuses = (table) => table.get('hero').attacks.map(({ bonus }) => bonus);
const routine = (table, index) => table.get('hero').fullAttacks.at(index);
const named = (name, kind, changes) => longsword({ name, weapon: { kind }, ...changes });

describe('what a weapon is', () => {
  const nimble = { abilities: { dex: 16 }, feats: ['Weapon Finesse'] };

  test.each([
    [named('Needle', 'rapier'), 7],
    [named('Rapier-breaker', 'longsword'), 5],
    [named('Needle', 'thinblade', { weapon: { kind: 'thinblade', traits: ['finesse'] } }), 7],
  ])('decides Weapon Finesse, whatever it is called: %#', (attack, bonus) => {
    const table = duel({ ...nimble, attacks: [attack] });
    cast(table, spell('cat’s grace'), 'hero');
    expect(bonuses(table)).toEqual([bonus]);
  });

  test('with Weapon Finesse, Strength is used once it is the better', () => {
    const table = duel({ ...nimble, abilities: { str: 14, dex: 16 }, attacks: [shortSword()] });
    cast(table, spell('bull’s strength'), 'hero');
    expect(bonuses(table)).toEqual([6]);
  });

  test('Improved Critical follows the kind', () => {
    const table = duel({ feats: ['Improved Critical (longsword)'], attacks: [named('Oathkeeper', 'longsword')] });
    table.dice(d20(17), d20(17), d8(3), d8(3));
    table.attack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(6);
  });

  test('a renamed rake is still left out of a full attack', () => {
    const table = duel({ attacks: [bite(), claw({ name: 'Hind feet', weapon: { kind: 'rake' } })] });
    expect(routine(table, 0).map(({ name }) => name)).toEqual(['Bite']);
  });
});

describe('an off-hand short sword from paper, with Strength 18', () => {
  test.each([
    [{ damage: '1d6+2', hand: 'off' }, '1d6+2'],
    [{ damage: '1d6+2' }, '1d6+2'],
    [{ damage: '1d6+4', hand: 'off', enhancement: 2 }, '1d6+4'],
  ])('%o deals what is printed', (changes, damage) => {
    const attacks = [longsword({ damage: '1d8+4' }), shortSword(changes)];
    const table = duel({ abilities: { str: 18 }, feats: ['Two-Weapon Fighting'], attacks });
    expect(routine(table, -1).map((blow) => blow.damage)).toEqual(['1d8+4', damage]);
  });

  test('gains half of what bull’s strength gives', () => {
    const table = duel({ abilities: { str: 18 }, attacks: [shortSword({ damage: '1d6+2', hand: 'off' })] });
    cast(table, spell('bull’s strength'), 'hero');
    expect(table.get('hero').attacks[0].damage).toBe('1d6+3');
  });
});

describe('a thundering critical', () => {
  test.each(['Undead', 'Construct'])('asks no Fortitude save of the type %s, and deals its sonic damage', (type) => {
    const attacks = [longsword({ features: [featureFrom('thundering')] })];
    const table = duel({ attacks }, { type, abilities: { con: null } });
    table.dice(d20(20), d20(15), d8(3), d8(5));
    table.attack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(8);
    expect(table.get('foe').conditions).not.toContain('deafened');
  });
});

describe('a weapon’s features', () => {
  const lucky = modifying([
    { stat: 'attack', amount: 2 },
    { stat: 'will', amount: 1 },
  ]);
  const cut = { kind: 'outcome', other: true, outcome: { kind: 'damage', amount: '1d3', type: 'force' } };
  const biting = { name: 'Biting', parts: [{ kind: 'trigger', event: 'hit', steps: [cut] }] };

  test('a bonus to attack stays with it, and a bonus to saves reaches its wielder', () => {
    const table = duel({ attacks: [longsword({ features: [lucky] }), shortSword()] });
    expect(bonuses(table)).toEqual([7, 5]);
    expect(figuresOf(table).bonus).toBe(7);
    expect(table.get('hero').figures.will).toBe(1);
  });

  test('a built character’s item brings them, once even if it can be thrown too', () => {
    const table = duel(member('Fighter'));
    equip(table, 'hero', 'Longsword');
    const [[plain], { will }] = [bonuses(table), table.get('hero').figures];
    equip(table, 'hero', ['Club', { features: [lucky] }]);
    expect(bonuses(table).slice(0, 2)).toEqual([plain, plain + 2]);
    expect(table.get('hero').figures.will).toBe(will + 1);
  });

  test('a trigger on a hit runs once, and only for that weapon', () => {
    const table = duel({ attacks: [longsword({ features: [biting] }), shortSword()] });
    table.dice(d20(15), d8(1), d3(3), d20(15), d6(1));
    table.attack('hero', 'foe');
    table.attack('hero', 'foe', { attack: 1 });
    expect(table.damageTo('foe')).toBe(5);
  });

  test('of two swords of one name, a disarm takes one, and its bonus with it', () => {
    const table = duel(
      { attacks: [longsword({ features: [lucky] }), longsword()] },
      { attacks: [longsword()], feats: ['Improved Disarm'] },
    );
    table.reply('#0');
    table.dice(d20(19), d20(1));
    table.act('foe', 'disarm', 'hero');
    expect(table.get('hero').figures.will).toBe(0);
    expect(figuresOf(table, {}, { attack: 1 }).bonus).toBe(5);
  });
});

describe('a shield that is sundered', () => {
  const sunder = (table) => {
    table.dice(d20(19), d20(1), d8(8));
    table.act('foe', 'sunder', 'hero');
    return table.log;
  };
  const foe = { attacks: [longsword()], feats: ['Improved Sunder'] };

  test('is wooden on a built character, whatever it is called', () => {
    const table = duel(member('Fighter'), foe);
    equip(table, 'hero', ['Heavy wooden shield', { name: 'Old Faithful' }]);
    expect(sunder(table)).toContain('(hardness 5) takes 3 damage and has 12 of 15 hp');
  });

  test('is read from the label of a paper sheet’s bonus', () => {
    const included = [{ stat: 'ac', type: 'shield', amount: 1, label: 'Painted light wooden shield' }];
    expect(sunder(duel({ included }, foe))).toContain('(hardness 5) takes 3 damage and has 4 of 7 hp');
  });
});

test('the shop’s weapons agree with the table of kinds', () => {
  for (const { weapon } of weapons) {
    const { threat, grip } = weaponKinds.get(weapon.like);
    expect([weapon.like, threat]).toEqual([weapon.like, weapon.threat]);
    expect([grip, 'thrown', 'projectile']).toContain(weapon.use);
  }
});
