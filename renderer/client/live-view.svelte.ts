import { createBirpc, type BirpcReturn } from 'birpc';
import type { Port, ServiceCalls, WindowCalls } from '#shared/campaign/contract';
import { patchView } from '#shared/views/diff';
import type { DmView } from '#shared/views/dm-view';
import type { PlayersView } from '#shared/views/players-view';

/** A window's copy of its view. A patch replaces only what changed, so untouched rows keep their identity. */
export class LiveView<View extends DmView | PlayersView> {
  view = $state.raw<View | null>(null);
  protected readonly service: BirpcReturn<ServiceCalls, WindowCalls<View>>;

  constructor(port: Port) {
    this.service = createBirpc<ServiceCalls, WindowCalls<View>>(
      {
        show: (view) => this.show(view),
        patch: (patches) => {
          if (this.view) this.show(patchView(this.view, patches));
        },
      },
      // A slow write is not a failed one, and the host reports a service that has gone.
      { post: (message) => port.post(message), on: (receive) => port.listen(receive), timeout: -1 },
    );
  }

  protected show(view: View) {
    this.view = view;
  }
}
