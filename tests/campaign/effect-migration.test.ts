import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { defending, modifying } from '#shared/model/passive-features';

const creature = (more) => ({ effects: [], timers: [], ...more });
function upgraded(creatures) {
  const state = withTypedContent({ now: 100, fight: null, creatures });
  expect(withTypedContent(state)).toEqual(state);
  return state.creatures;
}

test('format 1’s modifiers, defences and scaled defences become features', () => {
  const modifiers = [{ stat: 'ac', amount: 'cl' }];
  const scaled = { resistances: { fire: '2 * cl' }, spellResistance: '12 + cl', points: '10' };
  const old = { key: 'ward', name: 'Ward', modifiers, defenses: { missChance: 20 }, scaled };
  expect(withTypedContent({ kind: 'effect', effect: old }).effect).toEqual({
    key: 'ward',
    name: 'Ward',
    points: '10',
    features: [
      modifying(modifiers),
      defending({ missChance: 20 }),
      defending({ resistances: { fire: 0 } }, '2 * cl'),
      defending({ spellResistance: 0 }, '12 + cl'),
    ],
  });
});

test('format 1’s effects learn what left them, from the spell or from their source’s sheet', () => {
  const ends = { at: 105 };
  const effects = [
    { key: 'hold-person', power: 'hold-person', tags: ['spell'], ends },
    { key: 'sickened', conditions: ['sickened'], power: 'reek', source: 'ghast', ends },
    { key: 'blinded', conditions: ['blinded'], power: 'power-word-blind', ends: null },
    { key: 'petrified', conditions: ['petrified'], power: 'flesh-to-stone', ends: null },
    { key: 'disease', name: 'Mummy rot', tags: ['disease', 'lasting'], ends: null },
    { key: 'prone', conditions: ['prone'], ends: null },
  ];
  const ghast = creature({ sheet: { powers: [{ key: 'reek', origin: 'extraordinary', tags: ['poison'] }] } });
  const [held, sick, blind, stone, rot, prone] = upgraded({ hero: creature({ effects }), ghast }).hero.effects;
  expect(held).toMatchObject({
    origin: 'spell',
    descriptors: ['enchantment', 'compulsion', 'mind-affecting'],
    tags: [],
  });
  expect(sick).toMatchObject({ origin: 'extraordinary', descriptors: ['poison'] });
  expect([blind.origin, blind.instantaneous, stone.instantaneous]).toEqual(['spell', undefined, true]);
  expect(rot).toMatchObject({ origin: 'supernatural', curseDc: 20 });
  expect(prone).toEqual(effects[5]);
});

test('format 1’s summoned creature gets the spell that keeps it here', () => {
  const due = { at: 104, place: 12 };
  const { lion } = upgraded({ lion: creature({ timers: [{ id: 't1', kind: 'summons-end', due }] }) });
  expect(lion).toMatchObject({ timers: [], effects: [{ key: 'summoned', origin: 'spell', ends: due }] });
});

test.each([
  ['Vex’s cloudkill', true, false, undefined],
  ['Vex’s empowered disintegrate', false, false, 'remains'],
  ['destruction', true, true, 'destroyed'],
  ['the tower’s fall and destruction', false, false, undefined],
])('format 1’s death by “%s”', (cause, was, deathEffect, body) => {
  const { death } = upgraded({ hero: creature({ death: { at: 0, cause, deathEffect: was } }) }).hero;
  expect([death.cause, death.deathEffect, death.body]).toEqual([cause, deathEffect, body]);
});
