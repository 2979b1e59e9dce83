import { HEAD_BYTES } from '#shared/campaign/backups/folder';

/** A backup folder in memory. `files` holds each text by its name. */
export function memoryFolder(label = 'Backups') {
  const files = new Map();
  return {
    label,
    files,
    list: async () => [...files].map(([name, text]) => ({ name, size: text.length, head: text.slice(0, HEAD_BYTES) })),
    read: async (name) => files.get(name),
    write: async (name, contents) => void files.set(name, await contents.text()),
    remove: async (name) => void files.delete(name),
  };
}
