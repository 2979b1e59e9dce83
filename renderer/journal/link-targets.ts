import type { CampaignView } from '#shared/views/dm-view';
import { documentsOf } from '../app/document-list.svelte';
import { navigation } from '../app/navigation.svelte';
import type { ScreenName } from '../app/screens';
import { library } from '../bestiary/library.svelte';

export interface LinkTarget {
  id: string;
  label: string;
  kind: string;
  open: () => unknown;
}

const target = (kind: string, screen: ScreenName, id: string, label: string): LinkTarget => ({
  id: `${kind}:${id}`,
  label,
  kind,
  open: () => navigation.go(screen, id),
});

/** What a note can link to. Of two with one name, the earlier wins. */
export async function linkTargets({ party, creatures }: CampaignView): Promise<LinkTarget[]> {
  const [encounters, notes, monsters] = await Promise.all([
    documentsOf('encounter'),
    documentsOf('note'),
    library.load(),
  ]);
  return [
    ...party.map((id) => target('Character', 'Party', id, creatures[id]?.name ?? '')),
    ...encounters.map(({ id, value }) => target('Encounter', 'Encounters', id, value.name)),
    ...notes.map(({ id, value }) => target('Note', 'Journal', id, value.title)),
    ...monsters.map(({ id, name }) => target('Monster', 'Bestiary', id, name)),
  ];
}
