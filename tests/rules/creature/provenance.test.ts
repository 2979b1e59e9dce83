import { describe, expect, test } from 'vitest';
import { diseases } from '#shared/content/afflictions';
import { monsters } from '#shared/content/monsters';
import { thrownItems } from '#shared/content/spells';
import { DAY, MINUTE } from '#shared/model/time';
import { built, levels } from '../../support/builds';
import { cast, effectsOn, spell, times } from '../../support/casting';
import { d4, d6, d20, scene } from '../../support/scene';

const sheetOf = (name) => monsters.find((monster) => monster.name === name).sheet;
const monster = (name) => ({ ...sheetOf(name), role: 'monster' });
const riderOf = (name) => sheetOf(name).attacks[0].riders[0];
const veteran = { classes: [{ name: 'Fighter', level: 3 }], xp: 3000 };
const raise = (table, spell = 'raise-dead', casterLevel = 17) =>
  table.run('life.return', { creature: 'hero', spell, casterLevel, fromPurse: false });

describe('later saves', () => {
  test('an elf has +2 on each new save against hold person', () => {
    const table = scene({ elf: built(levels('Fighter'), { race: 'Elf' }) });
    table.start({ elf: 10 });
    table.dice(d20(2));
    cast(table, spell('hold person'), 'elf');
    table.dice(d20(13));
    table.next();
    expect(table.log).toContain('makes the Will save against hold person: 15 against DC 15');
    expect(effectsOn(table, 'elf')).toEqual([]);
  });

  test('a dwarf has +2 against the negative levels of a spell, a day later', () => {
    const table = scene({ dwarf: built(levels('Fighter', 3), { race: 'Dwarf' }) });
    const drain = { key: 'wither', name: 'Wither', origin: 'spell', casterLevel: 9 };
    cast(table, { ...drain, outcomes: [{ kind: 'negative-levels', amount: '1', dc: '15' }] }, 'dwarf');
    // +3 for the class, +1 for Constitution 12, −1 for the negative level and +2 against spells.
    table.dice(d20(10));
    table.wait(DAY);
    expect(table.log).toContain('makes the Fortitude save against a negative level: 15 against DC 15');
  });
});

describe('dispel magic', () => {
  test('ends the permanent blindness of power word blind', () => {
    const table = scene({ hero: { hp: 40 } });
    cast(table, spell('power word blind', 13), 'hero');
    table.dice(d20(13), d20(14));
    cast(table, spell('dispel magic', 10), 'hero');
    expect(table.get('hero').conditions).toEqual(['blinded']);
    cast(table, spell('dispel magic', 10), 'hero');
    expect(table.get('hero').conditions).toEqual([]);
  });

  test.each([
    ['flesh to stone', [d20(1)]],
    ['waves of exhaustion', []],
    ['shout', [d20(1), ...times(7, d6(2))]],
    ['bestow curse', [d20(1)]],
  ])('does nothing to what %s leaves', (name, dice) => {
    const table = scene({ hero: {} });
    table.dice(dice);
    cast(table, spell(name, 13), 'hero');
    cast(table, spell('dispel magic', 10), 'hero');
    expect(table.log).toContain('hero has no spell to dispel');
    expect(effectsOn(table, 'hero')).toHaveLength(1);
  });

  test('sends back everything that one spell summoned, against the summoner’s caster level', () => {
    const table = scene({ druid: { casterLevel: 7 }, foe: { role: 'monster' } });
    table.start({ druid: 20, foe: 10 });
    table.run('fight.add', { name: 'Lion', sheet: sheetOf('Lion'), side: 'party', count: 2, summonedFor: 3 });
    const lions = () => Object.values(table.state.creatures).filter(({ name }) => name.startsWith('Lion'));
    table.next();
    table.dice(d20(12), d20(13));
    cast(table, spell('dispel magic', 5), lions()[0].id);
    expect(lions()).toHaveLength(2);
    cast(table, spell('dispel magic', 5), ...lions().map(({ id }) => id));
    expect([lions(), table.active]).toEqual([[], 'foe']);
  });
});

