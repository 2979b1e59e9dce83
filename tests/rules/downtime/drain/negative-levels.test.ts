import { describe, expect, test } from 'vitest';
import { diseases, poisons } from '#shared/content/afflictions';
import { spellNamed } from '#shared/content/spells';
import { DAY, HOUR, MINUTE, WEEK } from '#shared/model/time';
import { slotsLeft } from '#shared/rules/resolution/powers/resources';
import { d20, d4, scene } from '../../../support/scene';

const attacks = [{ name: 'Sword', bonus: 9, damage: '1d8+3' }];
const fighter = {
  classes: [{ name: 'Fighter', level: 6 }],
  xp: 17_500,
  hp: 52,
  bab: 6,
  fort: 7,
  ref: 2,
  will: 2,
  abilities: { str: 16, con: 14 },
  attacks,
};

const drain = (table, count, more = {}) =>
  table.run('drain.add', { creature: 'hero', count, dc: 14, source: 'a wight', ...more });
const cast = (table, spell, casterLevel) =>
  table.run('drain.restoration', { creature: 'hero', spell, casterLevel, fromPurse: false });
const harm = (table, ability, amount, drain) =>
  table.run('ability.harm', { creature: 'hero', ability, amount: `${amount}`, drain });

function drained(levels = 1, hero = fighter) {
  const table = scene({ hero });
  drain(table, levels);
  table.dice(Array(levels).fill(d20(1)));
  table.wait(DAY);
  return table;
}

describe('negative levels', () => {
  test('a 20 HD monster lives with one, and dies at 20', () => {
    const table = scene({ hero: { role: 'monster', racialHitDice: 20, hp: 200 } });
    drain(table, 1);
    drain(table, 18);
    expect(table.get('hero').life).toBe('up');
    drain(table, 1);
    expect(table.get('hero').death.cause).toBe('drained of every level');
    expect(table.log).toContain('or else as a wight');
  });

  test('a 7th-level wizard with two has caster level 5, 10 hp less and −2 on the sheet', () => {
    const table = scene({
      hero: { classes: [{ name: 'Wizard', level: 7 }], casterLevel: 7, hp: 25, will: 5, attacks },
    });
    drain(table, 2);
    expect(table.get('hero')).toMatchObject({
      hp: 15,
      attacks: [{ bonus: 7 }],
      figures: { casterLevel: 5, will: 3, fort: -2 },
    });
  });

  test('three days’ skip makes both saves after 24 hours, each at the penalty of both', () => {
    const table = scene({ hero: fighter });
    table.wait(4 * HOUR);
    drain(table, 2);
    table.dice(d20(9), d20(8));
    table.wait(3 * DAY);
    expect(table.log).toMatch(/Day 2, 12:00\n.*makes.*14 against DC 14.*\n.*fails.*13 against DC 14/);
    expect(table.get('hero')).toMatchObject({ level: 5, negativeLevels: [] });
    expect(table.state.now).toBe(3 * DAY + 12 * HOUR);
  });

  test('those of enervation at caster level 9 leave after 9 hours, with no save', () => {
    const table = scene({ hero: fighter });
    const outcomes = [{ kind: 'negative-levels', amount: '1d4', rounds: 'cl * 600' }];
    table.dice(d4(3));
    table.use(null, { key: 'enervation', name: 'Enervation', casterLevel: 9, outcomes }, 'hero');
    table.wait(9 * HOUR - 1);
    expect(table.get('hero').negativeLevels).toHaveLength(3);
    table.wait(1);
    expect(table.get('hero')).toMatchObject({ level: 6, hp: 52, negativeLevels: [] });
  });

  test('the drainer gains 5 temporary hit points for each, and nothing from the immune', () => {
    const table = scene({
      hero: fighter,
      warded: { defenses: { immunities: ['energy drain'] } },
      wight: { role: 'monster' },
    });
    const power = {
      key: 'drain',
      name: 'Drain',
      outcomes: [{ kind: 'negative-levels', amount: '2', dc: '14', feeds: 5 }],
    };
    table.use('wight', power, 'warded');
    expect(table.get('wight').temporaryHp).toBe(0);
    table.use('wight', power, 'hero');
    expect(table.get('wight').temporaryHp).toBe(10);
  });

  test('a character who is drained to death may rise at midnight', () => {
    const table = scene({ hero: fighter });
    drain(table, 6);
    expect(table.get('hero').timers).toContainEqual(expect.objectContaining({ kind: 'rising', due: { at: DAY } }));
  });
});

