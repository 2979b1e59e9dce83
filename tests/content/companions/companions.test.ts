import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { built, levels } from '../../support/builds';
import { d20, scene } from '../../support/scene';

/** Answers the first question with the option whose label starts so, and gives the companion's id. */
function take(table, master, kind, label, ...more) {
  table.reply({ label }, ...more);
  table.act(master, `take-${kind}`);
  return table.get(master).companions.at(-1);
}
const paper = (className, level, more = {}) => ({
  classes: [{ name: className, level }],
  xp: 500 * level * (level - 1),
  ...more,
});
const drain = (table, creature, count) => table.run('drain.add', { creature, count, source: 'Wight', dc: 14 });
const summary = ({ figures: { maxHp, ac, touch, fort, ref, will, bab }, level }) => ({
  level,
  maxHp,
  ac,
  touch,
  fort,
  ref,
  will,
  bab,
});
const blows = ({ fullAttacks }) => fullAttacks[0].map(({ bonus, damage }) => `${bonus} ${damage}`);

describe('an animal companion', () => {
  // A dire wolf has 6 HD, 45 hp, AC 14, Str 25, Dex 15, Con 17, saves +8/+7/+6, and a bite at +11 for 1d8+10.
  test.each([
    ['built', built(levels('Druid', 12))],
    ['paper', paper('Druid', 12)],
  ])(
    'a %s druid 12 has a dire wolf as a druid 6 would: 4 more Hit Dice, +4 natural armor, +2 Str and Dex',
    (_, druid) => {
      const table = scene({ druid });
      const wolf = table.get(take(table, 'druid', 'animal-companion', 'Dire Wolf'));
      expect(summary(wolf)).toEqual({ level: 10, maxHp: 75, ac: 19, touch: 12, fort: 10, ref: 10, will: 8, bab: 7 });
      expect(blows(wolf)).toEqual(['15 1d8+12']);
      expect(wolf.badges).toContain('To choose: 1 feat, 1 ability point and 4 skill ranks');
    },
  );

  test('it shrinks with a negative level or a lost one, and grows back with the choices made for it', () => {
    const table = scene({ druid: built(levels('Druid', 12)) });
    const wolf = take(table, 'druid', 'animal-companion', 'Dire Wolf');
    table.reply({ label: 'Strength' }, { label: 'Iron Will' });
    table.act(wolf, 'companion-advances');
    const whole = table.get(wolf);
    expect([whole.figures.will, whole.figures.str, blows(whole)]).toEqual([10, 28, ['16 1d8+13']]);

    drain(table, 'druid', 1);
    // 8 HD keep the ability point, and lose the feat of the 9th.
    expect(summary(table.get(wolf))).toEqual({
      level: 8,
      maxHp: 60,
      ac: 17,
      touch: 12,
      fort: 9,
      ref: 9,
      will: 7,
      bab: 6,
    });
    table.run('drain.restoration', { creature: 'druid', casterLevel: 13 });
    expect(table.get(wolf).sheet).toEqual(whole.sheet);
  });

  test('what the DM has changed on its sheet stays as it grows', () => {
    const table = scene({ druid: paper('Druid', 3) });
    const wolf = take(table, 'druid', 'animal-companion', 'Wolf');
    const { sheet } = table.get(wolf);
    table.run('creature.edit', { creature: wolf, name: 'Greymuzzle', sheet: { ...sheet, hp: sheet.hp + 4 } });
    drain(table, 'druid', 1);
    expect(table.get(wolf).figures.maxHp).toBe(13 + 4);
  });

  test('at 9th level a wolf bites twice, and a badger’s secondary bite is at −2', () => {
    const table = scene({ one: paper('Druid', 9), other: paper('Druid', 9) });
    // 8 HD: base attack +6, Str 16, Weapon Focus.
    expect(blows(table.get(take(table, 'one', 'animal-companion', 'Wolf')))).toEqual(['10 1d6+4', '5 1d6+4']);
    // 7 HD: base attack +5, Dex 20 with Weapon Finesse, Small, Str 11.
    expect(blows(table.get(take(table, 'other', 'animal-companion', 'Badger')))).toEqual(['11 1d2', '11 1d2', '9 1d3']);
  });

  test('it joins a fight with its master, and stays home with one who is absent', () => {
    const table = scene({ druid: paper('Druid', 3), other: {} });
    const wolf = take(table, 'druid', 'animal-companion', 'Wolf');
    table.run('creature.edit', { creature: 'druid', absent: true });
    table.run('fight.addParty');
    expect(Object.keys(table.state.fight.combatants)).toEqual([table.id('other')]);
    table.run('fight.addParty', { creatures: ['druid'] });
    expect(Object.keys(table.state.fight.combatants)).toContain(wolf);
  });

  test('released, it is an ordinary wolf again', () => {
    const table = scene({ druid: paper('Druid', 9) });
    const wolf = take(table, 'druid', 'animal-companion', 'Wolf');
    table.act(wolf, 'companion-released');
    expect(summary(table.get(wolf))).toEqual({
      level: 2,
      maxHp: 13,
      ac: 14,
      touch: 12,
      fort: 5,
      ref: 5,
      will: 1,
      bab: 1,
    });
  });
});

