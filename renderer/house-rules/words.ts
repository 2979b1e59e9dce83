import type { CatalogueEntry } from '#shared/house-rules/catalogue';

export const kindNames: Record<CatalogueEntry['kind'], string> = {
  auto: 'Applies itself',
  tool: 'You invoke it',
  cue: 'Reminds you',
};
