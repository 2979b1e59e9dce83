import type { BackupFolder } from '#shared/campaign/backups/folder';
import { latest } from '../host/latest';
import { backupsPath, provenKey } from './launcher-protocol';
import { rememberedKey, rememberKey } from './remembered';

export type LauncherState = 'reached' | 'stopped' | 'no-key';

/** Set at every attempt to reach the launcher. */
export const launcherState = latest<LauncherState>();

/** Any site can link here with a false key, so one is remembered only once the launcher has proved it. */
const offeredKeys = new Set<string>();
export const offerKey = (key: string) => void offeredKeys.add(key);

/** Resolves to the key, if this user's launcher is there. */
export async function reachLauncher() {
  const remembered = await rememberedKey();
  if (remembered) offerKey(remembered);
  const key = await provenKey(location.origin, offeredKeys).catch(() => null);
  if (key && key !== remembered) await rememberKey(key);
  launcherState.set(key ? 'reached' : key === null ? 'stopped' : 'no-key');
  return key;
}

async function ask(route: string, query: Record<string, string> = {}, options: RequestInit = {}) {
  const key = await reachLauncher();
  if (!key) throw new Error('Rule Zero is not running in its terminal');
  const response = await fetch(`${backupsPath}${route}?${new URLSearchParams(query)}`, {
    ...options,
    headers: { Authorization: `Bearer ${key}` },
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const folderOnDisk = ({ id: folder, label }: { id: string; label: string }): BackupFolder => ({
  label,
  list: async () => (await ask('list', { folder })).json(),
  pictures: async () => (await ask('pictures', { folder })).json(),
  read: async (name) => (await ask('file', { folder, name })).text(),
  write: async (name, body) => void (await ask('file', { folder, name }, { method: 'PUT', body })),
  remove: async (name) => void (await ask('file', { folder, name }, { method: 'DELETE' })),
});

/** The desktop's backup folders, or none while the launcher is out of reach. */
export const foldersOnDisk = (): Promise<BackupFolder[]> =>
  ask('folders').then(
    async (response) => (await response.json()).map(folderOnDisk),
    () => [],
  );
