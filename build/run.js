// Runs one of this folder's TypeScript scripts on a fresh clone, so it may import only Node until it has installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function isInstalled() {
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  console.error('Installing dependencies…');
  // `prepare` comes here too, where npm would pass on its own --global or --dry-run and run `prepare` again.
  const command =
    'npm install --global=false --dry-run=false --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, stdio: ['inherit', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

const [script, ...args] = process.argv.slice(2);
const { status } = spawnSync(process.execPath, ['--import', 'tsx', `build/${script}.ts`, ...args], {
  cwd: root,
  stdio: 'inherit',
});
process.exit(status ?? 1);
