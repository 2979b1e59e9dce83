import type { CampaignSummary } from '#shared/campaign/store';

export const realTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const lastExported = ({ exportedAt }: CampaignSummary) =>
  exportedAt === null ? 'Never exported' : `Last exported ${realTime(exportedAt)}`;
