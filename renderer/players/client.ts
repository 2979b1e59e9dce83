import type { PlayersView } from '#shared/views/players-view';
import { LiveView } from '../app/live-view.svelte';
import { connectPlayers } from '../host/connect';

/** `players.view` is all that this window ever knows. It is null until the service answers. */
export const players = new LiveView<PlayersView>(connectPlayers());