describe('poison', () => {
  test.each(['neutralize poison', 'delay poison', 'heal'])('%s ends the sickness of a ghast’s stench', (name) => {
    const table = scene({ hero: {}, ghast: monster('Ghast') });
    table.dice(d20(1), d6(3));
    table.use('ghast', sheetOf('Ghast').powers[0], 'hero');
    expect(table.get('hero').conditions).toEqual(['sickened']);
    cast(table, spell(name, 11), 'hero');
    expect(table.get('hero').conditions).toEqual([]);
  });

  test('delay poison keeps cloudkill off', () => {
    const table = scene({ hero: veteran });
    cast(table, spell('delay poison'), 'hero');
    cast(table, spell('cloudkill', 9), 'hero');
    expect(table.get('hero')).toMatchObject({ life: 'up', abilityDamage: {} });
  });

  test('cloudkill is no death effect: death ward is no help, and raise dead works', () => {
    const table = scene({ hero: veteran });
    cast(table, spell('death ward'), 'hero');
    cast(table, spell('cloudkill', 9), 'hero');
    expect(table.get('hero').death).toMatchObject({
      deathEffect: false,
      provenance: {
        power: 'cloudkill',
        casterLevel: 9,
        origin: 'spell',
        descriptors: ['conjuration', 'creation', 'poison'],
      },
    });
    raise(table);
    expect(table.get('hero').life).toBe('up');
  });
});

test('alchemist’s fire is no magic in its second round, so it cannot burn a shadow', () => {
  const table = scene({ shadow: monster('Shadow') });
  table.start({ shadow: 10 });
  table.dice(d6(6), d6(6));
  cast(
    table,
    thrownItems.find(({ key }) => key === 'alchemists-fire'),
    'shadow',
  );
  table.next(2);
  expect(table.damageTo('shadow')).toBe(0);
});

