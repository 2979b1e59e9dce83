import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered } from '#shared/campaign/answers';
import { perform } from '#shared/campaign/commands';
import { step } from '#shared/engine/step';
import { ruleGroups, rulesetFor } from '#shared/house-rules/registry';
import { DAY, HOUR } from '#shared/model/time';
import { creatureView } from '#shared/views/creature-view';
import { scene } from '../support/scene';
import { fighter } from './support';

const switched = (id, on) => ({ type: 'rules.set', rules: { [id]: { on } } });
const anyRule = fc.constantFrom(
  ...ruleGroups
    .slice(0, 2)
    .flatMap((group) => group.rules)
    .map(({ id }) => id),
);
const power = (outcome) => ({ key: 'curse', name: 'Curse', casterLevel: 20, outcomes: [outcome] });
const uses = ['second-wind', 'regain-consciousness', 'stabilize-by-point'];

/** Each is given the hero's id and a number from 1 to 30. */
const moves = [
  (id, size) => ({ type: 'hp.damage', creatures: [id], amount: `${size}` }),
  (id, size) => ({ type: 'hp.damage', creatures: [id], amount: `${size}`, nonlethal: true }),
  (id, size) => ({ type: 'hp.heal', creatures: [id], amount: `${size}` }),
  (id, size) => ({ type: 'hp.set', creature: id, hp: 5 - size }),
  (id) => ({ type: 'drain.add', creature: id, count: 1, dc: 16, source: 'a wight' }),
  (id) => ({ type: 'power.use', creature: null, targets: [id], power: power({ kind: 'death' }) }),
  (id) => ({
    type: 'power.use',
    creature: null,
    targets: [id],
    power: power({ kind: 'ability', ability: 'con', amount: '5' }),
  }),
  (id, size) => ({ type: 'creature.act', creature: id, action: uses[size % 3] }),
  (id) => ({ type: 'life.return', creature: id, spell: 'resurrection', casterLevel: 13, fromPurse: false }),
  (_, size) => ({ type: 'clock.advance', rounds: [1, 3, HOUR, DAY][size % 4] }),
  () => ({ type: 'rest.take' }),
];

/** Plays a command and its sequels, taking every default. A refusal leaves the state as it was. */
function play(state, attempt) {
  const draft = structuredClone(state);
  const result = step(draft, rulesetFor(state), (table) => perform(table, attempt.command), {
    ...attempt,
    mode: 'app',
  });
  if (result.kind === 'refused') return state;
  if (result.kind === 'ask')
    return play(
      state,
      answered({ ...attempt, ...result }, Object.fromEntries(result.asks.map(({ key }) => [key, null]))),
    );
  draft.generator = result.generator;
  return result.sequel ? play(draft, { command: result.sequel, answers: {} }) : draft;
}

function expectSound({ life, hp, figures, timers, negativeLevels, level }) {
  if (life === 'dead') return;
  const waitingFor = (kind) => timers.filter((timer) => timer.kind === kind).length;
  expect(life === 'up').toBe(hp > 0);
  if (hp <= figures.deadAt) expect(['defeated', 'stable']).toContain(life);
  if (life === 'defeated') expect(waitingFor('defeated')).toBe(1);
  expect(waitingFor('dying')).toBe(Number(life === 'dying'));
  expect(waitingFor('negative-level')).toBe(negativeLevels.filter(({ kind }) => kind !== 'permanent').length);
  expect(negativeLevels.filter(({ kind }) => kind !== 'fixed').length).toBeLessThan(level);
}

test('any mix of these rules, switched at any moment, leaves a state that fits the hit points and the clock', () => {
  const anyMove = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.nat(moves.length - 1), fc.integer({ min: 1, max: 30 })) },
    { weight: 1, arbitrary: fc.tuple(anyRule, fc.boolean()) },
  );
  const starts = [[], ['Grim Resolve']].map((feats) => scene({ hero: fighter(5, { hp: 30, fort: 4, feats }) }).state);
  const livesSeen = new Set();
  const anyStory = [
    fc.nat(1),
    fc.array(anyRule, { minLength: 8, maxLength: 16 }),
    fc.array(anyMove, { minLength: 30, maxLength: 30 }),
  ];
  const property = fc.property(...anyStory, (start, rules, story) => {
    let state = starts[start];
    const [id] = state.party;
    for (const [move, value] of [...rules.map((rule) => [rule, true]), ...story]) {
      state = play(state, { command: moves[move]?.(id, value) ?? switched(move, value), answers: {} });
      const hero = creatureView(state.creatures[id], rulesetFor(state));
      livesSeen.add(hero.life);
      expectSound(hero);
    }
  });
  fc.assert(property, { seed: 35, numRuns: Number(process.env.PROPERTY_RUNS ?? 30) });
  expect([...livesSeen].sort()).toEqual(['dead', 'defeated', 'disabled', 'dying', 'stable', 'up']);
}, 120_000);
