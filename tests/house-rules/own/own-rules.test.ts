import { describe, expect, test } from 'vitest';
import { catalogue } from '#shared/house-rules/catalogue';
import { DAY, WEEK } from '#shared/model/time';
import { built, levels } from '../../support/builds';
import { d6, d8, d10, d20, d100, scene } from '../../support/scene';

const abilities = (scores) => ({ str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...scores });
const fighter = (level) => [{ name: 'Fighter', level }];
const hero = { classes: fighter(5), abilities: abilities({ con: 16 }), hp: 40, xp: 10_000 };
const sword = { name: 'Longsword', bonus: 5, damage: '1d8', types: ['slashing'] };

const write = (table, parts, { title = 'Mine', ...choice } = {}) =>
  table.run('rules.set', { rules: { [`own-${title.toLowerCase()}`]: { on: true, own: { title, parts }, ...choice } } });
function playing(parts, cast = { hero }) {
  const table = scene(cast);
  write(table, parts);
  return table;
}

const number = (number, formula) => ({ kind: 'number', number, formula });
const modifier = (stat, amount, condition, more) => ({
  kind: 'modifier',
  modifier: { stat, amount, ...more },
  condition,
});
const when = (event, steps, condition) => ({ kind: 'trigger', event, steps, condition });
const outcome = (outcome, other) => ({ kind: 'outcome', outcome, other });
const hurt = (amount, other) => outcome({ kind: 'damage', amount, type: 'untyped' }, other);
const tally = { kind: 'counter', name: 'Tally', start: 0 };
const count = (amount = '1') => ({ kind: 'counter', counter: 'tally', amount });
const raise = (table, spell = 'resurrection') =>
  table.run('life.return', { creature: 'hero', spell, casterLevel: 20, fromPurse: false });

describe('a number replaced', () => {
  test('the thresholds follow their formulas, and death may come at 0', () => {
    const table = playing(
      [number('death', 'if(is_npc, 0, -con * level)'), number('dying', '-level'), number('massive', 'con_score * 2')],
      { hero, guard: { role: 'npc', hp: 5 } },
    );
    expect(table.get('hero').figures).toMatchObject({ deadAt: -15, dyingAt: -5, massiveDamage: 32 });
    table.damage('guard', 5);
    expect(table.get('guard').life).toBe('dead');
  });

  test('the DC against massive damage', () => {
    const table = playing([number('massive-dc', 'damage - threshold + 1')], { hero: { hp: 100 } });
    table.dice(d20(7));
    table.damage('hero', 56);
    expect([table.get('hero').life, table.log]).toEqual(['up', expect.stringContaining('against DC 7')]);
  });

  test('the DC to become stable', () => {
    const table = playing([number('stabilize-dc', '10 - hp')]);
    table.damage('hero', 43);
    table.dice(d20(12), d20(14));
    table.wait(2);
    expect(table.get('hero')).toMatchObject({ life: 'stable', hp: -4 });
  });

  test('the DCs of a negative level and of a spell', () => {
    const table = playing([number('drain-dc', 'dc + 3'), number('spell-dc', '10 + level + spell_level')], {
      hero,
      foe: { classes: fighter(3) },
    });
    table.dice(d20(16));
    table.use(
      'hero',
      {
        key: 'bane',
        name: 'Bane',
        origin: 'spell',
        casterLevel: 5,
        level: 2,
        save: { kind: 'will' },
        outcomes: [{ kind: 'negative-levels', amount: '1', dc: '14' }],
      },
      'foe',
    );
    expect(table.log).toContain('16 against DC 17');
    expect(table.get('foe').negativeLevels).toMatchObject([{ dc: 17 }]);
  });

  test('natural healing, with dice', () => {
    const table = playing([number('natural-healing', '1d8 + con')]);
    table.damage('hero', 20);
    table.dice(d8(6));
    table.run('rest.take');
    expect(table.get('hero').hp).toBe(29);
  });

  test.each([
    ['return-levels', '2', { level: 3 }],
    ['return-constitution', '3', { level: 5, figures: { con: 13 } }],
    ['return-xp', '500 * level', { level: 5, xp: 7500 }],
    ['return-levels', '0', { level: 5, xp: 10_000 }],
  ])('%s at %s', (key, formula, after) => {
    const table = playing([number(key, formula)]);
    table.setHp('hero', -10);
    raise(table);
    expect(table.get('hero')).toMatchObject(after);
  });

  test.each([
    ['hit_die / 2 + 1', [], 16],
    ['max(hit_die_roll, hit_die_roll)', [d10(3), d10(8)], 18],
    ['99', [], 20],
  ])('a second fighter level’s Hit Die as %s', (formula, dice, hp) => {
    const table = playing([number('hit-die', formula)], { hero: built(levels('Fighter')) });
    table.dice(dice);
    table.run('build.levelUp', { creature: 'hero', level: { className: 'Fighter' } });
    expect(table.get('hero').hp).toBe(hp);
  });

  test('the chance that a return fails', () => {
    const table = playing([number('return-failure', '30 * deaths')]);
    table.setHp('hero', -10);
    table.dice(d100(30), d100(31));
    raise(table);
    expect(table.get('hero').life).toBe('dead');
    raise(table);
    expect(table.get('hero').life).toBe('up');
  });

  test('it takes its slot from a built-in rule, for the creatures that it covers', () => {
    const table = scene({ rules: ['death-number'], hero });
    write(table, [number('death', '-12')], { scope: ['pc'] });
    expect(table.log).toContain('“The death number” stays on for named NPCs and monsters.');
    expect(table.get('hero').figures.deadAt).toBe(-12);
  });
});

