import { MOST_FILE_BYTES, tooLarge } from '#shared/campaign/limits';
import type { TextFile } from './host';

/** A file that the DM picked or dropped. Rejects with a sentence for the DM. */
export async function readFile(file: File): Promise<TextFile> {
  if (file.size > MOST_FILE_BYTES) throw new Error(tooLarge);
  return { name: file.name, text: await file.text(), blob: file };
}
