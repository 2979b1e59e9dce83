import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { causeIn, startApp, type AppCommand } from '../electron/app-process';
import { electronPackage, findElectron, root } from './project';

/** The command that starts the desktop app. Downloads Electron if need be, and throws with the reason if that fails. */
export function desktopCommand(files: string[], folder = electronPackage()): AppCommand {
  if (!folder) throw new Error('The electron package is not installed. Install it beside Rule Zero.');
  if (!findElectron(folder)) download(folder);
  return { executable: findElectron(folder)!, args: [root, ...files] };
}

function download(folder: string) {
  console.log('Downloading Electron…');
  const { stderr, error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    encoding: 'utf8',
    timeout: 600_000,
  });
  if (findElectron(folder)) return;
  const cause = error?.message ?? causeIn(stderr) ?? 'its installer gave no reason';
  throw new Error(
    `Electron could not be downloaded (${cause}). Check the connection, or name a mirror in ELECTRON_MIRROR.`,
  );
}

/** Resolves once the app has painted its page, or has handed over to one that was running. */
export async function runDesktop(files: string[]) {
  await startApp(desktopCommand(files)).started.catch((error: Error) => {
    throw new Error(`Electron could not start. ${error.message}`);
  });
}
