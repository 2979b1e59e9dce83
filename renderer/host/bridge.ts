import type { Port } from '#shared/campaign/contract';
import type { Store } from '#shared/campaign/store';
import type { Host } from './host';

/** What the storage window answers. Errors lose their name over IPC, so a failure is a plain value. */
export interface StorageCalls {
  call(
    method: keyof Store,
    args: unknown[],
  ): Promise<{ ok: true; value: unknown } | { ok: false; name: string; message: string }>;
}

/** What the desktop's preload exposes. Each window gets exactly one of these, and a browser none. */
export interface Bridges {
  ruleZeroHost: Host;
  ruleZeroPlayers: Pick<Port, 'listen'>;
  ruleZeroStorage: Port;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- declaration merging needs an interface
  interface Window extends Partial<Bridges> {}
}
