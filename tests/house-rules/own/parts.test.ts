import { describe, expect, test } from 'vitest';
import { catalogue } from '#shared/house-rules/catalogue';
import {
  addTo,
  adjusting,
  at,
  instead,
  onlyIf,
  remember,
  replacing,
  suffers,
  when,
} from '#shared/house-rules/notation';
import { houseRules } from '#shared/house-rules/registry';
import { valuesOf } from '#shared/engine/settings';
import { DAY, WEEK } from '#shared/model/time';
import { buildView } from '#shared/views/build-view';
import { buildingIn, built, levels } from '../../support/builds';
import { d4, d6, d8, d20, scene } from '../../support/scene';

const sword = { name: 'Longsword', weapon: { kind: 'longsword' }, bonus: 5, damage: '1d8', types: ['slashing'] };
const fighter = { hp: 40, classes: [{ name: 'Fighter', level: 5 }], xp: 10_000, attacks: [sword] };
const write = (table, parts, title = 'Mine') =>
  table.run('rules.set', { rules: { [`own-${title.toLowerCase()}`]: { on: true, own: { title, parts } } } });
function playing(parts, cast = {}) {
  const table = scene({ hero: fighter, orc: { role: 'monster', ac: 15, attacks: [sword] }, ...cast });
  write(table, parts);
  return table;
}
const does = (outcome, more) => ({ kind: 'outcome', outcome, ...more });
const says = (table) => catalogue(table.state.rules)[0].says;

describe('four rules that tables ask for', () => {
  test('a raised character has a negative level until its next level', () => {
    const table = playing([
      instead('return-cost', [does({ kind: 'negative-levels', amount: '1' }, { until: at('level-gained') })]),
    ]);
    expect(says(table)).toBe(
      'When a creature pays the price of coming back, this happens in place of the book’s outcome: it gains 1 negative level until it gains a level.',
    );
    table.setHp('hero', -10);
    table.run('life.return', { creature: 'hero', spell: 'resurrection', casterLevel: 20, fromPurse: false });
    table.wait(WEEK);
    expect([table.get('hero').level, table.get('hero').attacks[0].bonus]).toEqual([5, 4]);
    table.run('rules.set', { rules: { 'own-mine': null } });
    table.run('creature.levelUp', { creature: 'hero' });
    expect(table.get('hero')).toMatchObject({ level: 6, negativeLevels: [], effects: [] });
  });

  test('massive damage is half of all hit points, and a failed save halves what is left', () => {
    const table = playing([
      replacing('massive-threshold', 'max_hp / 2'),
      instead('massive-failure', [{ kind: 'hp', amount: 'min(hp, hp / 2)' }]),
    ]);
    table.dice(d20(3));
    table.damage('hero', 21);
    expect(table.get('hero')).toMatchObject({ hp: 9, life: 'up' });
  });

  test('a feat comes at every second level', () => {
    const table = playing([adjusting('level-gives/feats', 'level = 1 or mod(level, 2) = 0')], {
      hero: built(levels('Rogue', 6), { race: 'Elf' }),
    });
    expect([1, 2, 3, 4, 5, 6].map((level) => buildView(buildingIn(table, 'hero'), level).open.slots.length)).toEqual([
      1, 1, 0, 1, 0, 1,
    ]);
    expect(says(table)).toBe('Feats that a level brings: level = 1 or level is a multiple of 2.');
  });

  test('a potion is a move action', () => {
    const table = playing([adjusting('action-priced/potion', 'move')]);
    table.start({ hero: 20, orc: 10 });
    table.use('hero', { key: 'draught', name: 'Draught', origin: 'potion', aim: 'ally', outcomes: [] }, 'hero');
    expect(table.state.fight.combatants[table.id('hero')].spent).toEqual({ moves: 1, standard: false });
  });
});

describe('a roll', () => {
  test.each([
    ['max(roll, roll)', [d8(2), d8(7)], 7],
    ['highest(3d8, 1)', [d8(2), d8(6), d8(3)], 6],
    ['lowest(2d8, 1)', [d8(5), d8(4)], 4],
    ['reroll(roll, 2)', [d8(2), d8(1)], 1],
    ['maximum(roll)', [], 8],
  ])('of damage can be %s', (formula, dice, damage) => {
    const table = playing([adjusting('dice-rolled/damage', formula, 'weapon_longsword and not(opponent_is_undead)')]);
    table.dice(d20(12), dice);
    table.attack('hero', 'orc');
    expect(table.damageTo('orc')).toBe(damage);
  });

  test('a natural 20 can count only for its total, and a natural 1 fail a check', () => {
    const check = { kind: 'check', skill: 'Strength', dc: '1', success: [], failure: [suffers('prone')] };
    const table = playing(
      [
        adjusting('d20-rolled/verdict', 'total', 'is_attack'),
        adjusting('d20-rolled/verdict', 'fails', 'is_check and natural = 1'),
        when('strike-resolved/miss', [check]),
      ],
      { orc: { role: 'monster', ac: 30 } },
    );
    table.dice(d20(20), d20(1));
    table.attack('hero', 'orc');
    expect([table.damageTo('orc'), table.get('hero').conditions]).toEqual([0, ['prone']]);
  });

  test('can be made again for a point from a pool, which only those who qualify have and a rest fills', () => {
    const table = playing([
      { kind: 'pool', name: 'Luck', size: 'level / 2', condition: 'is_pc', refill: at('rested') },
      {
        ...adjusting('d20-rolled/again', 'd20', 'luck > 0 and total < needs'),
        ask: 'Spend luck?',
        steps: [addTo('luck', '-1')],
      },
    ]);
    table.dice(d20(2), d20(12), d8(4), d20(2));
    table.reply('yes');
    table.attack('hero', 'orc');
    table.attack('orc', 'hero');
    expect([table.damageTo('orc'), table.get('hero').badges, table.get('orc').badges]).toEqual([4, ['Luck 1/2'], []]);
    table.run('rest.take');
    expect(table.get('hero').badges).toEqual(['Luck 2/2']);
  });
});

