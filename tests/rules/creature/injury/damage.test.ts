import { describe, expect, test } from 'vitest';
import { cast, effectsOn, spell, times } from '../../../support/casting';
import { d100, d20, d6, d8, scene } from '../../../support/scene';

const blast = (amount, type = 'fire') => ({
  key: 'blast',
  name: 'Blast',
  area: '20-ft. radius',
  save: { kind: 'ref', dc: 15, half: true },
  outcomes: [{ kind: 'damage', amount: `${amount}`, type }],
});
const sword = (fields = {}) => ({
  attacks: [{ name: 'Longsword', bonus: 5, damage: '1d8+3', types: ['slashing'], ...fields }],
});
const reduction = (amount, ...bypass) => ({ defenses: { reduction: [{ amount, bypass }] } });

describe('damage and healing', () => {
  test('a negative figure is refused, and dice that fall below 0 count as 0', () => {
    const table = scene({ imp: {} });
    expect(() => table.damage('imp', '-3')).toThrow('Damage cannot be below 0.');
    expect(() => table.heal('imp', '2 - 5')).toThrow('Healing cannot be below 0.');
    table.dice(d6(1));
    table.damage('imp', '1d6-3');
    expect(table.damageTo('imp')).toBe(0);
  });

  test('the save comes before resistance', () => {
    const table = scene({ imp: { defenses: { resistances: { fire: 20 } } } });
    table.dice(d20(15));
    cast(table, blast(28), 'imp');
    expect(table.damageTo('imp')).toBe(0);
  });

  test('a fireball does nothing to a creature immune to fire, and half again to one vulnerable', () => {
    const table = scene({ azer: { subtypes: ['fire'] }, yeti: { subtypes: ['cold'] } });
    table.dice(d20(2), times(5, d6(3)));
    cast(table, spell('fireball'), 'azer', 'yeti');
    expect([table.damageTo('azer'), table.damageTo('yeti')]).toEqual([0, 22]);
  });

  test('a hit deals at least 1, which damage reduction can stop', () => {
    const table = scene({ weakling: sword({ damage: '1d8-4' }), orc: {}, gargoyle: reduction(5, ['magic']) });
    table.dice(d20(15), d8(2), d20(15), d8(2));
    table.attack('weakling', 'orc');
    table.attack('weakling', 'gargoyle');
    expect([table.damageTo('orc'), table.damageTo('gargoyle')]).toEqual([1, 0]);
  });

  test('a flaming sword’s fire is neither doubled nor reduced', () => {
    const table = scene({
      fighter: sword({ extra: [{ dice: '1d6', type: 'fire' }] }),
      golem: reduction(10, ['adamantine']),
    });
    table.dice(d20(20), d20(15), d8(5), d8(6), d6(4));
    table.attack('fighter', 'golem');
    expect(table.damageTo('golem')).toBe(11);
  });

  test.each([
    [[['silver', 'good']], ['silver'], 2],
    [[['silver', 'good']], ['silver', 'good'], 12],
    [[['silver'], ['good']], ['good'], 12],
    [[], ['adamantine', 'magic'], 2],
  ])('damage reduction 10 passed by %j, against 12 from %j, lets %i through', (bypass, properties, taken) => {
    const table = scene({ devil: reduction(10, ...bypass) });
    table.damage('devil', 12, { damageType: 'slashing', properties });
    expect(table.damageTo('devil')).toBe(taken);
  });

  test('a cure heals as much nonlethal damage as lethal', () => {
    const table = scene({ monk: { hp: 20 } });
    table.run('hp.set', { creature: 'monk', hp: 10, nonlethal: 6 });
    table.dice(d8(4));
    cast(table, spell('cure light wounds', 1), 'monk');
    expect(table.get('monk')).toMatchObject({ hp: 15, nonlethal: 1 });
  });

  test('nonlethal damage is compared with current hit points', () => {
    const table = scene({ monk: { hp: 20 } });
    table.setHp('monk', 10);
    table.damage('monk', 10, { nonlethal: true });
    expect(table.get('monk').conditions).toEqual(['staggered']);
    table.damage('monk', 1, { nonlethal: true });
    expect(table.get('monk').conditions).toContain('unconscious');
  });

  test('a troll regenerates all but the fire', () => {
    const defenses = { regeneration: { amount: 5, bypass: [['fire'], ['acid']] } };
    const table = scene({ fighter: {}, troll: { role: 'monster', hp: 63, defenses } });
    table.start({ fighter: 20, troll: 10 });
    table.damage('troll', 12, { damageType: 'slashing' });
    table.damage('troll', 4, { damageType: 'fire' });
    expect(table.get('troll')).toMatchObject({ wounds: 4, nonlethal: 12 });
    table.next();
    expect(table.get('troll')).toMatchObject({ wounds: 4, nonlethal: 7 });
  });

  test('a cure leaves the dead dead, and says why', () => {
    const table = scene({ fighter: { hp: 20 } });
    table.damage('fighter', 35);
    table.dice(d8(8));
    cast(table, spell('cure light wounds'), 'fighter');
    expect(table.get('fighter').life).toBe('dead');
    expect(table.log).toContain('healing cannot help');
  });

  test('a cure harms a zombie after a touch attack, Will half, and an inflict heals it', () => {
    const table = scene({ cleric: {}, zombie: { type: 'Undead' } });
    table.dice(d20(12), d20(15), d8(6));
    table.use('cleric', spell('cure light wounds'), 'zombie');
    expect(table.damageTo('zombie')).toBe(5);
    table.dice(d8(2));
    table.use('cleric', spell('inflict light wounds', 1), 'zombie');
    expect(table.damageTo('zombie')).toBe(2);
  });

  test('two blows of 30 call for no save against massive damage', () => {
    const table = scene({ giant: { bab: 6, ...sword({ damage: '1d8+22', bonus: 15 }) }, fighter: {} });
    table.dice(d20(10), d8(8), d20(10), d8(8));
    table.fullAttack('giant', 'fighter');
    expect(table.get('fighter')).toMatchObject({ hp: 40, life: 'up' });
  });

  test('temporary hit points go first, and do not come back with healing', () => {
    const table = scene({ fighter: { hp: 20 } });
    table.dice(d8(3));
    cast(table, spell('aid'), 'fighter');
    table.damage('fighter', 10);
    table.heal('fighter', 10);
    expect(table.get('fighter')).toMatchObject({ hp: 20, temporaryHp: 0 });
    expect(table.log).toContain('8 of it on temporary hit points');
  });
});

