// electron-builder's hook, so that however it is started it packs a fresh build with the Open Game License in it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export default function beforePack() {
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, 'run.js'), 'prepare-release'], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('The build is not ready to be packaged, for the reason above.');
}
