import { Refusal } from '../engine/refusal';
import { FormulaError } from '../formula/parse';
import type { DmView } from '../views/dm-view';
import { emptyPlayersView, type PlayersView } from '../views/players-view';
import { Audience } from './audience';
import { BACKUP_EVERY_MS } from './backups/backups';
import type { Result } from './contract';
import type { Handler } from './handler';
import { handlers } from './handlers';
import { restoreSession } from './open-campaign';
import { parseOrRefuse } from './problems';
import { Projector } from './projector';
import { CampaignRepository, type HostServices } from './campaign-repository';
import { guarded, StorageFailure } from './storage-failure';
import { ViewCache } from './view-cache';

const writesFail = 'The last change could not be saved. Try it again, or export the campaign as it stands.';

/** Takes requests one at a time, commits what they change, and then publishes the views. */
export class CampaignService {
  private readonly repository: CampaignRepository;
  private readonly projector: Projector;
  private readonly viewCache: ViewCache;
  private writesFail = false;
  private progress: DmView['progress'] = null;
  private queue: Promise<unknown> = Promise.resolve();
  private backingUp = Promise.resolve();

  constructor(
    private readonly host: HostServices,
    readonly dms = new Audience<DmView>(),
    readonly players = new Audience<PlayersView>(),
  ) {
    const store = guarded(host.store, (saved) => (this.writesFail = !saved));
    const progress = (label: string) => (share: number) => {
      this.progress = { label, share };
      this.publishToDms();
    };
    this.repository = new CampaignRepository({ ...host, store }, progress, () => this.greet());
    this.projector = new Projector(store);
    this.viewCache = new ViewCache(host);
    void this.enqueue(() => this.repository.load());
    host.repeat(() => void this.backUp('timer'), BACKUP_EVERY_MS);
  }

  async idle(): Promise<void> {
    await this.backingUp;
    await this.queue;
    await this.repository.backups.idle();
    await this.queue;
  }

  /** To be called at intervals. */
  cacheViewIfIdle(): void {
    if (this.viewCache.hasSettled(this.repository.open)) this.cacheView();
  }

  private cacheView(): void {
    void this.enqueue(() => this.viewCache.write(this.repository.open));
  }

  /** Caches the open campaign's view, and backs the campaign up if it has changed since its last backup. */
  backUp(occasion: 'timer' | 'quit'): Promise<void> {
    this.cacheView();
    this.backingUp = this.backingUp.then(() => this.backUpIfChanged(occasion)).catch(this.host.report);
    return this.idle();
  }

  /** Also backs up the campaigns that are not open, which may have been left while their folder was out of reach. */
  backUpAll(): Promise<void> {
    void this.backUp('timer');
    this.backingUp = this.backingUp.then(() => this.backUpClosed()).catch(this.host.report);
    return this.idle();
  }

  private async backUpClosed(): Promise<void> {
    const { repository } = this;
    for (const { id, deletedAt } of repository.campaigns) {
      if (deletedAt !== null || id === repository.open?.id) continue;
      // One that cannot be read is reported when the DM opens it.
      const stored = await restoreSession(this.host.store, id).catch(() => null);
      if (stored && !(await repository.backups.include({ id, seq: stored.seq })))
        await this.enqueue(() => (repository.holds(id) ? repository.beginBackup(id, 'quit') : undefined));
    }
  }

  /** The folder may be on a drive that is slow or asleep, so only reading the campaign takes a turn in the queue. */
  private async backUpIfChanged(occasion: 'timer' | 'quit'): Promise<void> {
    const { repository } = this;
    await this.queue;
    const { open } = repository;
    if (open && (await repository.backups.lack(open)))
      await this.enqueue(() => (repository.open === open ? repository.beginBackup(open.id, occasion) : undefined));
  }

  private enqueue<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
    const result = this.queue.then(work).then(
      (value): Result<Value> => ({ ok: true, value }),
      (error): Result<Value> => ({ ok: false, reason: this.explain(error) }),
    );
    this.queue = result;
    return result;
  }

  private explain(error: unknown): string {
    if (error instanceof Refusal || error instanceof StorageFailure) return error.message;
    if (error instanceof FormulaError) return error.sentence;
    this.host.report(error);
    return 'Something went wrong inside Rule Zero, and nothing was changed.';
  }

  private publishToDms(): void {
    if (!this.dms.present) return;
    const { open, campaigns, notice, backups } = this.repository;
    const fault = this.repository.fault ?? (this.writesFail ? writesFail : backups.fault);
    this.dms.publish({ campaigns, fault, notice, progress: this.progress, campaign: open?.view() ?? null });
  }

  private async publish(): Promise<void> {
    const { open } = this.repository;
    this.publishToDms();
    if (this.players.present) this.players.publish(open ? await this.projector.view(open) : emptyPlayersView);
  }

  /** Shows the views to windows that have just joined. */
  greet(): void {
    void this.enqueue(() => this.publish());
  }

  request(method: string, params: unknown): Promise<Result<unknown>> {
    return this.enqueue(async () => {
      if (!Object.hasOwn(handlers, method)) throw new Refusal('Rule Zero does not know that request.');
      const handler = handlers[method as keyof typeof handlers] as Handler;
      const { open } = this.repository;
      try {
        return await handler.run(this.repository, parseOrRefuse(handler.params, params));
      } finally {
        // A failure too can change what the DM should see.
        this.progress = null;
        this.repository.backups.giveWay();
        if (this.host.evictable && this.repository.open !== open) void this.backUp('timer');
        if (!handler.reads) await this.publish();
      }
    });
  }
}
