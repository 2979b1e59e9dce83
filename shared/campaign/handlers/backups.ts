import { groupBy, uniqBy, sumBy } from 'es-toolkit';
import { refuse, Refusal } from '../../engine/refusal';
import { z } from '../../model/zod';
import { furthestFirst, type Backup } from '../backups/backups';
import { branchFrom, branchOf, withoutContinued } from '../backups/branches';
import { readCampaign, type OnProgress } from '../campaign-file';
import { handler, reader } from '../handler';
import { linksIn, withPictures } from '../picture-links';
import type { CampaignRepository } from '../campaign-repository';
import { assertFitsInFile } from '../snapshot';
import { nameOnArrival } from '../twins';

const which = { folder: z.string(), found: z.string() };

/** The app wrote it, and it may be the only copy, so an unknown field or a lost picture is reported and stops nothing. */
async function readBackup(
  repository: CampaignRepository,
  backup: Pick<Backup, 'folder' | 'found'>,
  onProgress?: OnProgress,
) {
  const text = await repository.backups.read(backup);
  const notices: { field?: string; pictures?: string } = {};
  const contents = readCampaign(text, {
    onProgress,
    onUnknownField(place) {
      notices.field ??= `The backup has a field that this release does not know (${place}). It stays in the file, and was not restored.`;
    },
    pictures: await repository.backups.picturesFor(text),
    onMissingPictures: (message) => (notices.pictures = message),
  });
  return { contents, notice: Object.values(notices).join(' ') };
}

async function newestGood(repository: CampaignRepository, backups: Backup[]): Promise<Backup[]> {
  for (const backup of backups) {
    try {
      await readBackup(repository, backup);
      return [backup];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return [];
}

export const backupHandlers = {
  backups: reader({}, async ({ host, backups }) => {
    const folders = await host.backupFolders();
    const folder = folders.find(({ mirror }) => !mirror);
    return {
      folder: folder ? { label: folder.label, inBrowser: !!folder.inBrowser } : null,
      mirror: folders.find(({ mirror }) => mirror)?.label ?? null,
      // One that is in two folders is listed once.
      backups: uniqBy(await backups.list(), ({ found, at, size }) => `${found} ${at} ${size}`),
    };
  }),
  /** The newest good backup of each branch of a campaign that the database has lost or cannot open, unless the DM deleted it. */
  rescues: reader({}, async (repository) => {
    const rescues: Backup[] = [];
    const lost = (await repository.backups.list()).filter(({ campaign }) => !repository.holds(campaign));
    for (const backups of Object.values(groupBy(lost, branchOf))) {
      backups.sort(furthestFirst);
      if (backups[0]?.occasion !== 'delete') rescues.push(...(await newestGood(repository, backups)));
    }
    return withoutContinued(rescues);
  }),
  backUp: handler({}, async (repository) => {
    if (!(await repository.backUp(repository.current.id, 'asked')))
      refuse(repository.backups.fault ?? 'No backup could be made.');
  }),
  /** As one whole file, with its pictures in it. */
  backupText: handler(which, async (repository, backup) => {
    const text = await repository.backups.read(backup);
    const pictures = await repository.backups.picturesFor(text);
    assertFitsInFile(text.length + sumBy([...pictures.values()], (url) => url.length));
    const lost = linksIn(text).size - pictures.size;
    if (lost > 0)
      repository.notice = `The folder has lost ${lost} of that backup’s pictures, so the copy lacks them too.`;
    return withPictures(text, pictures);
  }),
  /** Adds the backup beside whatever is there. A campaign that was lost gets its id back, and so its other backups. */
  restoreBackup: handler(which, async (repository, { folder, found }) => {
    const all = await repository.backups.list();
    const backup = all.find((each) => each.folder === folder && each.found === found);
    if (!backup) refuse('That backup is no longer there.');
    const { contents, notice } = await readBackup(repository, backup, repository.progress('Checking the backup'));
    if (repository.unreadable) await repository.startAfresh();
    const isLost = !repository.campaigns.some(({ id }) => id === backup.campaign);
    const { state } = contents;
    const { name } = isLost
      ? state
      : await nameOnArrival(repository, contents, `${state.name.slice(0, 180)} (restored)`);
    // Its commits count on from its furthest backup, so that what is played next is never taken for older.
    const seq = Math.max(...all.filter(({ campaign }) => campaign === backup.campaign).map((each) => each.seq)) + 1;
    const id = await repository.add(
      { ...contents, state: { ...state, name } },
      'restore',
      isLost ? { id: backup.campaign, seq, branch: branchFrom(backup, all, repository.host.uuid()) } : undefined,
    );
    if (notice) repository.notice = notice;
    return id;
  }),
};