describe('steps', () => {
  const snapshot = (table) => {
    const { figures, hp, nonlethal, temporaryHp, conditions, life, level, gear, negativeLevels, badges } =
      table.get('hero');
    return {
      figures,
      hp,
      nonlethal,
      temporaryHp,
      conditions,
      life,
      level,
      gear: gear?.length ?? 0,
      negativeLevels,
      badges,
    };
  };
  const action = (...steps) => ({ kind: 'action', label: 'Do it', steps });
  const curse = {
    key: 'curse',
    name: 'Curse',
    features: [{ parts: [{ kind: 'modifier', modifier: { stat: 'ac', amount: '-2' } }] }],
  };
  const lasting = [
    ['condition', does({ kind: 'condition', condition: 'fatigued' })],
    ['effect', does({ kind: 'effect', effect: curse })],
    ['temporary-hp', does({ kind: 'temporary-hp', amount: '5' })],
    ['negative-levels', does({ kind: 'negative-levels', amount: '2', dc: '15' })],
    ['ability-damage', does({ kind: 'ability', ability: 'con', amount: '4' })],
    ['ability-drain', does({ kind: 'ability', ability: 'con', amount: '4', drain: true })],
    ['ability-lost', { kind: 'lose', ability: 'con', amount: '4' }],
  ];

  test.each([
    ...lasting,
    ['damage', does({ kind: 'damage', amount: '7', type: 'fire' })],
    ['nonlethal', does({ kind: 'damage', amount: '7', type: 'untyped', nonlethal: true })],
    ['level', { kind: 'lose-level', amount: '1' }],
    ['item', { kind: 'item', name: 'Torch', amount: '2' }],
    ['death', { kind: 'life', state: 'dead' }],
  ])('can take back %s', (what, step) => {
    const table = playing([
      action(step),
      action({ kind: 'undo', what, name: { condition: 'fatigued', item: 'Torch' }[what] }),
    ]);
    const before = snapshot(table);
    table.act('hero', 'own-mine-0');
    expect(snapshot(table)).not.toEqual(before);
    table.act('hero', 'own-mine-1');
    expect(snapshot(table)).toEqual(before);
  });

  test.each([...lasting, ['a counter', addTo('rage', '3')]])('can hold %s until the fight ends', (_, step) => {
    const table = playing([
      action({ ...step, until: at('fight-ending') }),
      { kind: 'counter', name: 'Rage', start: 1 },
    ]);
    const before = snapshot(table);
    table.start({ hero: 20, orc: 10 });
    table.act('hero', 'own-mine-0');
    table.next(4);
    expect(snapshot(table)).not.toEqual(before);
    table.run('fight.end');
    expect(snapshot(table)).toEqual(before);
  });

  test('can wait, and keep what they remembered', () => {
    const later = {
      kind: 'later',
      rounds: `${DAY}`,
      steps: [does({ kind: 'damage', amount: 'dose + damage', type: 'untyped' })],
    };
    const table = playing([when('strike-resolved/hit', [remember('Dose', '1d4'), onlyIf('dose > 1', [later])])]);
    table.dice(d20(15), d8(5), d4(3));
    table.attack('hero', 'orc');
    table.wait(DAY - 1);
    expect(table.damageTo('hero')).toBe(0);
    table.wait(1);
    expect(table.damageTo('hero')).toBe(8);
  });

  test('roll on a table that another rule keeps', () => {
    const rows = [
      { from: 1, to: 5, title: 'Nothing' },
      { from: 6, to: 6, title: 'Slip', outcomes: [{ kind: 'condition', condition: 'prone' }] },
    ];
    const table = playing([{ kind: 'table', name: 'Mishaps', table: { die: 6, rows } }]);
    write(
      table,
      [instead('natural-one', [{ kind: 'table', shared: 'mishaps', modifier: '1' }, { kind: 'weapon' }])],
      'Fumbles',
    );
    table.dice(d20(1), d6(5));
    table.attack('hero', 'orc');
    expect(table.get('hero').effects.map(({ name }) => name)).toEqual(['Prone', 'Longsword dropped']);
    expect(() => table.run('rules.set', { rules: { 'own-mine': null } })).toThrow(
      'no rule keeps a table called “mishaps”',
    );
  });

  test('can save a creature from its death threshold, and one that they leave there dies', () => {
    const table = playing([
      { kind: 'counter', name: 'Fate', start: 1 },
      instead('past-death-threshold', [
        onlyIf('fate > 0', [addTo('fate', '-1'), { kind: 'hp', amount: '-9' }, { kind: 'life', state: 'stable' }]),
      ]),
    ]);
    table.damage('hero', 45);
    table.damage('hero', 20);
    expect(table.get('hero')).toMatchObject({ hp: -9, life: 'stable' });
    table.damage('hero', 1);
    expect(table.get('hero').life).toBe('dead');
  });
});

