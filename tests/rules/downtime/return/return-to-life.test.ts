import { expect, test } from 'vitest';
import { diseases } from '#shared/content/afflictions';
import { DAY, WEEK } from '#shared/model/time';
import { slotsLeft } from '#shared/rules/resolution/powers/resources';
import { d100, d20, scene } from '../../../support/scene';

const dwarf = {
  race: 'Dwarf',
  speed: 20,
  classes: [{ name: 'Fighter', level: 6 }],
  xp: 17_500,
  hp: 58,
  bab: 6,
  abilities: { str: 16, con: 16 },
};
const levels = { 'raise-dead': 9, reincarnate: 7, resurrection: 13, 'true-resurrection': 17 };

function dead(hero = dwarf, death = {}) {
  const table = scene({ hero });
  table.run('life.kill', { creature: 'hero', ...death });
  return table;
}

const cast = (table, spell, more = {}) =>
  table.run('life.return', { creature: 'hero', spell, casterLevel: levels[spell], fromPurse: false, ...more });

test.each([
  ['raise-dead', 5, 5, 12_500, 5000],
  ['resurrection', 5, 49, 12_500, 10_000],
  ['true-resurrection', 6, 58, 17_500, 25_000],
])('%s: level %i with %i hp and %i XP, for %i gp', (spell, level, hp, xp, price) => {
  const table = dead();
  table.run('purse.change', { copper: 30_000 * 100 });
  cast(table, spell, { fromPurse: true });
  expect(table.get('hero')).toMatchObject({ life: 'up', level, hp, xp, lostLevels: [], timers: [] });
  expect(table.state.purse).toBe((30_000 - price) * 100);
});

test('raise dead at caster level 9 is refused after ten days, naming what would work, and can be overruled', () => {
  const table = dead();
  table.wait(10 * DAY);
  expect(table.log).toContain('Day 10, 08:00\nhero: last chance for raise dead at caster level 9');
  expect(() => cast(table, 'raise-dead')).toThrow(
    /dead for 10 days.*9 days\. Resurrection or true resurrection would work/,
  );
  cast(table, 'raise-dead', { overrule: true });
  expect(table.get('hero').life).toBe('up');
});

test.each([
  [{ deathEffect: true }, 'reincarnate', /death effect\. Resurrection or true resurrection would/],
  [{ deathEffect: true }, 'raise-dead', /death effect\. Resurrection or true resurrection would/],
  [{ undead: true }, 'raise-dead', /made undead\. Resurrection or true resurrection would/],
  [{ body: 'remains' }, 'raise-dead', /not whole\. Reincarnate, resurrection or true resurrection would/],
  [{ body: 'destroyed' }, 'resurrection', /nothing is left of the body\. True resurrection would/],
  [{ oldAge: true }, 'true-resurrection', /old age\.$/],
])('a record of %o stops %s', (record, spell, reason) => {
  const table = dead();
  table.run('death.record', { creature: 'hero', cause: 'fate', deathEffect: false, ...record });
  expect(() => cast(table, spell)).toThrow(reason);
});

test('only true resurrection brings back an outsider', () => {
  expect(() => cast(dead({ ...dwarf, type: 'Outsider' }), 'resurrection')).toThrow(
    /outsider type\. True resurrection would/,
  );
});

test('days under gentle repose do not count, and overlapping castings count once', () => {
  const table = dead();
  for (const days of [2, 1]) {
    table.wait(days * DAY);
    table.run('death.repose', { creature: 'hero', casterLevel: 3 });
  }
  const { death, timers } = table.get('hero');
  expect(timers.find(({ kind }) => kind === 'last-day').due.at).toBe(death.at + 13 * DAY);
  table.wait(10 * DAY);
  expect(() => cast(table, 'reincarnate')).toThrow('reaches back 7 days');
  cast(table, 'raise-dead');
  expect(table.get('hero').life).toBe('up');
});

