import { expect, test } from 'vitest';
import { withMetamagic } from '#shared/content/feats/metamagic';
import { listedSpell, spellNamed } from '#shared/content/spells';
import { cast, effectsOn, spell } from '../../../support/casting';
import { d20, d4, scene } from '../../../support/scene';

const copied = (power) => ({ ...power, key: 'my-own', name: 'Quillon’s whim' });

test.each([
  ['Haste', 3, [], true],
  ['Slow', 3, [], true],
  ['Polymorph', 4, [], false],
  ['Polymorph', 4, ['Improved Counterspell'], true],
  ['Ice storm', 4, ['Improved Counterspell'], false],
])('%s of level %i with %j against a renamed copy of haste: %s', (name, level, feats, countered) => {
  const spellcasting = [
    { className: 'Wizard', ability: 'int', casterLevel: 7, spells: [{ name, level, prepared: 1 }] },
  ];
  const table = scene({
    mage: { feats, spellcasting, skills: { spellcraft: 8 } },
    lich: { role: 'monster', casterLevel: 9 },
  });
  table.start({ mage: 20, lich: 10 });
  table.act('mage', 'ready-counterspell', 'lich');
  table.dice(d20(10));
  table.use('lich', copied(listedSpell({ name: 'Haste', level: 3 })), 'lich');
  expect(effectsOn(table, 'lich')).toEqual(countered ? [] : ['Haste']);
});

test.each([
  ['Dispel magic', 11, []],
  ['Dispel magic', 10, ['Haste']],
  ['Greater dispel magic', 6, []],
])('a copy of %s under another name counters a 10th-level caster’s haste on a roll of %i', (playsAs, roll, left) => {
  const spells = [{ name: 'Unweave', level: 6, prepared: 1 }];
  const table = scene({
    mage: { spellcasting: [{ className: 'Wizard', ability: 'int', casterLevel: 15, spells }] },
    lich: { role: 'monster', casterLevel: 10 },
  });
  const copy = { name: 'Unweave', school: 'abjuration', levels: { Wizard: 6 }, playsAs };
  table.run('content.put', { content: { spells: [copy] } });
  table.start({ mage: 20, lich: 10 });
  table.act('mage', 'ready-counterspell', 'lich');
  table.dice(d20(1), d20(roll));
  table.use('lich', spellNamed('Haste'), 'lich');
  expect(effectsOn(table, 'lich')).toEqual(left);
  expect(table.get('mage').spent['slot:Wizard:6']).toBe(1);
});

test.each([
  ['gaseous form', [], 0],
  ['blur', [], 1],
  ['blur', ['silent'], 0],
])('in a silence, a copy of %s with %j draws %i objections', (name, feats, objections) => {
  const table = scene({ mage: { casterLevel: 5 } });
  const hush = { kind: 'effect', effect: { key: 'hush', name: 'Hush', features: [{ id: 'silenced' }] } };
  cast(table, { key: 'hush', name: 'Hush', outcomes: [hush] }, 'mage');
  table.use('mage', copied(withMetamagic(spellNamed(name), feats)), 'mage');
  expect(table.asked).toHaveLength(objections);
});

test.each([
  [[], 13],
  [['Spell Focus (Enchantment)'], 14],
  [['Spell Focus (enchantment)', 'Greater Spell Focus (enchantment)'], 15],
  [['Spell Focus (evocation)'], 13],
])('with %j and Int 14, a copy of charm person has DC %i', (feats, dc) => {
  const spellcasting = [{ className: 'Wizard', ability: 'int' }];
  const table = scene({ mage: { feats, casterLevel: 1, abilities: { int: 14 }, spellcasting }, guard: {} });
  table.dice(d20(20));
  table.use('mage', copied(spellNamed('charm person')), 'guard');
  expect(table.log).toContain(`DC ${dc}`);
});

test.each([
  [[], 0],
  [['Spell Penetration'], 0],
  [['Spell Penetration', 'Greater Spell Penetration'], 3],
])('with %j, a roll of 10 at caster level 1 against spell resistance 15 deals %i', (feats, damage) => {
  const table = scene({ mage: { feats }, drow: { role: 'monster', defenses: { spellResistance: 15 } } });
  table.dice(d20(10), damage ? [d4(2)] : []);
  table.use('mage', copied(spell('magic missile', 1)), 'drow');
  expect(table.damageTo('drow')).toBe(damage);
});

test('a spell that is only named as if it had metamagic has none', () => {
  const power = { ...spellNamed('magic missile'), name: 'Empowered darts' };
  expect(withMetamagic(power, ['empower']).outcomes).not.toEqual(power.outcomes);
  const once = copied(withMetamagic(power, ['empower']));
  expect(withMetamagic(once, ['empower'])).toEqual(once);
});
