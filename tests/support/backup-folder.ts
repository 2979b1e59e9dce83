import { HEAD_BYTES, isPictureFile } from '#shared/campaign/backups/folder';

/** A backup folder in memory. `files` holds each backup's text by its name, and `pictureFiles` each picture's. */
export function memoryFolder(label = 'Backups', now = () => 0) {
  const files = new Map();
  const pictureFiles = new Map();
  const times = new Map();
  const holderOf = (name) => (isPictureFile(name) ? pictureFiles : files);
  return {
    label,
    files,
    pictureFiles,
    list: async () => [...files].map(([name, text]) => ({ name, size: text.length, head: text.slice(0, HEAD_BYTES) })),
    pictures: async () =>
      [...pictureFiles].map(([name, text]) => ({ name, size: text.length, writtenAt: times.get(name) ?? 0 })),
    read: async (name) => holderOf(name).get(name) ?? Promise.reject(new Error('there is no such file')),
    async write(name, contents) {
      holderOf(name).set(name, await contents.text());
      times.set(name, now());
    },
    remove: async (name) => void holderOf(name).delete(name),
  };
}
