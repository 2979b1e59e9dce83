import { monsters } from '#shared/content/monsters';
import { newState } from '#shared/campaign/session';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { perform } from '#shared/campaign/commands';
import { fullAttacks } from '#shared/rules/resolution/attacks/routines';
import { attack } from '#shared/rules/resolution/attacks/strike';
import { nextTurn } from '#shared/rules/fight/turns';
import { heading, row, spread } from './report';

const TURNS = 20_000;

/** Eight creatures, each with two claws and a bite, take turns at each other and never fall. */
function microsecondsPerTurn(seed) {
  const state = newState('Bench', {}, seed);
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  const { sheet } = monsters.find(({ name }) => name === 'Troll');
  const plain = { ...sheet, hp: 1_000_000, defenses: {} };
  for (const side of ['party', 'foe']) perform(table, { type: 'fight.add', name: side, side, count: 4, sheet: plain });
  perform(table, { type: 'fight.start' });
  const creatures = Object.values(state.creatures);
  const start = performance.now();
  for (let turn = 0; turn < TURNS; turn++) {
    const actor = table.creature(state.fight.active);
    attack(table, actor, creatures[(actor.side === 'foe' ? 0 : 4) + (turn % 4)], fullAttacks(table.stats(actor))[0]);
    nextTurn(table);
  }
  return ((performance.now() - start) * 1000) / TURNS;
}

export default function engine() {
  heading('The engine, on plain state');
  row('A turn with a full attack of three blows', 'µs', spread([1, 2, 3, 4, 5].map(microsecondsPerTurn)), 25);
}
