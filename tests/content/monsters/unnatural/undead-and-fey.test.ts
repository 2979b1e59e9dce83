import { describe, expect, test } from 'vitest';
import { spellLikeAbility, spellNamed } from '#shared/content/spells';
import { d3, d4, d6, d8, d10, d20, scene } from '../../../support/scene';
import { foe, sheetOf } from '../reference';
import { all, armored, casts, effectsOn, fight, HIT, meeting, strikes, sword, timersOn, uses } from './meeting';

const [HOUR, DAY] = [600, 14_400];
const spellLike = (table, name, target) =>
  table.use('it', spellLikeAbility(table.get('it').sheet.spellLike.find((each) => each.name === name)), target);

describe('a save just under the printed DC fails, and one at it succeeds', () => {
  test.each([
    ['Allip', 'Babble', 16, [d4(1), d4(1)], { conditions: ['fascinated'] }],
    ['Ghast', 'Stench', 15, [d6(1)], { conditions: ['sickened'] }],
    ['Mummy', 'Despair', 16, [d4(1)], { conditions: ['paralyzed', 'helpless'] }],
    ['Mummy Lord', 'Despair', 17, [d4(1)], { conditions: ['paralyzed', 'helpless'] }],
    ['Bodak', 'Death gaze', 15, [], { life: 'dead' }],
    ['Nymph', 'Blinding beauty', 17, [], { conditions: ['blinded'] }],
    ['Nymph', 'Stunning glance', 17, [d4(1), d4(1)], { conditions: ['stunned'] }],
    ['Grig', 'Fiddle', 12, [], { conditions: ['dazed'], figures: { ac: 6, ref: -10 } }],
  ])('%s: %s, DC %i', (name, power, dc, dice, gives) => {
    const [failed, saved] = [meeting(name), meeting(name)];
    failed.dice(d20(dc - 1), dice);
    saved.dice(d20(dc));
    for (const table of [failed, saved]) uses(table, power);
    expect(failed.get('hero')).toMatchObject(gives);
    expect(saved.get('hero')).toMatchObject({ conditions: [], life: 'up' });
  });
});

test.each([
  ['Ghoul', 'Claw', {}, [d3(1), d20(11), d4(1)], { conditions: ['paralyzed', 'helpless'] }],
  ['Ghoul', 'Claw', { subtypes: ['elf'] }, [d3(1)], { conditions: [] }],
  ['Ghast', 'Claw', { subtypes: ['elf'] }, [d4(1), d20(14), d4(1)], { conditions: ['paralyzed', 'helpless'] }],
  ['Greater Shadow', 'touch', {}, [d8(7)], { figures: { str: 3 } }],
  ['Wraith', 'touch', {}, [d4(1), d20(13), d6(4)], { figures: { con: 6 } }],
  ['Allip', 'touch', {}, [d4(3)], { figures: { wis: 7 } }],
  ['Mohrg', 'Tongue', {}, [d20(16), d4(1)], { conditions: ['paralyzed', 'helpless'] }],
  ['Mummy', 'Slam', {}, [d6(1), d20(15)], { effects: [{ name: 'Mummy rot', curseDc: 20 }] }],
  ['Pixie', 'Sleep', { racialHitDice: 12 }, [d20(14)], { conditions: ['unconscious', 'helpless'], wounds: 0 }],
])('a %s’s %s hits %j', (name, attack, hero, dice, gives) => {
  const table = meeting(name, hero);
  table.dice(HIT, dice);
  strikes(table, attack);
  expect(table.get('hero')).toMatchObject(gives);
});

