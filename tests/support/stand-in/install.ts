import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../build/project';

/** Writes an `electron` package into the folder, whose binary is this shell script. Returns the binary's path. */
export function writeElectronPackage(folder: string, script: string) {
  mkdirSync(join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'install.js'), '');
  writeFileSync(join(folder, 'path.txt'), 'electron');
  const binary = join(folder, 'dist/electron');
  writeFileSync(binary, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return binary;
}

/** A binary's script that runs the stand-in, with `profile` as the user's own data. */
export const standInScript = (profile: string) => `cd '${root}'
export STAND_IN_EXECUTABLE="$0" STAND_IN_PROFILE='${profile}'
exec '${process.execPath}' --import tsx tests/support/stand-in/executable.ts "$@"`;
