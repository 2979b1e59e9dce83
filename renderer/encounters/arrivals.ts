import type { Encounter, Group } from '#shared/model/encounter';
import { client } from '../app/client.svelte';
import type { Who } from '../table/arrivals';

/** The groups with one more. The service fills in the rest of its sheet as it saves. */
export async function withArrival(groups: Encounter['groups'], { picture, sheet, ...who }: Who) {
  if (picture) await client.run({ type: 'picture.save', name: who.name, url: picture.url });
  const filled = { cr: null, ...sheet } as Group['sheet'];
  return [...groups, { ...who, sheet: filled, portrait: picture?.id ?? null, hidden: false, rollHp: false }];
}
