import { delay } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { causeOf } from '../problems';
import type { HostServices } from '../campaign-repository';
import { damageIn, writeCampaign, type Snapshot } from '../snapshot';
import { isDiskFull } from '../storage-failure';
import { inBranchOf, type Branch } from './branches';
import type { BackupFolder } from './folder';
import { labelFor, labelIn, type BackupLabel, type Occasion } from './label';
import { readPictures, removeUnusedPictures, separatePictures, writePictures, type LinkCache } from './pictures';
import { thinned } from './thinning';

/** How often a campaign that has changed is backed up. */
export const BACKUP_EVERY_MS = 5 * 60_000;

/** A backup that nobody waits for goes on with a long log only after the DM has paused for this long. */
const LULL_MS = 400;

export interface Backup extends BackupLabel {
  /** The folder's label, and the name that the file has now. */
  folder: string;
  found: string;
  size: number;
}

const reasonFor = (error: unknown) => (isDiskFull(error) ? 'the disk is full' : causeOf(error));

const newestFirst = (one: Backup, other: Backup) => other.at - one.at || other.seq - one.seq;

/** For one campaign's backups. Its commits are counted, so a clock that was once wrong misleads nothing. */
export const furthestFirst = (one: Backup, other: Backup) => other.seq - one.seq || other.at - one.at;

async function backupsIn(folder: BackupFolder): Promise<Backup[]> {
  const files = await folder.list().catch(() => []);
  return files.flatMap(({ name, size, head }) => {
    const label = labelIn(head);
    return label ? { ...label, folder: folder.label, found: name, size } : [];
  });
}

/** Writes, thins and lists the backups, one write at a time and without holding up play. */
export class Backups {
  /** Why the last backup failed, or went elsewhere than it should have. */
  fault: string | null = null;
  private writing: Promise<unknown> = Promise.resolve();
  private playing = false;
  private readonly links: LinkCache = new Map();

  constructor(
    private readonly host: HostServices,
    private readonly onFaultChange: () => void,
    private readonly branchFor: (campaign: string) => Branch | undefined,
  ) {}

  private setFault(fault: string | null): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.onFaultChange();
  }

  async idle(): Promise<void> {
    await this.writing;
  }

  /** Says that the DM is at work. */
  giveWay(): void {
    this.playing = true;
  }

  private async lull(): Promise<void> {
    while (this.playing) {
      this.playing = false;
      await delay(LULL_MS);
    }
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const found = await Promise.all((await this.host.backupFolders()).map(backupsIn));
    return found.flat().sort(newestFirst);
  }

  async read({ folder: label, found }: Pick<Backup, 'folder' | 'found'>): Promise<string> {
    const folder = (await this.host.backupFolders()).find((each) => each.label === label);
    // A page never names a path, so the name must be one that the folder lists.
    if (!folder || !(await backupsIn(folder)).some((each) => each.found === found))
      refuse('That backup is no longer there.');
    return folder.read(found).catch((error) => refuse(`That backup could not be read (${reasonFor(error)}).`));
  }

  /** What the links in a backup's text stand for, as far as any folder has them. */
  async picturesFor(text: string): Promise<Map<string, string>> {
    return readPictures(await this.host.backupFolders(), text);
  }

  /** Whether the preferred folder’s newest backup falls short of the campaign as it stands. */
  async lack(campaign: { id: string; seq: number }): Promise<boolean> {
    await this.idle();
    return this.fault !== null || !(await this.include(campaign));
  }

  /** Whether the preferred folder has the campaign as it stands, whatever became of the last backup. */
  async include({ id, seq }: { id: string; seq: number }): Promise<boolean> {
    const folder = (await this.host.backupFolders()).find(({ mirror }) => !mirror);
    const all = folder ? await backupsIn(folder) : [];
    const [newest] = all.filter(inBranchOf({ campaign: id, branch: this.branchFor(id) })).sort(furthestFirst);
    return newest?.seq === seq && newest.occasion !== 'delete';
  }

  /** Resolves to whether it was written, and never rejects. */
  write(snapshot: Snapshot, occasion: Occasion): Promise<boolean> {
    const written = this.writing
      .then(() => this.writeSomewhere(snapshot, occasion))
      .then(
        () => true,
        (error) => this.failed(error),
      );
    this.writing = written;
    return written;
  }

  failed(error: unknown): false {
    this.setFault(`No backup could be made (${reasonFor(error)}). Export the campaign to keep a copy.`);
    return false;
  }

  private async writeSomewhere(snapshot: Snapshot, occasion: Occasion): Promise<void> {
    // One that would not open must not push out the older ones that do.
    const damage = damageIn(snapshot);
    if (damage) throw new Error(`the campaign is damaged: ${damage}`);
    const { store } = this.host;
    const { documents, needed } = separatePictures(store, snapshot);
    const backup = {
      ...labelFor(snapshot, occasion, this.host.now()),
      branch: this.branchFor(snapshot.id),
      pictures: needed.size || undefined,
    };
    const contents = await writeCampaign(
      store,
      { ...snapshot, documents, unreadPictures: new Map() },
      { backup },
      () => occasion === 'timer' && this.lull(),
    );
    const folders = await this.host.backupFolders();
    let failure: { label: string; error: unknown } | undefined;
    let writtenTo: string | undefined;
    for (const folder of folders) {
      try {
        await writePictures(folder, needed);
        await folder.write(backup.file, contents);
        // Until now no backup may have linked to one of them, and another copy of the app may have removed it.
        await writePictures(folder, needed);
      } catch (error) {
        failure ??= { label: folder.label, error };
        continue;
      }
      writtenTo = folder.label;
      const own = (await backupsIn(folder)).filter(inBranchOf(backup)).filter(({ file, found }) => file === found);
      // One that cannot be removed now is tried again after the next backup.
      await Promise.allSettled(thinned(own, backup.at).map(({ found }) => folder.remove(found)));
      // This may read other backups, so it is not done while the DM waits to quit or to open a campaign.
      if (occasion === 'timer' || occasion === 'asked')
        await removeUnusedPictures(folder, needed, backup.at, this.links).catch(() => {});
      if (!folder.mirror) break;
    }
    if (!writtenTo) throw failure?.error ?? new Error('there is no folder for them');
    this.setFault(
      failure
        ? `Backups cannot be written to ${failure.label} (${reasonFor(failure.error)}), so they are going to ${writtenTo}.`
        : null,
    );
  }
}
