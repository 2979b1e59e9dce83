import { describe, expect, test } from 'vitest';
import { blade, bow, career, effectsOf, foe, hit, paper, powerOf } from '../../support/careers';
import { times } from '../../support/casting';
import { equip } from '../../support/gear';
import { d6, d20, scene } from '../../support/scene';

const taking = (...names) => ({ feats: names.map((each) => ({ name: [each].flat()[0], choice: [each].flat()[1] })) });

test.each([
  ['Spring Attack', blade, 30],
  ['Shot on the Run', bow, 30],
  ['Flyby Attack', blade, 80],
])('%s is one attack in the middle of a move, for the whole turn', (feat, weapon, feet) => {
  const table = scene({ hero: { bab: 6, feats: [feat], attacks: [weapon], otherSpeeds: { fly: 80 } }, foe: foe() });
  table.start({ hero: 20, foe: 1 });
  table.dice(d20(1));
  table.fullAttack('hero', 'foe', { switches: { [feat.toLowerCase()]: 1 } });
  expect(table.log).toContain(`up to ${feet} ft.`);
  expect(table.state.fight.combatants[table.id('hero')].spent).toEqual({ moves: 1, standard: true });
});

test('Ride-by Attack goes twice the mount’s speed, and provokes nothing from its target', () => {
  const table = scene({
    hero: { feats: ['Ride-By Attack'], attacks: [blade] },
    horse: { speed: 50 },
    foe: foe({ attacks: [blade] }),
  });
  table.start({ foe: 30, hero: 20, horse: 10 });
  table.next();
  const rideBy = () => table.attack('hero', 'foe', { switches: { 'ride-by attack': 1, charge: 1 } });
  expect(rideBy).toThrow('not mounted');
  table.act('hero', 'mount', 'horse');
  table.dice(d20(1), d20(1));
  rideBy();
  table.act('foe', 'opportunity', 'hero');
  expect(table.log).toContain('up to 100 ft.');
  expect(table.asked).toContain('hero’s move provokes no attack from foe.');
});

test.each([
  [bow, 150, 15],
  [bow, 151, 13],
  [{ ...bow, name: 'Javelin' }, 180, 11],
])('Far Shot lengthens the increment of a $name', (weapon, feet, total) => {
  const table = scene({ hero: { feats: ['Far Shot'], attacks: [weapon] }, foe: foe({ ac: 30 }) });
  table.dice(d20(10));
  table.attack('hero', 'foe', { switches: { 'far shot': feet } });
  expect(table.log).toContain(`misses foe: ${total}`);
});

test('Snatch Arrows throws a javelin back, with the catcher’s Strength', () => {
  const table = scene({
    hero: { abilities: { str: 14 }, feats: ['Deflect Arrows', 'Snatch Arrows'] },
    foe: foe({ attacks: [{ ...bow, name: 'Javelin', damage: '1d6+5' }] }),
  });
  table.dice(hit, hit, d6(3));
  table.attack('foe', 'hero');
  expect(['hero', 'foe'].map(table.damageTo)).toEqual([0, 5]);
});

test('a feat is lost with the score that it needs', () => {
  const table = scene({
    hero: { bab: 4, abilities: { str: 14 }, feats: ['Power Attack'], attacks: [blade] },
    foe: foe(),
  });
  table.run('ability.harm', { creature: 'hero', ability: 'str', amount: '2' });
  table.dice(hit, d6(3));
  table.attack('hero', 'foe', { switches: { 'power attack': 4 } });
  expect(table.log).toContain('hits foe: 19');
});

test('Weapon Finesse takes a shield’s check penalty', () => {
  const table = scene({ hero: career([['Fighter', 1, taking('Weapon Finesse')]], { scores: { dex: 18 } }) });
  equip(table, 'hero', 'Rapier', 'Heavy steel shield');
  expect(table.get('hero').attacks[0].bonus).toBe(1 + 4 - 2);
});

test('Weapon Focus (ray) helps a ray', () => {
  const table = scene({ hero: { feats: ['Weapon Focus (ray)'] }, foe: foe() });
  table.dice(d20(5));
  table.use('hero', { key: 'ray', name: 'Ray', touch: 'ranged', outcomes: [] }, 'foe');
  expect(table.log).toContain('misses foe: 6');
});

