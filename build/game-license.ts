// The Open Game License must go with every copy that is distributed, and its text is not in this repository.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gameLicenseModule } from '../renderer/shell/about/game-license';
import { pagesFolder, root } from './project';

export function gameLicenseFile() {
  const { RULE_ZERO_GAME_LICENSE: named, INIT_CWD = '' } = process.env;
  return named ? resolve(INIT_CWD, named) : join(root, 'OPEN-GAME-LICENSE.txt');
}

/** Puts the supplied text where About finds it, or takes out an earlier one. Returns what is wrong with the file, if anything. */
export function shipGameLicense(file = gameLicenseFile(), pages = pagesFolder) {
  const shipped = join(pages, gameLicenseModule);
  rmSync(shipped, { force: true });
  if (!existsSync(file)) return `${file} does not exist`;
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).trim();
  } catch {
    return `${file} is not a text file in UTF-8`;
  }
  if (!text) return `${file} is empty`;
  writeFileSync(shipped, `export default ${JSON.stringify(text)};\n`);
}
