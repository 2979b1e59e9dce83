import { describe, expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { effectsOn, spell } from '../../support/casting';
import { d20, d6, scene } from '../../support/scene';
import { castSpell } from '../../support/spell-scenes';

const priest = (className, ...spells) => ({
  abilities: { wis: 20 },
  classes: [{ name: className, level: 17 }],
  spellcasting: [
    { className, ability: 'wis', casterLevel: 17, spells: spells.map((each) => ({ prepared: 1, ...each })) },
  ],
});
const castListed = (table, className, name, level, targets = []) =>
  table.run('power.use', { creature: 'caster', listing: { className, name, level }, targets });

describe('what counts as an attack', () => {
  const warded = (ward, foe = {}) => {
    const table = scene({ caster: {}, friend: {}, foe: { role: 'monster', ...foe } });
    castSpell(table, 'caster', ward, ['caster']);
    return table;
  };

  test.each(['Detect evil', 'Detect magic', 'Deathwatch'])(
    '%s on a foe keeps sanctuary and ends invisibility',
    (name) => {
      const table = warded('Sanctuary');
      castSpell(table, 'caster', 'Invisibility', ['caster']);
      castSpell(table, 'caster', name, ['foe']);
      expect(effectsOn(table, 'caster')).toContain('Sanctuary');
      expect(effectsOn(table, 'caster')).not.toContain('Invisibility');
    },
  );

  test('a spell at a foe is an attack even if the foe is immune', () => {
    const table = warded('Invisibility', { type: 'Giant' });
    castSpell(table, 'caster', 'Hold person', ['foe']);
    expect(effectsOn(table, 'caster')).toEqual([]);
  });

  test('a dispel on a friend is none, and a fireball on one is', () => {
    const table = warded('Sanctuary');
    castSpell(table, 'caster', 'Dispel magic', ['friend']);
    expect(effectsOn(table, 'caster')).toEqual(['Sanctuary']);
    table.dice(d20(2), d6(1));
    castSpell(table, 'caster', 'Fireball', ['friend'], { cl: 1 });
    expect(effectsOn(table, 'caster')).toEqual([]);
  });
});

describe('a list that gives only part of a spell', () => {
  const offers = (className, listed, label) => {
    const table = scene({ caster: priest(className, listed) });
    table.reply({ label });
    castListed(table, className, listed.name, listed.level, ['caster']);
    return table.log;
  };

  test.each([
    ['Cleric', { name: 'Summon nature’s ally IV', level: 4 }, 'Tiger', 'Unicorn'],
    ['Blackguard', { name: 'Summon monster I', level: 1 }, 'Fiendish Raven', 'Celestial Dog'],
    ['Cleric', { name: 'Resist energy', level: 3, domain: true }, 'Cold', 'Acid'],
  ])('a %s’s %j gives %s and not %s', (className, listed, allowed, barred) => {
    expect(offers(className, listed, allowed)).toMatch(new RegExp(allowed, 'i'));
    expect(() => offers(className, listed, barred)).toThrow(`No option is “${barred}”`);
  });

  test('the same spell outside the domain slot has all its forms', () => {
    expect(offers('Cleric', { name: 'Resist energy', level: 3 }, 'Acid')).toContain('acid');
  });
});

describe('a long casting outside a fight', () => {
  test('moves the clock, so that short spells run out, and then starts its own duration', () => {
    const table = scene({ caster: {} });
    castSpell(table, 'caster', 'Shield', [], { cl: 5 });
    const began = table.state.now;
    castSpell(table, 'caster', 'Arcane eye', [], { switches: { 'at once': 0 } });
    expect(table.state.now - began).toBe(100);
    expect(table.get('caster').effects.map(({ name, ends }) => [name, ends.at - began])).toEqual([['Arcane eye', 200]]);
  });

  test('leaves the clock alone for a foe, or when the DM skips the wait', () => {
    const table = scene({ caster: {}, foe: { role: 'monster' } });
    const began = table.state.now;
    castSpell(table, 'foe', 'Arcane eye', [], { switches: { 'at once': 0 } });
    castSpell(table, 'caster', 'Arcane eye');
    expect(table.state.now).toBe(began);
  });
});

test.each([
  ['asterisks', '1st—bless, sanctuary*; 2nd—aid, shatter* (DC 14).\n*Domain spell. Domains: Chaos and Protection.'],
  [
    'Markdown',
    '1st—*bless, sanctuary*\\*; 2nd—*aid*, *shatter*\\* (DC 14).\n\\*Domain spell. Domains: Chaos and Protection.',
  ],
  ['a raised D', '1st—bless, sanctuaryᴰ; 2nd—aid, shatterD (DC 14). D Domain spell.'],
])('a pasted stat block keeps domain marks written with %s', (_, list) => {
  const head =
    'Bog Priest\nMedium Humanoid\nHit Dice: 3d8 (13 hp)\nInitiative: +0\nArmor Class: 10\nSaves: Fort +3, Ref +1, Will +5';
  const text = `${head}\nChallenge Rating: 3\n\nTypical Cleric Spells Prepared (4/2/2; save DC 12 + spell level): ${list}`;
  const [{ sheet }] = readStatBlocks(text);
  expect(sheet.spellcasting[0].spells.map(({ name, domain = false }) => [name, domain])).toEqual([
    ['Bless', false],
    ['Sanctuary', true],
    ['Aid', false],
    ['Shatter', true],
  ]);
});

// The SRD prints the lillend's skill. It has no lich but the template, so that figure is the bestiary's own.
test.each([
  ['Lillend', 12],
  ['Lich', 15],
])('a %s casts defensively at its printed +%i, and +4 for Combat Casting, against DC 15 + 9', (name, skill) => {
  const table = scene({ caster: { role: 'monster', ...monsterNamed(name).sheet } });
  const power = { ...spell('Shield'), level: 9 };
  const kept = [19 - skill, 20 - skill].map((roll) => {
    table.dice(d20(roll));
    table.run('power.use', { creature: 'caster', power, targets: [], switches: { 'cast defensively': 1 } });
    return effectsOn(table, 'caster');
  });
  expect(kept).toEqual([[], ['Shield']]);
});
