import { describe, expect, test } from 'vitest';
import { spellTables, rowAt } from '#shared/model/tables/spell-tables';
import { spellListings } from '#shared/content/spells/listings';
import { leaningsOf, objectionTo } from '#shared/rules/character/spells/preparing';
import { built, levels } from '../../../support/builds';
import { castListed, choose, member } from '../../../support/gear';
import { readReference, referenceTest, tableRows } from '../../../support/reference';
import { scene } from '../../../support/scene';

const classText = () =>
  ['character-classes-i', 'character-classes-ii', 'npc-classes', 'prestige-classes']
    .map((name) => readReference(`srd/rules/${name}.md`))
    .join('\n');
const levelRows = (caption) =>
  tableRows(classText(), caption)
    .filter(([level]) => /^\d+(st|nd|rd|th)$/.test(level))
    .slice(-20);
const counts = (cells) => cells.map((cell) => (/^\d/.test(cell) ? parseInt(cell) : null));

for (const [className, { perDay, known }] of Object.entries(spellTables))
  referenceTest(`the ${className.toLowerCase()}’s spells match the book at every level`, () => {
    const first = Number(perDay[0].from === Infinity);
    const last = className === 'Assassin' || className === 'Blackguard' ? 10 : 20;
    const printed = levelRows(`The ${className}`).map((row) => counts(row.slice(first - perDay.length)));
    expect(printed).toHaveLength(last);
    expect(printed.map((_, index) => rowAt(perDay, index + 1).slice(first))).toEqual(printed);
    if (known)
      expect(printed.map((_, index) => rowAt(known, index + 1).slice(first))).toEqual(
        levelRows(`${className} Spells Known`).map((row) => counts(row.slice(1))),
      );
    // A score of 19 casts every level, and gives a bonus spell of the first four.
    for (const level of [1, last / 2, last]) {
      const table = scene({ caster: { ...member(className, level, { int: 19, wis: 19, cha: 19 }), allow: true } });
      const slots = printed[level - 1].flatMap((count, index) =>
        count === null ? [] : count + Number(index + first >= 1 && index + first <= 4),
      );
      expect(table.get('caster').sheet.spellcasting[0]?.slots.slice(first) ?? []).toEqual(slots);
    }
  });

test('a low score bars the higher spells, and a specialist has one more of each level', () => {
  const table = scene({ orla: member('Wizard', 5, { int: 11 }) });
  expect(table.get('orla').sheet.spellcasting[0].slots).toEqual([4, 3]);
  table.add('evoker', built(levels('Wizard', 5, { choices: { Specialty: 'Evocation' } }), { scores: { int: 11 } }));
  expect(table.get('evoker').sheet.spellcasting[0].slots).toEqual([5, 4]);
});

test('mage armor is prepared, spends its slot and lasts five hours', () => {
  const table = scene({ orla: member('Wizard', 5, { int: 16 }) });
  choose(table, 'orla', 'Wizard', { prepared: [['Mage armor', 1]] });
  castListed(table, 'orla', 'Wizard', ['Mage armor', 1], 'orla');
  expect(table.get('orla').spent).toMatchObject({ 'slot:Wizard:1': 1 });
  table.wait(2999);
  expect(table.get('orla').figures.ac).toBe(14);
  table.wait(1);
  expect(table.get('orla').figures.ac).toBe(10);
});

describe('what may be prepared', () => {
  const objection = (className, first, slots, ...names) => {
    const leanings = leaningsOf(levels(className, 1, { domains: [], choices: {}, ...first }), className);
    const spells = names.map((wanted) => spellListings().find(({ name }) => name === wanted));
    return objectionTo(leanings, spells, 1, slots);
  };
  const priest = { domains: ['Fire', 'Travel'] };
  const evoker = { choices: { Specialty: 'Evocation', 'Prohibited school': 'Enchantment' } };

  test('a cleric’s last slot holds a domain spell, and it alone holds one from another list', () => {
    expect(objection('Cleric', priest, 2, 'Bless', 'Burning hands')).toBeNull();
    expect(objection('Cleric', priest, 2, 'Bless', 'Bless')).toContain('Fire or Travel domain');
    expect(objection('Cleric', priest, 3, 'Burning hands', 'Longstrider')).toContain('Only the one domain slot');
  });

  test('a specialist’s last slot holds the school, and no slot a prohibited one', () => {
    expect(objection('Wizard', evoker, 2, 'Shield', 'Magic missile')).toBeNull();
    expect(objection('Wizard', evoker, 2, 'Shield', 'Mage armor')).toContain('a spell of evocation');
    expect(objection('Wizard', evoker, 2, 'Sleep')).toContain('prohibited');
  });
});

test('a 4th-level sorcerer swaps one cantrip, and anything more is the DM’s call', () => {
  const table = scene({ vex: member('Sorcerer', 4, { cha: 14 }) });
  const know = (cantrip, spell) =>
    choose(table, 'vex', 'Sorcerer', {
      known: [
        [cantrip, 0],
        [spell, 1],
      ],
    });
  know('Light', 'Sleep');
  know('Light', 'Shield');
  know('Daze', 'Shield');
  know('Flare', 'Shield');
  expect(table.asked).toEqual(['sleep', 'daze'].map((name) => `vex has no swap at this level that can take ${name}.`));
});
