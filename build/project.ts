import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
export const pagesFolder = join(root, 'dist/renderer');

/** Runs a dependency's script with this Node, which needs no shell on any system. */
export function runTool(script: string, args: string[] = [], env = process.env) {
  const path = join(root, 'node_modules', script);
  return spawnSync(process.execPath, [path, ...args], { cwd: root, stdio: 'inherit', env }).status === 0;
}

function newestChange(path: string): number {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path).map((name) => newestChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...children);
}

/** Builds the pages, main and the preload, unless no source has changed since the last build. */
export function ensureBuilt() {
  const sources = [
    'shared',
    'renderer',
    'electron',
    'build',
    'vite.config.ts',
    'svelte.config.js',
    'package-lock.json',
    'NOTICE.md',
    'LICENSE',
  ];
  const stamp = String(Math.max(...sources.map((source) => newestChange(join(root, source)))));
  const stampFile = join(root, 'dist/built-from');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error('Building…');
  // Under a test runner NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn'], env)) throw new Error('The build failed.');
  writeFileSync(stampFile, stamp);
}

/** Where the `electron` package is. Once Rule Zero is installed, that may be beside it. */
export const electronPackage = () =>
  createRequire(import.meta.url)
    .resolve.paths('electron')
    ?.map((modules) => join(modules, 'electron'))
    .find((folder) => existsSync(join(folder, 'install.js')));

/** Electron's binary, if it has been downloaded. Importing the package to ask would start the download. */
export function findElectron(folder = electronPackage()) {
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : undefined;
}
