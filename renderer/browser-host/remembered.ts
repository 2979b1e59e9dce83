import { Dexie } from 'dexie';

declare global {
  interface FileSystemDirectoryHandle {
    keys(): AsyncIterable<string>;
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
  interface Window {
    /** Only Chromium has it. */
    showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  }
}

/** A folder's handle can be kept only in IndexedDB. This database is not the campaigns', so it outlives their loss. */
const database = new Dexie('backup-folder');
database.version(2).stores({ handles: '', keys: '' });
const handles = database.table<FileSystemDirectoryHandle, string>('handles');
const keys = database.table<string, string>('keys');

export const chosenFolder = () => handles.get('chosen').catch(() => undefined);
export const rememberFolder = (handle: FileSystemDirectoryHandle) => handles.put(handle, 'chosen');

/** The launcher's key, for a page that is opened from a bookmark. Backups must not fail with this database. */
export const rememberedKey = () => keys.get('launcher').catch(() => undefined);
export const rememberKey = (key: string) => keys.put(key, 'launcher').catch(() => {});