test.each([
  [7, -20],
  [8, -10],
])('a ranger %i tracks at double speed with %i', (level, penalty) => {
  const table = scene({ hero: paper({ Ranger: level }, { skills: { survival: 20 } }) });
  table.reply(15, 'double');
  table.dice(d20(10));
  table.act('hero', 'track');
  expect(table.log).toContain(`Survival check: ${30 + penalty}`);
});

test('Run is five times the speed, and Leadership at 15 draws a cohort and 23 followers', () => {
  const table = scene({ hero: paper({ Fighter: 11 }, { abilities: { cha: 18 }, feats: ['Run', 'Leadership'] }) });
  table.act('hero', 'sprint');
  table.act('hero', 'leadership');
  expect(table.log).toMatch(/up to 150 ft.*up to 9 levels. Followers: 20 of level 1, 2 of level 2 and 1 of level 3/s);
});

describe('a monster’s feat', () => {
  const bite = { name: 'Bite', bonus: 10, damage: '12', natural: true };

  test('Awesome Blow is at −4, and floors a smaller foe that fails against the damage', () => {
    const table = scene({ giant: foe({ size: 'Large', feats: ['Awesome Blow'], attacks: [bite] }), hero: {} });
    table.dice(d20(10), d20(11));
    table.attack('giant', 'hero', { switches: { 'awesome blow': 1 } });
    expect(table.log).toMatch(/hits hero: 16.*against DC 12/s);
    expect(effectsOf(table, 'hero')).toEqual(['Prone']);
  });

  test('Snatch grabs, squeezes each round and flings', () => {
    const table = scene({ roc: foe({ size: 'Gargantuan', feats: ['Snatch'], attacks: [bite] }), hero: {} });
    table.start({ roc: 20, hero: 1 });
    table.dice(hit, d20(10), d20(10), d6(2), d6(3), d6(3));
    table.attack('roc', 'hero');
    table.next(2);
    table.act('roc', 'fling');
    expect([table.damageTo('hero'), effectsOf(table, 'hero')]).toEqual([12 + 12 + 6, []]);
  });

  test('Hover gives up the wings', () => {
    const table = scene({ dragon: foe({ feats: ['Hover'], attacks: [bite, { ...bite, name: 'Wing' }] }), hero: {} });
    table.act('dragon', 'hover');
    table.dice(hit);
    table.fullAttack('dragon', 'hero');
    expect(table.damageTo('hero')).toBe(12);
  });

  test('a spell-like ability is empowered or quickened three times a day', () => {
    const feats = ['Empower Spell-Like Ability (fireball)', 'Quicken Spell-Like Ability (fireball)'];
    const table = scene({ fiend: foe({ casterLevel: 14, feats, spellLike: [{ name: 'Fireball' }] }), hero: {} });
    expect(powerOf(table, 'fiend', 'Fireball, quickened')).toMatchObject({ action: 'free', uses: 3 });
    table.dice(d20(1), times(10, d6(2)));
    table.use('fiend', powerOf(table, 'fiend', 'Fireball, empowered'), 'hero');
    expect(table.damageTo('hero')).toBe(30);
  });

  test('a half-dragon improves its hide twice, its bite and its breath', () => {
    const feats = taking(
      'Improved Natural Armor',
      'Improved Natural Armor',
      ['Improved Natural Attack', 'bite'],
      ['Ability Focus', 'breath weapon'],
    );
    const table = scene({
      hero: career([['Fighter', 1, feats]], { templates: ['Half-dragon (red)'] }),
      foe: foe({ defenses: { immunities: [] } }),
    });
    const { figures, attacks, sheet } = table.get('hero');
    expect([figures.ac, figures.touch, attacks.find(({ name }) => name === 'Bite').damage.slice(0, 3)]).toEqual([
      16,
      10,
      '1d8',
    ]);
    table.dice(d20(1), times(6, { sides: 8, face: 1 }));
    table.use('hero', sheet.powers[0], 'foe');
    expect(table.log).toContain('against DC 13');
  });
});

test.each([
  ['Fighter', 4],
  ['Wizard', -1],
])('a %s in chainmail rides at %i', (className, ride) => {
  const table = scene({ hero: career([[className, 1, { skills: { ride: 4 } }]], { scores: { str: 14 } }) });
  equip(table, 'hero', 'Chainmail');
  expect(table.get('hero').sheet.skills.ride).toBe(ride);
});
