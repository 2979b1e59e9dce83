import type { Port } from '#shared/campaign/contract';
import { browserHost } from '../browser-host/browser-host';
import { joinWorker } from '../browser-host/join-worker';
import type { Host } from './host';

export function connectHost(): Host {
  return window.ruleZeroHost ?? browserHost();
}

/** The players' page only listens: whatever it posts is dropped here, and would be ignored at the other end. */
export function connectPlayers(): Port {
  const { listen } =
    window.ruleZeroPlayers ??
    joinWorker('players', (notice) => {
      if (notice.kind === 'close') window.close();
    }).port;
  return { listen, post() {} };
}
