import { expect, test } from 'vitest';
import { storing } from '#shared/content/gear/making';
import { spellNamed } from '#shared/content/spells';
import { effectsOn } from '../../support/casting';
import { d20, d100, scene } from '../../support/scene';

/** Has the hero use an item of blur, a 2nd-level wizard's spell, at caster level 3. */
function use(kind, hero, dice = [], switches = {}) {
  const table = scene({ hero });
  table.run('gear.add', { creature: 'hero', item: storing(kind, 'Blur', 2) });
  table.dice(dice);
  const power = { ...spellNamed('blur'), origin: 'item', casterLevel: 3 };
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear[0].id, power, targets: ['hero'], switches });
  return {
    works: effectsOn(table, 'hero').includes('Blur'),
    kept: table.get('hero').gear.length > 0,
    asked: table.asked,
    table,
  };
}

const of = (name, level, more = {}) => ({ classes: [{ name, level }], ...more });
const magician = (level) => of('Cleric', level, { features: ['magic domain'] });

test('a wand of a spell that is not on one’s list takes Use Magic Device at DC 20', () => {
  const rogue = of('Rogue', 5, { skills: { 'use magic device': 8 } });
  expect(use('wand', rogue, [d20(12)]).works).toBe(true);
  const { works, table } = use('wand', rogue, [d20(11)]);
  expect([works, table.get('hero').gear[0].charges]).toEqual([false, 50]);
  expect(use('wand', of('Cleric', 5)).asked).toEqual(['Blur is not on hero’s spell list.']);
});

test('the Magic domain uses a wizard’s wand, and reads a scroll at half the cleric’s level', () => {
  expect(use('wand', magician(1))).toMatchObject({ works: true, asked: [] });
  expect(use('scroll', magician(6))).toMatchObject({ works: true, kept: false });
  // Caster level 2 against DC 3 + 1.
  expect(use('scroll', magician(5), [d20(2)]).works).toBe(true);
});

test('a scroll that is beyond its reader is kept, unless a DC 5 Wisdom check fails too', () => {
  expect(use('scroll', of('Wizard', 1), [d20(2), d20(5)])).toMatchObject({ works: false, kept: true });
  expect(use('scroll', of('Wizard', 1), [d20(2), d20(4)])).toMatchObject({ works: false, kept: false });
});

test('a scroll needs concentration as a spell does, and a wand none', () => {
  const hurt = { hurt: 5 };
  expect(use('scroll', of('Wizard', 3), [d20(16)], hurt)).toMatchObject({ works: false, kept: false });
  expect(use('wand', of('Wizard', 3), [], hurt).works).toBe(true);
});

test('armour can spoil an arcane scroll', () => {
  const spellcasting = [{ className: 'Wizard', ability: 'int', casterLevel: 3, failure: 20 }];
  const table = scene({ hero: of('Wizard', 3, { spellcasting }) });
  table.run('gear.add', { creature: 'hero', item: storing('scroll', 'Shield', 1) });
  table.dice(d100(20));
  const power = { ...spellNamed('shield'), origin: 'item', casterLevel: 1 };
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear[0].id, power, targets: [] });
  expect(effectsOn(table, 'hero')).toEqual([]);
});