describe('a familiar', () => {
  const wizard = paper('Wizard', 7, { hp: 31, bab: 3, fort: 2, ref: 2, will: 5, skills: { spellcraft: 10 } });
  const withRat = () => {
    const table = scene({ wizard });
    return [table, take(table, 'wizard', 'familiar', 'Rat', 'elsewhere')];
  };

  test('a wizard 7’s rat has half her hit points, her base attack, Will and ranks, and +4 natural armor', () => {
    const [table, rat] = withRat();
    // A rat has AC 14, saves +2/+4/+1, and a bite at +4.
    expect(summary(table.get(rat))).toEqual({
      level: 7,
      maxHp: 15,
      ac: 18,
      touch: 14,
      fort: 2,
      ref: 4,
      will: 6,
      bab: 3,
    });
    const { attacks, sheet } = table.get(rat);
    expect([attacks[0].bonus, sheet.abilities.int, sheet.type, sheet.skills.spellcraft]).toEqual([
      7,
      9,
      'Magical Beast',
      9,
    ]);
  });

  test('its master has its bonus, and Alertness while it is in reach', () => {
    const [table, rat] = withRat();
    const gains = () => ['fort', 'skill:listen'].map((key) => table.get('wizard').figures[key]);
    expect(gains()).toEqual([4, 2]);
    table.act(rat, 'companion-leaves-reach');
    expect(gains()).toEqual([4, 0]);
  });

  test('a bonus that the paper totals hold is not added twice', () => {
    const table = scene({ wizard });
    take(table, 'wizard', 'familiar', 'Rat', 'elsewhere', 'yes');
    expect(table.get('wizard').figures.fort).toBe(2);
  });

  test('a negative level takes 5 of the master’s hit points, and a level of its gains', () => {
    const [table, rat] = withRat();
    drain(table, 'wizard', 1);
    expect(summary(table.get(rat))).toMatchObject({ level: 6, maxHp: 13, ac: 17 });
  });

  test.each([
    [14, 1400],
    [15, 700],
  ])('its death, with a Fortitude save of %i, costs %i XP, its bonus, and a year and a day', (save, lost) => {
    const [table, rat] = withRat();
    table.dice(d20(save - 2));
    table.damage(rat, 40);
    const { xp, figures, timers } = table.get('wizard');
    expect([21000 - xp, figures.fort, timers[0].due.at - table.state.now]).toEqual([lost, 2, 366 * DAY]);
  });

  test('raised, it loses no level', () => {
    const [table, rat] = withRat();
    table.dice(d20(20));
    table.damage(rat, 40);
    table.run('life.return', { creature: rat, spell: 'raise-dead', casterLevel: 9 });
    expect([table.get(rat).life, table.get(rat).level, table.get('wizard').figures.fort]).toEqual(['up', 7, 4]);
  });

  test('it shares a spell meant for humanoids, which ends on it out of reach', () => {
    const [table, rat] = withRat();
    const effect = {
      key: 'ward',
      name: 'Ward',
      features: [{ parts: [{ kind: 'modifier', modifier: { stat: 'ac', amount: 4 } }] }],
    };
    const ward = {
      key: 'ward',
      name: 'Ward',
      origin: 'spell',
      casterLevel: 7,
      aim: 'self',
      affects: 'humanoid',
      outcomes: [{ kind: 'effect', effect, rounds: '10' }],
    };
    table.use('wizard', ward);
    expect([table.get('wizard').figures.ac, table.get(rat).figures.ac]).toEqual([14, 22]);
    table.act(rat, 'companion-leaves-reach');
    expect([table.get('wizard').figures.ac, table.get(rat).figures.ac]).toEqual([14, 18]);
  });
});

