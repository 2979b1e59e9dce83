import { createBirpc, type BirpcReturn } from 'birpc';
import type { WorkerCalls } from './worker';

export type Hand = BirpcReturn<WorkerCalls>;

const handFor = (worker: Worker): Hand =>
  createBirpc<WorkerCalls>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      timeout: -1,
    },
  );

/** Workers that play fights, away from the page and the service. They last for as long as anything holds them. */
export class Crew {
  hands: Hand[] = [];
  #workers: Worker[] = [];
  #holders = 0;

  constructor(private readonly size: number) {}

  /** Returns what lets go. */
  hold(): () => void {
    if (this.#holders++ === 0) {
      this.#workers = Array.from(
        { length: this.size },
        () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      );
      this.hands = this.#workers.map(handFor);
    }
    return () => {
      if (--this.#holders === 0) for (const worker of this.#workers) worker.terminate();
    };
  }
}
