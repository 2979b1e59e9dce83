import { describe, expect, test } from 'vitest';
import { spellNamed } from '#shared/content/spells';
import { HOUR } from '#shared/model/time';
import { sheetOf } from '../../../content/monsters/reference';
import { cast, effectsOn } from '../../../support/casting';
import { bookItem } from '../../../support/gear';
import { d4, d6, d8, d20, d100, scene } from '../../../support/scene';

const monster = (more = {}) => ({ role: 'monster', ac: 20, flatFooted: 20, ...more });
function brawl(foe = {}) {
  const table = scene({ hero: {}, foe: monster(foe), near: monster() });
  table.start({ hero: 20, foe: 10, near: 5 });
  return table;
}
const hurl = (table, name) => table.use('hero', spellNamed(name), 'foe', 'near');
const harm = (table) => [table.damageTo('foe'), table.damageTo('near')];

describe('splash weapons', () => {
  test('acid is one touch attack for 1d6, and 1 to those next to the target', () => {
    const table = brawl();
    table.dice(d20(10), d6(4));
    hurl(table, 'acid flask');
    expect(harm(table)).toEqual([4, 1]);
  });

  test('a miss scatters by a d8, a square for each range increment', () => {
    const table = brawl();
    table.dice(d20(13), d8(1));
    table.run('power.use', {
      creature: 'hero',
      power: spellNamed('acid flask'),
      targets: ['foe'],
      switches: { range: 2 },
    });
    expect(harm(table)).toEqual([0, 0]);
    expect(table.log).toContain('lands 3 squares short');
  });

  test('alchemist’s fire burns once more a round later', () => {
    const table = brawl();
    table.dice(d20(10), d6(4), d6(3));
    hurl(table, 'alchemist’s fire');
    table.next(9);
    expect(harm(table)).toEqual([7, 1]);
  });

  test('rolling on the ground puts it out on a Reflex save at +2 against DC 15', () => {
    const table = brawl();
    table.dice(d20(10), d6(4), d20(13));
    hurl(table, 'alchemist’s fire');
    table.next();
    table.act('foe', 'free-oneself');
    table.next(6);
    expect([table.damageTo('foe'), effectsOn(table, 'foe')]).toEqual([4, ['Prone']]);
  });

  test.each([
    [{ type: 'Undead' }, [d4(2), d4(3)], 5],
    [{ type: 'Outsider', subtypes: ['evil'] }, [d4(2), d4(3)], 5],
    [{ type: 'Undead', subtypes: ['incorporeal'] }, [d4(2), d4(3), d100(51)], 5],
    [{ alignment: 'Chaotic evil' }, [], 0],
  ])('holy water on %j', (foe, dice, dealt) => {
    const table = brawl(foe);
    table.dice(d20(10), dice);
    hurl(table, 'holy water');
    expect(harm(table)).toEqual([dealt, 0]);
  });

  test('a tanglefoot bag glues its target down until a DC 17 Strength check, and entangles for 2d4 rounds', () => {
    const table = brawl();
    table.dice(d20(10), d20(14), d4(1), d4(2), d20(17));
    table.use('hero', spellNamed('tanglefoot bag'), 'foe');
    expect(table.get('foe').figures).toMatchObject({ speed: 0, dex: 6 });
    table.next();
    table.act('foe', 'free-oneself');
    expect(table.get('foe').figures).toMatchObject({ speed: 15, dex: 6 });
    table.next(8);
    expect(effectsOn(table, 'foe')).toEqual([]);
  });

  test('it cannot hold a Huge creature', () => {
    const table = brawl({ size: 'Huge' });
    table.use('hero', spellNamed('tanglefoot bag'), 'foe');
    expect(table.log).toContain('does not affect foe');
  });

  test('a thunderstone deafens for an hour without a DC 15 Fortitude save, and is used up', () => {
    const table = scene({ hero: {}, one: {}, two: {} });
    table.run('gear.add', { creature: 'hero', item: { ...bookItem('Thunderstone'), quantity: 2 } });
    table.dice(d20(14), d20(15));
    const { id } = table.get('hero').gear[0];
    table.run('gear.use', { creature: 'hero', id, power: spellNamed('thunderstone'), targets: ['one', 'two'] });
    expect(table.get('one').effects).toMatchObject([{ name: 'Deafened', ends: { at: table.state.now + HOUR } }]);
    expect(effectsOn(table, 'two')).toEqual([]);
    expect(table.get('hero').gear[0].quantity).toBe(1);
  });
});

describe('harm with no end, outside a fight', () => {
  const wounded = () => {
    const table = scene({ hero: {}, healer: {} });
    cast(table, sheetOf('Bearded Devil').attacks[0].riders[0], 'hero');
    return table;
  };

  test.each([0, 3])('an infernal wound costs 2 hp for each of the %i rounds that the DM gives it', (rounds) => {
    const table = wounded();
    table.reply(rounds);
    table.wait(HOUR);
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([2 * rounds, []]);
  });

  test('a friend’s DC 16 Heal check stops it', () => {
    const table = wounded();
    table.dice(d20(15), d20(16));
    table.act('healer', 'free-another', 'hero');
    expect(effectsOn(table, 'hero')).toEqual(['Infernal wound']);
    table.act('healer', 'free-another', 'hero');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });

  test('the end of a fight tells the DM of it, and frees whoever was swallowed', () => {
    const table = wounded();
    table.start({ hero: 20, healer: 10 });
    cast(
      table,
      sheetOf('Purple Worm').powers.find(({ key }) => key === 'swallow-whole'),
      'healer',
    );
    table.run('fight.end');
    expect(table.log).toContain('Infernal wound goes on for hero');
    expect(effectsOn(table, 'healer')).toEqual([]);
  });

  test('someone on fire takes 1d6 a round until a DC 15 Reflex save', () => {
    const table = scene({ hero: {} });
    table.dice(d20(14), d6(2), d20(5), d6(3), d20(14), d6(4), d20(15));
    cast(table, spellNamed('catching on fire'), 'hero');
    table.wait(HOUR);
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([9, []]);
  });
});
