import { createBirpc } from 'birpc';
import { Arena } from '#shared/simulation/arena';
import { replayFight } from '#shared/simulation/fight';
import { notSimulated } from '#shared/simulation/not-simulated';
import type { Trial } from '#shared/simulation/scenario';
import { playBatch } from '#shared/simulation/batch';

let arenas: Arena[] = [];

const calls = {
  load(trials: Trial[]) {
    arenas = trials.map((trial) => new Arena(trial));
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
