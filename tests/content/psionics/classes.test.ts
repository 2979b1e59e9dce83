import { expect, test } from 'vitest';
import { psionicClasses } from '#shared/content/psionics/classes';
import { baseAttack, baseSave } from '#shared/model/tables/progressions';
import { built, levels, problemsIn } from '../../support/builds';
import { readReference, referenceTest } from '../../support/reference';
import { d6, d8, d20, scene } from '../../support/scene';

referenceTest('the four classes have the SRD’s tables, Hit Dice and class skills', () => {
  const sections = readReference('srd/psionics/psionic-classes.md').split(/^## /m);
  for (const each of psionicClasses) {
    const text = sections.find((section) => section.toLowerCase().startsWith(`${each.name.toLowerCase()}\n`));
    const table = text.split('<table').find((part) => part.includes('Base Attack'));
    const rows = table
      .split('<tr')
      .map((row) => [...row.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => parseInt(cell)))
      .filter((cells) => cells.length > 5);
    const { points, known, highest } = each.manifesting ?? {};
    const own = rows.map((_, at) => [
      at + 1,
      baseAttack(each, at + 1),
      ...['fort', 'ref', 'will'].map((save) => baseSave(each, save, at + 1)),
      ...(points ? [points[at], known[at], highest[at]] : []),
    ]);
    expect(own, each.name).toEqual(rows.map((cells) => cells.toSpliced(5, 1)));
    expect(own).toHaveLength(20);
    expect(text).toContain(`**Hit Die:** d${each.hitDie}.`);
    expect(text).toContain(`Additional Level:** ${each.skillPoints} + Int`);
    const skills = /class skills \(and.*? are (.*?)\. ?(In addition|$)/m
      .exec(text)[1]
      .toLowerCase()
      .replace(/\\\*| \((str|dex|con|int|wis|cha|all[^)]*)\)|and /g, '');
    expect(each.classSkills).toEqual(skills.split(', '));
  }
});

const soulknife = (count, choices = {}) => {
  const all = levels('Soulknife', count).map((level, at) => ({ ...level, choices: choices[at + 1] }));
  return built(all, { scores: { str: 16, wis: 14 } });
};
const blades = (table) =>
  table
    .get('hero')
    .attacks.map(({ name, bonus, damage, threat }) => [
      name.replace(/^\+\d keen m/, 'M').replace(/^\+\d keen s/, 'S'),
      bonus,
      damage,
      threat,
    ]);

test('a soulknife 12 has a +3 blade with both Weapon Focus feats, and can throw it', () => {
  const table = scene({ hero: soulknife(12, { 6: { 'Mind blade ability': 'Keen' } }) });
  // 9 + 3 Strength + 3 + 2, and thrown with Dexterity 10.
  expect(blades(table)).toEqual([
    ['Mind blade', 17, '1d6+6', 17],
    ['Mind blade (thrown)', 14, '1d6+6', 17],
  ]);
  expect(table.get('hero').psionics.reserve).toBe(2);
  table.reply('Bastard sword');
  table.act('hero', 'shape-mind-blade');
  expect(blades(table)[0]).toEqual(['Mind blade', 17, '1d10+7', 17]);
  table.reply('Two short swords');
  table.act('hero', 'shape-mind-blade');
  expect(blades(table).slice(0, 2)).toEqual([
    ['Mind blade', 16, '1d6+5', 17],
    ['Second mind blade', 16, '1d6+3', 17],
  ]);
});

test('a blade of 6th level cannot be wounding', () => {
  const table = scene({ hero: soulknife(5) });
  expect(() => table.add('other', soulknife(6, { 6: { 'Mind blade ability': 'Wounding' } }))).toThrow(/count as \+2/);
});

test('a psychic strike waits for a living mind, and is used once', () => {
  const table = scene({
    hero: soulknife(7),
    zombie: { role: 'monster', type: 'Undead', abilities: { con: null, int: null } },
    orc: { role: 'npc' },
  });
  table.act('hero', 'psychic-strike');
  table.dice(d20(10), d6(1), d20(10), d6(1), d8(2), d8(3), d20(10), d6(1));
  for (const foe of ['zombie', 'orc', 'orc']) table.attack('hero', foe);
  expect([table.damageTo('zombie'), table.damageTo('orc')]).toEqual([5, 15]);
});

test('knife to the soul trades dice for ability damage, and a bladewind strikes each foe', () => {
  const table = scene({ hero: soulknife(13), one: { role: 'npc' }, two: { role: 'npc' } });
  table.reply(2, 'wis');
  table.act('hero', 'psychic-strike');
  table.dice(d20(10), d6(1), d8(4), d20(10), d6(2));
  table.act('hero', 'bladewind', 'one', 'two');
  expect([table.damageTo('one'), table.get('one').figures.wis, table.damageTo('two')]).toEqual([11, 8, 8]);
});

test('elude touch adds Charisma to touch AC, up to the usual AC', () => {
  const wilder = (race) => built(levels('Wilder', 2), { race, scores: { cha: 18 } });
  const table = scene({ bare: wilder('Human'), shelled: wilder('Dromite') });
  expect([
    table.get('bare').figures.touch,
    table.get('shelled').figures.touch,
    table.get('shelled').figures.ac,
  ]).toEqual([10, 14, 14]);
});

test('a discipline adds its class skills', () => {
  const psion = (Discipline) => built(levels('Psion', 1, { choices: { Discipline }, skills: { intimidate: 4 } }));
  const table = scene({ hero: psion('Kineticist') });
  expect(problemsIn(table, 'hero').filter(({ kind }) => kind === 'illegal')).toEqual([]);
  expect(() => table.add('seer', psion('Seer'))).toThrow(/Intimidate can have at most 2/);
});

test('the races have their power points and their gifts', () => {
  const of = (race, count = 1) => built(levels('Fighter', count), { race });
  const table = scene({
    dromite: of('Cold dromite', 6),
    duergar: of('Psionic duergar'),
    elan: of('Elan'),
    giant: of('Half-giant'),
    maenad: of('Maenad'),
    xeph: of('Xeph', 9),
    orc: { role: 'npc' },
  });
  expect(
    ['dromite', 'duergar', 'elan', 'giant', 'maenad', 'xeph'].map((key) => table.get(key).psionics.reserve),
  ).toEqual([1, 3, 2, 2, 2, 1]);
  const use = (creature, key, ...targets) =>
    table.run('power.use', { creature, reference: { from: 'sheet', key }, targets });
  table.dice(d20(10), d6(1), d6(1), d6(1));
  use('dromite', 'innate-energy-ray', 'orc');
  expect(table.damageTo('orc')).toBe(6);
  use('xeph', 'burst-of-speed');
  use('maenad', 'outburst');
  expect([table.get('xeph').figures.speed, table.get('maenad').figures.str, table.get('maenad').figures.wis]).toEqual([
    60, 12, 8,
  ]);
  // Base attack 1, Strength 12, and Large.
  expect(table.get('giant').figures.grapple).toBe(6);
  table.act('elan', 'elan-resistance');
  table.reply(1);
  table.damage('elan', 5);
  expect([table.damageTo('elan'), table.get('elan').figures.will, table.get('elan').psionics.points]).toEqual([
    3, 4, 0,
  ]);
});

test('a thrown mind blade is there again for the next attack', () => {
  const table = scene({ hero: soulknife(2), orc: { role: 'npc' } });
  table.start({ hero: 20, orc: 1 });
  for (const attack of [1, 1, 0]) {
    table.dice(d20(15), d6(1));
    table.attack('hero', 'orc', { attack });
    table.next(2);
  }
  expect([table.asked, table.damageTo('orc'), table.get('hero').effects]).toEqual([[], 12, []]);
});
