import { describe, expect, test } from 'vitest';
import { d4, d6, d8, d10, d20, d100, scene } from '../../../support/scene';
import { foe, powerOf } from '../reference';

const all = (count, die) => Array(count).fill(die);
const effectsOn = (table, key) => table.get(key).effects.map(({ name }) => name);
const sword = { name: 'Cleaver', weapon: { kind: 'longsword' }, bonus: 40, damage: '1d8', types: ['slashing'] };
const fist = { name: 'Paw', weapon: { kind: 'claw' }, natural: true, bonus: 40, damage: '1d4' };
const [HIT, MISS] = [d20(15), d20(1)];

/** It is the monster’s turn, and nobody is flat-footed. */
function fight(name, hero = {}) {
  const table = scene({ hero, it: foe(name) });
  table.start({ hero: 20, it: 10 });
  table.next();
  return table;
}
/** No fight is on, so no aura or gaze is met. */
const meeting = (name, hero = {}) => scene({ hero: { hp: 200, ...hero }, it: foe(name) });
const uses = (table, name, target = 'hero') => table.use('it', powerOf(table, 'it', name), target);
const strikes = (table, name) =>
  table.attack('it', 'hero', { attack: table.get('it').attacks.findIndex((each) => each.name.includes(name)) });

describe('a save just under the printed DC fails, and one at it succeeds', () => {
  // The monster, its power, the DC, the dice of a failure and of a success, and what a failure leaves.
  test.each([
    ['Trumpet Archon', 'Trumpet', 19, [d4(3)], [], ['Paralyzed']],
    ['Vrock', 'Stunning screech', 22, [], [], ['Stunned']],
    ['Rast', 'Paralyzing gaze', 13, [d6(2)], [], ['Paralyzed']],
    ['Chain Devil', 'Unnerving gaze', 15, [{ sides: 3, face: 2 }], [], ['Unnerved']],
    ['Nightmare', 'Smoke', 16, [d6(2)], [], ['Choked by smoke']],
    ['Shadow Mastiff', 'Bay', 13, all(2, d4(1)), [], ['Panicked']],
    ['Yeth Hound', 'Bay', 11, all(2, d4(1)), [], ['Panicked']],
    ['Vargouille', 'Shriek', 12, all(2, d4(1)), [], ['Frozen by the shriek']],
    ['Formian Taskmaster', 'Domination', 17, [], [], ['Dominated']],
    ['Juvenile Tojanida', 'Ink stream', 13, [], [], ['Blinded']],
  ])('%s: %s, DC %i', (name, power, dc, failing, saving, left) => {
    const results = [dc - 1, dc].map((total) => {
      const bonus = total - 10;
      const table = meeting(name, { fort: bonus, ref: bonus, will: bonus });
      table.dice(d20(10), total < dc ? failing : saving);
      uses(table, power);
      return effectsOn(table, 'hero');
    });
    expect(results).toEqual([left, []]);
  });
});

describe('damage from a power', () => {
  test.each([
    ['Vrock', 'Spores', {}, [d8(5)], 5],
    ['Magmin', 'Fiery aura', {}, [d20(11), d6(4)], 4],
    ['Salt Mephit', 'Parch', {}, [d20(14), d8(5), d8(5)], 5],
    ['Salt Mephit', 'Parch', { type: 'Plant' }, [d20(15), d8(5), d8(5)], 10],
    ['Steam Mephit', 'Boiling rain', {}, [d20(13), d6(3), d6(4)], 7],
    ['Achaierai', 'Black cloud', {}, [d20(15), d6(3), d6(4)], 7],
    ['Hell Hound', 'Breath weapon', {}, [d20(13), d6(4), d6(4), d4(1), d4(1)], 4],
  ])('%s: %s on %j', (name, power, hero, dice, dealt) => {
    const table = meeting(name, hero);
    table.dice(dice);
    uses(table, power);
    expect(table.damageTo('hero')).toBe(dealt);
  });
});

