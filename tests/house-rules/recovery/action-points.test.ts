import { describe, expect, test } from 'vitest';
import { d6, d20, d100, scene } from '../../support/scene';
import { fighter, switchRule } from '../support';

const id = 'action-points';
const club = { name: 'Club', bonus: 0, damage: '5' };

const party = (settings = {}, sheet = {}) =>
  scene({
    rules: { [id]: settings, defeated: {} },
    hero: fighter(5, { hp: 40, attacks: [club], ...sheet }),
    ogre: { role: 'monster', ac: 15, flatFooted: 15 },
  });
function fight(...options) {
  const table = party(...options);
  table.start({ hero: 20, ogre: 10 });
  return table;
}
const points = (table, key = 'hero') =>
  table
    .get(key)
    .badges.find((badge) => badge.startsWith('Action points'))
    ?.slice(14);

describe('the pool', () => {
  test('is the character’s level, is refilled by a rest, and exists only under the rule', () => {
    const table = party();
    table.act('hero', 'extra-ability');
    expect(points(table)).toBe('4/5');
    switchRule(table, id, false);
    expect(points(table)).toBeUndefined();
    expect(() => table.act('hero', 'extra-ability')).toThrow(/not on offer/);
    switchRule(table, id, true);
    expect(points(table)).toBe('4/5');
    table.run('rest.take');
    expect(points(table)).toBe('5/5');
  });

  test('runs out', () => {
    const table = party();
    table.run('creature.field', { creature: 'hero', ruleId: id, key: 'spent', value: 5 });
    expect(() => table.act('hero', 'extra-ability')).toThrow(/not open/);
  });

  test('can be larger, and can be everyone’s', () => {
    expect(points(party(), 'ogre')).toBeUndefined();
    const table = party({ perLevel: 2, who: 'all' });
    expect([points(table), points(table, 'ogre')]).toEqual(['10/10', '2/2']);
  });

  test.each([1, 2])('allows %i use in a round', (usesPerRound) => {
    const table = fight(usesPerRound > 1 ? { usesPerRound } : {});
    for (let use = 0; use < usesPerRound; use++) table.act('hero', 'extra-effort');
    expect(() => table.act('hero', 'extra-effort')).toThrow(/not open/);
    table.next(2);
    table.act('hero', 'extra-effort');
    expect(points(table)).toBe(`${4 - usesPerRound}/5`);
  });
});

describe('getting up', () => {
  test.each([
    [-10, {}, 10],
    [-2, {}, 18],
    [30, {}, 40],
    [10, { windPercent: 25 }, 20],
  ])('a second wind from %i of 40, with %j, gives %i', (from, settings, hp) => {
    const table = fight(settings);
    table.setHp('hero', from);
    table.act('hero', 'second-wind');
    expect([table.get('hero').hp, table.get('hero').life, table.asked]).toEqual([hp, 'up', []]);
  });

  test.each([1, 2])('a second wind comes %i time in an encounter', (winds) => {
    const table = fight(winds > 1 ? { winds } : {});
    const wind = () => (table.setHp('hero', 1), table.act('hero', 'second-wind'));
    for (let use = 0; use < winds; use++) {
      wind();
      table.next(2);
    }
    expect(wind).toThrow(/not open/);
    table.run('fight.end');
    table.start({ hero: 20 });
    wind();
    expect(table.get('hero').hp).toBe(21);
  });

  test('the dying stabilize, and the next round get up with 1 hp', () => {
    const table = fight();
    table.setHp('hero', -8);
    expect(() => table.act('hero', 'regain-consciousness')).toThrow(/not open/);
    table.act('hero', 'stabilize-by-point');
    table.next(2);
    table.act('hero', 'regain-consciousness');
    expect([table.get('hero').hp, table.get('hero').life, points(table)]).toEqual([1, 'up', '3/5']);
  });

  test('where regaining consciousness starts and ends are settings', () => {
    const table = party({ wakeFrom: 8, wakeTo: 5 });
    table.setHp('hero', -8);
    table.heal('hero', 1);
    expect(() => table.act('hero', 'regain-consciousness')).toThrow(/not open/);
    table.setHp('hero', -8);
    table.act('hero', 'regain-consciousness');
    expect(table.get('hero').hp).toBe(5);
  });

  test('stabilizing is offered in place of each roll', () => {
    const table = fight();
    table.setHp('hero', -7);
    table.dice(d100(50));
    table.next(2);
    table.reply('yes');
    table.next(2);
    expect([table.get('hero').hp, table.get('hero').life, points(table)]).toEqual([-8, 'stable', '4/5']);
  });

  test('the unconscious have no other use', () => {
    const table = fight();
    table.setHp('hero', -7);
    expect(() => table.act('hero', 'extra-attack', 'ogre')).toThrow(/not open/);
  });
});

test('an extra attack is made with the chosen weapon', () => {
  const table = fight({}, { attacks: [club, { name: 'Axe', bonus: 0, damage: '9' }] });
  table.reply('attack-1');
  table.dice(d20(15));
  table.act('hero', 'extra-attack', 'ogre');
  expect([table.damageTo('ogre'), points(table)]).toEqual([9, '4/5']);
});

