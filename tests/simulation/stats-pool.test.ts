import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { makeRoom } from '#shared/house-rules/commands';
import { houseRules } from '#shared/house-rules/registry';
import { creatureSchema, effectSchema } from '#shared/model/creature';
import { modifierSchema } from '#shared/model/modifier';
import { modifying } from '#shared/model/passive-features';
import { ruleChoicesSchema } from '#shared/model/state';
import { Arena } from '#shared/simulation/arena';
import { playFight, replayFight } from '#shared/simulation/fight';
import { isLike, Likeness, Uncompared } from '#shared/simulation/likeness';
import { foes, sampleScenario } from '../support/scenarios';

/** Every line of the log is compared, and so every term of every roll. */
function expectSameAsFresh(scenario, rules) {
  const trial = { scenario, rules, seed: 5 };
  const [used, fresh] = [new Arena(trial), Object.assign(new Arena(trial), { pool: undefined })];
  for (const { sheet } of Object.values(used.stateFor(0).creatures)) freeze(sheet, true);
  for (let fight = 10; fight < 20; fight++) playFight(used, fight);
  // Often enough for its every state to be kept.
  for (let time = 0; time < 8; time++) playFight(used, 0);
  for (const fight of [0, 1])
    expect(JSON.stringify(replayFight(used, fight))).toBe(JSON.stringify(replayFight(fresh, fight)));
  return used;
}

const HANDS = 12;
const dealt = (cards, hand, hands = HANDS) => cards.filter((_, index) => index % hands === hand % hands);

test.each([...Array(HANDS).keys()])('earlier fights leave no trace, with mix %i of rules and monsters', (hand) => {
  const rules = {};
  for (const { id } of dealt(houseRules, hand, 5)) {
    Object.assign(rules, ruleChoicesSchema.parse({ [id]: { on: true } }));
    makeRoom(rules, (each) => each === id);
  }
  const matches = dealt(monsters, hand).filter(({ sheet }) => sheet.cr >= 2 && sheet.cr <= 7);
  const encounters = [0, 1].map((half) => dealt(matches.slice(0, 6), half, 2).map(({ name }) => foes(name)));
  const { pool } = expectSameAsFresh(sampleScenario(encounters, { finishOff: hand % 2 === 0 }), rules);
  expect(pool, 'no built-in rule reads a field that the pool does not compare').toBeDefined();
});

const ruleOf = (condition) =>
  ruleChoicesSchema.parse({
    'own-weak': {
      on: true,
      own: { title: 'Weak', parts: [{ kind: 'modifier', modifier: { stat: 'attack', amount: '-20' }, condition }] },
    },
  });

test('nor do they under a rule of the DM’s that reads a field which the pool does not compare', () => {
  const { pool } = expectSameAsFresh(sampleScenario([[foes('Ogre', 3)]]), ruleOf('hp < max_hp / 2'));
  expect(pool).toBeUndefined();
});

test('a character’s past counts for the rules, and not as something that the fight did', () => {
  const scenario = structuredClone(sampleScenario([[foes('Ogre')]], { areaTargets: 0 }));
  for (const id of scenario.party)
    scenario.campaign.creatures[id].history = ['drain', 'death', 'return'].map((kind) => ({ at: 0, kind, text: '' }));
  const { lines, fates } = replayFight(new Arena({ scenario, rules: ruleOf('deaths > 0'), seed: 5 }), 0);
  expect(JSON.stringify(lines)).toContain('"rule":"Weak"');
  expect(fates.map(({ drained }) => drained)).toEqual([false, false, false, false]);
});

test('each field of a creature or an effect either tells it from another, or cannot be read from its likeness', () => {
  const arena = new Arena({ scenario: sampleScenario([[foes('Ogre')]]), rules: {}, seed: 5 });
  const modifier = { stat: 'ac', amount: 1 };
  const effect = { id: 'e1', key: 'ward', name: 'Ward', features: [modifying([modifier])], ends: null };
  const creature = { ...Object.values(arena.stateFor(0).creatures)[0], effects: [effect] };
  const kept = new Likeness(creature);
  const withEffect = (change) => ({ effects: [{ ...effect, ...change }] });
  expect(isLike(kept, { ...creature, wounds: 3, ...withEffect({ id: 'e2' }) })).toBe(true);
  for (const [schema, record, changed] of [
    [creatureSchema, kept, (change) => change],
    [effectSchema, kept.effects[0], withEffect],
    [modifierSchema, undefined, (change) => withEffect({ features: [modifying([{ ...modifier, ...change }])] })],
  ]) {
    for (const field of Object.keys(schema.shape)) {
      if (record && !Object.hasOwn(record, field)) expect(() => record[field], field).toThrow(Uncompared);
      else
        expect(isLike(kept, { ...creature, ...changed({ [field]: otherThan(record?.[field]) }) }), field).toBe(false);
    }
  }
});

test('a state is kept only once it has come up several times', () => {
  const arena = new Arena({ scenario: sampleScenario([[foes('Ogre')]]), rules: {}, seed: 5 });
  const [creature] = Object.values(arena.stateFor(0).creatures);
  const found = Array.from({ length: 20 }, (_, wounds) => arena.pool.statsOf({ ...creature, wounds }));
  expect(found[1]).not.toBe(found[0]);
  expect(found[19]).toBe(found[18]);
});

function otherThan(value) {
  if (Array.isArray(value)) return [...value, {}];
  return typeof value === 'object' ? { ...value, more: {} } : `${value}!`;
}