describe('what comes with a hit', () => {
  test.each([
    ['Horned Devil', 'chain', [d6(1), d6(1), d20(19), d4(2)], 17, ['Stunned']],
    ['Ice Devil', 'Spear', [d6(1), d6(1), d20(19), d6(2)], 11, ['Slow']],
    ['Small Fire Elemental', 'Slam', [d4(1), d4(2), d20(10), d4(2)], 3, ['On fire']],
    ['Chaos Beast', 'Claw', [{ sides: 3, face: 1 }, d20(14)], 3, ['Unstable', 'Shapeless']],
    ['Bearded Devil', 'Glaive', [d10(1)], 4, ['Infernal wound']],
    ['Erinyes', 'Rope', [], 0, ['Roped']],
    ['Azer', 'Warhammer', [d8(3)], 5, []],
    ['Ravid', 'Tail slap', [d6(3)], 4, []],
  ])('%s: %s', (name, weapon, dice, dealt, left) => {
    const table = meeting(name);
    table.dice(HIT, dice);
    strikes(table, weapon);
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([dealt, left]);
  });

  test('a ravid’s lash deals 2d10 more to the undead', () => {
    const table = meeting('Ravid', { type: 'Undead' });
    table.dice(HIT, d6(3), d10(5), d10(5));
    strikes(table, 'Tail slap');
    expect(table.damageTo('hero')).toBe(14);
  });

  test('an infernal wound bleeds 2 a round', () => {
    const table = fight('Bearded Devil');
    table.dice(HIT, d10(1));
    strikes(table, 'Glaive');
    table.next(3);
    expect(table.damageTo('hero')).toBe(4 + 2 + 2);
  });

  test('two claws bring the beard for 1d8+2, and one does not', () => {
    const [two, one] = [meeting('Bearded Devil'), meeting('Bearded Devil')];
    two.dice(HIT, d6(1), HIT, d6(1), d8(4), d20(16));
    one.dice(HIT, d6(1), MISS);
    for (const table of [two, one]) table.fullAttack('it', 'hero', { routine: 1 });
    expect([two.damageTo('hero'), one.damageTo('hero')]).toEqual([3 + 3 + 6, 3]);
  });

  test('an astral deva that hits twice stuns at DC 22', () => {
    const table = meeting('Astral Deva');
    table.dice(HIT, d8(1), HIT, d8(1), MISS, d20(19), d6(3));
    table.fullAttack('it', 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Stunned']);
  });

  test('a solar’s arrow slays at DC 20', () => {
    const table = meeting('Solar');
    table.dice(HIT, d6(1), d6(1), d20(19));
    strikes(table, 'longbow');
    expect(table.get('hero').life).toBe('dead');
  });

  test('a howler’s lodged quills give −1 each', () => {
    const table = meeting('Howler');
    table.dice(d4(2), MISS, HIT, d6(1), d20(15), HIT, d6(1), d20(15));
    table.fullAttack('it', 'hero');
    expect([effectsOn(table, 'hero'), table.get('hero').figures.fort]).toEqual([['2 lodged quills'], -2]);
  });

  test('a vargouille’s poisoned bite does not heal, though other wounds do', () => {
    const table = meeting('Vargouille');
    table.damage('hero', 5);
    table.dice(HIT, d4(3), d20(11));
    strikes(table, 'Bite');
    table.heal('hero', 20);
    expect(table.damageTo('hero')).toBe(3);
  });

  test('a xill has +7 with one short sword, and +5 in a full attack', () => {
    const { attacks, routines } = meeting('Xill').get('it').sheet;
    expect([attacks.map(({ bonus }) => bonus), routines[0][0].bonus]).toEqual([[7, 7, 8], 5]);
  });
});

describe('striking one', () => {
  test.each([
    ['Barbed Devil', sword, [d8(1), d8(3)], 9],
    ['Babau', fist, [d4(1), d20(17), d8(6)], 6],
    ['Small Fire Elemental', fist, [d4(1), d4(3), d20(11)], 3],
    ['Small Fire Elemental', sword, [d8(1)], 0],
    ['Thoqqua', fist, [d4(1), d6(3), d6(3)], 6],
  ])('%s, with a $name', (name, weapon, dice, taken) => {
    const table = meeting(name, { attacks: [weapon] });
    table.dice(HIT, dice);
    table.attack('hero', 'it');
    expect(table.damageTo('hero')).toBe(taken);
  });

  test('a shadow mastiff is missed half of the time', () => {
    const table = fight('Shadow Mastiff', { attacks: [sword] });
    table.next();
    table.dice(HIT, d100(50));
    table.attack('hero', 'it');
    expect(table.damageTo('it')).toBe(0);
  });
});

test.each([
  ['Small Earth Elemental', {}, [d20(4), d6(1)], 6],
  ['Small Earth Elemental', { 'foe-off-the-ground': 1 }, [d20(8)], 0],
  ['Small Water Elemental', {}, [d20(10), d6(4)], 3],
  ['Small Water Elemental', { 'both-in-the-water': 1 }, [d20(5), d6(4)], 8],
])('the mastery of a %s, with %j, against AC 10', (name, switches, dice, dealt) => {
  const table = meeting(name);
  table.dice(dice);
  table.attack('it', 'hero', { switches });
  expect(table.damageTo('hero')).toBe(dealt);
});

test('a whirlwind hurts and sweeps up a smaller creature, and not one of its own size', () => {
  const table = scene({ hero: {}, ogre: { size: 'Large' }, it: foe('Large Air Elemental') });
  uses(table, 'Become a whirlwind', 'it');
  table.dice(d20(15), d6(3), d6(3), d20(15));
  uses(table, 'Whirlwind');
  uses(table, 'Whirlwind', 'ogre');
  expect([table.damageTo('hero'), effectsOn(table, 'hero'), table.damageTo('ogre')]).toEqual([
    6,
    ['Caught in a whirlwind'],
    0,
  ]);
});

test('a mephit’s breath torments the living: −4 AC and −2 on attacks', () => {
  const table = meeting('Dust Mephit');
  table.dice(d20(11), d4(3), d4(1));
  uses(table, 'Breath weapon');
  expect([table.damageTo('hero'), table.get('hero').figures.ac]).toEqual([3, 6]);
});

test('a mephit heals 2 a round only in its element', () => {
  const table = fight('Fire Mephit');
  table.setHp('it', 5);
  table.next(2);
  table.act('it', 'leave-its-element');
  table.next(2);
  expect(table.get('it').hp).toBe(7);
});

test('a bearded devil’s frenzy gives +4 Constitution and −2 AC', () => {
  const table = meeting('Bearded Devil');
  uses(table, 'Battle frenzy', 'it');
  expect([table.get('it').hp, table.get('it').figures.ac]).toEqual([45 + 12, 17]);
});

test('a nalfeshnee’s nimbus bursts a round later, and dazes at DC 22', () => {
  const table = fight('Nalfeshnee');
  uses(table, 'Smite', 'it');
  table.dice(d20(19), d10(4));
  table.next(2);
  expect(effectsOn(table, 'hero')).toEqual(['Dazed']);
});

test('a vrock’s spores deal 1d4 a round afterward', () => {
  const table = fight('Vrock');
  table.dice(d8(5), d4(3));
  uses(table, 'Spores');
  table.next();
  expect(table.damageTo('hero')).toBe(8);
});

test.each([
  ['Lawful Evil', 5, [d20(17)], 'dead', []],
  ['Lawful Evil', 5, [d20(18), d10(1), d10(1)], 'up', ['Panicked']],
  ['Lawful Evil', 6, [d20(18)], 'up', []],
])('a ghaele’s gaze on someone %s of %i Hit Dice', (alignment, level, dice, life, left) => {
  const table = meeting('Ghaele', { alignment, racialHitDice: level });
  table.dice(dice);
  uses(table, 'Gaze');
  expect([table.get('hero').life, effectsOn(table, 'hero')]).toEqual([life, left]);
});

test('a succubus’s kiss gives a negative level', () => {
  const table = meeting('Succubus', { racialHitDice: 8 });
  table.dice(d20(20));
  uses(table, 'Energy drain');
  expect(table.get('hero').figures.fort).toBe(-1);
});

test('a barghest’s meal leaves no body', () => {
  const table = meeting('Barghest', { type: 'Humanoid', hp: 5 });
  table.damage('hero', 20);
  table.dice(d100(51));
  table.act('it', 'feed', 'hero');
  expect(table.log).toContain('No mortal magic');
  expect(table.state.creatures[table.id('hero')].death.body).toBe('destroyed');
});
