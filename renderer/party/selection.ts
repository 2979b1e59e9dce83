import { client } from '../app/client.svelte';
import { navigation } from '../app/navigation.svelte';

/** Whoever has just joined is the one that the DM goes on to equip. */
export function selectNewest(): void {
  if (!client.campaign?.waiting) navigation.subject = client.campaign?.party.at(-1) ?? null;
}
