import { expect, test } from 'vitest';
import { presets } from '#shared/house-rules/presets';
import { DAY, HOUR } from '#shared/model/time';
import { d20, d100, scene } from '../support/scene';
import { bringBack, drain, fighter, kill, negativeLevels } from './support';

/**
 * One story under every preset. Brannoc is a Medium fighter 6 with Con 16, Cha 12, 55 hp, base attack +6, Fortitude +8
 * (5 + 3) and 18,000 XP. A lost fighter level takes 9 hp (6 + 3) and 1 base attack; base Fortitude is 4 at levels 5
 * and 4. It leaves XP midway through the new level: 12,500 at 5th, 8,000 at 4th.
 *
 * Each chapter gives the dice that it must use, and what must then hold.
 */
const brannoc = fighter(6, { hp: 55, fort: 8, xp: 18_000, abilities: { con: 16, cha: 12 } });

const passDays = (table, days) => {
  for (let day = 0; day < days; day++) {
    table.run('rest.take');
    table.wait(16 * HOUR);
  }
};

const story = {
  drainedTwice: (table) => [1, 2].forEach(() => drain(table, 'brannoc', 1, 14)),
  aDayLater: (table) => table.wait(DAY),
  struckFor35: (table) => table.damage('brannoc', 35),
  droppedToMinus7: (table) => table.damage('brannoc', table.get('brannoc').hp + 7),
  aRoundLater: (table) => table.wait(1),
  struckFor12: (table) => table.damage('brannoc', 12),
  struckFor8: (table) => table.damage('brannoc', 8),
  finishedOff: (table) => table.get('brannoc').life !== 'dead' && kill(table, 'brannoc'),
  raisedNextDay: (table) => (table.wait(DAY), bringBack(table, 'brannoc')),
  afterThreeDays: (table) => passDays(table, 3),
  afterTenDays: (table) => passDays(table, 7),
};

const byTheBook = {
  // Each negative level takes 5 hp and 1 from saves.
  drainedTwice: { negative: 2, maxHp: 45, fort: 6, bab: 6 },
  // 2 + 6 fails and costs a level. The second save is at 7 − 1, and 18 + 6 makes it.
  aDayLater: { dice: [d20(2), d20(18)], level: 5, negative: 0, maxHp: 46, fort: 7, bab: 5, xp: 12_500 },
  struckFor35: { hp: 11 },
  droppedToMinus7: { life: 'dying', deadAt: -10 },
  aRoundLater: { dice: [d100(50)], hp: -8 },
  struckFor12: { life: 'dead' },
  // Another level goes, and he wakes with 1 hp for each Hit Die.
  raisedNextDay: { life: 'up', level: 4, hp: 4, maxHp: 37, fort: 7, bab: 4, xp: 8000 },
  // 4 + 3 × 4, and then 4 + 10 × 4, which is more than his maximum.
  afterThreeDays: { hp: 16 },
  afterTenDays: { level: 4, negative: 0, hp: 37, con: 16, cha: 12 },
};

const permanentDrain = {
  drainedTwice: byTheBook.drainedTwice,
  // The failed save makes one negative level permanent, and no level goes.
  aDayLater: { dice: [d20(2), d20(18)], level: 6, negative: 1, maxHp: 50, fort: 7, bab: 6, xp: 18_000 },
  // The disabled do not bleed.
  aRoundLater: { hp: -7, life: 'disabled' },
  // Raise dead takes its level, and the permanent negative level comes back with him: 46 − 5 hp, Fortitude 7 − 1.
  raisedNextDay: { life: 'up', level: 5, negative: 1, hp: 5, maxHp: 41, fort: 6, bab: 5, xp: 12_500 },
  // He heals as one level lower: 5 + 3 × 4, and then 5 + 10 × 4, which is more than his maximum.
  afterThreeDays: { hp: 17 },
  afterTenDays: { level: 5, negative: 1, hp: 41, con: 16, cha: 12 },
};