describe('a modifier', () => {
  test('stacks by its type', () => {
    const table = playing([modifier('will', 'level / 2', undefined, { type: 'morale' })], {
      hero: { ...hero, will: 1, included: [{ stat: 'will', type: 'morale', amount: 1 }] },
    });
    expect(table.get('hero').figures.will).toBe(2);
  });

  test('follows wounds within one command', () => {
    const table = playing([modifier('saves', '-4', 'hp <= max_hp / 2')], { hero: { hp: 100 } });
    expect(table.get('hero').figures.fort).toBe(0);
    table.dice(d20(18));
    table.damage('hero', 50);
    expect(table.log).toContain('14 against DC 15');
  });

  test('can ask for a feat, a class, a race and the kind of attack', () => {
    const bow = { ...sword, range: 'ranged' };
    const table = playing(
      [modifier('attack', 'levels_fighter', 'race_half_orc and feat_power_attack', { when: ['melee'] })],
      {
        hero: { ...hero, race: 'Half-orc', feats: ['Power Attack'], attacks: [sword, bow] },
        other: { ...hero, attacks: [sword] },
      },
    );
    expect([...table.get('hero').attacks, ...table.get('other').attacks].map(({ bonus }) => bonus)).toEqual([10, 5, 5]);
  });
});

describe('a trigger', () => {
  const duel = { hero: { ...hero, attacks: [sword] }, foe: { role: 'monster', hp: 45 } };

  test.each([
    ['critical', 1, (table) => (table.dice(d20(20), d20(15), d8(1), d8(1)), table.attack('hero', 'foe'))],
    ['critical', 0, (table) => (table.dice(d20(20), d20(2), d8(1)), table.attack('hero', 'foe'))],
    ['hit', 1, (table) => (table.dice(d20(15), d8(1)), table.attack('hero', 'foe'))],
    ['natural-1', 1, (table) => (table.dice(d20(1)), table.attack('hero', 'foe'))],
    ['natural-1', 0, (table) => (table.dice(d20(2)), table.attack('hero', 'foe'))],
    [
      'natural-1-save',
      1,
      (table) => (
        table.dice(d20(1)),
        table.use('foe', { key: 'x', name: 'X', save: { kind: 'ref', dc: 10 }, outcomes: [] }, 'hero')
      ),
    ],
    ['damaged', 1, (table) => table.damage('hero', 3)],
    ['below-zero', 0, (table) => table.damage('hero', 40)],
    ['below-zero', 1, (table) => [41, 2].forEach((amount) => table.damage('hero', amount))],
    ['below-zero', 2, (table) => (table.damage('hero', 41), table.heal('hero', 5), table.damage('hero', 6))],
    ['death', 1, (table) => table.setHp('hero', -10)],
    ['return', 1, (table) => (table.setHp('hero', -10), raise(table))],
    [
      'negative-level',
      1,
      (table) =>
        table.use('foe', { key: 'x', name: 'X', outcomes: [{ kind: 'negative-levels', amount: '2' }] }, 'hero'),
    ],
    [
      'level',
      2,
      (table) =>
        table.run('creature.edit', { creature: 'hero', sheet: { ...table.get('hero').sheet, classes: fighter(7) } }),
    ],
    ['rest', 1, (table) => table.run('rest.take')],
    ['fight', 1, (table) => table.start({ hero: 20, foe: 10 })],
    ['turn', 2, (table) => (table.start({ hero: 20, foe: 10 }), table.next(2))],
    ['turn-end', 1, (table) => (table.start({ hero: 20, foe: 10 }), table.next(2))],
    ['day', 3, (table) => table.wait(3 * DAY)],
  ])('%s fires %i times (%#)', (event, times, play) => {
    const table = playing([tally, when(event, [count()])], duel);
    play(table);
    expect(table.get('hero').badges).toEqual([`Tally ${times}`]);
  });

  test('a step for the other creature, with the event’s values', () => {
    const table = playing([when('critical-taken', [hurt('damage + 1', true)], 'is_monster')], duel);
    table.dice(d20(20), d20(15), d8(2), d8(3));
    table.attack('hero', 'foe');
    expect([table.damageTo('foe'), table.damageTo('hero')]).toEqual([5, 6]);
  });

  test('a table takes the rows for the damage’s type, and its effect ends on time', () => {
    const limp = {
      kind: 'effect',
      rounds: `(1) * ${WEEK}`,
      effect: { key: 'limp', name: 'Limp', modifiers: [{ stat: 'dex', amount: '-con' }] },
    };
    const chart = {
      die: 6,
      rows: [{ from: 1, to: 6, title: 'Nothing' }],
      variants: [{ when: 'fire', rows: [{ from: 1, to: 6, title: 'Limp', outcomes: [limp] }] }],
    };
    const table = playing([when('damaged', [{ kind: 'table', table: chart }])]);
    table.dice(d6(3), d6(3));
    table.damage('hero', 1);
    expect(table.get('hero').figures.dex).toBe(10);
    table.damage('hero', 1, { damageType: 'fire' });
    table.wait(WEEK - 1);
    expect(table.get('hero').figures.dex).toBe(7);
    table.wait(1);
    expect(table.get('hero').figures.dex).toBe(10);
  });

  test('one who is already down has not dropped when the rule comes in', () => {
    const table = scene({ hero });
    table.damage('hero', 42);
    write(table, [tally, when('below-zero', [count()])]);
    table.damage('hero', 1);
    expect(table.get('hero').badges).toEqual(['Tally 0']);
  });
});

