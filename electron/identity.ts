/** IndexedDB is keyed by the app's name, the partition and the origin: changing any of them loses every campaign. */
export const appName = 'Rule Zero';
export const campaignPartition = 'persist:campaigns';
export const scheme = 'rule-zero';
export const origin = `${scheme}://app`;

/** Without `persist:` a partition is in memory, so the players' window has no database to read. */
export const playersPartition = 'players';

export const isOwnUrl = (url: string) => url.startsWith(`${origin}/`);
