import { expect, test } from 'vitest';
import { Arena } from '#shared/simulation/arena';
import { replayFight } from '#shared/simulation/fight';
import { foes, sampleScenario } from '../support/scenarios';

test('an ooze that splits is beaten only when every piece is', () => {
  const scenario = sampleScenario([[foes('Ochre Jelly')]]);
  const arena = new Arena({ scenario, rules: {}, seed: 1 });
  const won = Array.from({ length: 30 }, (_, fight) => {
    let pieces = [];
    const decided = ({ state }) => (pieces = Object.values(state.creatures).filter(({ side }) => side === 'foe'));
    return replayFight(arena, fight, { decided }).ending === 'victory' ? pieces : [];
  }).filter((pieces) => pieces.length > 1);
  expect(won.length).toBeGreaterThan(0);
  expect(won.flat().filter(({ life }) => life === 'up')).toEqual([]);
});
