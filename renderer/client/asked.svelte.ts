import type { Method, Params, Reply, Result } from '#shared/campaign/contract';
import { client } from './client.svelte';

/**
 * The service's reply to a request, asked again whenever its parameters or the campaign change. The last reply stays
 * until the next arrives, so nothing flickers.
 */
export class Asked<M extends Method> {
  #result = $state.raw<Result<Reply<M>>>();
  readonly value = $derived(this.#result?.ok ? this.#result.value : undefined);
  #awaited = $state(false);
  /** Undefined while a newer reply is on its way. A command is made from this, never from `value`. */
  readonly fresh = $derived(this.#awaited ? undefined : this.value);
  readonly refusal = $derived(this.#result?.ok === false ? this.#result.reason : undefined);

  get awaited(): boolean {
    return this.#awaited;
  }

  constructor(method: M, params: () => Params<M> | undefined) {
    $effect(() => {
      const asked = client.view?.campaign && params();
      if (!asked) return void (this.#result = undefined);
      let current = true;
      this.#awaited = true;
      void client.request(method, asked).then((result) => {
        if (current) [this.#result, this.#awaited] = [result, false];
      });
      return () => (current = false);
    });
  }
}
