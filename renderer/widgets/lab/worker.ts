import { createBirpc } from 'birpc';
import { delay, isEqual, sumBy } from 'es-toolkit';
import { Arena } from '#shared/simulation/arena';
import { replayFight } from '#shared/simulation/fight';
import { notSimulated } from '#shared/simulation/not-simulated';
import type { Trial } from '#shared/simulation/scenario';
import { playBatch } from '#shared/simulation/batch';

const WARM_UP_MS = 2000;
/** A worker hears that it is needed, or is to end, only between slices. */
const SLICE_MS = 15;
/** With more, one fight would outlast many slices. */
const MOST_PRACTICE_FOES = 20;

let arenas: Arena[] = [];
let practised: Arena | undefined;
let needed = false;

/** One that has been played on already is quicker than a new one. */
const arenaFor = (trial: Trial) =>
  [...arenas, practised].find((arena) => isEqual(arena?.trial, trial)) ?? new Arena(trial);

const calls = {
  /** A new worker plays at a fraction of its speed until the rules are compiled, so it practises until it is needed. */
  async warmUp(trial: Trial) {
    if (sumBy(trial.scenario.encounters.flat(), ({ count }) => count) > MOST_PRACTICE_FOES) return;
    const arena = (practised = arenaFor(trial));
    const end = performance.now() + WARM_UP_MS;
    for (let fight = 0; performance.now() < end && !needed;) {
      for (const pause = performance.now() + SLICE_MS; performance.now() < pause;) playBatch(arena, fight, ++fight);
      await delay(0);
    }
  },
  load(trials: Trial[]) {
    needed = true;
    arenas = trials.map(arenaFor);
    return arenas[0] ? notSimulated(arenas[0]) : [];
  },
  play: (trial: number, from: number, to: number) => playBatch(arenas[trial] as Arena, from, to),
  replay: (trial: Trial, fight: number) => replayFight(new Arena(trial), fight),
};
export type WorkerCalls = typeof calls;

createBirpc<object, WorkerCalls>(calls, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
});
