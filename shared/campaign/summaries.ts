import { maxBy, sortBy } from 'es-toolkit';
import type { CampaignSummary } from './store';

/** The campaigns as the DM sees them: oldest first, and without any that an import has not finished. */
export const listedCampaigns = (summaries: CampaignSummary[]): CampaignSummary[] =>
  sortBy(
    summaries.filter(({ incomplete }) => !incomplete),
    ['createdAt'],
  );

/** The one that the app opens when it starts. */
export const latestCampaign = (listed: CampaignSummary[]): CampaignSummary | undefined =>
  maxBy(
    listed.filter(({ deletedAt }) => deletedAt === null),
    ({ openedAt }) => openedAt,
  );
