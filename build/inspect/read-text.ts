import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MOST_FILE_BYTES, tooLarge } from '#shared/campaign/limits';
import { refuse } from '#shared/engine/refusal';

/** npm runs scripts in the package's folder, and says in `INIT_CWD` where it was called. */
export async function readText(file: string | undefined): Promise<string> {
  const path = resolve(process.env.INIT_CWD ?? '', file ?? refuse('Name a file to read.'));
  const unreadable = ({ code }: NodeJS.ErrnoException) =>
    refuse(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  if ((await stat(path).catch(unreadable)).size > MOST_FILE_BYTES) refuse(tooLarge);
  return new TextDecoder().decode(await readFile(path).catch(unreadable));
}