describe('spawn', () => {
  test.each([
    ['Wight', {}, [d4(1), d4(3)], ['Rises as wight', 3]],
    ['Spectre', {}, [d8(1), d4(2)], ['Rises as spectre', 2]],
    ['Greater Shadow', { abilities: { str: 3 } }, [d8(3), d4(4)], ['Rises as shadow', 4]],
    ['Dread Wraith', { abilities: { con: 3 } }, [d6(1), d6(1), d20(2), d8(3), d4(1)], ['Rises as wraith', 1]],
    ['Mohrg', { hp: 1, type: 'Animal' }, [d6(6), d4(2)], ['Rises as zombie', 2 * DAY]],
  ])('whoever a %s kills will rise', (name, hero, dice, rising) => {
    const table = meeting(name, { racialHitDice: 1, ...hero });
    table.dice(HIT, dice);
    table.attack('it', 'hero');
    expect(timersOn(table, 'hero')).toContainEqual(rising);
  });

  test('a bodak’s victim is a bodak a day later', () => {
    const table = meeting('Bodak');
    table.dice(d20(2));
    uses(table, 'Death gaze');
    expect(timersOn(table, 'hero')).toEqual([['Rises as bodak', DAY]]);
  });

  test.each([
    [3, 'ghoul'],
    [4, 'ghast'],
  ])('a humanoid of %i Hit Dice that dies of ghoul fever rises at midnight as a %s', (racialHitDice, spawn) => {
    const table = meeting('Ghoul', { racialHitDice, abilities: { con: 3 }, subtypes: ['elf'] });
    table.dice(HIT, d6(1), d20(2));
    table.attack('it', 'hero');
    table.dice(d3(3), d3(1));
    table.wait(DAY);
    const [[label, wait]] = timersOn(table, 'hero').filter(([each]) => each.startsWith('Rises'));
    expect([label, (table.state.now + wait) % DAY]).toEqual([`Rises as ${spawn}`, 0]);
  });
});

test.each([
  ['Mummy', d4(1)],
  ['Nightwalker', d8(1)],
])('a %s terrifies only once in a day, even when the save failed', (name, rounds) => {
  const table = fight(name);
  table.dice(d20(2), rounds);
  table.next();
  expect(table.get('hero').conditions).toContain('paralyzed');
  table.next(4);
  expect(table.get('hero').conditions).toEqual([]);
});

test('an animal is panicked while it is near a wraith, and no longer', () => {
  const table = fight('Wraith', { type: 'Animal' });
  table.next(3);
  expect(table.get('hero').conditions).toEqual(['panicked']);
  table.reply('clear');
  table.next(2);
  expect(table.get('hero').conditions).toEqual([]);
});

describe('in sunlight', () => {
  test.each(['Wraith', 'Spectre'])('a %s cannot attack', (name) => {
    const table = meeting(name);
    table.act('it', 'be-caught-in-sunlight');
    table.dice(d20(1));
    table.attack('it', 'hero');
    expect(table.asked.join()).toMatch(/no more attacks/);
  });

  test('a bodak takes 1 damage a round', () => {
    const table = fight('Bodak', { type: 'Construct', abilities: { con: null } });
    table.act('it', 'be-caught-in-sunlight');
    table.next(4);
    expect(table.damageTo('it')).toBe(2);
  });

  test('a nightwing has −4 on attacks and saves', () => {
    const table = meeting('Nightwing');
    table.act('it', 'be-caught-in-sunlight');
    expect(table.get('it')).toMatchObject({ attacks: [{ bonus: 14 }], figures: { fort: 5, will: 13 } });
  });
});

test('reading an allip’s thoughts deals 1d4 Wisdom damage', () => {
  const table = meeting('Allip');
  table.dice(d4(3));
  casts(table, 'detect thoughts');
  expect(table.get('hero').figures.wis).toBe(7);
});

describe('a devourer', () => {
  function fed() {
    const table = meeting('Devourer', { racialHitDice: 2 });
    table.dice(HIT, d20(18));
    strikes(table, 'Trap essence');
    return table;
  }

  test('starts with a soul of 3d4+3 levels, each good for five uses', () => {
    const table = meeting('Devourer');
    table.dice(all(3, d4(1)));
    spellLike(table, 'True seeing', 'it');
    expect(effectsOn(table, 'it')).toContain('Trapped essence, uses left: 29');
  });

  test('cages a soul at DC 19, which goes free when it is destroyed, a level short for every five uses', () => {
    const table = fed();
    expect([table.get('hero').life, effectsOn(table, 'hero')]).toEqual(['dead', ['Soul caged']]);
    for (let use = 0; use < 6; use++) spellLike(table, 'True seeing', 'it');
    table.setHp('it', 0);
    expect(effectsOn(table, 'hero')).toEqual(['Negative levels on its soul: 1']);
  });

  test('destroys the soul with its last use', () => {
    const table = fed();
    for (let use = 0; use < 10; use++) spellLike(table, 'True seeing', 'it');
    expect(effectsOn(table, 'hero')).toEqual(['Soul devoured']);
  });

  test('turns a maze that passes its resistance of 21 on the soul', () => {
    const table = meeting('Devourer');
    table.dice(d20(11));
    casts(table, 'maze');
    expect([effectsOn(table, 'it'), table.log]).toEqual([[], expect.stringContaining('strikes the essence')]);
  });

  test('drains a level through its spectral hand', () => {
    const table = meeting('Devourer', { racialHitDice: 5 });
    table.dice(all(4, d4(1)));
    spellLike(table, 'Spectral hand', 'it');
    table.dice(HIT);
    table.act('it', 'drain-with-its-spectral-hand', 'hero');
    expect(table.get('hero').negativeLevels).toMatchObject([{ dc: 19 }]);
  });
});

