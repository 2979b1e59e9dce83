import type { z } from '../model/zod';
import type { ViewPatch } from '../views/diff';
import type { DmView } from '../views/dm-view';
import type { PlayersView } from '../views/players-view';
import type { Handlers } from './handlers';

export type Role = 'dm' | 'players';

/** A two-way channel to one window. Messages are structured clones, delivered in order. */
export interface Port {
  post(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
}

/** Errors lose their fields over a port, so a failure is a plain value with a reason in the game's words. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; reason: string };

export type Method = keyof Handlers;
export type Params<M extends Method> = z.input<Handlers[M]['params']>;
export type Reply<M extends Method> = Awaited<ReturnType<Handlers[M]['run']>>;

/** What the DM's window calls, through birpc. The players' window can call nothing. */
export interface ServiceCalls {
  request(method: string, params: unknown): Promise<Result<unknown>>;
}

/** What the service tells a window, as birpc events: the whole view on connecting, then patches to it. */
export interface WindowCalls<View extends DmView | PlayersView> {
  show(view: View): void;
  patch(patches: ViewPatch[]): void;
}
