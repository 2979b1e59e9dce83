import { uniqBy } from 'es-toolkit';
import { client } from '../../client/client.svelte';

/** The campaign's own items, and every spell with the campaign's own first. */
export async function loadShelves() {
  const [content, { classLists }] = await Promise.all([
    client.request('content', { role: 'pc' }),
    import('#shared/content/spells/class-lists'),
  ]);
  const { items = [], spells = [] } = content.ok ? content.value : {};
  return { items, spells: uniqBy([...spells, ...classLists], ({ name }) => name.toLowerCase()) };
}
