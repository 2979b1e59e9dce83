import { expect, test } from 'vitest';
import { featureNames } from '#shared/model/feature-text';
import { built, levels, termsIn } from '../../../support/builds';
import { scene } from '../../../support/scene';

test('a multiclass dwarf’s totals are explained class by class and feat by feat', () => {
  const feats = [{ name: 'Great Fortitude' }, { name: 'Improved Initiative' }];
  const career = [...levels('Fighter', 2, { feats }), ...levels('Rogue', 1, { hitPoints: 4, skills: { spot: 6 } })];
  const table = scene({ hero: built(career, { race: 'Dwarf', scores: { con: 14, dex: 12 } }) });
  expect(table.get('hero').figures).toMatchObject({ con: 16, cha: 8, bab: 2, fort: 8, ref: 3, will: 0, initiative: 5 });
  expect(table.get('hero').figures).toMatchObject({ maxHp: 10 + 1 + 4 + 9, ac: 11, flatFooted: 10, speed: 20 });
  expect(termsIn(table, 'hero', 'fort')).toEqual([
    [3, 'Fighter 2'],
    [3, 'Constitution'],
    [2, 'Great Fortitude'],
  ]);
  expect(termsIn(table, 'hero', 'con')).toEqual([
    [14, 'Starting score'],
    [2, 'Dwarf'],
  ]);
  expect(termsIn(table, 'hero', 'skill:spot')).toEqual([[6, 'Ranks']]);
});

const figuresOf = (career, more) => scene({ hero: built(career, more) }).get('hero').figures;

test('a halfling rogue has size, racial bonuses, feats and synergy in its skills', () => {
  const first = levels('Rogue', 1, { skills: { hide: 4, tumble: 4, jump: 4 }, feats: [{ name: 'Stealthy' }] });
  const career = [...first, ...levels('Rogue', 1, { skills: { tumble: 1 } })];
  const { sheet, figures } = scene({ hero: built(career, { race: 'Halfling', scores: { dex: 14 } }) }).get('hero');
  expect(sheet.skills).toMatchObject({ hide: 4 + 3 + 4 + 2, jump: 4 - 1 + 2 + 2 - 6, balance: 3 + 2, listen: 2 });
  expect(figures).toMatchObject({ ac: 14, ref: 3 + 3 + 1, will: 1, grapple: 1 - 1 - 4, speed: 20 });
});

test('class features grow with the class, and add up across classes', () => {
  const { sheet, figures, defenses } = scene({
    hero: built([...levels('Barbarian', 10), ...levels('Rogue', 5)], { scores: { dex: 14 } }),
  }).get('hero');
  expect(featureNames(sheet.features)).toEqual(
    expect.arrayContaining(['sneak attack +3d6', 'evasion', 'improved uncanny dodge']),
  );
  expect(defenses.reduction).toEqual([{ amount: 2, bypass: [] }]);
  expect(figures).toMatchObject({ speed: 40, flatFooted: 12 });
});

test('a ranger’s choices give feats and favoured enemies, and half a caster level', () => {
  const career = levels('Ranger', 6, { choices: { 'Favored enemy': 'Orc' } });
  career[1].choices = { 'Combat style': 'Archery' };
  career[4].choices = { 'Favored enemy': 'Giant', 'Favored enemy to improve': 'Orc' };
  const { sheet } = scene({ hero: built(career) }).get('hero');
  expect(sheet.feats).toEqual(['Track', 'Endurance', 'Rapid Shot', 'Manyshot']);
  expect(featureNames(sheet.features)).toEqual(
    expect.arrayContaining(['favored enemy (orc) +4', 'favored enemy (giant) +2']),
  );
  expect(sheet.casterLevel).toBe(3);
});

test('divine grace follows Charisma', () => {
  const table = scene({ hero: built(levels('Paladin', 2), { scores: { cha: 14 } }) });
  expect(table.get('hero').figures.will).toBe(2);
  table.run('creature.override', { creature: 'hero', figure: 'cha', total: 18 });
  expect(table.get('hero').figures.will).toBe(4);
});

test('each Hit Die gives at least a hit point, and Toughness adds up', () => {
  const feats = [{ name: 'Toughness' }, { name: 'Toughness' }];
  expect(figuresOf(levels('Wizard', 3, { feats }), { scores: { con: 6 } }).maxHp).toBe(2 + 1 + 1 + 6);
});

test('past the 20th level the epic bonuses take over', () => {
  expect(figuresOf(levels('Fighter', 23))).toMatchObject({ bab: 22, fort: 13, will: 7 });
});

test('Sturdy fills its level’s Hit Die, and the choice outlasts the rule', () => {
  const career = [...levels('Fighter'), ...levels('Fighter', 1, { hitPoints: 3, feats: [{ name: 'Sturdy' }] })];
  const table = scene({ rules: ['sturdy'], hero: built(career) });
  const { build } = table.get('hero');
  expect(termsIn(table, 'hero', 'maxHp')).toEqual([
    [13, 'Fighter 2d10 (10, 3)'],
    [7, 'Sturdy', 'Sturdy'],
  ]);
  table.run('rules.set', { rules: { sturdy: { on: false } } });
  expect(table.get('hero')).toMatchObject({ hp: 13, build });
  table.run('rules.set', { rules: { sturdy: { on: true } } });
  expect(table.get('hero').hp).toBe(20);
});
