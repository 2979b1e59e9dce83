import type { Encounter, Group } from '#shared/model/encounter';
import type { Command } from '../../client/client.svelte';
import type { Who } from '../table/arrivals';

/** The groups with one more. The service fills in the rest of its sheet as it saves. */
export function withArrival(groups: Encounter['groups'], { picture, sheet, individuals: _, ...who }: Who) {
  const filled = { cr: null, ...sheet } as Group['sheet'];
  return [...groups, { ...who, sheet: filled, portrait: picture?.id ?? null, hidden: false, rollHp: false }];
}

/** What gives the campaign the portraits of these arrivals, to be done in the step that adds them. */
export const savingPortraits = (arrivals: readonly Who[]): Command[] =>
  arrivals.flatMap(({ name, picture }) => (picture ? [{ type: 'picture.save' as const, name, url: picture.url }] : []));
