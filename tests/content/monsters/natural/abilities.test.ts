import { describe, expect, test } from 'vitest';
import { spellNamed } from '#shared/content/spells';
import { d4, d6, d8, d10, d12, d20, d100, scene } from '../../../support/scene';
import { foe, powerOf } from '../reference';

const all = (count, die) => Array(count).fill(die);
const effectsOn = (table, key) => table.get(key).effects.map(({ name }) => name);
const sword = { name: 'Cleaver', weapon: { kind: 'longsword' }, bonus: 30, damage: '1d8+20', types: ['slashing'] };
const fist = { name: 'Paw', weapon: { kind: 'claw' }, natural: true, bonus: 30, damage: '1d4' };

/** It is the monster’s turn, and nobody is flat-footed. */
function fight(name, hero = {}, changes = {}) {
  const table = scene({ hero, it: foe(name, changes) });
  table.start({ hero: 20, it: 10 });
  table.next();
  return table;
}
const uses = (table, name) => table.use('it', powerOf(table, 'it', name), 'hero');

describe('a hydra', () => {
  function beheaded(name = 'Five-Headed Hydra') {
    const table = fight(name, { attacks: [sword], feats: ['Improved Sunder'], ac: 40 });
    table.next();
    table.dice(d20(15), d20(2), d8(1), d4(1));
    table.act('hero', 'sunder', 'it');
    return table;
  }

  test('bites with every head as a standard action', () => {
    const table = fight('Five-Headed Hydra');
    table.dice(all(5, [d20(10), d10(1)]).flat());
    table.attack('it', 'hero');
    expect(table.damageTo('hero')).toBe(20);
  });

  test('loses a head of 11 hp for 5 damage, and grows two in its place', () => {
    const table = beheaded();
    expect([table.damageTo('it'), effectsOn(table, 'it')]).toEqual([5, ['4 heads', 'Stump']]);
    table.next(3);
    expect(effectsOn(table, 'it')).toEqual(['6 heads']);
    table.dice(all(6, d20(2)));
    table.fullAttack('it', 'hero');
  });

  test.each([
    ['Five-Headed Hydra', 'fire', 5, ['4 heads']],
    ['Five-Headed Hydra', 'fire', 4, ['4 heads', 'Stump']],
    ['Five-Headed Pyrohydra', 'fire', 9, ['4 heads', 'Stump']],
    ['Five-Headed Pyrohydra', 'cold', 5, ['4 heads']],
  ])('a %s’s stump, after %s damage of %i, leaves %j', (name, damageType, amount, left) => {
    const table = beheaded(name);
    table.damage('it', amount, { damageType });
    expect(effectsOn(table, 'it')).toEqual(left);
  });

  test('a cryohydra of five heads breathes 3d6 from each, at DC 17', () => {
    const table = fight('Five-Headed Cryohydra');
    table.reply(2);
    table.dice(d20(16), all(6, d6(2)), d4(1));
    uses(table, 'Breath weapon');
    expect(table.damageTo('hero')).toBe(12);
  });
});

test('a giant octopus loses a tentacle of 10 hp for 5 damage, and its attack', () => {
  const table = fight('Giant Octopus', { attacks: [sword], feats: ['Improved Sunder'], ac: 40 });
  table.next();
  table.dice(d20(15), d20(2), d8(1), d10(1));
  table.act('hero', 'sunder', 'it');
  table.next();
  table.dice(all(7 + 1, d20(2)));
  table.fullAttack('it', 'hero');
  expect([table.damageTo('it'), effectsOn(table, 'it')]).toEqual([5, ['1 tentacle lost']]);
});

test('a stirge clings at AC 12, drinks as its turns start, and leaves after 4 points of Constitution', () => {
  const table = fight('Stirge', { abilities: { con: 14 }, attacks: [{ name: 'Pin', bonus: 0, damage: '1' }] });
  table.dice(d20(10));
  table.attack('it', 'hero');
  table.next();
  table.dice(d20(12));
  table.attack('hero', 'it');
  expect(table.damageTo('it')).toBe(1);
  table.dice(d4(3));
  table.next();
  expect([table.get('hero').figures.con, effectsOn(table, 'it')]).toEqual([11, ['Attached']]);
  table.dice(d4(1));
  table.next(2);
  expect([table.get('hero').figures.con, effectsOn(table, 'it')]).toEqual([10, []]);
});

test.each([
  ['Wolverine', { str: 18, con: 23, ac: 12 }],
  ['Sahuagin', { str: 16, con: 14, ac: 14 }],
])('a hurt %s goes berserk on its next turn', (name, figures) => {
  const table = fight(name);
  table.next();
  table.damage('it', 1);
  expect(table.get('it').figures.str).toBe(14);
  table.next();
  expect(table.get('it').figures).toMatchObject(figures);
});