const outcomes = {
  'by-the-book': byTheBook,
  // Nothing in it touches a fighter with one class.
  'fair-multiclass': byTheBook,
  'deaths-door': {
    ...permanentDrain,
    // Massive damage is 30 + 6 + 16.
    struckFor35: { hp: 15, massiveDamage: 52 },
    // Dead at −(10 + 6 + 3), and dying from half of that.
    droppedToMinus7: { life: 'disabled', dyingAt: -9, deadAt: -19 },
    struckFor12: { hp: -19, life: 'dead' },
  },
  'death-number': {
    ...permanentDrain,
    // His number is 16 + 5 + 6 = 27, so the blow calls for DC 8, which 2 + 7 makes.
    struckFor35: { dice: [d20(2)], hp: 15, massiveDamage: 27 },
    droppedToMinus7: { life: 'disabled', dyingAt: -13, deadAt: -27 },
    struckFor12: { hp: -19, life: 'dying' },
    struckFor8: { hp: -27, life: 'dead' },
  },
  'second-chances': {
    // These negative levels take base attack, and no hit points.
    drainedTwice: { negative: 2, maxHp: 55, fort: 6, bab: 4 },
    // There is one save a day, and failing it costs nothing.
    aDayLater: { dice: [d20(2)], level: 6, negative: 2 },
    struckFor35: { hp: 20 },
    droppedToMinus7: { life: 'dying', deadAt: -10 },
    // He does not bleed in the round of the fall.
    aRoundLater: { dice: [d100(50)], hp: -7 },
    struckFor12: { life: 'dead' },
    // The wight's negative levels ended with his life. He bears a new one for a week, and picks Charisma.
    raisedNextDay: { reply: ['cha'], life: 'up', level: 6, negative: 1, hp: 6, maxHp: 55, fort: 7, bab: 5, cha: 11 },
    // 6 + 3 × 5, and then 6 + 7 × 5 + 3 × 6, which is more than his maximum.
    afterThreeDays: { hp: 21, negative: 1 },
    afterTenDays: { level: 6, negative: 0, hp: 55, fort: 8, bab: 6, cha: 11, xp: 18_000 },
  },
  'high-stakes': {
    ...byTheBook,
    // XP is left out, since this table counts roleplaying points.
    aDayLater: { dice: [d20(2), d20(18)], level: 5, negative: 0, maxHp: 46, fort: 7, bab: 5 },
    // It fails on 25 − 7 or less. No level goes, but Con 12 takes 2 × 5 hp and 2 from Fortitude.
    raisedNextDay: { dice: [d100(19)], life: 'up', level: 5, con: 12, hp: 5, maxHp: 36, fort: 5 },
    // At +5 against DC 15, 9 fails and each 10 wins a point. Con 14 brings 5 hp: 5 + 3 × 5 + 5.
    afterThreeDays: { dice: [d20(9), d20(10), d20(10)], con: 14, hp: 25, maxHp: 41, fort: 6 },
    // At +6, 8 fails and 9 wins the third point. The fourth is never rolled for.
    afterTenDays: { dice: [d20(8), d20(9)], level: 5, con: 15, hp: 41, maxHp: 41 },
  },
  'young-lords': {
    ...byTheBook,
    // Defeat comes at −(11 + 7).
    droppedToMinus7: { life: 'dying', dyingAt: -6, deadAt: -18 },
    // He keeps his action points, and 2 + 7 fails DC 17.
    aRoundLater: { dice: [d20(2)], hp: -8 },
    // A tenth of 12,500 XP, and only once.
    struckFor12: { hp: -20, life: 'defeated', xp: 11_250, level: 5 },
    struckFor8: { hp: -28, life: 'defeated', xp: 11_250 },
    // He heals his Fortitude bonus: 4 + 3 × 7.
    afterThreeDays: { hp: 25 },
  },
};

test.each(presets.map(({ id }) => id))('drained, dropped, killed, raised and rested under %s', (preset) => {
  const table = scene({ preset, brannoc });
  for (const [chapter, play] of Object.entries(story)) {
    const { dice = [], reply = [], ...expected } = outcomes[preset][chapter] ?? {};
    table.dice(dice);
    table.reply(...reply);
    play(table);
    const { life, level, hp, xp, figures } = table.get('brannoc');
    const negative = negativeLevels(table, 'brannoc').length;
    expect({ ...figures, life, level, hp, xp, negative }, chapter).toMatchObject(expected);
  }
});
