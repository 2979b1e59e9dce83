import { chunk, partition } from 'es-toolkit';
import { refuse, Refusal } from '../engine/refusal';
import { LIBRARY } from '../model/document-owner';
import { Backups } from './backups/backups';
import type { Branch } from './backups/branches';
import type { BackupFolder } from './backups/folder';
import type { Occasion } from './backups/label';
import type { CampaignContents, OnProgress } from './campaign-file';
import { FORMAT_VERSION } from './format';
import { fileDocuments } from './library';
import { LOG_PAGE, PICTURE_PAGE } from './limits';
import { assertViewable, OpenCampaign } from './open-campaign';
import { newSession } from './session';
import { takeSnapshot } from './snapshot';
import { StorageFailure } from './storage-failure';
import type { Batch, CampaignSummary, Store } from './store';
import { latestCampaign, listedCampaigns } from './summaries';
import { describeUnknownRules, unknownRules } from './unknown-rules';
import { upgradeCampaign } from './upgrade';

export interface HostServices {
  store: Store;
  /** Differs between any two builds whose code or content differs. */
  build: string;
  /** Where backups can go at the moment, the preferred place first. */
  backupFolders(): Promise<BackupFolder[]>;
  /** Its database may be erased without warning, so a campaign is backed up as soon as it is opened. */
  evictable?: boolean;
  /** Its ports carry a `Blob`, which unlike a string is not copied on the way. */
  carriesBlobs?: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** As `setInterval`. */
  repeat(work: () => void, milliseconds: number): void;
  uuid(): string;
  /** Takes an error that is a fault in the app. */
  report(error: unknown): void;
}

/** Every campaign in the store, and the one that is open. */
export class CampaignRepository {
  private summaries: CampaignSummary[] = [];
  private readonly unopenable = new Set<string>();
  private startedAfresh = false;
  readonly backups: Backups;
  open: OpenCampaign | null = null;
  /** The database itself would not open. */
  unreadable = false;
  /** Why no campaign is open, when one should be. */
  fault: string | null = null;
  notice: string | null = null;

  constructor(
    readonly host: HostServices,
    readonly progress: (label: string) => OnProgress,
    onBackupFault: () => void,
  ) {
    this.backups = new Backups(host, onBackupFault, (id) => this.summaries.find((each) => each.id === id)?.branch);
  }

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

  /** Whether the campaign is here and, as far as is known, opens. */
  holds(id: string): boolean {
    return this.summaries.some((summary) => summary.id === id) && !this.unopenable.has(id);
  }

  async load(): Promise<void> {
    const { store } = this.host;
    let all: CampaignSummary[];
    try {
      all = await store.campaigns();
    } catch (error) {
      // What is in memory may now be the only copy.
      if (this.open) throw error;
      this.unreadable = true;
      this.fault = (error as Error).message;
      return;
    }
    this.unreadable = false;
    this.summaries = listedCampaigns(all);
    await this.discard(all.filter(({ incomplete }) => incomplete).map(({ id }) => id));
    if (!this.open) await this.openLatest();
  }

  /** Gives up on the database, unless it opens after all. */
  async startAfresh(): Promise<void> {
    await this.load();
    if (!this.unreadable) return;
    await this.host.store.startAfresh();
    await this.load();
    this.startedAfresh = true;
  }

  /** What cannot be dropped now stays out of sight until the next start. */
  private async discard(purge: string[]): Promise<void> {
    if (purge.length > 0) await this.host.store.write({ purge }).catch(() => {});
  }

  private async openLatest(): Promise<void> {
    const latest = latestCampaign(this.summaries);
    this.open = this.fault = this.notice = null;
    try {
      if (latest) await this.enter(await this.read(latest));
    } catch (error) {
      this.fault = (error as Error).message;
    }
  }

  private async read(summary: CampaignSummary): Promise<OpenCampaign> {
    const { store } = this.host;
    try {
      const opened = await OpenCampaign.open(store, summary);
      this.unopenable.delete(summary.id);
      if (opened) return opened;
      const snapshot = await takeSnapshot(store, summary.id);
      if (!(await this.backups.write(snapshot, 'migration')))
        refuse('It needs a backup before it is brought up to date, and none could be made.');
      await upgradeCampaign(store, snapshot);
    } catch (error) {
      this.unopenable.add(summary.id);
      const { message } = error as Error;
      const inPlainWords = error instanceof Refusal || error instanceof StorageFailure;
      refuse(
        `“${summary.name}” could not be opened. ${inPlainWords ? message : `Its records are damaged (${message.slice(0, 200)}).`}`,
      );
    }
    return this.read(summary);
  }

