import type { ElectronApi } from './api';
import { tellLauncher } from './launcher';

/** Says why the app cannot go on. The launcher hears first, since the box blocks until it is dismissed. */
export async function showFailure({ dialog }: Pick<ElectronApi, 'dialog'>, title: string, reason: string) {
  await tellLauncher({ kind: 'failed', reason });
  dialog.showErrorBox(title, reason);
}
