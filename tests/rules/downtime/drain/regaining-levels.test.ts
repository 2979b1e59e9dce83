import { describe, expect, test } from 'vitest';
import { endRestsAndNumberLostLevels } from '#shared/campaign/migrations/rest-and-lost-levels';
import { DAY } from '#shared/model/time';
import { built, levels } from '../../../support/builds';
import { d20, scene } from '../../../support/scene';

const paper = { classes: [{ name: 'Fighter', level: 6 }], xp: 15_000, hp: 52, bab: 6, fort: 5, ref: 2, will: 2 };
const builtFighter = {
  xp: 15_000,
  ...built(levels('Fighter', 6), { scores: { str: 10, dex: 10, con: 18, int: 10, wis: 10, cha: 10 } }),
};

function drained(hero, count = 1) {
  const table = scene({ hero });
  table.run('drain.add', { creature: 'hero', count, dc: 14, source: 'a wight' });
  table.dice(Array(count).fill(d20(1)));
  table.wait(DAY);
  return table;
}
const restore = (table, spell = 'restoration') =>
  table.run('drain.restoration', { creature: 'hero', spell, casterLevel: 13, fromPurse: false });
function dieAndReturn(table) {
  table.run('life.kill', { creature: 'hero' });
  table.run('life.return', { creature: 'hero', spell: 'raise-dead', casterLevel: 9, fromPurse: false });
}
const edit = (table, changes) =>
  table.run('creature.edit', { creature: 'hero', sheet: { ...table.get('hero').sheet, ...changes } });
const levelUp = (table) => table.run('build.levelUp', { creature: 'hero', level: levels('Fighter')[0] });

describe('a drained level that is earned back', () => {
  test.each([
    ['on paper', paper, (table) => edit(table, { classes: paper.classes })],
    ['in the builder', builtFighter, levelUp],
  ])('%s is not restored as well', (_, hero, earn) => {
    const table = drained(hero);
    earn(table);
    const { xp } = table.get('hero');
    restore(table, 'greater-restoration');
    expect(table.get('hero')).toMatchObject({ level: 6, xp, lostLevels: [] });
  });

  test('leaves the other of two to be restored', () => {
    const table = drained(builtFighter, 2);
    levelUp(table);
    restore(table, 'greater-restoration');
    expect(table.get('hero')).toMatchObject({ level: 6, xp: 15_000 });
  });

  test('in another class has restoration give the fighter’s 5th level, not the 6th', () => {
    const table = drained(paper, 2);
    edit(table, {
      classes: [
        { name: 'Fighter', level: 4 },
        { name: 'Rogue', level: 1 },
      ],
      ref: 3,
    });
    restore(table);
    expect(table.get('hero')).toMatchObject({ level: 6, figures: { bab: 5, fort: 4, ref: 3, will: 1 } });
  });
});

describe('drained to 5th level and raised at 4th', () => {
  test('a fighter is restored to Fighter 5, and no further', () => {
    const table = drained(paper);
    dieAndReturn(table);
    restore(table);
    restore(table, 'greater-restoration');
    expect(table.get('hero')).toMatchObject({ level: 5, xp: 10_000, figures: { bab: 5, fort: 4, ref: 1, will: 1 } });
  });

  test('a built one gets the choices of the 5th level', () => {
    const career = levels('Fighter', 6).map((level, index) => ({ ...level, hitPoints: index + 1 }));
    const table = drained({ build: { ...builtFighter.build, levels: career } });
    dieAndReturn(table);
    restore(table);
    expect(table.get('hero').build.levels.map(({ hitPoints }) => hitPoints)).toEqual([1, 2, 3, 4, 5]);
  });

  test('one who then earns the 5th is restored to the 6th', () => {
    const table = drained(paper);
    dieAndReturn(table);
    edit(table, { classes: [{ name: 'Fighter', level: 5 }], bab: 5 });
    restore(table);
    expect(table.get('hero')).toMatchObject({ level: 6, figures: { bab: 6, fort: 5, ref: 2, will: 2 } });
  });
});

test('under Death’s door, two negative levels that fall due together are both saved against at −2', () => {
  const table = scene({ preset: 'deaths-door', hero: { ...paper, fort: 7 } });
  table.run('drain.add', { creature: 'hero', count: 2, dc: 14, source: 'a wight' });
  table.dice(d20(9), d20(8));
  table.wait(2 * DAY);
  expect(table.log).toMatch(/makes.*14 against DC 14.*\n.*fails.*13 against DC 14/);
  expect(table.get('hero')).toMatchObject({ negativeLevels: [{ kind: 'permanent' }], timers: [] });
});

test.each([
  [5, [{ at: 100, position: 0, held: 6, classLevel: 6 }]],
  [6, []],
])('format 1: a Fighter %i keeps only a level that is still lost, and no rest', (level, lostLevels) => {
  const hero = {
    sheet: { classes: [{ level }], racialHitDice: 0, levelAdjustment: 0 },
    timers: [{ kind: 'rest' }, { kind: 'breather' }, { kind: 'waking' }],
    lostLevels: [{ at: 100, position: 0 }],
    ledger: [{ at: 100, total: 12_500, unit: 'XP', reason: 'Lost a level' }],
  };
  const { creatures } = endRestsAndNumberLostLevels.state({ creatures: { hero }, paused: {} });
  expect(creatures.hero).toEqual({ ...hero, lostLevels, timers: [{ kind: 'waking' }] });
});
