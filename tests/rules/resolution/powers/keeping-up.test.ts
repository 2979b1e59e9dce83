import { describe, expect, test } from 'vitest';
import { cast, effectsOn, spell } from '../../../support/casting';
import { d20, d4, scene } from '../../../support/scene';

const CLUB = [{ name: 'Club', bonus: 20, damage: '6' }];
const hum = (more) => ({
  key: 'hum',
  name: 'Hum',
  origin: 'spell',
  level: 2,
  casterLevel: 5,
  outcomes: [{ kind: 'effect', effect: { key: 'hum', name: 'Hum' } }],
  ...more,
});

function fight() {
  const table = scene({ mage: { attacks: CLUB }, ogre: { role: 'monster', attacks: CLUB }, imp: { role: 'monster' } });
  table.start({ mage: 20, ogre: 10, imp: 5 });
  table.next(3);
  return table;
}

describe('concentration', () => {
  test.each([
    [17, []],
    [18, ['Hum']],
  ])('6 damage calls for DC 10 + 6 + the spell’s level, and %i leaves %j', (roll, left) => {
    const table = fight();
    table.use('mage', hum({ duration: { concentration: true } }), 'ogre');
    table.dice(d20(10), d20(roll));
    table.attack('ogre', 'mage');
    expect(effectsOn(table, 'ogre')).toEqual(left);
  });

  test('another standard action ends it, and the spell lasts its two rounds more', () => {
    const table = fight();
    table.use('mage', hum({ duration: { concentration: true, after: '2' } }), 'ogre');
    table.next(9);
    table.dice(d20(1));
    table.attack('mage', 'imp');
    expect([table.asked, effectsOn(table, 'mage')]).toEqual([['mage is concentrating on hum.'], []]);
    table.next(5);
    expect(effectsOn(table, 'ogre')).toEqual(['Hum']);
    table.next();
    expect(effectsOn(table, 'ogre')).toEqual([]);
  });

  test('the DM can let it go on through another spell, and is asked once', () => {
    const table = fight();
    table.use('mage', hum({ duration: { concentration: true } }), 'ogre');
    table.reply('both');
    table.use('mage', spell('Shield'), 'mage');
    expect([table.asked.length, effectsOn(table, 'ogre')]).toEqual([1, ['Hum']]);
  });

  test.each([
    ['is stunned', (table) => table.run('effect.condition', { creatures: ['mage'], condition: 'stunned', rounds: 1 })],
    ['dies', (table) => cast(table, { key: 'end', name: 'End', outcomes: [{ kind: 'death' }] }, 'mage')],
    ['has kept it up as long as it can be', (table) => table.next(6)],
  ])('its area goes when the caster %s', (_, happen) => {
    const table = fight();
    table.use('mage', hum({ duration: { concentration: true, rounds: '2' }, persists: {} }), 'ogre');
    expect(table.state.areas).toHaveLength(1);
    happen(table);
    expect([table.state.areas, effectsOn(table, 'ogre')]).toEqual([[], []]);
  });
});

describe('a long casting', () => {
  test('of three rounds takes effect as the caster’s turn comes, on whom it is then aimed at', () => {
    const table = fight();
    table.use('mage', hum({ castingTime: 3, action: 'full-round' }), 'ogre');
    table.next(8);
    table.act('mage', 'aim-casting', 'imp');
    expect([effectsOn(table, 'mage'), effectsOn(table, 'imp')]).toEqual([['Casting hum'], []]);
    table.next();
    expect(['mage', 'ogre', 'imp'].map((key) => effectsOn(table, key))).toEqual([[], [], ['Hum']]);
  });

  test('is lost if the caster does something else', () => {
    const table = fight();
    table.use('mage', hum({ castingTime: 2 }), 'ogre');
    table.next(3);
    table.dice(d20(1));
    table.attack('mage', 'imp');
    table.next(3);
    expect(table.log).toContain('mage loses hum.');
    expect(effectsOn(table, 'ogre')).toEqual([]);
  });

  test('takes effect at once when it is quickened, or outside a fight', () => {
    const [table, calm] = [fight(), scene({ mage: {} })];
    table.use('mage', hum({ castingTime: 1, action: 'free' }), 'mage');
    calm.use('mage', hum({ castingTime: 100 }), 'mage');
    expect([effectsOn(table, 'mage'), effectsOn(calm, 'mage')]).toEqual([['Hum'], ['Hum']]);
    expect(calm.log).toContain('It takes 10 minutes to cast, until Day 1, 08:10.');
  });
});

