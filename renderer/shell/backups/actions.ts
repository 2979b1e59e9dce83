import type { Backup } from '#shared/campaign/backups/backups';
import { client } from '../../client/client.svelte';
import { saveFile } from '../../client/files.svelte';
import { navigation } from '../../client/navigation.svelte';
import { realTime } from '../campaigns/real-time';
import { toast } from '../../ui/toasts.svelte';

export async function restore({ folder, found, name, at }: Backup) {
  const result = await client.request('restoreBackup', { folder, found });
  if (!result.ok) return toast(`${name} was not restored. ${result.reason}`, { tone: 'problem' });
  navigation.goHome();
  toast(`Restored ${name} as it was on ${realTime(at)}.`);
}

export async function saveCopy({ folder, found }: Backup) {
  const text = await client.attempt('backupText', { folder, found });
  // Under its own name in the backups' folder, a copy would be thinned.
  if (text.ok) await saveFile(`Copy of ${found}`, text.value);
}
