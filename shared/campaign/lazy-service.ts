// All that runs before the first screen. It must import no rule and no content, which a test checks.
import type { DmView } from '../views/dm-view';
import type { PlayersView } from '../views/players-view';
import { Audience } from './audience';
import type { HostServices } from './campaign-repository';
import type { Result } from './contract';
import type { CampaignService } from './service';
import { latestCampaign, listedCampaigns } from './summaries';

/** The view is cached once the campaign has not changed for this long. */
const IDLE_MS = 3000;

const notLoaded = 'Rule Zero could not load its rules. Nothing is lost: close it and start it again.';

const blank: DmView = { campaigns: [], fault: null, notice: null, progress: null, campaign: null };

/** The DM's view as it was left, if this build made it from the campaign as it now stands. */
async function cachedView({ store, build }: HostServices): Promise<DmView | undefined> {
  const campaigns = listedCampaigns(await store.campaigns());
  const latest = latestCampaign(campaigns);
  const cached = latest && (await store.cachedView(latest.id));
  return cached?.build === build ? { ...blank, campaigns, campaign: cached.view } : undefined;
}

/**
 * Stands in for the service, and shows the DM the cached view. The service, with all the rules and content, is loaded
 * when it is first needed: by a request, by the players' window, by a backup, or at once if no view is cached.
 */
export class LazyService {
  readonly dms = new Audience<DmView>();
  readonly players = new Audience<PlayersView>();
  private cached: Promise<DmView | undefined> | undefined;
  private loading?: Promise<CampaignService | undefined>;
  private service?: CampaignService;

  constructor(
    private readonly host: HostServices,
    private readonly importService = () => import('./service'),
  ) {
    // The service reports a database that cannot be read.
    this.cached = cachedView(host).catch(() => undefined);
    void this.cached.then((view) => void (view ?? this.load()));
    host.repeat(() => this.service?.cacheViewIfIdle(), IDLE_MS);
  }

  private load(): Promise<CampaignService | undefined> {
    return (this.loading ??= this.importService().then(
      ({ CampaignService }) => {
        this.cached = undefined;
        this.service = new CampaignService(this.host, this.dms, this.players);
        this.service.greet();
        return this.service;
      },
      (error) => {
        this.host.report(error);
        this.cached = this.cached?.then((view) => ({ ...(view ?? blank), fault: notLoaded }));
        this.greet();
        return undefined;
      },
    ));
  }

  /** Shows the views to windows that have just joined. */
  greet(): void {
    if (this.service) return this.service.greet();
    if (this.players.present) void this.load();
    void this.cached?.then((view) => view && !this.service && this.dms.publish(view));
  }

  /** Requests that come while the service loads keep their order. */
  async request(method: string, params: unknown): Promise<Result<unknown>> {
    return (await this.load())?.request(method, params) ?? { ok: false, reason: notLoaded };
  }

  async backUp(occasion: 'timer' | 'quit'): Promise<void> {
    await (await this.load())?.backUp(occasion);
  }

  async backUpAll(): Promise<void> {
    await (await this.load())?.backUpAll();
  }

  async idle(): Promise<void> {
    await this.cached;
    await (await this.loading)?.idle();
  }
}
