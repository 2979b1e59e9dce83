import Download from '~icons/lucide/download';
import History from '~icons/lucide/history';
import Images from '~icons/lucide/images';
import Library from '~icons/lucide/library';
import PencilRuler from '~icons/lucide/pencil-ruler';
import Plus from '~icons/lucide/plus';
import Settings from '~icons/lucide/settings-2';
import Upload from '~icons/lucide/upload';
import { client } from '../../client/client.svelte';
import { orExplained, saveFile } from '../../client/files.svelte';
import { navigation } from '../../client/navigation.svelte';
import type { MenuAction, OpenedFile } from '../../host/host';
import { toast } from '../../ui/toasts.svelte';
import type { MenuItem } from '../../ui/types';
import { download } from './download.svelte';

export async function exportCampaign(id: string) {
  const file = await client.attempt('exportCampaign', { id });
  if (!file.ok || !(await saveFile(file.value.name, file.value.text))) return;
  const { name, partial } = file.value;
  if (partial) toast(partial, { tone: 'problem' });
  else if (client.host.kind === 'browser') download.unconfirmed = { id, name };
  else {
    toast(`Exported ${name}.`);
    // On a full disk the date cannot be noted, and the file is saved all the same.
    await client.request('markExported', { id });
  }
}

export const importCampaign = async () => importFile(await orExplained(client.host.openFile(['rulezero'])));

export async function importFile(file: OpenedFile | null) {
  if (!file) return;
  const result = await client.request('importCampaign', { text: file.text });
  if (result.ok) navigation.goHome();
  else toast(`${file.name} was not imported. ${result.reason}`, { tone: 'problem' });
}

export async function createSample() {
  if ((await client.attempt('createSample', {})).ok) navigation.goHome();
}

export const fileMenu: Record<MenuAction, () => unknown> = {
  new: () => (navigation.overlay = 'new-campaign'),
  import: importCampaign,
  export: () => client.campaign && exportCampaign(client.campaign.id),
  backups: () => (navigation.overlay = 'backups'),
  about: () => (navigation.overlay = 'about'),
};

export const campaignActions: MenuItem[] = [
  { label: 'Campaign options', icon: Settings, run: () => (navigation.overlay = 'options') },
  { label: 'Your own content', icon: PencilRuler, run: () => (navigation.overlay = 'content') },
  { label: 'Pictures', icon: Images, run: () => (navigation.overlay = 'pictures') },
  { label: 'Export this campaign', icon: Download, run: fileMenu.export },
  { label: 'Backups', icon: History, run: fileMenu.backups },
  { label: 'All campaigns', icon: Library, run: () => (navigation.overlay = 'campaigns') },
  { label: 'New campaign', icon: Plus, run: fileMenu.new },
  { label: 'Import a campaign', icon: Upload, run: importCampaign },
];