describe('a nightshade', () => {
  test('gives the undead in its aura +2 and 2 hp a Hit Die, and loses its own when the aura is dispelled', () => {
    const table = scene({ it: foe('Nightwalker'), wight: foe('Wight') });
    table.start({ it: 20, wight: 10 });
    table.run('area.move', { area: table.state.areas[0].id, creature: 'wight', inside: true });
    expect(table.get('wight')).toMatchObject({
      attacks: [{ bonus: 5, damage: '1d4+3' }],
      figures: { will: 7, maxHp: 34 },
    });
    expect(table.get('it').figures).toMatchObject({ will: 19, maxHp: 178 });
    table.act('it', 'lose-its-aura');
    expect(['it', 'wight'].map((key) => table.get(key).figures)).toMatchObject([
      { will: 17, maxHp: 136 },
      { will: 5, maxHp: 26 },
    ]);
    table.act('it', 'raise-its-aura');
    expect([table.get('it').figures.will, table.state.areas.length]).toEqual([19, 1]);
    table.setHp('it', 0);
    expect(table.state.areas).toEqual([]);
  });

  test('gains nothing more from desecrated ground', () => {
    const table = meeting('Nightwing');
    table.use(null, { ...spellNamed('desecrate'), casterLevel: 3, spellResistance: false }, 'it');
    expect(table.get('it')).toMatchObject({ attacks: [{ bonus: 18, damage: '2d6+17' }], figures: { will: 17 } });
  });

  test('a nightwing calls a dread wraith, which comes in 1d10 rounds', () => {
    const table = fight('Nightwing');
    table.reply({ label: '1 × dread wraith' });
    table.dice(d10(3));
    uses(table, 'Summon undead', 'it');
    expect(Object.values(table.state.fight.combatants).flatMap(({ arrival }) => arrival ?? [])).toHaveLength(1);
  });

  test('a nightwing drains a +2 sword to a masterwork one, at DC 22', () => {
    const table = meeting('Nightwing', {
      fort: 10,
      attacks: [{ ...sword, bonus: 10, damage: '1d8+2', enhancement: 2 }],
    });
    const shown = [12, 11, 11].map((save) => {
      table.dice(HIT, d20(save));
      table.act('it', 'drain-magic-by-touch', 'hero');
      const [{ bonus, damage }] = table.get('hero').attacks;
      return [bonus, damage];
    });
    expect(shown).toEqual([
      [10, '1d8+2'],
      [9, '1d8+1'],
      [9, '1d8'],
    ]);
  });

  test('a nightwing’s bite drains magic armor', () => {
    const table = meeting('Nightwing', {
      ac: 16,
      included: [...armored.included, { stat: 'ac', type: 'armor enhancement', amount: 1 }],
    });
    table.dice(HIT, d6(1), d6(1), d20(19));
    table.attack('it', 'hero');
    expect(table.get('hero').figures.ac).toBe(15);
  });

  test('a nightwalker crushes only a weapon that it has taken', () => {
    const table = meeting('Nightwalker', { attacks: [{ ...sword, bonus: 0 }] });
    expect(() => table.act('it', 'crush-the-disarmed-weapon-of', 'hero')).toThrow('must first disarm');
    table.dice(HIT, d20(2));
    table.act('it', 'disarm', 'hero');
    table.reply(14);
    table.dice(d20(19));
    table.act('it', 'crush-the-disarmed-weapon-of', 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Cleaver crushed']);
  });

  test('a nightcrawler’s gizzard takes a level each round', () => {
    const table = fight('Nightcrawler', { hp: 300, racialHitDice: 10 });
    table.dice(HIT, all(4, d6(1)), HIT, HIT, HIT, HIT, all(4, d6(1)));
    table.attack('it', 'hero');
    uses(table, 'Swallow whole');
    table.dice(d8(1), d8(1));
    table.next(2);
    expect(table.get('hero')).toMatchObject({ wounds: 25 + 25 + 14 + 12, negativeLevels: [{ dc: 26 }] });
  });
});

test('a mummy lord has a death touch of 10d6', () => {
  const table = meeting('Mummy Lord', { hp: 10 });
  table.dice(HIT, all(10, d6(1)));
  table.act('it', 'death-touch', 'hero');
  expect(table.get('hero').life).toBe('dead');
});

test('a dryad dies 4d6 hours from her tree, unless she goes back', () => {
  const [lost, home] = [meeting('Dryad'), meeting('Dryad')];
  for (const table of [lost, home]) {
    table.dice(all(4, d6(1)));
    table.act('it', 'stray-from-its-tree');
  }
  home.act('it', 'return-to-its-tree');
  for (const table of [lost, home]) table.wait(4 * HOUR);
  expect([lost.get('it').life, home.get('it').life]).toEqual(['dead', 'up']);
});

test('a nymph that veils her beauty blinds nobody', () => {
  const table = fight('Nymph');
  table.act('it', 'veil-its-beauty');
  table.next();
  expect([table.asked, table.get('hero').conditions]).toEqual([[], []]);
});

test('a nymph’s saves and Armor Class follow her Charisma', () => {
  const table = meeting('Nymph');
  table.use(null, { key: 'sap', name: 'Sap', outcomes: [{ kind: 'ability', ability: 'cha', amount: '4' }] }, 'it');
  expect(table.get('it').figures).toMatchObject({ ac: 15, fort: 5, ref: 10, will: 10 });
});

describe('a satyr’s pipes', () => {
  test.each([
    ['Charm person', ['Charmed', 10 * HOUR]],
    ['Sleep', ['Asleep', 100]],
    ['Fear', ['Panicked', 10]],
  ])('play %s at DC 13 and caster level 10, and spare satyrs', (label, gives) => {
    const table = scene({ hero: {}, friend: foe('Satyr'), it: foe('Satyr with Pipes') });
    table.reply({ label });
    table.dice(d20(12));
    table.run('power.use', {
      creature: 'it',
      power: sheetOf('Satyr with Pipes').powers[0],
      targets: ['hero', 'friend'],
    });
    expect(table.get('hero').effects.map(({ name, ends }) => [name, ends.at - table.state.now])).toEqual([gives]);
  });

  test('do nothing more to whoever has saved against one tune', () => {
    const table = meeting('Satyr with Pipes');
    table.reply({ label: 'Sleep' }, { label: 'Fear' });
    table.dice(d20(13));
    uses(table, 'Pipes');
    uses(table, 'Pipes');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});

test('a grig’s dancers stop when it falls', () => {
  const table = fight('Grig');
  table.dice(d20(11));
  uses(table, 'Fiddle');
  table.setHp('it', -10);
  expect(effectsOn(table, 'hero')).toEqual([]);
});

test('a nixie charms for 24 hours, at DC 15', () => {
  const table = meeting('Nixie');
  table.dice(d20(14));
  spellLike(table, 'Charm person', 'hero');
  expect(table.get('hero').effects).toMatchObject([{ name: 'Charmed', ends: { at: table.state.now + DAY } }]);
});

test('a pixie shoots unseen, and only heal brings back what its arrow takes', () => {
  const table = fight('Pixie');
  table.dice(HIT, d20(14));
  strikes(table, 'Memory');
  expect([effectsOn(table, 'hero'), table.get('it').conditions]).toEqual([['Memory lost'], ['invisible']]);
  table.use('hero', spellNamed('heal'), 'hero');
  table.act('it', 'show-itself');
  expect([effectsOn(table, 'hero'), table.get('it').conditions]).toEqual([[], []]);
});
