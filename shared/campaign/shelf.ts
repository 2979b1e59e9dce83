import { maxBy } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import { ownerOf } from '../model/documents';
import type { CampaignContents } from './file';
import { FORMAT_VERSION } from './format';
import { assertViewable, OpenCampaign, restoreSession, withoutOwner } from './open-campaign';
import { newSession } from './session';
import type { CampaignSummary, Store } from './store';

export interface Surroundings {
  store: Store;
  /** Milliseconds since 1970. */
  now(): number;
  uuid(): string;
  /** Takes an error that is a fault in the app. */
  report(error: unknown): void;
}

/** Every campaign in the store, and the one that is open. */
export class Shelf {
  private summaries: CampaignSummary[] = [];
  open: OpenCampaign | null = null;

  constructor(readonly host: Surroundings) {}

  get campaigns(): CampaignSummary[] {
    return this.summaries.map((summary) => (summary.id === this.open?.id ? this.open.summary : summary));
  }

  get current(): OpenCampaign {
    return this.open ?? refuse('Open a campaign first.');
  }

  /** For a campaign's dice. */
  randomSeed(): number {
    return Number.parseInt(this.host.uuid().slice(0, 8), 16) | 0;
  }

  async load(): Promise<void> {
    this.summaries = await this.host.store.campaigns();
    await this.openLatest();
  }

  private async openLatest(): Promise<void> {
    const latest = maxBy(
      this.summaries.filter(({ deletedAt }) => deletedAt === null),
      ({ openedAt }) => openedAt,
    );
    this.open = latest ? await OpenCampaign.open(this.host.store, latest) : null;
  }

  summary(id: string): CampaignSummary {
    return this.campaigns.find((summary) => summary.id === id) ?? refuse('That campaign is no longer here.');
  }

  private remember(summary: CampaignSummary): void {
    const others = this.campaigns.filter(({ id }) => id !== summary.id);
    this.summaries = [...others, summary].sort((one, other) => one.createdAt - other.createdAt);
    if (this.open?.id === summary.id) this.open.summary = summary;
  }

  async update(id: string, changes: Partial<CampaignSummary>): Promise<void> {
    const summary = { ...this.summary(id), ...changes };
    await this.host.store.write({ campaigns: [summary] });
    this.remember(summary);
  }

  /** Later than any campaign was opened, even if the computer's clock was set back. */
  private openingTime(): number {
    return Math.max(this.host.now(), ...this.summaries.map(({ openedAt }) => openedAt + 1));
  }

  async switchTo(id: string): Promise<void> {
    const opened = await OpenCampaign.open(this.host.store, this.summary(id));
    await this.update(id, { openedAt: this.openingTime(), deletedAt: null });
    opened.summary = this.summary(id);
    this.open = opened;
  }

  /** Always under a new id, so that nothing is ever overwritten. */
  async add({ state, log, documents }: CampaignContents): Promise<string> {
    const { store, now, uuid } = this.host;
    const id = uuid();
    const summary = {
      id,
      name: state.name,
      createdAt: now(),
      openedAt: this.openingTime(),
      exportedAt: null,
      deletedAt: null,
    };
    const seq = log.reduce((highest, entry) => Math.max(highest, entry.seq), 0);
    const session = newSession(state);
    assertViewable(session);
    await store.write({
      campaigns: [summary],
      checkpoints: [{ campaign: id, seq, version: FORMAT_VERSION, session }],
      log: log.map((entry) => ({ ...entry, campaign: id })),
      documents: documents.map((document) => ({ ...document, owner: ownerOf(document.kind, id) })),
    });
    this.remember(summary);
    this.open = await OpenCampaign.open(store, summary);
    return id;
  }

  async contents(id: string): Promise<CampaignContents> {
    const { store } = this.host;
    const [{ session }, log, documents] = await Promise.all([
      id === this.open?.id ? this.open : restoreSession(store, id),
      store.log(id, Number.MAX_SAFE_INTEGER, 2 ** 31 - 1),
      store.documents(id),
    ]);
    return {
      state: session.state,
      log: log.reverse().map(withoutOwner),
      documents: documents.map(({ owner, ...document }) => document),
    };
  }

  async delete(id: string): Promise<void> {
    await this.update(id, { deletedAt: this.host.now() });
    if (this.open?.id === id) await this.openLatest();
  }

  async purge(id: string): Promise<void> {
    if (this.summary(id).deletedAt === null) refuse('Delete the campaign first.');
    await this.host.store.write({ purge: [id] });
    this.summaries = this.campaigns.filter((summary) => summary.id !== id);
  }
}
