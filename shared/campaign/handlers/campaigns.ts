import { refuse } from '../../engine/refusal';
import { presetChoices } from '../../house-rules/presets';
import { LIBRARY } from '../../model/document-owner';
import { id, name, z } from '../../model/zod';
import { readCampaign } from '../campaign-file';
import type { CampaignRepository } from '../campaign-repository';
import { FORMAT_VERSION } from '../format';
import { fileNameFor } from '../write-file';
import { handler } from '../handler';
import { causeOf } from '../problems';
import { sampleCampaign } from '../sample';
import { newState } from '../session';
import { damageIn, rescueSnapshot, takeSnapshot, writeCampaign, type Snapshot } from '../snapshot';
import { nameOnArrival } from '../twins';
import { upgradeCampaign } from '../upgrade';

const unreadable = (error: unknown) => refuse(`That file could not be read (${causeOf(error)}).`);

/**
 * A file has one format. So a campaign that has not been opened since the library was brought up to date follows it now,
 * or its file would lack those monsters. If that fails, it is still exported as it is.
 */
async function wholeSnapshot(repository: CampaignRepository, id: string): Promise<Snapshot> {
  const { store } = repository.host;
  const snapshot = await takeSnapshot(store, id);
  if (snapshot.version === FORMAT_VERSION) return snapshot;
  const isBehind = (await store.documents(LIBRARY)).some(({ version }) => version > snapshot.version);
  if (!isBehind || !(await repository.backups.write(snapshot, 'migration'))) return snapshot;
  return upgradeCampaign(store, snapshot).then(
    () => takeSnapshot(store, id),
    () => snapshot,
  );
}

export const campaignHandlers = {
  createCampaign: handler({ name, preset: id }, (repository, params) =>
    repository.add({
      state: newState(params.name, presetChoices(params.preset), repository.randomSeed()),
      log: [],
      documents: [],
    }),
  ),
  createSample: handler({}, (repository) => repository.add(sampleCampaign(repository.randomSeed()))),
  openCampaign: handler({ id }, (repository, params) => repository.switchTo(params.id)),
  deleteCampaign: handler({ id }, (repository, params) => repository.delete(params.id)),
  restoreCampaign: handler({ id }, (repository, params) => repository.undelete(params.id)),
  purgeCampaign: handler({ id }, (repository, params) => repository.purge(params.id)),
  /** If the store cannot be read, the open campaign is still saved from memory, and `partial` says what that lacks, or why a file will not open. */
  exportCampaign: handler({ id }, async (repository, params) => {
    const { store, carriesBlobs } = repository.host;
    const sendable = (file: Blob) => (carriesBlobs ? file : file.text());
    try {
      const snapshot = await wholeSnapshot(repository, params.id);
      const text = await sendable(await writeCampaign(store, snapshot, {}, repository.progress('Exporting')));
      const damage = damageIn(snapshot);
      return {
        name: fileNameFor(snapshot.state.name, damage && ' (damaged)'),
        text,
        partial: damage
          ? `The campaign is damaged: ${damage}. The file holds all of it, but will not open until that is mended. Restore a backup to play on.`
          : null,
      };
    } catch (error) {
      if (repository.open?.id !== params.id) throw error;
      return {
        name: fileNameFor(repository.open.summary.name, ' (rescued)'),
        text: await sendable(await writeCampaign(store, rescueSnapshot(repository.open))),
        partial: `${(error as Error).message} The file has the party, the fight and the rules as they stand, but no notes, pictures, monsters or older log: those are in the backups.`,
      };
    }
  }),
  /** The page says so once the file is on disk. */
  markExported: handler({ id }, (repository, params) =>
    repository.update(params.id, { exportedAt: repository.host.now() }),
  ),
  importCampaign: handler({ text: z.union([z.string(), z.instanceof(Blob)]) }, async (repository, { text }) => {
    const whole = typeof text === 'string' ? text : await text.text().catch(unreadable);
    let notice: string | undefined;
    const contents = readCampaign(whole, {
      onProgress: repository.progress('Checking the file'),
      // It may be a backup that was picked from its folder by hand.
      pictures: await repository.backups.picturesFor(whole),
      onMissingPictures: (message) => (notice = message),
    });
    const { name, twinNotice } = await nameOnArrival(repository, contents);
    const id = await repository.add({ ...contents, state: { ...contents.state, name } }, 'import');
    if (notice ?? twinNotice) repository.notice = [notice, twinNotice].filter(Boolean).join(' ');
    return id;
  }),
  dismissNotice: handler({}, (repository) => void (repository.notice = null)),
  /** After a database or a campaign would not open. */
  tryAgain: handler({}, (repository) => repository.load()),
};
