import { describe, expect, test } from 'vitest';
import { spellLikeAbility, spellNamed } from '#shared/content/spells';
import { d2, d3, d4, d6, d8, d12, d20, d100, scene } from '../../../support/scene';
import { foe } from '../reference';
import { all, armored, casts, effectsOn, fight, HIT, mace, meeting, MISS, strikes, sword, uses } from './meeting';

const [MINUTE, HOUR, DAY] = [10, 600, 14_400];
/** The monster wins a grapple check. */
const WINS = [d20(19), d20(2)];

describe('a save just under the printed DC fails, and one at it succeeds', () => {
  test.each([
    ['Aboleth', 'Enslave', 17, [], ['Enslaved']],
    ['Aboleth', 'Mucus cloud', 19, [], ['Cannot breathe air']],
    ['Cloaker', 'Moan of fear', 15, [], ['Panicked']],
    ['Cloaker', 'Moan of nausea', 15, [d4(1)], ['Prone', 'Nauseated']],
    ['Cloaker', 'Moan of stupor', 15, [], ['Stupor']],
    ['Gibbering Mouther', 'Gibbering', 13, [d2(1)], ['Confused']],
    ['Spirit Naga', 'Charming gaze', 19, [], ['Charmed']],
  ])('%s: %s, DC %i', (name, power, dc, dice, gives) => {
    const [failed, saved] = [meeting(name), meeting(name)];
    failed.dice(d20(dc - 1), dice);
    saved.dice(d20(dc));
    for (const table of [failed, saved]) uses(table, power);
    expect([effectsOn(failed, 'hero'), effectsOn(saved, 'hero')]).toEqual([gives, []]);
  });
});

describe('striking it', () => {
  test.each([
    ['Rust Monster', sword, [], ['Cleaver rusted away']],
    ['Rust Monster', { ...sword, enhancement: 1 }, [d20(16)], ['Cleaver rusted away']],
    ['Rust Monster', { ...sword, enhancement: 1 }, [d20(17)], []],
    ['Rust Monster', { ...mace, weapon: { kind: 'club' } }, [], []],
    ['Gray Ooze', sword, [d20(15)], ['Cleaver dissolved']],
    ['Gray Ooze', sword, [d20(16)], []],
    ['Delver', sword, [d20(19)], ['Cleaver dissolved']],
    ['Mimic', sword, [d20(15)], ['Cleaver stuck to the mimic']],
    ['Mimic', sword, [d20(16)], []],
  ])('%s, with %j and then %j', (name, weapon, dice, left) => {
    const table = meeting(name, { attacks: [weapon] });
    table.dice(HIT, dice);
    table.attack('hero', 'it');
    expect(effectsOn(table, 'hero')).toEqual(left);
  });

  test('a claw on a delver takes 2d6 acid', () => {
    const table = meeting('Delver', { attacks: [{ ...sword, weapon: { kind: 'claw' }, natural: true }] });
    table.dice(HIT, d20(19), d6(2), d6(3));
    table.attack('hero', 'it');
    expect(table.damageTo('hero')).toBe(5);
  });
});

test.each([
  ['Rust Monster', []],
  ['Gray Ooze', [d6(1), d6(1), d20(15)]],
  ['Delver', [...all(3, d6(1)), d20(19)]],
])('a %s’s blow ruins a breastplate', (name, dice) => {
  const table = meeting(name, armored);
  table.dice(d20(19), dice);
  table.attack('it', 'hero');
  expect(table.get('hero').figures.ac).toBe(10);
});

test('a delver’s slime burns for 2d6 in each of the next 2 rounds', () => {
  const table = fight('Delver');
  table.dice(HIT, all(3 + 4, d6(1)));
  table.attack('it', 'hero');
  table.next(6);
  expect(table.damageTo('hero')).toBe(9 + 3 * 2);
});

