import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../build/project';
import { browserAddress } from '../../build/server';

const npm = async (args, cwd) =>
  (await promisify(execFile)('npm', [...args, '--loglevel=error'], { cwd, shell: process.platform === 'win32' }))
    .stdout;

/** Returns the tarball's path and the files in it. The project must be built. */
export async function pack(folder) {
  const [{ filename, files }] = JSON.parse(
    await npm(['pack', '--json', '--foreground-scripts=false', '--pack-destination', folder], root),
  );
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** Installs into a new project in the folder, and returns the path of the command. */
export async function install(spec, folder, options = []) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(['install', spec, '--no-audit', '--no-fund', ...options], folder);
  return join(folder, 'node_modules/.bin/rule-zero');
}

export const isPortFree = () =>
  new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(browserAddress.port, browserAddress.host, () => server.close(() => resolve(true)));
  });

/** Runs the command's browser host with `home` as the user's home, and hands `visit` the address that it prints. */
export async function whileServing(command, home, visit) {
  const env = { ...process.env, HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home, APPDATA: home };
  const child = spawn(command, ['browser', '--no-open'], { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
    const url = /^Rule Zero is at (\S+)/.exec(String(said))?.[1];
    if (!url) throw new Error(`The command did not start: ${said}`);
    return await visit(url);
  } finally {
    child.kill();
    await exited;
  }
}
