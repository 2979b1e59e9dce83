import { Refusal } from '../engine/refusal';
import { FormulaError } from '../formula/parse';
import type { DmView } from '../views/dm-view';
import { emptyPlayersView, type PlayersView } from '../views/players-view';
import { Audience } from './audience';
import type { Result } from './contract';
import type { Handler } from './handler';
import { handlers } from './handlers';
import { parseOrRefuse } from './problems';
import { Projector } from './projector';
import { Shelf, type Surroundings } from './shelf';
import { guarded, StorageFailure } from './storage-failure';

/** Takes requests one at a time, commits what they change, and then publishes the views. */
export class CampaignService {
  readonly dms = new Audience<DmView>();
  readonly players = new Audience<PlayersView>();
  private readonly shelf: Shelf;
  private readonly projector: Projector;
  private fault: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: Surroundings) {
    const store = guarded(host.store);
    this.shelf = new Shelf({ ...host, store });
    this.projector = new Projector(store);
    void this.enqueue(() => this.shelf.load()).then((result) => {
      if (!result.ok) this.fault = result.reason;
    });
  }

  async idle(): Promise<void> {
    await this.queue;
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

  private async publish(): Promise<void> {
    const { open, campaigns } = this.shelf;
    if (this.dms.present) this.dms.publish({ campaigns, fault: this.fault, campaign: open?.view() ?? null });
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
      const reply = await handler.run(this.shelf, parseOrRefuse(handler.params, params, 'That cannot be used'));
      if (!handler.reads) {
        this.fault = null;
        await this.publish();
      }
      return reply;
    });
  }
}
