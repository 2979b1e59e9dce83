import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { makeRoom } from '#shared/house-rules/commands';
import { houseRules } from '#shared/house-rules/registry';
import { ruleChoicesSchema } from '#shared/model/state';
import { Arena } from '#shared/simulation/arena';
import { playFight, replayFight } from '#shared/simulation/fight';
import { foes, sampleScenario } from '../support/scenarios';

/** Every line of the log is compared, and so every term of every roll. */
function expectSameAsFresh(scenario, rules) {
  const trial = { scenario, rules, seed: 5 };
  const [used, fresh] = [new Arena(trial), Object.assign(new Arena(trial), { pool: undefined })];
  for (const { sheet } of Object.values(used.stateFor(0).creatures)) freeze(sheet, true);
  for (let fight = 10; fight < 20; fight++) playFight(used, fight);
  for (const fight of [0, 1])
    expect(JSON.stringify(replayFight(used, fight))).toBe(JSON.stringify(replayFight(fresh, fight)));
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
  expectSameAsFresh(sampleScenario(encounters, { finishOff: hand % 2 === 0 }), rules);
});

test('nor do they under a rule of the DM’s that reads hit points', () => {
  const bloodied = { kind: 'modifier', modifier: { stat: 'attack', amount: '-2' }, condition: 'hp < max_hp / 2' };
  const rules = ruleChoicesSchema.parse({
    'own-bloodied': { on: true, own: { title: 'Bloodied', parts: [bloodied] } },
  });
  expectSameAsFresh(sampleScenario([[foes('Ogre', 3)]]), rules);
});