test('a switch of the DM’s own is read by formulas', () => {
  const table = playing([
    { kind: 'switch', name: 'Called shot', on: 'attack' },
    adjusting('attack-terms/bonus', '-4', 'using_called_shot'),
    adjusting('hit-scored/extra', '1d6', 'using_called_shot'),
  ]);
  table.dice(d20(13), d20(14), d6(5), d8(2));
  for (let time = 0; time < 2; time++) table.attack('hero', 'orc', { switches: { called_shot: 1 } });
  expect(table.damageTo('orc')).toBe(7);
});

test('a level can raise two scores by 2 each, and a condition can pick spell levels', () => {
  const career = levels('Wizard', 2).map((level, index) => ({
    ...level,
    ...(index === 1 && { ability: 'str', moreAbilities: ['dex'] }),
  }));
  const table = playing([
    adjusting('level-gives/increases', '2', 'level = 2'),
    adjusting('level-gives/increase', '2'),
    adjusting('spells-per-day/count', 'count + 3', 'spell_level = 1'),
  ]);
  table.add('mage', built(career, { scores: { int: 11 } }));
  expect(table.get('mage').figures).toMatchObject({ str: 12, dex: 12 });
  expect(table.get('mage').sheet.spellcasting[0].slots).toEqual([4, 2 + 3]);
});

test('a copy of a variant takes its place, and plays with what was changed', () => {
  const table = scene({ rules: ['reserve-points'], hero: fighter });
  const original = houseRules.find(({ id }) => id === 'reserve-points');
  const [pool, ...rest] = original.parts(valuesOf(original.settings));
  const own = { title: 'Small reserve', parts: [{ ...pool, size: 'level' }, ...rest], excludes: [original.id] };
  table.run('rules.set', { rules: { 'own-copy': { on: true, own } } });
  table.damage('hero', 9);
  table.wait(100);
  expect([table.state.rules['reserve-points'].on, table.get('hero').hp, table.get('hero').badges]).toEqual([
    false,
    36,
    ['Reserve 0/5'],
  ]);
});

test('a feature cannot change how sheets are made, and says so', () => {
  const features = [{ name: 'Gifted', parts: [adjusting('level-gives/feats', '2')] }];
  expect(() => scene({ hero: { features } })).toThrow('only a house rule can change “Feats that a level brings”');
});

test('initiative can be rolled again each round', () => {
  const table = playing([when('turn-started', [{ kind: 'reroll-initiative' }])]);
  table.start({ hero: 20, orc: 10 });
  table.dice(d20(3), d20(17));
  table.next(2);
  expect([table.state.fight.round, table.active]).toEqual([2, 'orc']);
});

test('a condition’s duration can be changed, or it can be kept off', () => {
  const table = playing([
    adjusting('effect-arriving/rounds', 'min(rounds, 2)', 'effect_stunned'),
    adjusting('effect-arriving/holds', 'no', 'effect_shaken'),
    {
      kind: 'action',
      label: 'Reel',
      steps: [suffers('stunned', '9'), suffers('shaken', '9'), suffers('dazzled', '9')],
    },
  ]);
  table.act('hero', 'own-mine-2');
  expect(table.get('hero').effects.map(({ name, ends }) => [name, ends.at - table.state.now])).toEqual([
    ['Stunned', 2],
    ['Dazzled', 9],
  ]);
});

test('an action that reads its opponent asks for one, and formulas know swords and Hit Dice', () => {
  const table = playing(
    [
      {
        kind: 'action',
        label: 'Size up',
        steps: [does({ kind: 'damage', amount: 'opponent_hit_die_sides', type: 'untyped' })],
      },
      adjusting('damage-terms/bonus', 'weapon_sword + 10 * weapon_axe'),
    ],
    {
      orc: {
        role: 'monster',
        classes: [
          { name: 'Barbarian', level: 1 },
          { name: 'Wizard', level: 3 },
        ],
      },
    },
  );
  expect(() => table.act('hero', 'own-mine-0')).toThrow('Select a target');
  table.act('hero', 'own-mine-0', 'orc');
  table.dice(d20(15), d8(3));
  table.attack('hero', 'orc');
  expect([table.damageTo('hero'), table.damageTo('orc')]).toEqual([(12 + 3 * 4) / 4, 4]);
});
