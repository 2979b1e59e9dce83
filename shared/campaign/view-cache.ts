import type { HostServices } from './campaign-repository';
import type { OpenCampaign } from './open-campaign';

/** A campaign at one place in its journal. */
type Position = { campaign: OpenCampaign; seq: number } | undefined;

const isAt = (position: Position, open: OpenCampaign) => position?.campaign === open && position.seq === open.seq;

/** Keeps the open campaign's view in the store, for `LazyService` to show at the next start. */
export class ViewCache {
  private written: Position;
  private seen: Position;

  constructor(private readonly host: HostServices) {}

  /** Whether the campaign is as it was when this was last asked. */
  hasSettled(open: OpenCampaign | null): boolean {
    const { seen } = this;
    this.seen = open ? { campaign: open, seq: open.seq } : undefined;
    return !!open && isAt(seen, open);
  }

  /** A failure costs only a slower start, so the DM is not told of it. */
  async write(open: OpenCampaign | null): Promise<void> {
    if (!open || isAt(this.written, open)) return;
    const { id, seq } = open;
    this.written = { campaign: open, seq };
    // The library's changes are counted from each opening.
    const view = { ...open.view(), libraryChange: { edition: 0, ids: null } };
    await this.host.store.cacheView({ campaign: id, seq, build: this.host.build, view }).catch(() => {});
  }
}
