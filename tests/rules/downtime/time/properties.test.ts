import fc from 'fast-check';
import { enablePatches } from 'immer';
import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { play } from '#shared/campaign/play';
import { newSession, newState } from '#shared/campaign/session';
import { diseases, poisons } from '#shared/content/afflictions';
import { classProgressions } from '#shared/model/tables/progressions';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { DAY, HOUR } from '#shared/model/time';
import { loseLevel, restoreLevel } from '#shared/rules/downtime/drain/level-loss';

const between = (min, max) => fc.integer({ min, max });

/** With nobody at the table, the app rolls every die and each choice takes its default. */
function unattended(preset, seed) {
  const state = newState('Test', presetChoices(preset), seed);
  const dice = diceFrom(state.generator);
  const table = new Table(state, rulesetFor(state), { dice });
  function run(first) {
    for (let command = first; command; command = table.sequel) {
      table.sequel = null;
      perform(table, command);
      table.settle();
    }
    state.generator = dice.save();
  }
  return { table, state, run };
}

const anyHarm = fc.oneof(
  fc.record({ type: fc.constant('hp.damage'), amount: between(1, 36).map(String), nonlethal: fc.boolean() }),
  fc.record({
    type: fc.constant('drain.add'),
    count: between(1, 2),
    dc: fc.option(between(5, 20)),
    source: fc.constant('a wight'),
  }),
  fc.record({ type: fc.constant('affliction.expose'), affliction: fc.constantFrom(...poisons, ...diseases) }),
  fc.record({
    type: fc.constant('effect.condition'),
    condition: fc.constantFrom('fatigued', 'shaken'),
    rounds: between(1, DAY),
  }),
);
const anyPatient = fc.record({
  defenses: fc.constantFrom({}, {}, { fastHealing: 2 }, { regeneration: { amount: 3, bypass: [['fire']] } }),
  harms: fc.array(anyHarm, { minLength: 1, maxLength: 4 }),
});
const anySpans = fc.array(fc.oneof(between(1, 12), between(1, 3 * HOUR), between(1, 3 * DAY)), {
  minLength: 2,
  maxLength: 8,
});

test('advancing the clock in one step or in many gives the same campaign', () => {
  const anyPreset = fc.constantFrom(...presets.map(({ id }) => id));
  const property = fc.property(
    anyPreset,
    fc.nat(1e6),
    fc.array(anyPatient, { minLength: 1, maxLength: 3 }),
    anySpans,
    (preset, seed, patients, spans) => {
      function after(steps) {
        const { state, run } = unattended(preset, seed);
        for (const { defenses, harms } of patients) {
          run({
            type: 'party.add',
            name: 'Hero',
            sheet: { classes: [{ name: 'Fighter', level: 5 }], hp: 30, fort: 4, defenses },
          });
          const creature = state.party.at(-1);
          for (const harm of harms) run({ ...harm, creature, creatures: [creature] });
        }
        for (const rounds of steps) run({ type: 'clock.advance', rounds });
        return state;
      }
      expect(after(spans)).toEqual(after([spans.reduce((sum, span) => sum + span)]));
    },
  );
  fc.assert(property, { seed: 35, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) });
}, 120_000);

test('a long skip with nothing due is a single step', () => {
  enablePatches();
  const { state, run } = unattended('by-the-book', 1);
  run({ type: 'party.add', name: 'Hero', sheet: { hp: 30 } });
  const { done } = play(newSession(state), { command: { type: 'clock.advance', rounds: 36_500 * DAY }, answers: {} });
  expect(done.forward.map(({ path }) => path)).toEqual([['state', 'now']]);
});

const anySheet = fc.record({
  classes: fc.uniqueArray(
    fc.record({ name: fc.constantFrom(...Object.keys(classProgressions), 'Witch'), level: between(1, 4) }),
    { maxLength: 3, selector: ({ name }) => name },
  ),
  racialHitDice: between(0, 4),
  abilities: fc.record({ con: between(3, 24) }),
  hp: between(1, 120),
  bab: between(0, 12),
  grapple: fc.option(between(-4, 20)),
  casterLevel: between(0, 12),
  attacks: fc.constant([{ name: 'Sword', bonus: 9, damage: '1d8' }]),
  routines: fc.constantFrom(
    [],
    [
      [
        { attack: 0, bonus: 9 },
        { attack: 0, bonus: 4 },
      ],
    ],
  ),
});

test('losing levels and restoring them gives the same character', () => {
  const property = fc.property(anySheet, between(1, 8), (sheet, losses) => {
    const { table, state, run } = unattended('by-the-book', 1);
    run({ type: 'party.add', name: 'Hero', sheet });
    const hero = state.creatures[state.party[0]];
    const { level } = table.stats(hero);
    fc.pre(losses < level);
    hero.xp = 500 * level * (level - 1);
    const before = structuredClone(hero);
    for (let lost = 0; lost < losses; lost++) loseLevel(table, hero, true);
    expect(table.stats(hero).level).toBe(level - losses);
    for (let lost = 0; lost < losses; lost++) restoreLevel(table, hero);
    expect({ ...hero, history: [], ledger: undefined }).toEqual(before);
  });
  fc.assert(property, { seed: 35, numRuns: 200 });
});
