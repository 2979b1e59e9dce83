import { difference, pickBy } from 'es-toolkit';
import { client } from './client.svelte';

/** The open campaign's, by key. */
export async function readDrafts() {
  const result = await client.request('drafts', {});
  return result.ok ? result.value : {};
}

/**
 * What is typed in an editor and is not yet a step of the campaign that is now open. The service writes it to the database
 * in turn with the commands, so after a crash it is neither lost nor older than the last save. Local storage promises neither.
 */
export function keptDraft<Fields extends object>(key: string) {
  const campaign = client.campaign?.id ?? '';
  /** What this window knows to be kept. Only differences from it are sent, since another may keep fields of its own. */
  let known: Record<string, unknown> = {};
  return {
    campaign,
    async read() {
      const left = (await readDrafts())[key] ?? {};
      known = { ...left, ...known };
      return left as Fields;
    },
    /** A failure is left for the save to report, or a full disk would raise a toast at every key. */
    keep(draft: Fields) {
      const [before, after] = [known, (known = draft as Record<string, unknown>)];
      const fields = pickBy(after, (value, field) => value !== before[field]);
      const dropped = difference(Object.keys(before), Object.keys(after));
      void client.request('keepDraft', { campaign, key, fields, dropped });
    },
  };
}
