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
database.version(1).stores({ handles: '' });
const handles = database.table<FileSystemDirectoryHandle, string>('handles');

export const chosenFolder = () => handles.get('chosen').catch(() => undefined);
export const rememberFolder = (handle: FileSystemDirectoryHandle) => handles.put(handle, 'chosen');
