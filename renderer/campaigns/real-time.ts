import type { CampaignSummary } from '#shared/campaign/store';

export const realTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format;

export const lastExported = ({ exportedAt }: CampaignSummary) =>
  exportedAt === null ? 'Never exported' : `Last exported ${realTime(exportedAt)}`;
