import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
export const pagesFolder = join(root, 'dist/renderer');

/** Runs a dependency's script with this Node, which needs no shell on any system. */
export function runTool(script: string, args: string[] = []) {
  const path = join(root, 'node_modules', script);
  return spawnSync(process.execPath, [path, ...args], { cwd: root, stdio: 'inherit' }).status === 0;
}

function newestChange(path: string): number {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path).map((name) => newestChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...children);
}

/** Builds the pages, main and the preload, unless no source has changed since the last build. */
export function ensureBuilt() {
  const sources = ['shared', 'renderer', 'electron', 'vite.config.ts', 'svelte.config.js', 'package-lock.json'];
  const stamp = String(Math.max(...sources.map((source) => newestChange(join(root, source)))));
  const stampFile = join(root, 'dist/built-from');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error('Building…');
  if (!runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn'])) throw new Error('The build failed.');
  writeFileSync(stampFile, stamp);
}

/** Electron's binary, if it has been downloaded. Importing the package to ask would start the download. */
export function findElectron() {
  const pathFile = join(root, 'node_modules/electron/path.txt');
  const binary = existsSync(pathFile) && join(root, 'node_modules/electron/dist', readFileSync(pathFile, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}