describe('extra effort', () => {
  function saving(roll, { reply = [], dc = 15, settings = {} } = {}) {
    const table = fight(settings);
    table.dice(d20(roll));
    table.reply(...reply);
    table.use(null, { key: 'slay', name: 'Slay', save: { kind: 'fort', dc }, outcomes: [{ kind: 'death' }] }, 'hero');
    return [table.get('hero').life, table.asked.length];
  }

  test('turns a save failed by 4 into a success, so its consequences never come', () => {
    expect(saving(11, { reply: ['yes'] })).toEqual(['up', 1]);
  });

  test('is declined by default', () => {
    expect(saving(11)).toEqual(['dead', 1]);
  });

  test('is not offered where it would change nothing', () => {
    expect([saving(10), saving(15), saving(1, { dc: 4 }), saving(20, { dc: 22 })]).toEqual([
      ['dead', 0],
      ['up', 0],
      ['dead', 0],
      ['up', 0],
    ]);
  });

  test('has its bonus as a setting', () => {
    expect(saving(9, { reply: ['yes'], settings: { effort: 6 } })).toEqual(['up', 1]);
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('on a group’s roll with secret %s, asks %i times', (secret, asked) => {
    const table = fight();
    table.dice(d20(12));
    table.run('roll.group', { creatures: ['hero'], test: { kind: 'skill', skill: 'spot' }, dc: 15, secret });
    expect(table.asked.length).toBe(asked);
  });

  test('turns a miss into a hit, but only once in a round', () => {
    const table = fight();
    table.dice(d20(12), d20(12));
    table.reply('yes');
    table.attack('hero', 'ogre');
    table.attack('hero', 'ogre');
    expect([table.damageTo('ogre'), table.asked.length]).toEqual([5, 1]);
  });
});

describe('magic and class abilities', () => {
  const outcomes = [{ kind: 'damage', amount: 'min(cl, 2)d6', type: 'fire' }];
  const flame = { key: 'flame', name: 'Flame', origin: 'spell', level: 3, outcomes };
  const feats = ['Empower Spell', 'Maximize Spell'];

  test.each([
    [[], {}, [d6(3), d6(4)], 7, '5/5'],
    [['empower', 'no'], {}, [d6(3), d6(4)], 10, '3/5'],
    [['maximize', 'no'], {}, [], 12, '2/5'],
    [['maximize', 'empower'], {}, [d6(3), d6(4)], 15, '0/5'],
    [['empower'], { perSlotLevel: 2 }, [d6(3), d6(4)], 10, '1/5'],
  ])('metamagic %j with %j is paid by the slot level', (replies, settings, dice, damage, left) => {
    const table = fight(settings, { casterLevel: 5, feats });
    table.reply(...replies);
    table.dice(dice);
    table.use('hero', flame, 'ogre');
    expect([table.damageTo('ogre'), points(table)]).toEqual([damage, left]);
  });

  test('metamagic is not offered twice on one spell, nor to empower a spell with no dice', () => {
    const table = party({}, { casterLevel: 5, feats: ['Empower Spell', 'Extend Spell'] });
    const outcomes = [{ kind: 'condition', condition: 'invisible', rounds: 'cl' }];
    table.use('hero', { ...flame, name: 'Veil', metamagic: ['extend'], outcomes }, 'hero');
    expect(table.asked).toEqual([]);
  });

  test('an extended spell lasts twice as long', () => {
    const table = party({}, { casterLevel: 5, feats: ['Extend Spell'] });
    table.reply('extend');
    table.use('hero', { ...flame, outcomes: [{ kind: 'condition', condition: 'invisible', rounds: 'cl' }] }, 'hero');
    expect([9, 1].map((rounds) => (table.wait(rounds), table.get('hero').conditions))).toEqual([['invisible'], []]);
  });

  test('a class ability that has run out is offered again for a point', () => {
    const smite = { key: 'smite', name: 'Smite', uses: 1, outcomes: [{ kind: 'damage', amount: '5', type: 'force' }] };
    const table = fight();
    table.use('hero', smite, 'ogre');
    table.reply('yes');
    table.use('hero', smite, 'ogre');
    expect([table.damageTo('ogre'), points(table), table.asked.length]).toEqual([10, '4/5', 1]);
  });

  test.each([
    [{}, '7/10'],
    [{ perSpellLevel: 2 }, '4/10'],
  ])('a 3rd-level spell beyond the day’s slots, with %j, leaves %s', (settings, left) => {
    const spells = [{ name: 'Flame', level: 3 }];
    const spellcasting = [{ className: 'Sorcerer', ability: 'cha', slots: [0, 0, 0, 1], spells }];
    const table = fight({ perLevel: 2, ...settings }, { casterLevel: 5, spellcasting });
    const listing = { className: 'Sorcerer', ...spells[0] };
    table.dice(d6(1), d6(1), d6(1), d6(1));
    table.run('power.use', { creature: 'hero', power: flame, targets: ['ogre'], listing });
    table.reply('yes');
    table.run('power.use', { creature: 'hero', power: flame, targets: ['ogre'], listing });
    expect([table.damageTo('ogre'), points(table), table.asked.length]).toEqual([4, left, 1]);
  });

  test('an extra spell counted on paper costs its level, and no more than is left', () => {
    const table = party({}, { casterLevel: 5 });
    table.reply(3, 3);
    table.act('hero', 'extra-spell');
    expect(() => table.act('hero', 'extra-spell')).toThrow('That takes 3 action points, and hero has 2.');
  });
});