describe('curses', () => {
  function curse(kind) {
    const { versions, ...power } = spell('bestow curse');
    return { ...power, outcomes: versions.find(({ name }) => name === kind).outcomes };
  }

  test('a bestowed curse outlasts death and raise dead, and remove curse lifts it', () => {
    const table = scene({ hero: veteran });
    table.dice(d20(1));
    cast(table, curse('Strength'), 'hero');
    table.run('life.kill', { creature: 'hero' });
    raise(table);
    expect(table.get('hero').figures.str).toBe(4);
    cast(table, spell('remove curse'), 'hero');
    expect(table.get('hero').figures.str).toBe(10);
  });

  test('a penalty takes a damaged score no lower than 1, and later damage counts in full', () => {
    const table = scene({ hero: {} });
    const harm = (amount) => table.run('ability.harm', { creature: 'hero', ability: 'con', amount });
    harm('5');
    table.dice(d20(1));
    cast(table, curse('Constitution'), 'hero');
    expect(table.get('hero')).toMatchObject({ life: 'up', figures: { con: 1 } });
    harm('1');
    expect(table.get('hero').life).toBe('dead');
  });

  function rotting(hero = veteran) {
    const table = scene({ hero });
    table.dice(d20(1));
    cast(table, riderOf('Mummy'), 'hero');
    return table;
  }

  test('a monk’s purity of body keeps off filth fever but not mummy rot, and a paladin’s health both', () => {
    const table = rotting(built(levels('Monk', 5)));
    table.add('paladin', built(levels('Paladin', 3)));
    cast(table, riderOf('Mummy'), 'paladin');
    const affliction = diseases.find(({ name }) => name === 'Filth fever');
    table.run('affliction.expose', { creatures: ['hero', 'paladin'], affliction });
    expect([effectsOn(table, 'hero'), effectsOn(table, 'paladin')]).toEqual([['Mummy rot'], []]);
  });

  test('mummy rot sets in after a minute, and leaves only dust', () => {
    const table = rotting({ ...veteran, abilities: { con: 6 } });
    table.wait(MINUTE - 1);
    expect(table.get('hero').abilityDamage).toEqual({});
    table.dice(d6(6), d6(1));
    table.wait(1);
    expect(table.get('hero').death).toMatchObject({ body: 'remains', provenance: { descriptors: ['disease'] } });
  });

  test('a healing spell needs a DC 20 caster level check against mummy rot', () => {
    const table = rotting();
    table.damage('hero', 5);
    table.dice(d20(14), d20(15));
    cast(table, spell('cure minor wounds'), 'hero');
    expect(table.damageTo('hero')).toBe(5);
    cast(table, spell('cure minor wounds'), 'hero');
    expect(table.damageTo('hero')).toBe(4);
  });

  test('mummy rot is cured only once its curse is broken, on a DC 20 caster level check', () => {
    const table = rotting();
    const removeDisease = () =>
      table.run('drain.restoration', { creature: 'hero', spell: 'remove-disease', casterLevel: 5 });
    table.dice(d20(14), d20(20));
    cast(table, spell('remove curse'), 'hero');
    removeDisease();
    table.dice(d20(15));
    cast(table, spell('remove curse'), 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Mummy rot']);
    removeDisease();
    expect(table.get('hero')).toMatchObject({ effects: [], timers: [] });
  });
});

test.each([
  ['a shadow’s touch', riderOf('Shadow')],
  ['chill touch', spell('chill touch')],
])('death ward keeps off the Strength damage of %s', (_, power) => {
  const table = scene({ hero: {} });
  cast(table, spell('death ward'), 'hero');
  cast(table, power, 'hero');
  expect(table.get('hero')).toMatchObject({ wounds: 0, figures: { str: 10 } });
});

test('with foresight a creature is never flat-footed or surprised', () => {
  const table = scene({ seer: {}, foe: { role: 'monster' } });
  cast(table, spell('foresight', 17), 'seer');
  table.run('fight.addParty');
  table.state.fight.combatants[table.id('seer')].unaware = true;
  for (const [creature, initiative] of Object.entries({ foe: 20, seer: 1 }))
    table.run('fight.initiative', { creature, initiative });
  table.run('fight.start');
  expect([table.state.fight.round, table.active, table.get('seer').conditions]).toEqual([1, 'foe', []]);
});

test('foresight’s bonus goes with the Dexterity bonus', () => {
  const table = scene({ seer: {} });
  cast(table, spell('foresight', 17), 'seer');
  expect(table.get('seer').figures).toMatchObject({ ac: 12, ref: 2 });
  table.run('effect.condition', { creatures: ['seer'], condition: 'stunned', rounds: 1 });
  expect(table.get('seer').figures).toMatchObject({ ac: 8, ref: 0 });
});

describe('what a death leaves', () => {
  test('disintegrate leaves dust at 0 hp or fewer even after a save, which only resurrection can use', () => {
    const table = scene({ hero: { ...veteran, hp: 3 } });
    table.dice(d20(20), times(5, d6(1)));
    cast(table, spell('disintegrate', 11), 'hero');
    expect(table.get('hero')).toMatchObject({ hp: -2, death: { body: 'remains', deathEffect: false }, timers: [] });
    expect(() => raise(table)).toThrow('the body is not whole');
    raise(table, 'resurrection');
    expect(table.get('hero').life).toBe('up');
  });

  test('destruction leaves nothing', () => {
    const table = scene({ hero: veteran });
    table.dice(d20(1));
    cast(table, spell('destruction', 13), 'hero');
    expect(() => raise(table, 'resurrection')).toThrow('nothing is left of the body. True resurrection would work');
  });

  test.each(['finger of death', 'destruction'])('%s deals the tarrasque 868 nonlethal damage', (name) => {
    const table = scene({ beast: { ...monster('Tarrasque'), name: 'Old Hunger' } });
    table.dice(d20(20), d20(1));
    cast(table, spell(name, 20), 'beast');
    expect(table.get('beast')).toMatchObject({ death: null, nonlethal: 868, wounds: 0 });
    expect(table.get('beast').conditions).toContain('unconscious');
  });
});

describe('wards overlap', () => {
  test.each([
    [25, 0],
    [35, 5],
  ])('resist fire 30 and the last point of protection from energy: %i fire deals %i', (amount, taken) => {
    const table = scene({ hero: {} });
    cast(table, spell('resist energy (fire)', 11), 'hero');
    cast(table, spell('protection from energy (fire)', 5), 'hero');
    table.damage('hero', 59, { damageType: 'fire' });
    table.damage('hero', amount, { damageType: 'fire' });
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([taken, ['Resist energy (fire)']]);
  });

  test('damage reduction still counts when stoneskin runs out', () => {
    const table = scene({ hero: { defenses: { reduction: [{ amount: 5, bypass: [] }] } } });
    cast(table, spell('stoneskin', 1), 'hero');
    for (const amount of [9, 8]) table.damage('hero', amount, { damageType: 'slashing' });
    expect(table.damageTo('hero')).toBe(3);
  });
});

describe('areas', () => {
  function fight(foe = {}) {
    const table = scene({ mage: {}, foe: { role: 'monster', ...foe }, other: { role: 'monster' } });
    table.start({ mage: 20, foe: 10, other: 5 });
    const move = (creature, inside) => table.run('area.move', { area: table.state.areas[0].id, creature, inside });
    return { table, move };
  }

  test('cloudkill works again on its caster’s turn, on those who are still inside', () => {
    const { table, move } = fight({ racialHitDice: 5 });
    table.dice(d20(20), d4(2));
    table.use('mage', spell('cloudkill', 9), 'foe');
    table.next(2);
    table.dice(d4(3));
    table.next();
    move('foe', false);
    table.next(3);
    expect(table.get('foe').abilityDamage).toEqual({ con: 5 });
    move('other', true);
    expect(table.get('other').life).toBe('dead');
    expect(() => move('other', true)).toThrow('other is already in cloudkill');
  });

  test('a stinking cloud calls for a save each round, sickens for a while after, and ends on time', () => {
    const { table } = fight();
    table.dice(d20(20));
    table.use('mage', spell('stinking cloud', 3), 'foe');
    table.dice(d20(2));
    table.next(8);
    expect(table.get('foe').effects).toMatchObject([
      { name: 'In fog' },
      { name: 'Stinking cloud', source: table.id('mage') },
    ]);
    table.dice(d4(1));
    table.next();
    expect([table.state.areas, effectsOn(table, 'foe')]).toEqual([[], ['Nauseated']]);
  });

  test('a web holds whoever enters, and one dispel check frees them all', () => {
    const { table, move } = fight();
    table.use('mage', spell('web', 5));
    table.dice(d20(1), d20(20));
    move('foe', true);
    move('other', true);
    expect(effectsOn(table, 'foe')).toContain('Stuck in a web');
    table.dice(d20(10), d20(11));
    cast(table, spell('dispel magic', 5));
    expect(table.get('other').conditions).toContain('entangled');
    cast(table, spell('dispel magic', 5));
    expect(table.state.areas).toEqual([]);
    for (const each of ['foe', 'other']) expect(table.get(each).conditions).not.toContain('entangled');
  });

  test('an area of the DM’s own takes its penalty back from whoever leaves, but a fall stays', () => {
    const { table, move } = fight();
    const effect = { key: 'mired', name: 'Mired', modifiers: [{ stat: 'will', amount: -2 }] };
    const outcomes = [
      { kind: 'effect', effect },
      { kind: 'condition', condition: 'prone' },
    ];
    cast(table, { key: 'mire', name: 'Mire', persists: { rounds: '3' }, outcomes }, 'mage');
    expect(table.get('mage').figures.will).toBe(-2);
    move('mage', false);
    expect(effectsOn(table, 'mage')).toEqual(['Prone']);
  });

  test('an area keeps its time while its fight is paused, and ends with the fight', () => {
    const { table } = fight();
    table.use('mage', spell('silence', 3), 'mage');
    const { id } = table.state.fight;
    table.run('fight.pause');
    table.wait(5);
    table.run('fight.resume', { fight: id });
    expect(table.state.areas[0].ends.at - table.state.now).toBe(30);
    table.run('fight.end');
    expect(effectsOn(table, 'mage')).toEqual([]);
  });
});
