import { createBirpc } from 'birpc';
import { loadRules } from '#shared/house-rules/loading';
import { Arena } from '#shared/simulation/arena';
import { replayFight } from '#shared/simulation/fight';
import { notSimulated } from '#shared/simulation/not-simulated';
import type { Trial } from '#shared/simulation/scenario';
import { playBatch } from '#shared/simulation/batch';

let arenas: Arena[] = [];

/** The campaign's too, since what they have put on the clock runs its course. */
const loadRulesOf = ({ rules, scenario }: Trial) => loadRules(Object.keys({ ...scenario.campaign.rules, ...rules }));

const calls = {
  /** Fetches these house rules ahead of the first run. */
  async prepare(rules: string[]) {
    await loadRules(rules);
  },
  async load(trials: Trial[]) {
    await Promise.all(trials.map(loadRulesOf));
    arenas = trials.map((trial) => new Arena(trial));
    return arenas[0] ? notSimulated(arenas[0]) : [];
  },
  play: (trial: number, from: number, to: number) => playBatch(arenas[trial] as Arena, from, to),
  async replay(trial: Trial, fight: number) {
    await loadRulesOf(trial);
    return replayFight(new Arena(trial), fight);
  },
};
export type WorkerCalls = typeof calls;

createBirpc<object, WorkerCalls>(calls, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
});