test('dismissing is a standard action that ends one casting on all its targets', () => {
  const table = fight();
  const dismissible = hum({ targets: 'any', duration: { rounds: '10', dismissible: true } });
  table.use('mage', dismissible, 'ogre', 'imp');
  table.use('mage', dismissible, 'mage');
  table.next(3);
  table.reply('#1');
  table.act('mage', 'dismiss-spell');
  expect(['mage', 'ogre', 'imp'].map((key) => effectsOn(table, key))).toEqual([['Hum'], [], []]);
  expect(table.state.fight.combatants[table.id('mage')].spent.standard).toBe(true);
});

describe('costs', () => {
  function casts(cost, replies = [], listed = true) {
    const spellcasting = [{ className: 'Wizard', ability: 'int', spells: [{ name: 'Hum', level: 2, prepared: 1 }] }];
    const classes = [{ name: 'Wizard', level: 5 }];
    const table = scene({
      mage: { xp: 10_400, classes, spellcasting },
      ox: { racialHitDice: 3 },
      cow: { racialHitDice: 4 },
    });
    table.run('gear.coins', { creature: 'mage', copper: 30_000 });
    table.reply(...replies);
    const listing = listed ? { className: 'Wizard', name: 'Hum', level: 2 } : undefined;
    table.run('power.use', { creature: 'mage', power: hum({ cost, targets: 'any' }), targets: ['ox', 'cow'], listing });
    const { coins, xp } = table.get('mage');
    return { gp: coins / 100, xp, purse: table.state.purse / 100, asked: table.asked };
  }

  test.each([
    [{ gp: 250 }, [], { gp: 50 }],
    [{ gp: 250 }, ['free'], { gp: 300 }],
    [{ gp: 500 }, ['debt'], { gp: 300, purse: -500 }],
    [{ gp: '25 * hd' }, [], { gp: 125 }],
    [{ gp: 100, varies: true }, [40], { gp: 260 }],
    [{ xp: 100 }, [], { xp: 10_300 }],
    [
      { xp: 500 },
      ['waive'],
      { xp: 10_400, asked: ['Hum costs 500 XP, and mage can spare only 400 without losing a level.'] },
    ],
  ])('%j, answered with %j, leaves %j', (cost, replies, left) => expect(casts(cost, replies)).toMatchObject(left));

  test('a spell that takes no slot costs nothing', () =>
    expect(casts({ gp: 250, xp: 100 }, [], false)).toMatchObject({ gp: 300, xp: 10_400, asked: [] }));
});

test('what is left to the DM is logged at each casting, and never stored', () => {
  const table = fight();
  table.use('mage', hum({ persists: { rounds: '3' }, leftToDm: ['Glass cracks.'] }), 'ogre');
  expect(table.log).toContain('Hum: Glass cracks.');
  expect(JSON.stringify(table.state)).not.toContain('Glass');
});

describe('an area outside a fight', () => {
  const fumes = {
    key: 'fumes',
    name: 'Fumes',
    persists: { rounds: '4', repeats: 'all' },
    outcomes: [{ kind: 'damage', amount: '1d4', type: 'acid' }],
  };

  test.each([
    ['stay', [d4(2), d4(3), d4(4)], 10],
    ['leave', [], 1],
  ])('works each round on whoever is to %s, and ends on time', (answer, dice, damage) => {
    const table = scene({ thief: {} });
    table.dice(d4(1), dice);
    cast(table, fumes, 'thief');
    table.reply(answer);
    table.wait(600);
    expect([table.damageTo('thief'), table.state.areas]).toEqual([damage, []]);
  });

  test('carries into a fight, and outlasts it only if it has a minute or more to run', () => {
    const table = scene({ mage: {}, ogre: { role: 'monster' } });
    for (const [name, rounds, follows] of [
      ['Brief', '9'],
      ['Wall', '50'],
      ['Aura', '9', true],
    ])
      table.use('mage', hum({ name, persists: { rounds, follows } }), 'mage');
    table.start({ mage: 20, ogre: 10 });
    table.run('fight.end');
    expect(table.state.areas.map(({ name, inside }) => [name, inside.length])).toEqual([
      ['Wall', 0],
      ['Aura', 1],
    ]);
  });
});
