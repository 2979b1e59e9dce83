import Download from '@lucide/svelte/icons/download';
import Library from '@lucide/svelte/icons/library';
import Plus from '@lucide/svelte/icons/plus';
import Settings from '@lucide/svelte/icons/settings-2';
import Upload from '@lucide/svelte/icons/upload';
import { client } from '../app/client.svelte';
import { navigation } from '../app/navigation.svelte';
import { toast } from '../ui/toasts.svelte';
import type { MenuItem } from '../ui/types';

export async function exportCampaign(id: string) {
  const file = await client.attempt('exportCampaign', { id });
  if (file.ok && (await client.host.saveFile(file.value.name, file.value.text))) toast(`Exported ${file.value.name}.`);
}

export async function importCampaign() {
  const file = await client.host.openFile(['rulezero']);
  if (!file) return;
  const result = await client.request('importCampaign', { text: file.text });
  if (result.ok) navigation.goHome();
  else toast(`${file.name} was not imported. ${result.reason}`, { tone: 'problem' });
}

export async function createSample() {
  if ((await client.attempt('createSample', {})).ok) navigation.goHome();
}

export const campaignActions: MenuItem[] = [
  { label: 'Campaign options', icon: Settings, run: () => (navigation.overlay = 'options') },
  { label: 'Export this campaign', icon: Download, run: () => client.campaign && exportCampaign(client.campaign.id) },
  { label: 'All campaigns', icon: Library, run: () => (navigation.overlay = 'campaigns') },
  { label: 'New campaign', icon: Plus, run: () => (navigation.overlay = 'new-campaign') },
  { label: 'Import a campaign', icon: Upload, run: importCampaign },
];
