import type { Reply } from '#shared/campaign/contract';
import type { CreatureView } from '#shared/views/creature-view';
import { client } from '../../client/client.svelte';
import { litSwitches } from './lit-switches';

export type Offers = Reply<'offers'>;
export type OfferedAction = Offers['actions'][number];

export async function offersFor(creature: CreatureView): Promise<Offers> {
  const result = await client.request('offers', { creature: creature.id });
  return result.ok ? result.value : { actions: [], switches: [], fields: [] };
}

export const act = (creature: CreatureView, action: OfferedAction, targets: readonly string[]) =>
  client.run({
    type: 'creature.act',
    creature: creature.id,
    action: action.id,
    targets: action.targets ? [...targets] : [],
    ...(action.attacks && { switches: litSwitches.get(creature.id) ?? {} }),
  });