describe('a special mount', () => {
  const paladin = paper('Paladin', 11, { attacks: [{ name: 'Lance', bonus: 12, damage: '1d8' }] });

  test('a paladin 11’s heavy warhorse has 6 more Hit Dice, +8 natural armor, +3 Str and 10 feet of speed', () => {
    const table = scene({ paladin });
    const horse = table.get(take(table, 'paladin', 'special-mount', 'Heavy Warhorse'));
    // It has 4 HD, 30 hp, AC 14, Con 17, Dex 13 and Wis 13. Her base Will of 3 equals its own.
    expect(summary(horse)).toEqual({ level: 10, maxHp: 75, ac: 22, touch: 10, fort: 10, ref: 8, will: 4, bab: 7 });
    expect([horse.figures.str, horse.figures.int, horse.figures.speed, horse.sheet.powers[0].uses]).toEqual([
      21, 8, 60, 5,
    ]);
  });

  test('called, it comes healed and stays two hours a level', () => {
    const table = scene({ paladin });
    const horse = take(table, 'paladin', 'special-mount', 'Heavy Warhorse');
    table.damage(horse, 20);
    table.act(horse, 'companion-goes-home');
    table.act('paladin', 'call-special-mount');
    table.wait(22 * HOUR - 1);
    expect([table.get(horse).hp, !!table.get(horse).absent]).toEqual([75, false]);
    table.wait(1);
    expect(table.get(horse).absent).toBe(true);
  });

  test('its death is −1 on attacks and damage for thirty days', () => {
    const table = scene({ paladin });
    table.setHp(take(table, 'paladin', 'special-mount', 'Heavy Warhorse'), -10);
    expect(table.get('paladin').attacks[0]).toMatchObject({ bonus: 11, damage: '1d8−1' });
    table.wait(30 * DAY);
    expect(table.get('paladin').attacks[0].bonus).toBe(12);
  });
});

describe('a cohort', () => {
  const withCohort = (level) => {
    const table = scene({
      leader: paper('Fighter', 8, { features: ['leadership'] }),
      squire: { role: 'npc', side: 'party', ...paper('Fighter', level) },
    });
    table.act('leader', 'take-cohort');
    return table;
  };
  const give = (table, amount) =>
    table.run('experience.award', { awards: [{ creature: table.id('leader'), amount }], reason: 'The siege' });

  test('earns its leader’s award in proportion to their levels', () => {
    const table = withCohort(5);
    give(table, 2400);
    expect([table.get('squire').xp, table.asked]).toEqual([10000 + 1500, []]);
  });

  test('a Leadership score of 8 attracts no more than level 5, and it stops 1 XP short of a level below its leader', () => {
    const table = withCohort(6);
    expect(table.asked[0]).toMatch(/score of 8.*level 5 at most/);
    give(table, 12000);
    expect(table.get('squire').xp).toBe(20999);
  });
});
