import { createBirpc, type BirpcReturn } from 'birpc';
import type { WorkerCalls } from './worker';

export type Hand = BirpcReturn<WorkerCalls>;

/** Workers that play fights, away from the page and the service. */
export function hireCrew(size: number): { hands: Hand[]; dismiss(): void } {
  const workers = Array.from(
    { length: size },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  const hands = workers.map((worker) =>
    createBirpc<WorkerCalls>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
        timeout: -1,
      },
    ),
  );
  return { hands, dismiss: () => workers.forEach((worker) => worker.terminate()) };
}
