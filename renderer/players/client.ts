import type { PlayersView } from '#shared/views/players-view';
import { LiveView } from '../client/live-view.svelte';
import { joinWorker } from '../browser-host/join-worker';

const { listen } =
  window.ruleZeroPlayers ??
  joinWorker('players', (notice) => {
    if (notice.kind === 'close') window.close();
  }).port;

/**
 * `players.view` is all that this window ever knows, and is null until the service answers. The window only listens:
 * whatever it posts is dropped here, and would be ignored at the other end.
 */
export const players = new LiveView<PlayersView>({ listen, post() {} });