describe('an aboleth', () => {
  test('loses a slave that saves a day later, or when it dies', () => {
    const [patient, avenged] = [meeting('Aboleth'), fight('Aboleth')];
    for (const table of [patient, avenged]) {
      table.dice(d20(2));
      uses(table, 'Enslave');
    }
    patient.dice(d20(16), d20(17));
    patient.wait(2 * DAY);
    avenged.setHp('it', -10);
    expect([patient, avenged].map((table) => effectsOn(table, 'hero'))).toEqual([[], []]);
  });

  test('turns skin to a membrane, which dries out for 1d12 until heal is cast', () => {
    const table = meeting('Aboleth', { ac: 12, included: [{ stat: 'ac', type: 'natural armor', amount: 2 }] });
    table.dice(HIT, d6(1), d20(18), d4(1), d12(5));
    table.attack('it', 'hero');
    table.wait(2 * MINUTE);
    table.act('hero', 'spend-10-minutes-dry');
    expect(table.get('hero')).toMatchObject({ wounds: 9 + 5, figures: { ac: 11 } });
    table.use('hero', spellNamed('heal'), 'hero');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});

test('a choker’s victim cannot speak, and the choker acts once more', () => {
  const table = fight('Choker');
  table.dice(HIT, d3(1), WINS, d3(1));
  table.attack('it', 'hero');
  table.act('it', 'take-its-extra-action');
  expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([8, ['Strangled']]);
  expect(table.state.fight.combatants[table.id('it')].spent.standard).toBe(false);
});

test('a chuul’s tentacles paralyze at DC 19, and its mandibles bite for 1d8+2 each round', () => {
  const table = fight('Chuul');
  table.dice(HIT, all(2, d6(1)), WINS, all(3, d6(1)), d8(1), d20(19), d8(1), d20(18));
  table.attack('it', 'hero');
  table.act('it', 'pass-to-the-tentacles');
  table.next(2);
  expect(table.get('hero')).toMatchObject({ wounds: 7 + 8 + 3 + 3, conditions: expect.arrayContaining(['paralyzed']) });
});

describe('a cloaker', () => {
  test('bites the engulfed at +4, and passes on half of each blow', () => {
    const table = scene({ hero: {}, friend: { attacks: [{ ...sword, damage: '10' }] }, it: foe('Cloaker') });
    table.dice(WINS, d20(3), d4(1), HIT);
    table.act('it', 'engulf', 'hero');
    table.attack('friend', 'it');
    expect(['hero', 'it'].map(table.damageTo)).toEqual([3 + 5, 5]);
  });

  test('unnerves with no save, and then entrances', () => {
    const table = fight('Cloaker', { attacks: [sword] });
    uses(table, 'Unnerving moan');
    expect(table.get('hero').attacks[0].bonus).toBe(38);
    table.dice(d20(14));
    uses(table, 'Moan of trance');
    expect(table.get('hero').conditions).toContain('helpless');
  });

  test('wraps itself in shadow for 1d4 rounds', () => {
    const table = meeting('Cloaker');
    table.dice(d4(2));
    uses(table, 'Obscure vision', 'it');
    expect(table.get('it').effects).toMatchObject([{ ends: { at: table.state.now + 2 } }]);
  });
});

test.each([
  ['flesh', [d20(15), ...all(4, d6(3))], { wounds: 6 }],
  ['nerves', [d20(14), ...all(6, d6(3))], { wounds: 0, nonlethal: 18 }],
  ['metal', [d20(14)], { effects: [{ name: 'Cleaver shattered' }] }],
  ['wood', [], { effects: [] }],
])('a destrachan tunes its harmonics to %s, at DC 15', (tuning, dice, gives) => {
  const table = meeting('Destrachan', { attacks: [sword] });
  table.dice(dice);
  uses(table, `Harmonics: ${tuning}`);
  expect(table.get('hero')).toMatchObject(gives);
});

test('an ethereal filcher stays ethereal for 1 round', () => {
  const table = fight('Ethereal Filcher');
  table.act('it', 'become-ethereal');
  table.next();
  expect(effectsOn(table, 'it')).toEqual(['Ethereal']);
  table.next();
  expect(effectsOn(table, 'it')).toEqual([]);
});

describe('a gibbering mouther', () => {
  function bitten() {
    const table = meeting('Gibbering Mouther', { size: 'Small' });
    table.dice(HIT, WINS);
    table.attack('it', 'hero');
    return table;
  }

  test('drains through a mouth until it is torn off at DC 12', () => {
    const table = bitten();
    expect([table.get('hero').figures.con, effectsOn(table, 'hero')]).toEqual([9, ['Mouths attached: 1']]);
    table.dice(d20(12));
    table.act('hero', 'tear-off-a-mouth');
    expect(effectsOn(table, 'hero')).toEqual(['Grappling']);
  });

  test('engulfs at DC 14, and then bites twelve times', () => {
    const table = bitten();
    table.dice(d20(13), all(12, MISS));
    table.act('it', 'engulf', 'hero');
    table.fullAttack('it', 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Prone', 'Engulfed']);
  });

  test('spits acid that blinds at DC 18, and mires whoever stands still', () => {
    const table = meeting('Gibbering Mouther');
    table.dice(HIT, d4(2), d20(17), d4(1));
    strikes(table, 'Spittle');
    table.reply('no');
    uses(table, 'Ground manipulation');
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([2, ['Blinded', 'Mired']]);
  });
});

test('a mimic’s slam holds with no check, until the glue is dissolved', () => {
  const table = fight('Mimic');
  table.dice(HIT, d8(1));
  table.attack('it', 'hero');
  expect(effectsOn(table, 'hero')).toEqual(['Stuck fast']);
  table.act('it', 'lose-its-glue');
  expect([effectsOn(table, 'hero'), table.get('hero').figures.grapple]).toEqual([['Grappling'], 0]);
});

test.each([
  ['Will-o’-Wisp', 'magic missile', all(5, d4(1)), 10],
  ['Will-o’-Wisp', 'fireball', [], 0],
  ['Dark Naga', 'detect thoughts', [], 0],
])('a %s meets %s', (name, spell, dice, damage) => {
  const table = meeting(name);
  table.dice(dice);
  casts(table, spell);
  expect([table.damageTo('it'), effectsOn(table, 'it')]).toEqual([damage, []]);
});

describe('splitting', () => {
  const hitPoints = (table) =>
    Object.keys(table.state.fight.combatants)
      .filter((id) => id !== table.id('hero'))
      .map((id) => table.get(id).hp);

  test('a blade halves a black pudding, down to 10 hp, and a mace does not', () => {
    const table = fight('Black Pudding', { ref: 30, attacks: [sword, mace] });
    table.dice(HIT, d20(10), HIT, HIT, HIT);
    table.attack('hero', 'it');
    table.attack('hero', 'it', { attack: 1 });
    expect(hitPoints(table)).toEqual([56, 57]);
    table.setHp('it', 10);
    table.dice(HIT, HIT);
    table.attack('hero', 'it');
    expect(hitPoints(table)).toEqual([10, 57]);
  });

  test('electricity halves an ochre jelly', () => {
    const table = fight('Ochre Jelly');
    table.dice(d20(10));
    table.damage('it', 20, { damageType: 'electricity' });
    expect(hitPoints(table)).toEqual([34, 34]);
  });
});

describe('a gelatinous cube', () => {
  test('engulfs at DC 13, and digests and paralyzes at DC 20', () => {
    const table = fight('Gelatinous Cube');
    table.dice(d20(12), d6(2), d20(19), all(3, d6(2)), d6(3));
    uses(table, 'Engulf');
    table.next(2);
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([5, ['Engulfed', 'Paralyzed']]);
  });

  test('takes whoever misses a DC 15 Spot check', () => {
    const table = meeting('Gelatinous Cube');
    table.dice(d20(14), d6(2), d20(20));
    table.act('it', 'lie-in-the-path-of', 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Engulfed']);
  });
});

describe('a shambling mound', () => {
  test('gains 1d4 Constitution from lightning, and loses a point an hour', () => {
    const table = meeting('Shambling Mound');
    table.dice(d4(3));
    casts(table, 'lightning bolt');
    expect(table.get('it')).toMatchObject({ wounds: 0, figures: { con: 20 } });
    table.wait(2 * HOUR);
    expect(table.get('it').figures.con).toBe(18);
  });

  test('grabs only with its second slam', () => {
    const table = fight('Shambling Mound');
    table.dice(all(2, [HIT, d6(1), d6(1)]).flat(), WINS, d6(1), d6(1));
    table.fullAttack('it', 'hero');
    expect(table.damageTo('hero')).toBe(7 + 7 + 9);
  });
});

test('a tendriculos passes a tendril’s catch to its mouth, and its juices paralyze at DC 20', () => {
  const table = fight('Tendriculos');
  table.dice(HIT, d6(1), WINS, d8(1), d8(1));
  strikes(table, 'Tendril');
  expect(table.damageTo('hero')).toBe(5 + 11);
  table.dice(WINS, d8(1), d8(1), d20(19), all(3, d6(1)));
  uses(table, 'Swallow whole');
  expect(table.get('hero').conditions).toContain('paralyzed');
});

test('a treant wakes a tree that fights as it does at 10 feet, until the treant falls', () => {
  const table = fight('Treant');
  table.dice(d20(10));
  uses(table, 'Animate trees', 'it');
  const tree = Object.keys(table.state.creatures).at(-1);
  expect(table.get(tree).figures).toMatchObject({ maxHp: 66, speed: 10 });
  table.setHp('it', -10);
  expect(effectsOn(table, tree)).toContain('A tree again');
});

test('an assassin vine entangles at DC 13', () => {
  const table = meeting('Assassin Vine');
  table.dice(d20(12));
  table.use('it', spellLikeAbility(table.get('it').sheet.spellLike[0]), 'hero');
  expect(table.get('hero').conditions).toEqual(['entangled']);
});

test('invisibility purge does not show a phantom fungus', () => {
  const table = fight('Phantom Fungus');
  casts(table, 'invisibility purge');
  expect(effectsOn(table, 'it')).toEqual(['Invisible']);
});

test('a rust monster’s touch destroys an iron golem that fails a DC 17 save', () => {
  const table = scene({ golem: foe('Iron Golem'), it: foe('Rust Monster') });
  table.dice(HIT, d20(11));
  table.attack('it', 'golem');
  expect(table.get('golem').life).toBe('dead');
});

test('a mimic crushes for 1d8+4 with each grapple check that it wins, and pits its Disguise against Spot', () => {
  const table = meeting('Mimic');
  table.dice(d20(2), d20(14), HIT, WINS, d4(1), d8(2));
  table.act('it', 'be-examined-by', 'hero');
  table.act('it', 'grapple', 'hero');
  expect([table.damageTo('hero'), table.log]).toEqual([6, expect.stringContaining('DC 15')]);
});

test('whoever walks into a gray ooze takes its slam and its acid', () => {
  const table = meeting('Gray Ooze');
  table.dice(d20(14), d6(2), d6(3));
  table.act('it', 'lie-in-the-path-of', 'hero');
  expect(table.damageTo('hero')).toBe(6);
});

test('a black pudding’s grip dissolves armor at −4 on the save', () => {
  const table = meeting('Black Pudding', { ...armored, ref: 10 });
  table.dice(HIT, all(4, d6(1)), d20(11), WINS, d20(14), all(4, d6(1)));
  table.attack('it', 'hero');
  expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([16, ['Grappling', 'Armor dissolved']]);
});

test('a will-o’-wisp is dark until it attacks', () => {
  const table = meeting('Will-o’-Wisp');
  table.act('it', 'put-out-its-glow');
  expect(table.get('it').conditions).toEqual(['invisible']);
  table.dice(HIT, d8(1), d8(2));
  table.attack('it', 'hero');
  expect([table.get('it').conditions, table.damageTo('hero')]).toEqual([[], 3]);
});

test('a deaf destrachan misses half of the time', () => {
  const table = meeting('Destrachan');
  table.use(null, { key: 'din', name: 'Din', outcomes: [{ kind: 'condition', condition: 'deafened' }] }, 'it');
  table.dice(HIT, d100(50));
  table.attack('it', 'hero');
  expect(table.damageTo('hero')).toBe(0);
});

test('a shrieker screams for 1d3 rounds', () => {
  const table = meeting('Shrieker');
  table.dice(d3(2));
  uses(table, 'Shriek', 'it');
  expect(table.get('it').effects).toMatchObject([{ name: 'Shrieking', ends: { at: table.state.now + 2 } }]);
});
