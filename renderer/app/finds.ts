import { onMount } from 'svelte';
import type { CampaignView } from '#shared/views/dm-view';

/** Something that the palette can find. */
export interface Find {
  label: string;
  /** What it is, in a word or two: Action, Creature, Spell, House rule. */
  kind: string;
  keys?: string;
  run: () => unknown;
}

/** Asked once each time the palette opens. */
export type FindProvider = (campaign: CampaignView) => readonly Find[] | Promise<readonly Find[]>;

export const mountedProviders = new Set<FindProvider>();

/** Adds to the palette for as long as the calling component is mounted. */
export function useFinds(provider: FindProvider) {
  onMount(() => {
    mountedProviders.add(provider);
    return () => mountedProviders.delete(provider);
  });
}
