import { MOST_FILE_BYTES, tooLarge } from '#shared/campaign/limits';
import type { OpenedFile } from './host';

/** A file that the DM picked or dropped. Rejects with a sentence for the DM. */
export async function openedFile(file: File): Promise<OpenedFile> {
  if (file.size > MOST_FILE_BYTES) throw new Error(tooLarge);
  return { name: file.name, text: file };
}
