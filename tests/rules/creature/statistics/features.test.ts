import { describe, expect, test } from 'vitest';
import { allRaces } from '#shared/content/races';
import { rulesetFor } from '#shared/house-rules/registry';
import { sheetSchema } from '#shared/model/sheet';
import { featureBonuses } from '#shared/rules/creature/statistics/basis';
import { saveBonus } from '#shared/rules/creature/statistics/numbers';
import { tagged } from '#shared/rules/creature/statistics/situation';
import { skillBonus } from '#shared/rules/creature/statistics/skills';
import { afflict, grant } from '../../../support/arms';
import { equip, member } from '../../../support/gear';
import { scene } from '../../../support/scene';

function statsIn(table) {
  const rules = rulesetFor(table.state);
  return rules.derive(table.state.creatures[table.id('hero')], rules);
}
const figures = (table) => table.get('hero').figures;
const raise = (table, stat, amount = 4) => grant(table, 'hero', { modifiers: [{ stat, type: 'enhancement', amount }] });
const paper = (name, level, more) => ({ classes: [{ name, level }], ...more });

describe('a feature honours its conditions', () => {
  const monks = {
    built: member('Monk', 5, { wis: 18 }),
    printed: paper('Monk', 5, { abilities: { wis: 18 }, ac: 15, touch: 15, flatFooted: 15, speed: 40 }),
  };

  test.each(Object.keys(monks))('a %s monk 5 with Wisdom 18 loses its bonus to AC while paralyzed', (kind) => {
    const table = scene({ hero: monks[kind] });
    expect(figures(table)).toMatchObject({ ac: 15, touch: 15, speed: 40 });
    afflict(table, 'hero', 'paralyzed');
    expect(figures(table)).toMatchObject({ ac: 5, touch: 5 });
  });

  test.each(Object.keys(monks))('a %s monk’s AC follows its Wisdom', (kind) => {
    const table = scene({ hero: monks[kind] });
    raise(table, 'wis');
    expect(figures(table).ac).toBe(17);
  });

  test.each(Object.keys(monks))('a %s monk who is weakened under its load loses AC and speed', (kind) => {
    const table = scene({ hero: monks[kind] });
    equip(table, 'hero', ['Pack', { weight: 30 }]);
    expect(figures(table)).toMatchObject({ ac: 15, speed: 40 });
    raise(table, 'str', -2);
    expect(figures(table)).toMatchObject({ ac: 10, speed: 20 });
  });

  test('a ranger’s combat style lapses in medium armor', () => {
    const ranger = member('Ranger', 2);
    ranger.build.levels[1].choices = { 'Combat style': 'Archery' };
    const table = scene({ hero: ranger });
    expect(statsIn(table).features.has('rapid-shot')).toBe(true);
    equip(table, 'hero', 'Breastplate');
    expect(statsIn(table).features.has('rapid-shot')).toBe(false);
  });
});