test('an action spends its counter, which stays within its bounds and outlives the rule’s being off', () => {
  const parts = [
    { ...tally, most: 2 },
    when('rest', [count('5')]),
    { kind: 'action', label: 'Rally', spends: 'tally', steps: [{ kind: 'xp', amount: '100 * tally' }] },
  ];
  const table = playing(parts);
  expect(() => table.act('hero', 'own-mine-2')).toThrow('“Rally” is not open to hero now.');
  table.run('rest.take');
  table.act('hero', 'own-mine-2');
  write(table, parts, { on: false });
  expect(table.get('hero').badges).toEqual([]);
  write(table, parts);
  expect(table.get('hero')).toMatchObject({ xp: 10_100, badges: ['Tally 1'] });
});

describe('a rule that goes wrong', () => {
  test.each([
    [[number('death', '-10 - luck')], 'In “Mine”, “-10 - luck” cannot be used: “luck” means nothing here.'],
    [[number('death', '-2d6')], 'takes no dice'],
    [[number('death', '-10 / str')], '“Mine” was stopped for hero: it divides by zero.'],
    [[number('death', '-9999 * 9999')], 'more than a million'],
    [[modifier('str', 'str')], '“Mine” was stopped for hero: it depends on its own result.'],
    [[modifier('con', '1', 'hp < 10')], 'it depends on its own result'],
    [[when('rest', [count()])], 'no rule keeps a counter called “tally”'],
    [[when('rest', [hurt('1d6 + damage')])], '“damage” means nothing here'],
    [[when('rest', [hurt('1 +')])], 'In “Mine”, part 1, step 1: cannot read “1 +”'],
    [[when('constructor', [])], 'is a reserved word'],
    [[{ ...tally, name: 'Level' }], 'formulas already use “level”'],
    [[tally, tally], 'both keep a counter called “Tally”'],
    [[number('return-xp', '1'), number('return-levels', '1')], 'two parts replace “The cost of coming back”'],
  ])('is refused by name (%#)', (parts, reason) => {
    const table = scene({ hero });
    expect(() => write(table, parts)).toThrow(reason);
    expect(table.state.rules).toEqual({});
  });

  test('a formula that fails only for a later creature leaves it the book’s number, and says so', () => {
    const table = playing([number('death', '-60 / con')]);
    table.add('weakling');
    expect(table.get('hero').figures.deadAt).toBe(-20);
    expect(table.get('weakling')).toMatchObject({
      figures: { deadAt: -10 },
      badges: ['“Mine” is stopped: it divides by zero'],
    });
  });

  test('every formula on a loop between rules is stopped', () => {
    const table = scene();
    write(table, [modifier('str', 'dex + 2')], { title: 'One' });
    write(table, [modifier('dex', 'str + 2')], { title: 'Two' });
    table.add('hero');
    expect(table.get('hero').figures).toMatchObject({ str: 10, dex: 10 });
    expect(table.get('hero').badges).toHaveLength(2);
  });

  test('a trigger that divides by zero is stopped, and the command goes on', () => {
    const table = playing([when('damaged', [hurt('10 / str')])]);
    table.damage('hero', 5);
    expect([table.damageTo('hero'), table.log]).toEqual([
      5,
      expect.stringContaining('“Mine” was stopped for hero: it divides by zero.'),
    ]);
  });

  test('a trigger that sets itself off acts once', () => {
    const table = playing([when('damaged', [hurt('1')])]);
    table.damage('hero', 5);
    expect([table.damageTo('hero'), table.log]).toEqual([
      6,
      expect.stringContaining('“Mine” was stopped for hero: it would set itself off again.'),
    ]);
  });

  test('a counter that another rule reads cannot be deleted from under it', () => {
    const table = playing([tally]);
    write(table, [modifier('ac', 'tally')], { title: 'Reader' });
    expect(() => table.run('rules.set', { rules: { 'own-mine': null } })).toThrow('In “Reader”');
  });
});

test('a rule reads as sentences', () => {
  const failure = [{ kind: 'lose', ability: 'con', amount: '1' }];
  const table = playing([
    when('return', [{ kind: 'save', save: 'fort', dc: '10+2*earlier_deaths', failure, success: [] }]),
  ]);
  expect(catalogue(table.state.rules)[0].says).toBe(
    'When a creature returns to life, it makes a Fortitude save at DC 10 + 2 × earlier deaths; on a failure it loses 1 Constitution for good.',
  );
});