  private async enter(campaign: OpenCampaign): Promise<void> {
    this.open = campaign;
    this.fault = this.notice = null;
    const unknown = unknownRules(campaign.session.state.rules);
    if (unknown.length > 0) this.notice = describeUnknownRules(unknown);
    const transaction = campaign.begin();
    transaction.switchOff(unknown);
    transaction.setBooks(campaign.books.content);
    if (transaction.patches.length === 0) return;
    // Such a rule does nothing even while it is on, and the books can wait, so a failed write need not keep the campaign shut.
    await campaign.commit(transaction, this.host.now()).catch(() => {});
  }

  summary(id: string): CampaignSummary {
    return this.campaigns.find((summary) => summary.id === id) ?? refuse('That campaign is no longer here.');
  }

  private remember(summary: CampaignSummary): void {
    const others = this.campaigns.filter(({ id }) => id !== summary.id);
    this.summaries = listedCampaigns([...others, summary]);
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
    const opened = await this.read(this.summary(id));
    await this.update(id, { openedAt: this.openingTime(), deletedAt: null });
    opened.summary = this.summary(id);
    await this.leave();
    await this.enter(opened);
  }

  /** The timer watches only the open campaign, so one that is being left is backed up now. */
  private async leave(occasion: Occasion = 'quit'): Promise<void> {
    if (this.open && (await this.backups.lack(this.open))) await this.beginBackup(this.open.id, occasion);
  }

  /** Under an id that is not in use, so that nothing is ever overwritten. It appears whole, in the last write, or not at all. */
  async add(
    { state, log, documents }: CampaignContents,
    occasion: Occasion = 'quit',
    former?: { id: string; seq: number; branch: Branch },
  ): Promise<string> {
    const { store, now } = this.host;
    if (this.unreadable) await this.startAfresh();
    const id = former?.id ?? this.host.uuid();
    const summary = {
      id,
      name: state.name,
      createdAt: now(),
      openedAt: this.openingTime(),
      exportedAt: null,
      deletedAt: null,
      ...(former && { branch: former.branch }),
    };
    const seq = log.reduce((highest, entry) => Math.max(highest, entry.seq), former?.seq ?? 0);
    const session = newSession(state);
    assertViewable(session);
    await this.leave(occasion);
    const records = fileDocuments(documents, id, await store.documents(LIBRARY));
    const [pictures, others] = partition(records, ({ kind }) => kind === 'picture');
    const [firstPage, ...pages] = chunk(log, LOG_PAGE).map((page) => page.map((entry) => ({ ...entry, campaign: id })));
    const parts: Batch[] = [
      ...pages.map((page) => ({ log: page })),
      ...chunk(pictures, PICTURE_PAGE).map((page) => ({ documents: page })),
    ];
    const onProgress = this.progress('Saving the campaign');
    try {
      // A lost campaign may have left records behind under the id that it now gets back.
      if (former) await store.write({ purge: [id] });
      for (const [index, part] of parts.entries()) {
        await store.write({ campaigns: [{ ...summary, incomplete: true }], ...part });
        onProgress((index + 1) / (parts.length + 1));
      }
      await store.write({
        campaigns: [summary],
        checkpoints: [{ campaign: id, seq, version: FORMAT_VERSION, session }],
        log: firstPage ?? [],
        documents: others,
      });
    } catch (error) {
      if (parts.length > 0) await this.discard([id]);
      throw error;
    }
    this.remember(summary);
    await this.enter(await this.read(summary));
    if (this.startedAfresh)
      this.notice ??= 'The old database would not open, so this is a new one. Your other campaigns are under Backups.';
    this.startedAfresh = false;
    return id;
  }

  /** Resolves to whether the backup was written. */
  backUp(id: string, occasion: Occasion): Promise<boolean> {
    return takeSnapshot(this.host.store, id).then(
      (snapshot) => this.backups.write(snapshot, occasion),
      (error) => this.backups.failed(error),
    );
  }

  /** Resolves once the campaign is read. It is written while play goes on: `backups.idle` waits for that. */
  async beginBackup(id: string, occasion: Occasion): Promise<void> {
    await takeSnapshot(this.host.store, id).then(
      (snapshot) => void this.backups.write(snapshot, occasion),
      (error) => this.backups.failed(error),
    );
  }

  async delete(id: string): Promise<void> {
    if (this.holds(id)) await this.backUp(id, 'delete');
    await this.update(id, { deletedAt: this.host.now() });
    if (!this.open || this.open.id === id) await this.openLatest();
  }

  /** A campaign whose last backup was made for its deletion is not offered when the database is lost. */
  async undelete(id: string): Promise<void> {
    await this.update(id, { deletedAt: null });
    if (this.holds(id)) await this.beginBackup(id, 'restore');
  }

  /** Its backups stay. */
  async purge(id: string): Promise<void> {
    if (this.summary(id).deletedAt === null) refuse('Delete the campaign first.');
    await this.host.store.write({ purge: [id] });
    this.summaries = this.campaigns.filter((summary) => summary.id !== id);
  }
}
