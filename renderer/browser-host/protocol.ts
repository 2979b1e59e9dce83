import type { Port, Role } from '#shared/campaign/contract';
import type { LauncherState } from './launcher';

/** A page's first message to the worker. It carries the port that the service will use. */
export interface Hello {
  role: Role;
  /** Held for as long as the page lives, since a closed page fires no event. */
  lock: string;
  /** The launcher's key, if the page's address held it. */
  key?: string;
}

export type Request = Hello | { key: string } | 'close-players' | 'hidden' | 'shown';

/** What the worker itself, rather than the service, tells a page. */
export type Notice =
  | { kind: 'serving'; lock: string }
  | { kind: 'blocked' }
  | { kind: 'players'; open: boolean }
  | { kind: 'launcher'; state: LauncherState }
  | { kind: 'close' }
  | { kind: 'error'; message: string; stack: string | undefined };

/** A MessagePort holds its messages until `start`, so nothing is lost before the listener is there. */
export const asPort = (port: MessagePort): Port => ({
  post: (message) => port.postMessage(message),
  listen(receive) {
    port.addEventListener('message', (event) => receive(event.data));
    port.start();
  },
});

/** Resolves once the lock is granted, and keeps it until this page or worker ends. */
export const holdLock = (name: string) =>
  new Promise<void>((granted) => {
    void navigator.locks.request(name, () => new Promise(() => granted()));
  });

/** Resolves when the lock's holder has ended. */
export const holderGone = (name: string) => navigator.locks.request(name, { mode: 'shared' }, () => {});