describe('a printed creature', () => {
  const dwarf = { race: 'Dwarf', speed: 20, fort: 5 };
  const againstPoison = (table) => saveBonus(statsIn(table), 'fort', tagged(['poison'])).total;

  test('has its race’s conditional bonuses, once even if its sheet declares them', () => {
    const table = scene({ hero: dwarf });
    expect([figures(table).fort, againstPoison(table)]).toEqual([5, 7]);
    const included = [{ stat: 'saves', type: 'racial', amount: 2, when: ['poison'] }];
    expect(againstPoison(scene({ hero: { ...dwarf, included } }))).toBe(7);
  });

  test('keeps the totals that hold its feats', () => {
    const feats = [
      'Weapon Focus (longsword)',
      'Weapon Specialization (longsword)',
      'Iron Will',
      'Toughness',
      'Alertness',
    ];
    const attacks = [{ name: 'Longsword', bonus: 6, damage: '1d8+2' }];
    const table = scene({ hero: { feats, attacks, bab: 5, will: 3, hp: 40, skills: { spot: 7 } } });
    expect(figures(table)).toMatchObject({ will: 3, maxHp: 40 });
    expect(table.get('hero').attacks[0]).toMatchObject({ bonus: 6, damage: '1d8+2' });
    expect(['spot', 'listen'].map((skill) => skillBonus(statsIn(table), skill).total)).toEqual([7, 2]);
  });

  test('has a paladin’s saves follow its Charisma, and a barbarian’s damage reduction', () => {
    const table = scene({ hero: paper('Paladin', 3, { abilities: { cha: 14 }, will: 3 }) });
    raise(table, 'cha');
    expect(figures(table).will).toBe(5);
    expect(scene({ hero: paper('Barbarian', 10) }).get('hero').defenses.reduction).toEqual([{ amount: 2, bypass: [] }]);
  });

  test('gets its gear’s defenses, and its gear’s bonuses take part in stacking', () => {
    const table = scene({ hero: { abilities: { str: 18 }, ac: 14, flatFooted: 14 } });
    equip(table, 'hero', 'Minor ring of fire resistance', 'Belt of giant strength +4', 'Chain shirt');
    raise(table, 'str');
    grant(table, 'hero', { key: 'mage-armor', modifiers: [{ stat: 'ac', type: 'armor', amount: 4 }] });
    expect(figures(table)).toMatchObject({ str: 18, ac: 14 });
    table.damage('hero', 15, { damageType: 'fire' });
    expect(table.damageTo('hero')).toBe(5);
  });

  test('can be told what its feats add', () => {
    const sheet = sheetSchema.parse({ hp: 5, feats: ['Improved Initiative', 'Iron Will'] });
    expect(featureBonuses(sheet, rulesetFor({}))).toEqual([
      { stat: 'initiative', amount: 4, label: 'Improved Initiative' },
      { stat: 'will', amount: 2, label: 'Iron Will' },
    ]);
  });
});

describe('load follows Strength', () => {
  const carrying = (weight, hero = member('Fighter', 1, { dex: 18 })) => {
    const table = scene({ hero });
    equip(table, 'hero', ['Pack', { weight }]);
    return table;
  };
  const skills = (table) => ['hide', 'swim', 'jump'].map((skill) => skillBonus(statsIn(table), skill).total);

  test('41 lb. slows Strength 10, until bull’s strength', () => {
    const table = carrying(41);
    expect(figures(table)).toMatchObject({ speed: 20, ac: 13 });
    expect(skills(table)).toEqual([4 - 3, -6, -3 - 6]);
    expect(table.get('hero').badges).toEqual(['Medium load']);
    raise(table, 'str');
    expect(figures(table)).toMatchObject({ speed: 30, ac: 14 });
    expect(skills(table)).toEqual([4, 2, 2]);
    expect(table.get('hero').badges).toEqual([]);
  });

  test('441 lb. cannot be carried, and twice a heavy load only at a stagger', () => {
    const table = carrying(441);
    raise(table, 'str');
    expect(figures(table)).toMatchObject({ speed: 0, ac: 10 });
    expect(table.get('hero').badges).toEqual(['Cannot carry its load']);
    expect(figures(carrying(200))).toMatchObject({ speed: 5, ac: 10 });
  });

  test('a printed speed that the load has slowed recovers, and one that it has not stays as typed', () => {
    for (const speed of [20, 30]) {
      const table = carrying(41, { race: 'Human', speed });
      expect(figures(table).speed).toBe(speed);
      raise(table, 'str');
      expect(figures(table).speed).toBe(30);
    }
  });

  test('a dwarf is not slowed, under any name', () => {
    const table = scene();
    table.run('content.put', {
      content: { races: [{ ...allRaces().find(({ race }) => race.name === 'Dwarf').race, name: 'Delver' }] },
    });
    table.add('hero', member('Fighter', 1, {}, { race: 'Delver' }));
    equip(table, 'hero', 'Full plate');
    expect(figures(table).speed).toBe(20);
  });
});

test('boots of striding follow their house rule under any name, and other boots do not', () => {
  const speedIn = (item) => {
    const table = scene({ rules: ['striding-boots'], hero: member('Fighter') });
    equip(table, 'hero', item);
    return figures(table).speed;
  };
  expect(speedIn(['Boots of striding and springing', { name: 'Seven-league boots' }])).toBe(60);
  expect(speedIn(['Plain boots', { kind: 'worn', modifiers: [{ stat: 'speed', amount: 10 }] }])).toBe(40);
});
