import { createBirpc } from 'birpc';
import type { DmView } from '../views/dm-view';
import type { PlayersView } from '../views/players-view';
import type { Port, Role, ServiceCalls, WindowCalls } from './contract';
import type { LazyService } from './lazy-service';

function windowAt<View extends DmView | PlayersView>(port: Port, calls: ServiceCalls | null): WindowCalls<View> {
  const remote = createBirpc<WindowCalls<DmView | PlayersView>, Partial<ServiceCalls>>(calls ?? {}, {
    post: (message) => port.post(message),
    on: (receive) => {
      if (calls) port.listen((message) => typeof message === 'object' && message !== null && receive(message));
    },
    eventNames: ['show', 'patch'],
  });
  return { show: (view) => void remote.show(view), patch: (patches) => void remote.patch(patches) };
}

/** Joins a window to the service, and returns the way to part them. Nothing that the players' window sends is heard. */
export function connect(
  service: Pick<LazyService, 'dms' | 'players' | 'request' | 'greet'>,
  port: Port,
  role: Role,
): () => void {
  const leave =
    role === 'dm'
      ? service.dms.join(windowAt(port, { request: (method, params) => service.request(method, params) }))
      : service.players.join(windowAt(port, null));
  service.greet();
  return leave;
}
