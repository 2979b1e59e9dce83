import { host } from '../../host/connect';

/** Why backups are not reaching the disk, and what to do about it. */
export const disk = $state<{ warning: string | null }>({ warning: null });
host.watchDiskWarning?.((warning) => (disk.warning = warning));
