import { expect, test } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { shownStats } from '#shared/views/creature-view';
import { ownPowers } from '#shared/views/power-offers';
import { built, levels } from '../../support/builds';
import { cast, spell, times } from '../../support/casting';
import { manifester, manifestKnown, pointsOf } from '../../support/manifesters';
import { d6, d8, d20, d100, scene } from '../../support/scene';

const foe = { role: 'npc', hp: 200 };
const fire = { label: 'Fire' };
const usable = (table, key) =>
  ownPowers(shownStats(table.state.creatures[table.id(key)], rulesetFor(table.state)), 0).flatMap(({ power, spent }) =>
    spent ? [] : power.name,
  );

function psion12(names, more) {
  const table = scene({
    psion: built(
      levels('Psion', 12, { choices: { Discipline: 'Kineticist' }, ...more }).map((level) => ({
        ...level,
        hitPoints: 4,
      })),
      { scores: { int: 18 } },
    ),
    foe,
  });
  table.run('powers.choose', { creature: 'psion', powers: names.map((name) => ({ name, className: 'Psion' })) });
  return table;
}

test('a psion 12 with Intelligence 18 has 150 points, pays for augments, and has them back after a night', () => {
  const table = psion12(['Energy ball']);
  expect(pointsOf(table, 'psion')).toBe(126 + 24);
  table.reply(fire);
  // DC 10 + 4 + 4, and 2 for five more dice.
  table.dice(d20(19), times(12, d6(2)));
  manifestKnown(table, 'psion', 'Energy ball', ['foe'], { augment: 5 });
  expect([table.damageTo('foe'), pointsOf(table, 'psion'), table.asked.length]).toEqual([36, 138, 1]);
  expect(table.log).toMatch(/against DC 20/);
  table.run('rest.take');
  expect(pointsOf(table, 'psion')).toBe(150);
});

test('more points than the manifester level, or than are left, need the DM’s leave', () => {
  const table = scene({ psion: manifester('Psion', 1, ['Crystal shard']), foe });
  for (const dice of [2, 1, 1, 1]) {
    table.dice(d20(10), times(dice, d6(1)));
    manifestKnown(table, 'psion', 'Crystal shard', ['foe'], { augment: dice - 1 });
  }
  expect(table.asked).toEqual([
    'That is 2 power points, and psion’s manifester level allows 1.',
    'Crystal shard takes 1 power point, and psion has 0.',
  ]);
  expect(pointsOf(table, 'psion')).toBe(0);
});

test('a spoiled power still costs its points, and a passing score gives none', () => {
  const table = scene({ psion: manifester('Psion', 5, ['Energy bolt']), foe });
  cast(table, spell('Fox’s cunning'), 'psion');
  table.reply(fire);
  table.dice(d20(17));
  manifestKnown(table, 'psion', 'Energy bolt', ['foe'], { 'cast defensively': 1 });
  expect(pointsOf(table, 'psion')).toBe(25 + 10 - 5);
});

test('classes share one reserve, and each has its own limit', () => {
  const classes = [
    { name: 'Psion', level: 3 },
    { name: 'Psychic warrior', level: 4 },
  ];
  const table = scene({
    hero: manifester('Psion', 3, ['Crystal shard'], { classes, feats: ['Psionic Talent', 'Psionic Talent'] }),
    foe,
  });
  expect(pointsOf(table, 'hero')).toBe(11 + 6 + 5 + 8 + 2 + 3);
  table.dice(d20(2));
  manifestKnown(table, 'hero', 'Crystal shard', ['foe'], { augment: 3 });
  expect(table.asked[0]).toMatch(/allows 3/);
});

const HIGH = ['Psionic disintegrate', 'Breath of the black dragon'];
const drain = (table, amount = '1') =>
  cast(table, { key: 'drain', name: 'Drain', outcomes: [{ kind: 'negative-levels', amount, rounds: '10' }] }, 'psion');

test('a negative level takes a power of the highest level and its cost, until it goes', () => {
  const table = psion12([...HIGH, 'Energy ball']);
  drain(table);
  expect([pointsOf(table, 'psion'), usable(table, 'psion')]).toEqual([139, ['Psionic disintegrate', 'Energy ball']]);
  table.reply({ label: 'Psionic disintegrate' });
  table.act('psion', 'choose-drained-power');
  expect(usable(table, 'psion')).toEqual(['Breath of the black dragon', 'Energy ball']);
  table.reply('anyway', fire);
  manifestKnown(table, 'psion', 'Energy ball', [], { augment: 5 });
  expect(table.asked[1]).toMatch(/allows 11/);
  table.wait(10);
  expect([pointsOf(table, 'psion'), usable(table, 'psion').length]).toEqual([138, 3]);
});

