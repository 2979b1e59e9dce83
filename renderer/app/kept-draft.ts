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
  return {
    campaign,
    read: async () => ((await readDrafts())[key] ?? {}) as Fields,
    /** A failure is left for the save to report, or a full disk would raise a toast at every key. */
    keep: (fields: Fields) =>
      void client.request('keepDraft', { campaign, key, fields: fields as Record<string, unknown> }),
  };
}