describe('the incorporeal', () => {
  const wraith = { type: 'Undead', subtypes: ['incorporeal'] };

  test('a mundane blow passes through, and a magical one half of the time', () => {
    const table = scene({ guard: sword(), knight: sword({ enhancement: 1 }), wraith });
    table.dice(d20(15), d8(4), d20(15), d8(4), d100(50));
    table.attack('guard', 'wraith');
    table.attack('knight', 'wraith');
    expect(table.damageTo('wraith')).toBe(0);
    table.dice(d20(15), d8(4), d100(51));
    table.attack('knight', 'wraith');
    expect(table.damageTo('wraith')).toBe(7);
  });

  test('force, ghost touch and plain typed damage always count', () => {
    const table = scene({ knight: sword({ enhancement: 1, properties: ['ghost touch'] }), wraith });
    table.dice(d20(15), d8(4), d20(2));
    table.attack('knight', 'wraith');
    cast(table, blast(10, 'force'), 'wraith');
    table.damage('wraith', 3);
    expect(table.damageTo('wraith')).toBe(20);
  });
});

describe('swarms', () => {
  const swarms = () =>
    scene({ rats: { size: 'Tiny', subtypes: ['swarm'] }, bats: { size: 'Diminutive', subtypes: ['swarm'] } });

  test('a Tiny swarm halves blades, and a smaller one ignores all weapons', () => {
    const table = swarms();
    for (const swarm of ['rats', 'bats']) {
      table.damage(swarm, 9, { damageType: 'slashing' });
      table.damage(swarm, 9, { damageType: 'bludgeoning' });
    }
    expect([table.damageTo('rats'), table.damageTo('bats')]).toEqual([13, 0]);
  });

  test('an area does half again, and a targeted spell nothing', () => {
    const table = swarms();
    table.dice(d20(2));
    cast(table, blast(10), 'bats');
    cast(table, spell('magic missile'), 'bats');
    expect(table.damageTo('bats')).toBe(15);
  });
});

describe('wards', () => {
  test('stoneskin ends once it has stopped 10 points a level', () => {
    const table = scene({ wizard: { hp: 200 } });
    cast(table, spell('stoneskin', 7), 'wizard');
    for (let blow = 0; blow < 8; blow++) table.damage('wizard', 12, { damageType: 'slashing' });
    expect(table.damageTo('wizard')).toBe(7 * 2 + 12);
    expect(effectsOn(table, 'wizard')).toEqual([]);
  });

  test('protection from energy absorbs 12 a level, and lets the rest through', () => {
    const table = scene({ wizard: {} });
    cast(table, spell('protection from energy (fire)', 5), 'wizard');
    table.damage('wizard', 40, { damageType: 'fire' });
    table.damage('wizard', 30, { damageType: 'fire' });
    expect(table.damageTo('wizard')).toBe(10);
  });

  test('magic weapon gets a blade through damage reduction', () => {
    const table = scene({ fighter: sword(), gargoyle: reduction(10, ['magic']) });
    cast(table, spell('magic weapon'), 'fighter');
    table.dice(d20(15), d8(4));
    table.attack('fighter', 'gargoyle');
    expect(table.damageTo('gargoyle')).toBe(8);
  });
});
