import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { attempt } from 'es-toolkit';
import { appName } from '../electron/identity';

/** The folder that Electron calls `userData`, so that both hosts keep one set of backups. */
export function userDataFolder(platform = process.platform, env = process.env, home = homedir()) {
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), appName);
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', appName);
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), appName);
}

/** The secret that opens the backups to a page. It is kept, so that an open tab outlives the launcher's restart. */
export function launcherKey(dataFolder: string) {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  chmodSync(dataFolder, 0o700);
  const file = join(dataFolder, 'browser-key');
  const [, kept] = attempt(() => readFileSync(file, 'utf8'));
  if (kept && /^[0-9a-f]{64}$/.test(kept)) return kept;
  const key = randomBytes(32).toString('hex');
  writeFileSync(file, key, { mode: 0o600 });
  return key;
}
