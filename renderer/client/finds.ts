import type { CampaignView } from '#shared/views/dm-view';
import { whileInUse } from './in-use.svelte';

/** Something that the palette can find. */
export interface Find {
  label: string;
  /** What it is, in a word or two: Action, Creature, Spell, House rule. */
  kind: string;
  keys?: string;
  /** What it is found by, if more than its label. */
  names?: string;
  /** Goes before a better match: for a barbarian, “rage” is not the spell of that name. */
  favored?: boolean;
  run: () => unknown;
}

/** Asked once each time the palette opens. */
export type FindProvider = (campaign: CampaignView) => readonly Find[] | Promise<readonly Find[]>;

export const mountedProviders = new Set<FindProvider>();

/** Adds to the palette for as long as the calling component is in use. */
export function useFinds(provider: FindProvider) {
  whileInUse(() => {
    mountedProviders.add(provider);
    return () => mountedProviders.delete(provider);
  });
}
