import { describe, expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { vitalityAndWounds } from '#shared/house-rules/variants/vitality-and-wounds';
import { DAY, HOUR, MINUTE } from '#shared/model/time';
import { d4, d8, d10, d20, d100, scene } from '../../support/scene';

const fighter = (level) => [{ name: 'Fighter', level }];
const state = (table, key) => [table.get(key).hp, table.get(key).life];
const curing = (amount) => ({ key: 'cure', name: 'Cure', aim: 'ally', outcomes: [{ kind: 'heal', amount }] });

describe('reserve points', () => {
  test('Kroh’s two fights, and his potion', () => {
    const table = scene({ rules: ['reserve-points'], kroh: { hp: 22 } });
    const now = () => [table.get('kroh').hp, ...table.get('kroh').badges];
    table.damage('kroh', 6);
    table.wait(6 * MINUTE);
    expect(now()).toEqual([22, 'Reserve 16/22']);
    table.damage('kroh', 24);
    table.dice([50, 50, 50, 50, 50, 5].map(d100));
    table.wait(6);
    expect(state(table, 'kroh')).toEqual([-7, 'stable']);
    table.wait(7 * MINUTE);
    expect(state(table, 'kroh')).toEqual([0, 'disabled']);
    table.wait(30 * MINUTE);
    expect(now()).toEqual([9, 'Reserve 0/22']);
    table.dice(d8(6), d8(6));
    table.use('kroh', curing('2d8 + 3'), 'kroh');
    expect(now()).toEqual([22, 'Reserve 2/22']);
    expect(table.players().creatures[0].effects).toEqual([{ name: 'Reserve 2/22', ends: null }]);
  });

  test('a standard action spends up to the level against nonlethal damage, and a night restores the level', () => {
    const table = scene({ rules: ['reserve-points'], kroh: { hp: 22, classes: fighter(3) } });
    table.damage('kroh', 8, { nonlethal: true });
    for (let time = 0; time < 2; time++) table.act('kroh', 'reserve-points-4');
    expect([table.get('kroh').nonlethal, ...table.get('kroh').badges]).toEqual([2, 'Reserve 16/22']);
    table.run('rest.take');
    expect(table.get('kroh').badges).toEqual(['Reserve 19/22']);
  });
});

describe('death and dying by saves', () => {
  const rules = ['death-and-dying-saves'];

  test('Tirsa falls to a giant’s club, holds on, and is stable for an hour', () => {
    const table = scene({ rules, tirsa: { hp: 14 } });
    table.dice(d20(5));
    table.damage('tirsa', 26);
    expect([...state(table, 'tirsa'), table.log]).toEqual([0, 'dying', expect.stringContaining('against DC 14')]);
    table.dice(d20(13));
    table.wait(1);
    expect(state(table, 'tirsa')).toEqual([0, 'dying']);
    table.dice(d20(16));
    table.wait(1);
    expect([...state(table, 'tirsa'), table.log]).toEqual([0, 'stable', expect.stringContaining('16 against DC 11')]);
    table.dice(d20(10), d20(16));
    table.wait(HOUR);
    expect(state(table, 'tirsa')).toEqual([0, 'stable']);
    table.wait(HOUR);
    expect(state(table, 'tirsa')).toEqual([1, 'up']);
  });

  test.each([
    [4, [], 'dead'],
    [14, [], 'disabled'],
    [5, [d20(9)], 'dead'],
    [5, [d20(20)], 'disabled'],
  ])('a %i against DC 14, and then %j, leaves her %s', (first, later, life) => {
    const table = scene({ rules, tirsa: { hp: 14 } });
    table.dice(d20(first), later);
    table.damage('tirsa', 26);
    table.wait(1);
    expect(table.get('tirsa').life).toBe(life);
  });

  test('Kroh fails against massive damage, makes DC 22, and must make it again to act', () => {
    const table = scene({
      rules,
      kroh: { hp: 120, fort: 10, attacks: [{ name: 'Axe', bonus: 0, damage: '1d8' }] },
      orc: { role: 'monster' },
    });
    table.dice(d20(1), d20(13));
    table.damage('kroh', 68);
    expect([...state(table, 'kroh'), table.log]).toEqual([0, 'disabled', expect.stringContaining('23 against DC 22')]);
    expect(table.log).not.toContain('is dying');
    table.dice(d20(2), d20(11));
    table.attack('kroh', 'orc');
    expect(state(table, 'kroh')).toEqual([0, 'dying']);
  });

  test('a dying creature is still dying as the rule is switched on, and off again', () => {
    const table = scene({ tirsa: { hp: 14 } });
    const switched = (on) => (table.run('rules.set', { rules: { [rules[0]]: { on } } }), state(table, 'tirsa'));
    table.damage('tirsa', 19);
    expect([switched(true), switched(false)]).toEqual([
      [0, 'dying'],
      [-1, 'dying'],
    ]);
  });

  test('one more point leaves a disabled creature dying at best, and any healing puts it on its feet', () => {
    const table = scene({ rules, tirsa: { hp: 4 } });
    table.dice(d20(15), d20(19));
    table.damage('tirsa', 5);
    table.damage('tirsa', 1);
    expect(state(table, 'tirsa')).toEqual([0, 'dying']);
    table.heal('tirsa', 2);
    expect(state(table, 'tirsa')).toEqual([2, 'up']);
  });
});

describe('massive damage thresholds and results', () => {
  const under = (settings, hero) => scene({ rules: { 'massive-damage-results': settings }, hero });

  test.each([
    ['hit-dice', { classes: fighter(5) }, 35],
    ['hit-dice', monsterNamed('Fire giant').sheet, 55],
    ['constitution', { abilities: { con: 14 } }, 14],
    ['size', { size: 'Small' }, 40],
    ['constitution-and-hit-dice', { classes: fighter(3), abilities: { con: 14 } }, 20],
    ['size-and-hit-dice', { classes: fighter(1) }, 27],
  ])('by %s (%#)', (threshold, hero, expected) => {
    expect(under({ threshold }, hero).get('hero').figures.massiveDamage).toBe(expected);
  });

  test.each([
    [24, 15],
    [25, 17],
    [35, 19],
  ])('with Constitution 15, %i damage is DC %i', (damage, dc) => {
    const table = under({ threshold: 'constitution', scaling: 2 }, { abilities: { con: 15 } });
    table.dice(d20(20));
    table.damage('hero', damage);
    expect(table.log).toContain(`against DC ${dc}`);
  });

  test.each([
    ['dying', [], [-1, 'dying']],
    ['near-death', [], [-8, 'dying']],
    ['variable', [d10(4)], [-4, 'dying']],
    ['variable', [d10(10)], [-10, 'dead']],
    ['death', [], [50, 'dead']],
  ])('a failure under “%s”', (result, dice, expected) => {
    const table = under({ result }, {});
    table.dice(d20(2), dice);
    table.damage('hero', 50);
    expect(state(table, 'hero')).toEqual(expected);
  });
});

describe('vitality and wound points', () => {
  const rules = ['vitality-and-wounds'];
  const axe = { name: 'Axe', bonus: 9, damage: '1d8+2', multiplier: 3, types: ['slashing'] };
  const start = (hero = {}) =>
    scene({
      rules,
      hero: { hp: 110, classes: fighter(11), abilities: { con: 14 }, ...hero },
      orc: { role: 'monster', attacks: [axe] },
    });
  const points = (table, key = 'hero') => [table.get(key).hp, ...table.get(key).badges];
  const monster = (name) => scene({ rules, foe: { role: 'monster', ...monsterNamed(name).sheet } });

  test('damage takes vitality, and then wounds, which fatigue and may stun', () => {
    const table = start();
    table.damage('hero', 104);
    expect([...points(table), table.get('hero').conditions]).toEqual([14, 'Vitality 6/110', []]);
    table.dice(d20(8), d4(2));
    table.damage('hero', 10);
    expect([...points(table), table.log]).toEqual([10, 'Vitality 0/110', expect.stringContaining('8 against DC 9')]);
    expect(table.get('hero').conditions).toEqual(expect.arrayContaining(['fatigued', 'stunned']));
  });

  test('a ×3 weapon threatens on 19, and its critical goes once to wounds, past damage reduction', () => {
    const table = start({ defenses: { reduction: [{ amount: 5, bypass: [] }] } });
    table.dice(d20(19), d20(15), d8(4), d20(19));
    table.attack('orc', 'hero');
    expect(points(table)).toEqual([8, 'Vitality 110/110']);
  });

  test('a cure’s dice restore vitality and the rest wounds, and heal restores wounds first', () => {
    const table = start({ hp: 104 });
    const wound = () => (table.dice(d20(20)), table.damage('hero', 116));
    wound();
    table.use('hero', curing('110'), 'hero');
    expect([...points(table), table.get('hero').conditions]).toEqual([14, 'Vitality 98/104', []]);
    table.heal('hero', 6);
    wound();
    table.dice(d8(3), d8(4));
    table.use('hero', curing('2d8 + 10'), 'hero');
    expect(points(table)).toEqual([12, 'Vitality 7/104']);
  });

  test('at 0 wound points a failed DC 15 is dying, and acting while disabled is too', () => {
    const table = start({ hp: 11, attacks: [axe] });
    table.dice(d20(15), d20(20));
    table.damage('hero', 40);
    expect(state(table, 'hero')).toEqual([0, 'disabled']);
    table.dice(d20(1));
    table.attack('hero', 'orc');
    expect(state(table, 'hero')).toEqual([0, 'dying']);
  });

  test('damage from before the rule goes to vitality, and no death threshold is shown', () => {
    const table = scene({ hero: { hp: 40, abilities: { con: 14 } } });
    table.damage('hero', 30);
    table.run('rules.set', { rules: { 'vitality-and-wounds': { on: true } } });
    expect([...points(table), table.get('hero').life, table.get('hero').figures.deadAt]).toEqual([
      14,
      'Vitality 10/40',
      'up',
      null,
    ]);
  });

  test('switched off, lost vitality is damage again, but nobody falls or gets up for it', () => {
    const table = start({ hp: 40 });
    for (const key of ['tired', 'fallen']) table.add(key, { hp: 40, abilities: { con: 14 } });
    table.damage('hero', 30);
    table.dice(d20(20), d20(2));
    table.damage('tired', 45);
    table.damage('fallen', 60);
    table.run('rules.set', { rules: { 'vitality-and-wounds': { on: false } } });
    expect(['hero', 'tired', 'fallen'].map((key) => state(table, key))).toEqual([
      [10, 'up'],
      [1, 'up'],
      [-1, 'dying'],
    ]);
  });

  test('a copy that takes its place in a fight leaves vitality and wounds as they were', () => {
    const table = start();
    table.damage('hero', 30);
    table.dice(d20(19), d20(15), d8(4), d20(19));
    table.attack('orc', 'hero');
    const parts = vitalityAndWounds.parts({ stun: 8, fall: 15, dc: 10 });
    table.run('rules.set', { rules: { 'own-grit': { on: true, own: { title: 'Grit', parts, excludes: rules } } } });
    expect([...points(table), table.state.rules[rules[0]].on]).toEqual([8, 'Vitality 80/110', false]);
  });

  test('the players see that a foe is hurt while it loses vitality', () => {
    const table = monster('Ogre');
    table.start({ foe: 10 });
    const looks = (damage) => (table.damage('foe', damage), table.players().creatures[0].health);
    expect([looks(1), looks(25)]).toEqual(['Wounded', 'Badly wounded']);
  });

  test('4 Constitution damage takes 4 wound points, and 2 vitality for each level', () => {
    const table = start();
    table.use(
      'hero',
      { key: 'bane', name: 'Bane', outcomes: [{ kind: 'ability', ability: 'con', amount: '4' }] },
      'hero',
    );
    expect(points(table)).toEqual([10, 'Vitality 88/88']);
  });

  test('vitality returns by the hour, and nonlethal damage is no different', () => {
    const table = start();
    table.damage('hero', 30, { nonlethal: true });
    table.wait(2 * HOUR);
    expect([...points(table), table.get('hero').nonlethal]).toEqual([14, 'Vitality 102/110', 0]);
    table.wait(DAY);
    expect(points(table)).toEqual([14, 'Vitality 110/110']);
  });

  test.each([
    ['Orc', [12]],
    ['Ogre', [15 + 3, 'Vitality 26/26']],
    ['Cloud giant', [2 * 23, 'Vitality 178/178']],
    ['Wight', [26]],
  ])('a %s has %j', (name, expected) => {
    expect(points(monster(name), 'foe')).toEqual(expected);
  });

  test('a troll loses only vitality to a blade, and wounds to fire', () => {
    const table = monster('Troll');
    table.damage('foe', 80, { damageType: 'slashing' });
    expect([...points(table, 'foe'), table.get('foe').conditions]).toEqual([23, 'Vitality 0/63', ['fatigued']]);
    table.dice(d20(19));
    table.damage('foe', 4, { damageType: 'fire' });
    table.wait(2);
    expect(points(table, 'foe')).toEqual([19, 'Vitality 10/63']);
  });
});
