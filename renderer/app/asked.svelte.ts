import type { Method, Params, Reply, Result } from '#shared/campaign/contract';
import { client } from './client.svelte';

/**
 * The service's reply to a request, asked again whenever its parameters or the campaign change. The last reply stays
 * until the next arrives, so nothing flickers.
 */
export class Asked<M extends Method> {
  #result = $state.raw<Result<Reply<M>>>();
  readonly value = $derived(this.#result?.ok ? this.#result.value : undefined);
  readonly refusal = $derived(this.#result?.ok === false ? this.#result.reason : undefined);

  constructor(method: M, params: () => Params<M> | undefined) {
    $effect(() => {
      const asked = client.view?.campaign && params();
      if (!asked) return void (this.#result = undefined);
      let current = true;
      void client.request(method, asked).then((result) => current && (this.#result = result));
      return () => (current = false);
    });
  }
}
