import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail } from './fail';
import { runBrowser } from './launch-browser';
import { electronPackage, findElectron, root } from './project';

/** Each host has its own database, so the choice belongs to the user rather than to one checkout. */
const lastHostFile = join(homedir(), '.rule-zero', 'last-host');

function remember(host: 'desktop' | 'browser') {
  mkdirSync(dirname(lastHostFile), { recursive: true });
  writeFileSync(lastHostFile, host);
}

function obtainElectron() {
  const folder = electronPackage();
  if (!folder || findElectron()) return findElectron();
  console.log('Downloading Electron…');
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: 600_000 });
  return findElectron();
}

/** False if Electron cannot be downloaded, or stops at once, as it does with no display or no usable sandbox. */
async function runDesktop(files: string[]) {
  const binary = obtainElectron();
  if (!binary) return false;
  // Some editors' terminals set this variable, which turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const exit = once(spawn(binary, [root, ...files], { stdio: 'inherit', env }), 'exit');
  const started = await Promise.race([
    exit.then(
      ([code]) => code === 0,
      () => false,
    ),
    sleep(5000, true, { ref: false }),
  ]);
  if (started) remember('desktop');
  return started;
}

const usage = `Usage: rule-zero [desktop | browser] [--no-open] [FILE.rulezero]

Opens Rule Zero on the desktop or in your browser; with neither, where it was last opened.
--no-open serves the browser host without opening a tab.`;

export async function launch(args: string[]) {
  if (args.includes('--help') || args.includes('-h')) return console.log(usage);
  const isFile = (arg: string) => /\.rulezero$/i.test(arg);
  const named = args.filter((arg) => !isFile(arg) && arg !== '--no-open');
  if (named.length > 1 || named.some((arg) => arg !== 'desktop' && arg !== 'browser')) fail(usage);
  const files = args.filter(isFile).map((file) => resolve(process.env.INIT_CWD ?? '', file));
  const chosen = named[0] ?? (existsSync(lastHostFile) ? readFileSync(lastHostFile, 'utf8').trim() : undefined);

  if (chosen !== 'browser') {
    if (await runDesktop(files)) return;
    // Falling back now would show someone with desktop campaigns an empty app.
    if (chosen === 'desktop') {
      fail(
        'Electron could not be downloaded or started. `rule-zero browser` or `npm run browser` opens Rule Zero in your browser, which keeps its own campaigns.',
      );
    }
    console.log('Electron could not be downloaded or started here, so Rule Zero opens in your browser.');
  }
  await runBrowser(files, !args.includes('--no-open'));
  remember('browser');
}
