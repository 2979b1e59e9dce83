import type { CampaignView } from '#shared/views/dm-view';
import { linkTargets } from '../../widgets/journal/link-targets';

/** What a `[[name]]` in a table's row is tied to, so that it outlives a renaming. */
export const tableTargets = async (campaign: CampaignView) =>
  (await linkTargets(campaign)).filter(
    ({ kind, subject }) =>
      kind === 'Table' || kind === 'Encounter' || (kind === 'Monster' && !subject.startsWith('book:')),
  );