test('a change of rules does not bring back the dead, but the DM can', () => {
  const table = scene({ hero: dwarf });
  table.setHp('hero', -12);
  table.run('rules.set', { rules: { 'deaths-door': { on: true } } });
  expect(table.get('hero')).toMatchObject({ life: 'dead', figures: { deadAt: -19 } });
  table.run('life.spare', { creature: 'hero' });
  expect(table.get('hero')).toMatchObject({ life: 'stable', hp: -12, level: 6 });
});

test('a 1st-level character comes back with 1 hp and 2 less Constitution, which restoration leaves lost', () => {
  const table = dead({ classes: [{ name: 'Fighter', level: 1 }], hp: 12, abilities: { con: 14 } });
  cast(table, 'raise-dead');
  table.run('drain.restoration', { creature: 'hero', casterLevel: 7, fromPurse: false });
  expect(table.get('hero')).toMatchObject({ level: 1, hp: 1, figures: { con: 12 } });
  expect(() => cast(dead({ abilities: { con: 2 } }), 'raise-dead')).toThrow('too little Constitution');
});

test('raise dead lifts a score of 0 to 1 and cures a plain disease, but not a supernatural one', () => {
  const table = scene({ hero: dwarf });
  for (const affliction of diseases.filter(({ name }) => ['Mummy rot', 'Shakes'].includes(name))) {
    table.dice(d20(1));
    table.run('affliction.expose', { creatures: ['hero'], affliction });
  }
  table.run('ability.harm', { creature: 'hero', ability: 'con', amount: '16' });
  cast(table, 'raise-dead');
  expect(table.get('hero')).toMatchObject({
    figures: { con: 1 },
    effects: [{ name: 'Mummy rot' }],
    timers: [{ label: 'Mummy rot sets in' }],
  });
});

test('reincarnate swaps one race’s adjustments for the other’s, and a second body replaces the first', () => {
  const table = dead();
  table.wait(WEEK);
  table.dice(d100(90));
  cast(table, 'reincarnate');
  // A kobold: Small, +1 Dexterity bonus and +1 natural armor.
  expect(table.get('hero')).toMatchObject({
    level: 5,
    size: 'Small',
    figures: { str: 12, dex: 12, con: 12, speed: 30, ac: 13 },
  });
  table.run('life.kill', { creature: 'hero' });
  table.dice(d100(89));
  cast(table, 'reincarnate');
  expect(table.get('hero')).toMatchObject({ level: 4, size: 'Medium', figures: { str: 16, dex: 10, con: 14, ac: 10 } });
});

test('on a roll of 100 the DM chooses the body', () => {
  const table = dead();
  table.dice(d100(100));
  table.reply('Orc');
  cast(table, 'reincarnate');
  expect(table.get('hero').figures.str).toBe(20);
});

test('the memorial keeps the whole character for a return years later', () => {
  const table = dead();
  table.run('memorial.add', { creature: 'hero', epitaph: 'Held the door.' });
  expect(table.state).toMatchObject({ party: [], memorial: [{ epitaph: 'Held the door.' }] });
  table.wait(20 * 365 * DAY);
  table.run('memorial.recall', { creature: 'hero' });
  cast(table, 'true-resurrection');
  expect(table.get('hero')).toMatchObject({ life: 'up', level: 6, hp: 58 });
  expect(() => table.run('memorial.add', { creature: 'hero' })).toThrow('not dead');
});

test('raise dead loses each ready spell or slot on 50 or less', () => {
  const spells = [{ name: 'Bless', level: 1, prepared: 2 }];
  const table = dead({ ...dwarf, spellcasting: [{ className: 'Cleric', ability: 'wis', slots: [2, 2], spells }] });
  table.dice(d100(51), d100(50), d100(1), d100(100));
  cast(table, 'raise-dead');
  expect(table.log).toContain('comes back without a slot of level 0 and bless');
  expect(slotsLeft(table.get('hero'))).toEqual([[1, 1]]);
});
