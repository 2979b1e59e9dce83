import { targetsIn, type LinkKind } from '#shared/model/links';
import type { CampaignView } from '#shared/views/dm-view';
import { documentsOf } from '../../client/document-list.svelte';
import { navigation } from '../../client/navigation.svelte';
import type { ScreenName } from '../../client/navigation.svelte';
import { library } from '../bestiary/library.svelte';
import { rollTable } from '../roll-tables/rolling.svelte';

export interface LinkTarget {
  id: string;
  label: string;
  kind: LinkKind;
  /** The thing's own id. */
  subject: string;
  open: () => unknown;
}

const screenFor: Record<Exclude<LinkKind, 'Picture' | 'Table'>, ScreenName> = {
  Character: 'Party',
  Encounter: 'Encounters',
  Note: 'Journal',
  Monster: 'Bestiary',
};

export async function linkTargets({
  party,
  creatures,
  retired,
  memorial,
  pictures,
}: CampaignView): Promise<LinkTarget[]> {
  const [encounters, notes, tables, monsters] = await Promise.all([
    documentsOf('encounter'),
    documentsOf('note'),
    documentsOf('table'),
    library.load(),
  ]);
  return targetsIn({ party, creatures, retired, memorial, encounters, notes, tables, monsters, pictures }).map(
    (target) => ({
      ...target,
      open() {
        if (target.kind === 'Picture') navigation.overlay = 'pictures';
        else if (target.kind === 'Table') void rollTable({ id: target.subject });
        else navigation.go(screenFor[target.kind], target.subject);
      },
    }),
  );
}
