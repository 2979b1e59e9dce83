import { newState } from '#shared/campaign/session';
import { refuse } from '#shared/engine/refusal';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { freshCreature } from '#shared/rules/creature/new-creature';
import { Arena } from '#shared/simulation/arena';
import { defaultTactics, type Scenario } from '#shared/simulation/scenario';
import { playBatch } from '#shared/simulation/batch';
import type { Options } from './calls';
import { chosenRules } from './chosen-rules';
import { readText } from './read-text';
import { wholeNumber } from './whole-number';

export async function simulate(options: Options) {
  const fights = wholeNumber('fights', options.fights, 1000, 1, 10_000_000);
  const seed = wholeNumber('seed', options.seed, 1, 0, 2 ** 32 - 1);
  const rules = chosenRules(options);
  const read = async (option: 'party' | 'foes') =>
    readStatBlocks(await readText(options[option] ?? refuse(`Name a file of stat blocks with --${option}.`)));
  const [party, foes] = [await read('party'), await read('foes')];
  const campaign = newState('Simulation', rules, seed);
  for (const { name, sheet } of party) {
    const id = `c${campaign.nextId++}`;
    campaign.creatures[id] = freshCreature(id, { name, sheet, role: 'pc', side: 'party' });
  }
  const encounters = [foes.map(({ name, sheet }) => ({ name, sheet, count: 1 }))];
  const scenario: Scenario = {
    campaign,
    party: Object.keys(campaign.creatures),
    rested: true,
    encounters,
    tactics: defaultTactics,
  };
  const start = performance.now();
  const { sums } = playBatch(new Arena({ scenario, rules, seed }), 0, fights);
  return {
    fights,
    winRate: sums.victory[0] / fights,
    anyDeathRate: sums.anyDeath[0] / fights,
    meanRounds: sums.rounds[0] / fights,
    seconds: Math.round(performance.now() - start) / 1000,
  };
}
