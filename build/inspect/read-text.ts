import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { refuse } from '#shared/engine/refusal';

/** npm runs scripts in the package's folder, and says in `INIT_CWD` where it was called. */
export async function readText(file: string | undefined): Promise<string> {
  const path = resolve(process.env.INIT_CWD ?? '', file ?? refuse('Name a file to read.'));
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    refuse(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`),
  );
  return new TextDecoder().decode(bytes);
}
