import { client } from '../../client/client.svelte';

/** The campaign's own items, and every spell with the campaign's own first. */
export async function loadShelves() {
  const [content, lists] = await Promise.all([
    client.request('content', { role: 'pc' }),
    client.request('spellLists', {}),
  ]);
  const { items = [] } = content.ok ? content.value : {};
  return { items, spells: lists.ok ? lists.value : [] };
}
