import { describe, expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { catalogue } from '#shared/house-rules/catalogue';
import { rulesetFor } from '#shared/house-rules/registry';
import { ruleChoiceSchema } from '#shared/model/state';
import { d8, d20, d100, scene } from '../support/scene';

const sword = { name: 'Oathkeeper', bonus: 5, damage: '1d8', types: ['slashing'] };
const stage = (point, field, formula, condition?) => ({ kind: 'stage', point, case: field, formula, condition });
const when = (point, usage, ...steps) => ({ kind: 'trigger', point, case: usage, steps });
const does = (outcome, other?) => ({ kind: 'outcome', outcome, other });
const hurt = (amount, other?) => does({ kind: 'damage', amount, type: 'untyped' }, other);
const duel = (...parts) =>
  scene({
    mira: { hp: 30, attacks: [sword], features: [{ name: 'Old charm', parts }] },
    oaf: { role: 'monster', hp: 20, attacks: [sword] },
  });
const rule = (table, parts) =>
  table.run('rules.set', { rules: { 'own-mine': { on: true, own: { title: 'Mine', parts } } } });

describe('a stage', () => {
  test('changes the damage that its holder takes, and nobody else’s', () => {
    const table = duel(stage('damage-incoming', 'damage', 'damage - fire_damage / 2'));
    table.damage('mira', 9, { damageType: 'fire' });
    table.damage('mira', 3, { damageType: 'cold' });
    table.damage('oaf', 9, { damageType: 'fire' });
    expect([table.damageTo('mira'), table.damageTo('oaf')]).toEqual([4 + 3, 9]);
  });

  test('never turns damage into healing, and acts only if its condition holds', () => {
    const table = duel(stage('damage-incoming', 'damage', 'damage - 50', 'is_attack'));
    table.damage('mira', 5);
    table.dice(d20(15), d8(6));
    table.attack('oaf', 'mira');
    expect(table.damageTo('mira')).toBe(5);
  });

  test('changes healing', () => {
    const table = duel(stage('healing-incoming', 'healing', 'healing * 2'));
    table.damage('mira', 20);
    table.heal('mira', 4);
    expect(table.damageTo('mira')).toBe(12);
  });

  test('widens a threat range and raises a multiplier', () => {
    const table = duel(stage('swing-prepared', 'threat', 'threat - 2'), stage('swing-prepared', 'multiplier', '3'));
    table.dice(d20(18), d20(15), d8(1), d8(2), d8(3));
    table.attack('mira', 'oaf');
    expect(table.damageTo('oaf')).toBe(6);
  });

  test('makes dying quicker', () => {
    const table = duel(stage('dying-round', 'loss', 'loss + 2'));
    table.damage('mira', 31);
    table.dice(d100(50));
    table.wait(1);
    expect(table.get('mira').hp).toBe(-4);
  });

  test('raises the caster level of spells', () => {
    const table = duel(stage('power-prepared', 'caster-level', 'caster_level + 2'));
    const outcomes = [{ kind: 'damage', amount: 'cl', type: 'force' }];
    table.use('mira', { key: 'dart', name: 'Dart', origin: 'spell', level: 1, casterLevel: 3, outcomes }, 'oaf');
    expect(table.damageTo('oaf')).toBe(5);
  });

  test('whose formula fails leaves the value alone, and says so', () => {
    const table = duel(stage('damage-incoming', 'damage', 'damage / str'));
    table.damage('mira', 5);
    expect([table.damageTo('mira'), table.log]).toEqual([
      5,
      expect.stringContaining('“Old charm” was stopped for mira'),
    ]);
  });
});

test.each([
  ['miss', [d20(2)], 1],
  ['miss', [d20(15), d8(1)], 0],
  ['natural-20', [d20(20), d20(2), d8(1)], 1],
  ['kill', [d20(15), d8(1)], 0],
])('“%s” follows an attack (%#)', (usage, dice, damage) => {
  const table = duel(when('strike-resolved', usage, hurt('1')));
  table.dice(...dice);
  table.attack('mira', 'oaf');
  expect(table.damageTo('mira')).toBe(damage);
});

test('a kill sets off its steps', () => {
  const table = duel(when('strike-resolved', 'kill', hurt('damage')));
  table.setHp('oaf', -9);
  table.dice(d20(15), d8(4));
  table.attack('mira', 'oaf');
  expect(table.damageTo('mira')).toBe(4);
});

test('what a feature’s steps do is logged under its name, and comes from its holder', () => {
  const table = duel(
    when('strike-resolved', 'hit', does({ kind: 'condition', condition: 'shaken', rounds: '2' }, true)),
  );
  table.dice(d20(15), d8(1));
  table.attack('mira', 'oaf');
  expect(table.get('oaf').effects).toMatchObject([{ source: table.get('mira').id }]);
  expect(
    table.lines
      .filter(({ rule }) => rule === 'Old charm')
      .flatMap(({ parts }) => parts)
      .join(''),
  ).toContain('oaf: Shaken');
});

test('a feature in an effect that a step leaves speaks of its bearer and of its own event', () => {
  const thorns = { name: 'Thorns', parts: [when('damaged', undefined, hurt('damage', true))] };
  const table = duel(
    when('rested', undefined, does({ kind: 'effect', effect: { key: 'thorns', name: 'Thorns', features: [thorns] } })),
  );
  table.run('rest.take');
  table.dice(d20(15), d8(6));
  table.attack('oaf', 'mira');
  expect(table.damageTo('oaf')).toBe(6);
});

describe('a rule of format 1', () => {
  test('is brought to its points once', () => {
    const parts = [
      { kind: 'trigger', event: 'critical', condition: 'is_pc', steps: [] },
      { kind: 'number', number: 'death', formula: '-12' },
      { kind: 'number', number: 'spell-dc', formula: '15' },
    ];
    const once = withTypedContent({ parts });
    expect(once).toEqual({
      parts: [
        { kind: 'trigger', point: 'strike-resolved', case: 'critical', condition: 'is_pc', steps: [] },
        { kind: 'number', point: 'death-threshold', formula: '-12' },
        { kind: 'stage', point: 'power-prepared', case: 'dc', formula: '15' },
      ],
    });
    expect(withTypedContent(once)).toEqual(once);
  });

  test('reads as it did where its number is now a stage', () => {
    const table = scene();
    rule(table, [{ kind: 'number', number: 'drain-dc', formula: 'dc + 3' }]);
    expect(catalogue(table.state.rules)[0].says).toBe('Save DC against a negative level: the book’s DC + 3.');
  });

  test('keeps a counter whose name a point has since taken, unless it uses that point', () => {
    const table = scene({ mira: {} });
    const counter = { kind: 'counter', name: 'Healing', start: 1 };
    rule(table, [counter]);
    expect(table.get('mira').badges).toEqual(['Healing 1']);
    expect(() => rule(table, [counter, when('healed')])).toThrow('formulas already use “healing”');
  });
});

test('a stored counter whose name formulas have since taken does not stop the campaign', () => {
  const own = { title: 'Mine', parts: [{ kind: 'counter', name: 'Has shield', start: 1 }] };
  expect(() => rulesetFor({ rules: { 'own-mine': ruleChoiceSchema.parse({ on: true, own }) } })).not.toThrow();
});
