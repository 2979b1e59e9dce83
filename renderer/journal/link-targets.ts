import type { CampaignView } from '#shared/views/dm-view';
import type { Find } from '../app/finds';
import { navigation } from '../app/navigation.svelte';
import { library } from '../bestiary/library.svelte';
import encounters from '../encounters/finds';
import members from '../party/finds';
import notes from './finds';

/** What a note can link to. Of two with one name, the earlier wins. */
export async function linkTargets(campaign: CampaignView): Promise<Find[]> {
  const [monsters, ...found] = await Promise.all([
    library.load(),
    ...[members, encounters, notes].map((provider) => provider(campaign)),
  ]);
  return [
    ...found.flat(),
    ...monsters.map(({ id, name }) => ({ label: name, kind: 'Monster', run: () => navigation.go('Bestiary', id) })),
  ];
}
