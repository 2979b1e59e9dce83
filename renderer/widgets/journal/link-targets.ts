import { targetsIn, type LinkKind } from '#shared/model/links';
import type { CampaignView } from '#shared/views/dm-view';
import { documentsOf } from '../../client/document-list.svelte';
import { navigation } from '../../client/navigation.svelte';
import type { ScreenName } from '../../client/navigation.svelte';
import { library } from '../bestiary/library.svelte';

export interface LinkTarget {
  id: string;
  label: string;
  kind: string;
  open: () => unknown;
}

const screenFor: Record<LinkKind, ScreenName> = {
  Character: 'Party',
  Encounter: 'Encounters',
  Note: 'Journal',
  Monster: 'Bestiary',
};

export async function linkTargets({ party, creatures, retired, memorial }: CampaignView): Promise<LinkTarget[]> {
  const [encounters, notes, monsters] = await Promise.all([
    documentsOf('encounter'),
    documentsOf('note'),
    library.load(),
  ]);
  return targetsIn({ party, creatures, retired, memorial, encounters, notes, monsters }).map(
    ({ subject, ...target }) => ({
      ...target,
      open: () => navigation.go(screenFor[target.kind], subject),
    }),
  );
}
