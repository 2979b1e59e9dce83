import { describe, expect, test } from 'vitest';
import { monsterLists, natureLists } from '#shared/content/spells/conjuration/summon-lists';
import { sheetFor } from '#shared/content/spells/conjuration/summoned-sheet';
import { rulesetFor } from '#shared/house-rules/registry';
import { cast, effectsOn, spell } from '../../support/casting';
import { readReference, referenceTest } from '../../support/reference';
import { d100, d20, d3, d4, scene } from '../../support/scene';
import { castSpell } from '../../support/spell-scenes';

const optionFor = (name, creature) =>
  `#${spell(name).outcomes[0].options.findIndex((option) => option.creature === creature)}`;

function fight(mage = {}) {
  const table = scene({ mage, ogre: { role: 'monster', attacks: [{ name: 'Club', bonus: 20, damage: '6' }] } });
  table.start({ mage: 20, ogre: 10 });
  const summoned = () => Object.values(table.state.creatures).slice(2);
  function summon(name, creature, { cl = 3, ...more } = {}) {
    table.reply(optionFor(name, creature));
    castSpell(table, 'mage', name, [], { cl, ...more });
  }
  return { table, summoned, summon };
}
const slowly = { switches: { 'at once': 0 } };

test('a summons is in the order at once, comes as the round of casting ends, and has a turn for each caster level', () => {
  const { table, summoned, summon } = fight();
  summon('Summon monster II', 'Wolf', slowly);
  const [{ id, name, side }] = summoned();
  expect([name, side]).toEqual(['Fiendish Wolf', 'party']);
  expect(table.state.fight.combatants[id]).toMatchObject({ initiative: 20, arrival: { round: 2 } });
  const turns = [];
  while (table.state.fight.round < 6) {
    table.next();
    if (table.state.fight.active === id) turns.push(table.state.fight.round);
  }
  expect([turns, summoned()]).toEqual([[2, 3, 4], []]);
});

test.each([
  [17, 0],
  [18, 1],
])('6 damage while casting a 2nd-level summons is DC 18, and a check of %i leaves %i', (roll, left) => {
  const { table, summoned, summon } = fight();
  summon('Summon monster II', 'Wolf', slowly);
  table.next();
  table.dice(d20(10), d20(roll));
  table.attack('ogre', 'mage');
  expect(summoned()).toHaveLength(left);
});

test('finished early, it still lasts a round a level', () => {
  const { table, summoned, summon } = fight();
  summon('Summon nature’s ally I', 'Wolf', slowly);
  table.act('mage', 'finish-casting');
  table.next();
  expect(table.state.fight.active).toBe(summoned()[0].id);
  expect(summoned()[0].effects[0].ends.at - table.state.now).toBe(3);
});

test.each([
  ['Summon nature’s ally II', d3(2), 2],
  ['Summon nature’s ally III', d4(4), 5],
  ['Summon nature’s ally IX', d4(1), 2],
])('%s brings several wolves, which one dispel check sends home', (name, die, count) => {
  const { table, summoned, summon } = fight();
  table.dice(die);
  summon(name, 'Wolf');
  expect(summoned()).toHaveLength(count);
  table.dice(d20(9));
  cast(table, spell('dispel magic', 5), summoned()[0].id);
  expect(summoned()).toEqual([]);
});

test('a fiendish creature has its template and the list’s alignment, which the spell takes on', () => {
  const { table, summoned, summon } = fight();
  summon('Summon monster II', 'Wolf');
  const [{ id, effects }] = summoned();
  expect(table.get(id).sheet).toMatchObject({ type: 'Magical Beast', alignment: 'Lawful evil', hp: 13 });
  expect(table.get(id).defenses).toMatchObject({ spellResistance: 7, resistances: { cold: 5, fire: 5 } });
  expect(effects[0].descriptors).toEqual(['conjuration', 'summoning', 'evil', 'lawful']);
});