describe('a lost level', () => {
  test('takes what the 6th level gave, and restoration gives it back with 15,000 XP', () => {
    const before = scene({ hero: fighter }).get('hero');
    const table = drained();
    expect(table.get('hero')).toMatchObject({
      level: 5,
      xp: 12_500,
      hp: 44,
      fullAttacks: [[{ bonus: 8 }]],
      figures: { bab: 5, fort: 6, ref: 1, will: 1 },
    });
    table.wait(7 * DAY);
    cast(table, 'restoration', 7);
    expect(table.get('hero')).toMatchObject({ sheet: before.sheet, fullAttacks: before.fullAttacks, xp: 15_000 });
  });

  test('takes the DM’s own figures, and gives those back', () => {
    const table = scene({ hero: fighter });
    drain(table, 1);
    table.dice(d20(1));
    table.reply(12, 1, 0, 0, 0);
    table.wait(DAY);
    expect(table.get('hero').figures).toMatchObject({ maxHp: 40, fort: 7 });
    cast(table, 'restoration', 7);
    expect(table.get('hero').figures).toMatchObject({ maxHp: 52, fort: 7 });
  });

  test('two at once take the 6th level and then the 5th', () => {
    expect(drained(2).get('hero')).toMatchObject({ level: 4, xp: 8000, figures: { bab: 4, fort: 6, ref: 1, will: 1 } });
  });

  test('is beyond restoration after a day a caster level, but greater restoration reaches weeks and every level', () => {
    const table = drained(2);
    table.wait(7 * DAY + 1);
    cast(table, 'restoration', 7);
    expect(table.get('hero').level).toBe(4);
    table.wait(12 * WEEK - 1);
    cast(table, 'greater-restoration', 13);
    expect(table.get('hero')).toMatchObject({ level: 6, xp: 15_000, hp: 52 });
  });
});

describe('the restoring spells', () => {
  function wrecked() {
    const table = scene({ hero: { ...fighter, hp: 300 } });
    harm(table, 'str', 5);
    harm(table, 'dex', 2);
    harm(table, 'wis', 2, true);
    harm(table, 'cha', 1, true);
    drain(table, 1);
    table.run('effect.condition', { creatures: ['hero'], condition: 'exhausted', rounds: null });
    return table;
  }

  test('lesser restoration cures 1d4 of one score and eases exhaustion to fatigue', () => {
    const table = wrecked();
    table.reply('str');
    table.dice(d4(3));
    cast(table, 'lesser-restoration', 3);
    expect(table.get('hero')).toMatchObject({
      abilityDamage: { str: 2, dex: 2 },
      abilityDrain: { wis: 2, cha: 1 },
      conditions: ['fatigued'],
      negativeLevels: [{}],
    });
  });

  test('lesser restoration can end a magical penalty instead', () => {
    const table = scene({ hero: fighter });
    const effect = { key: 'ray', name: 'Ray', modifiers: [{ stat: 'str', amount: -5 }] };
    table.use(null, { key: 'ray', name: 'Ray', outcomes: [{ kind: 'effect', effect }] }, 'hero');
    cast(table, 'lesser-restoration', 3);
    expect(table.get('hero').figures.str).toBe(16);
  });

  test('restoration cures all damage and one score’s drain, for 100 gp', () => {
    const table = wrecked();
    table.run('purse.change', { copper: 15_000 });
    table.reply('cha');
    table.run('drain.restoration', { creature: 'hero', casterLevel: 7 });
    expect(table.get('hero')).toMatchObject({
      figures: { str: 16, dex: 10, wis: 8, cha: 10 },
      negativeLevels: [],
      timers: [],
    });
    expect(table.state.purse).toBe(5000);
  });

  test('heal cures up to 150 hp and ability damage, but no drain or negative level', () => {
    const table = wrecked();
    table.setHp('hero', 10);
    cast(table, 'heal', 17);
    expect(table.get('hero')).toMatchObject({
      hp: 160,
      figures: { str: 16, wis: 8 },
      conditions: [],
      negativeLevels: [{}],
    });
  });

  test('neutralize poison ends a poison’s sleep and second save, and keeps the next off', () => {
    const table = scene({ hero: fighter });
    const affliction = poisons.find(({ name }) => name === 'Drow poison');
    const expose = () => table.run('affliction.expose', { creatures: ['hero'], affliction });
    table.dice(d20(1));
    expose();
    expect(table.get('hero').conditions).toContain('unconscious');
    cast(table, 'neutralize-poison', 5);
    expect(table.get('hero').conditions).toEqual([]);
    expose();
    table.wait(50 * MINUTE);
    expect(table.get('hero').effects).toEqual([]);
  });

  test('remove disease takes a disease off the clock', () => {
    const table = scene({ hero: fighter });
    table.dice(d20(1));
    table.run('affliction.expose', {
      creatures: ['hero'],
      affliction: diseases.find(({ name }) => name === 'Shakes'),
    });
    cast(table, 'remove-disease', 5);
    expect(table.get('hero')).toMatchObject({ effects: [], timers: [] });
  });
});

describe('a spellcaster', () => {
  const spellcasting = [{ className: 'Wizard', ability: 'int', casterLevel: 7, slots: [4, 4, 3, 2, 1] }];
  const wizard = { classes: [{ name: 'Wizard', level: 7 }], casterLevel: 7, spellcasting };

  test('with two negative levels is without the two highest spells', () => {
    const table = scene({ hero: wizard });
    drain(table, 2);
    expect(slotsLeft(table.get('hero'))).toEqual([[4, 4, 3, 1, 0]]);
  });

  test('loses the class’s own caster level with the level, and regains it from a cleric’s restoration', () => {
    const table = drained(1, wizard);
    expect(table.get('hero').sheet).toMatchObject({ casterLevel: 6, spellcasting: [{ casterLevel: 6 }] });
    table.add('cleric', { casterLevel: 7 });
    table.use('cleric', spellNamed('restoration'), 'hero');
    expect(table.get('hero').sheet).toMatchObject({ casterLevel: 7, spellcasting: [{ casterLevel: 7 }] });
  });
});