test('a lost level takes the points and the newest powers, and restoring it brings them back', () => {
  const table = psion12([...HIGH, 'Energy ball']);
  table.run('drain.add', { creature: 'psion', count: 1, dc: 30, source: 'Wight' });
  table.dice(d20(2));
  table.wait(14400);
  // A psion 11 can have learned only one power of 6th level.
  expect([pointsOf(table, 'psion'), usable(table, 'psion')]).toEqual([
    106 + 22,
    ['Psionic disintegrate', 'Energy ball'],
  ]);
  cast(table, spell('Greater restoration', 13), 'psion');
  expect([pointsOf(table, 'psion'), usable(table, 'psion').length]).toEqual([150, 3]);
});

test('another discipline’s power needs Expanded Knowledge, and must be below the highest level', () => {
  const names = ['Crisis of life', 'Psionic fly', 'Psionic charm'];
  expect(usable(psion12(names), 'psion')).toEqual([]);
  const table = scene({ psion: manifester('Wilder', 12, names, { feats: ['Expanded Knowledge'] }) });
  expect(usable(table, 'psion')).toEqual(['Psionic fly']);
});

test('death wipes the points, and one who is raised has those of a level lower after a rest', () => {
  const table = psion12([]);
  table.setHp('psion', -10);
  expect(pointsOf(table, 'psion')).toBe(0);
  cast(table, spell('Raise dead', 9), 'psion');
  expect(table.get('psion').psionics).toMatchObject({ points: 0, reserve: 106 + 22 });
  table.run('rest.take');
  expect(pointsOf(table, 'psion')).toBe(128);
});

test('dispel magic ends a power', () => {
  const table = scene({ psion: manifester('Psion', 7, ['Psionic freedom of movement']) });
  manifestKnown(table, 'psion', 'Psionic freedom of movement');
  table.dice(d20(13));
  cast(table, spell('Dispel magic', 5), 'psion');
  expect(table.get('psion').effects).toEqual([]);
});

test('focus takes DC 20 in a fight, lets a check count as 15, and goes with the last point', () => {
  const table = scene({ psion: manifester('Psion', 1, ['Crystal shard'], { skills: { concentration: 4 } }), foe });
  table.start({ psion: 20, foe: 1 });
  table.dice(d20(15), d20(16));
  table.act('psion', 'gain-focus');
  expect(table.get('psion').psionics.focused).toBe(false);
  table.act('psion', 'gain-focus');
  table.act('psion', 'focus-on-concentration');
  table.dice(d20(1), d20(2));
  manifestKnown(table, 'psion', 'Crystal shard', ['foe'], { 'cast defensively': 1 });
  expect(table.log).toMatch(/makes the Concentration check: 19 against DC 16/);
  table.dice(d20(16));
  table.act('psion', 'gain-focus');
  table.reply(0);
  table.act('psion', 'set-power-points');
  expect(table.get('psion').psionics.focused).toBe(false);
});

function focused(feats, names, more) {
  const table = scene({ psion: manifester('Psion', 12, names, { feats, ...more }), foe, other: foe });
  table.act('psion', 'gain-focus');
  return table;
}

// prettier-ignore
for (const [feats, switches, dice, damage, points] of [
  [['Empower Power'], { 'empower-power': 1, augment: 3 }, [d20(10), times(4, d6(2))], [18, 0], 6],
  [['Maximize Power'], { 'maximize-power': 1, augment: 1 }, [d20(10)], [14, 0], 6],
  [['Twin Power'], { 'twin-power': 1 }, [d20(10), d6(2), d20(10), d6(4)], [8, 0], 7],
  [['Chain Power'], { 'chain-power': 1, augment: 1 }, [d20(10), d6(2), d6(5)], [9, 4], 8],
  [['Split Psionic Ray'], { 'split-psionic-ray': 1 }, [d20(10), d20(10), d6(2)], [3, 3], 3],
  [['Power Specialization'], { 'power-specialization': 1 }, [d20(10), d6(2)], [7, 0], 1],
])
  test(`${feats[0]} on an energy ray expends the focus`, () => {
    const table = focused(feats, ['Energy ray']);
    table.reply(fire);
    table.dice(...dice);
    manifestKnown(table, 'psion', 'Energy ray', damage[1] ? ['foe', 'other'] : ['foe'], switches);
    expect([table.damageTo('foe'), table.damageTo('other')]).toEqual(damage);
    expect(table.get('psion').psionics).toMatchObject({ points: 150 - points, focused: false });
  });