test('it goes at 0 hit points, and its own spells go with it', () => {
  const { table, summoned, summon } = fight();
  summon('Summon nature’s ally I', 'Wolf');
  const [{ id }] = summoned();
  table.use(id, spell('Bull’s strength'), 'mage');
  expect(effectsOn(table, 'mage')).toHaveLength(1);
  table.damage(id, 13);
  expect([summoned(), effectsOn(table, 'mage')]).toEqual([[], []]);
});

test('its caster can dismiss it, and it cannot summon in its turn', () => {
  const { table, summoned, summon } = fight();
  summon('Summon nature’s ally I', 'Wolf');
  castSpell(table, summoned()[0].id, 'Summon nature’s ally I');
  expect(table.asked.at(-1)).toMatch('was summoned, and so cannot use');
  table.act('mage', 'dismiss-spell');
  expect(summoned()).toEqual([]);
});

test('before the fight starts it shares its summoner’s initiative', () => {
  const table = scene({ mage: {} });
  table.run('fight.addParty');
  castSpell(table, 'mage', 'Summon nature’s ally I');
  table.run('fight.initiative', { creature: 'mage', initiative: 14 });
  table.run('fight.start');
  expect(Object.values(table.state.fight.combatants).map(({ initiative }) => initiative)).toEqual([14, 14]);
});

test.each([
  [35, 1],
  [36, 0],
])('a 35%% chance to summon, on a roll of %i, brings %i for an hour', (roll, count) => {
  const { table, summoned } = fight();
  const outcomes = [{ kind: 'summon', options: [{ creature: 'Dretch', chance: 35 }], rounds: '600' }];
  table.dice(d100(roll));
  table.use('ogre', { key: 'summon', name: 'Summon', origin: 'spell-like', outcomes });
  expect(summoned().map(({ side, effects }) => [side, effects[0].ends.at - table.state.now])).toEqual(
    Array(count).fill(['foe', 600]),
  );
});

describe('the lists', () => {
  test('the bestiary has every creature on them', () => {
    const rules = rulesetFor({});
    const missing = [...monsterLists, ...natureLists].flat().filter((option) => !sheetFor(rules, option));
    expect([...new Set(missing.map(({ creature }) => creature))]).toEqual([]);
  });

  referenceTest('each level has the SRD’s creatures, with their templates and alignments', () => {
    const tables = readReference('srd/spells/spells-s.md').match(/<table.*?<\/table>/gs);
    const FILLER =
      /^(animal|any|dinosaur|snake|whale|demon|devil|genie|eladrin|guardinal|sprite|unicorn|air|earth|fire|water)$/;
    const wordsOf = (text) =>
      text
        .toLowerCase()
        .match(/[a-z]+/g)
        .filter((word) => !FILLER.test(word))
        .sort()
        .join(' ')
        .replace(/\w+ mephit|mephit \w+/, 'mephit');
    for (const [title, lists] of [
      ['Summon Monster', monsterLists],
      ['Summon Nature’s Ally', natureLists],
    ]) {
      const levels = tables
        .find((table) => table.includes(title))
        .split(/\d\w\w Level/)
        .slice(1);
      levels.forEach((level, index) => {
        const rows = [...level.matchAll(/<tr.*?<\/tr>/gs)]
          .map(([row]) =>
            row
              .replace(/<sup>.*?<\/sup>|\[.*?\]/g, '')
              .replace(/<[^>]+>/g, ' ')
              .trim(),
          )
          .filter((row) => /^[A-Z]/.test(row) && !row.startsWith('May be'))
          .map((row) => (/^(Celestial|Fiendish)/.test(row) ? row : row.replace(/ +[LNC]?[GNE]$/, '')));
        const own = lists[index].map(({ creature, template, alignment }) =>
          template ? `${template} ${creature} ${alignment}` : creature,
        );
        expect(new Set(own.map(wordsOf)), `${title} ${index + 1}`).toEqual(new Set(rows.map(wordsOf)));
      });
    }
  });
});