test.each([
  ['Bison', 'Stampede', [12], [d20(17), d12(5), d12(6)], { wounds: 11 }],
  ['Digester', 'Acid stream', [], [d20(17), ...all(8, d8(2))], { wounds: 8 }],
  ['Dragonne', 'Roar', ['yes'], [d20(14)], { conditions: ['exhausted'] }],
  ['Dragonne', 'Roar', ['no'], [d20(14)], { conditions: ['fatigued'] }],
  ['Dragonne', 'Roar', [], [d20(15)], { conditions: [] }],
  ['Giant Bombardier Beetle', 'Acid spray', [], [d20(12), d4(3)], { wounds: 5 }],
  ['Krenshar', 'Scare', [], [d20(13)], { conditions: ['shaken'] }],
  ['Shocker Lizard', 'Stunning shock', [], [d20(11), d8(3), d8(4)], { wounds: 0, nonlethal: 7 }],
  ['Shocker Lizard', 'Lethal shock', [7], [d20(16), ...all(12, d8(1))], { wounds: 12 }],
  ['Sea Hag', 'Evil eye', [], [d20(12), d20(13)], { conditions: ['dazed'], life: 'up' }],
  ['Sea Hag', 'Evil eye', [], [d20(12), d20(12)], { life: 'dead' }],
  ['Androsphinx', 'Second roar', ['yes'], [d20(19), d6(1), d6(1)], { conditions: ['deafened'] }],
  [
    'Androsphinx',
    'Third roar',
    ['yes'],
    [d20(18), d4(1), d4(2), d4(2), d4(1), d20(18), d8(2), d8(3)],
    { wounds: 5, figures: { str: 7 } },
  ],
  ['Yrthak', 'Explosion', [], [d6(2), d6(3)], { wounds: 5 }],
])('a %s’s %s, given %j', (name, power, replies, dice, gives) => {
  const table = fight(name, {}, { powers: foe(name).powers.filter(({ passive }) => !passive) });
  table.reply(...replies);
  const recharge = powerOf(table, 'it', power).recharge === '1d4' ? [d4(1)] : [];
  table.dice(dice, recharge);
  uses(table, power);
  expect(table.get('hero')).toMatchObject(gives);
});

test('a frost worm’s trill stuns, denies the save against its breath, and allows another when the victim is shaken', () => {
  const table = fight('Frost Worm');
  table.dice(d4(2), d20(16));
  uses(table, 'Trill');
  table.dice(all(15, d6(1)));
  uses(table, 'Breath weapon');
  expect(table.get('hero')).toMatchObject({ wounds: 15, conditions: ['stunned'] });
  table.dice(d20(17));
  table.act('hero', 'shaken-awake');
  expect(table.get('hero').conditions).toEqual([]);
});

test.each([
  ['Frost Worm', [d8(6)], 6],
  ['Remorhaz', all(8, d6(2)), 16],
])('a claw on a %s hurts its owner', (name, dice, damage) => {
  const table = fight(name, { attacks: [fist] });
  table.next();
  table.dice(d20(10), d4(1), dice);
  table.attack('hero', 'it');
  expect(table.damageTo('hero')).toBe(damage);
});

test('a remorhaz melts a sword that fails a DC 18 save', () => {
  const table = fight('Remorhaz', { attacks: [sword] });
  table.next();
  table.dice(d20(10), d8(1), d20(17));
  table.attack('hero', 'it');
  expect([table.damageTo('hero'), table.log]).toEqual([0, expect.stringContaining('melted')]);
});

test('an ankheg that has spat has no acid in its bite', () => {
  const table = fight('Ankheg', { grapple: null });
  table.dice(d20(20), all(4, d4(1)));
  uses(table, 'Spit acid');
  table.next(2);
  table.dice(d20(10), d6(1), d6(1));
  table.attack('it', 'hero');
  expect(table.damageTo('hero')).toBe(2 + 9);
});

test.each([
  [30, 10],
  [31, 0],
])('a tarrasque’s carapace, on %i, gives a lightning bolt’s caster %i damage', (roll, damage) => {
  const table = scene({ hero: { casterLevel: 10 }, it: foe('Tarrasque') });
  table.dice(d100(roll), damage ? [d20(2), ...all(10, d6(1))] : []);
  table.use('hero', spellNamed('lightning bolt'), 'it');
  expect([table.damageTo('it'), table.damageTo('hero')]).toEqual([0, damage]);
});

test('a bat swarm’s victim bleeds 1 hp a round until it is healed by magic', () => {
  const table = fight('Bat Swarm');
  table.dice(d6(3), d20(11));
  table.attack('it', 'hero');
  table.next();
  expect(table.damageTo('hero')).toBe(4);
  table.heal('hero', 1);
  table.next(2);
  expect(table.damageTo('hero')).toBe(3);
});

test('a giant bee dies of its sting', () => {
  const table = fight('Giant Bee');
  table.dice(d20(15), d4(1), d20(11));
  table.attack('it', 'hero');
  expect(table.get('it').life).toBe('dead');
});

test('a derro’s Will follows its Charisma and not its Wisdom', () => {
  const table = scene({ it: foe('Derro') });
  const hurt = (ability) => ({ key: 'sap', name: 'Sap', outcomes: [{ kind: 'ability', ability, amount: '4' }] });
  table.use(null, hurt('wis'), 'it');
  expect(table.get('it').figures.will).toBe(6);
  table.use(null, hurt('cha'), 'it');
  expect(table.get('it').figures.will).toBe(4);
});