test('Greater Psionic Endowment adds 2 to the DC, Extend doubles, and a second feat needs a second focus', () => {
  const table = focused(['Psionic Endowment', 'Greater Psionic Endowment', 'Extend Power'], ['Psionic daze']);
  table.dice(d20(16));
  manifestKnown(table, 'psion', 'Psionic daze', ['foe'], { 'psionic-endowment': 1, 'extend-power': 1 });
  expect(table.asked).toEqual(['That takes 2 psionic focuses, and psion has 1.']);
  expect(table.log).toMatch(/against DC 17[^]*Dazed for 2 rounds/);
});

test('a delayed power waits for its action', () => {
  const table = focused(['Delay Power'], ['Energy bolt']);
  table.reply(fire);
  manifestKnown(table, 'psion', 'Energy bolt', ['foe'], { 'delay-power': 1 });
  table.dice(d20(2), times(5, d6(1)));
  table.act('psion', 'again-energy-bolt', 'foe');
  expect([table.damageTo('foe'), pointsOf(table, 'psion')]).toEqual([10, 143]);
});

test('Overchannel at 12th level allows 14 points, for 3d8', () => {
  const table = focused(['Overchannel'], ['Crystal shard']);
  table.dice(d20(10), times(14, d6(1)), times(3, d8(2)));
  manifestKnown(table, 'psion', 'Crystal shard', ['foe'], { overchannel: 2, augment: 13 });
  expect([table.asked, table.damageTo('psion'), pointsOf(table, 'psion')]).toEqual([[], 6, 136]);
});

test('a wild surge pays for its augments, and brings euphoria or enervation', () => {
  const table = scene({ wilder: manifester('Wilder', 7, ['Crystal shard']), foe });
  table.start({ wilder: 20, foe: 1 });
  table.dice(d20(10), times(10, d6(1)), d100(16));
  manifestKnown(table, 'wilder', 'Crystal shard', ['foe'], { 'wild-surge': 3, augment: 9 });
  expect([table.asked, pointsOf(table, 'wilder'), table.get('wilder').figures.will]).toEqual([[], 60 - 7, 1]);
  table.next(2);
  table.dice(d20(1), d100(5));
  manifestKnown(table, 'wilder', 'Crystal shard', ['foe'], { 'wild-surge': 1, augment: 1 });
  expect(pointsOf(table, 'wilder')).toBe(53 - 1 - 7);
  table.next(2);
  expect(table.get('wilder').conditions).toContain('dazed');
  table.next();
  expect(table.get('wilder').conditions).not.toContain('dazed');
});

test('a volatile mind wastes a telepath’s points, and fails the power if there are too few', () => {
  const table = scene({ psion: manifester('Psion', 1, ['Psionic daze']), wilder: manifester('Wilder', 9, [], foe) });
  manifestKnown(table, 'psion', 'Psionic daze', ['wilder']);
  expect(pointsOf(table, 'psion')).toBe(1);
  manifestKnown(table, 'psion', 'Psionic daze', ['wilder']);
  expect([pointsOf(table, 'psion'), table.log]).toEqual([0, expect.stringMatching(/fails for want/)]);
});

test('Greater Power Penetration adds 8 against resistance, and a psicrystal holds a second focus', () => {
  const feats = ['Power Penetration', 'Greater Power Penetration', 'Psicrystal Containment'];
  const table = scene({
    psion: manifester('Psion', 3, ['Concussion blast'], { feats }),
    foe: { ...foe, defenses: { spellResistance: 21 } },
  });
  table.act('psion', 'gain-focus');
  table.act('psion', 'focus-psicrystal');
  table.dice(d20(10), d6(4));
  manifestKnown(table, 'psion', 'Concussion blast', ['foe'], { 'power-penetration': 1 });
  expect([table.damageTo('foe'), table.get('psion').psionics.focuses]).toEqual([4, 1]);
});
