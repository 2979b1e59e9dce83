import type { Role } from '#shared/campaign/contract';

export type WindowRole = Role | 'storage';

/** Main tells the preload its window's role in this argument. */
export const roleArgument = (role: WindowRole) => `--rule-zero-role=${role}`;

export const channels = {
  /** The preload announces each page load under a fresh id. */
  loaded: 'loaded',
  /** A port's traffic. Main adds the load's id, so that a reloaded page gets nothing meant for the one before. */
  message: 'message',
  /** Part of a long text, ahead of its message. Main adds the load's id here too. */
  piece: 'piece',
  painted: 'painted',
  projection: 'projection',
  filesOpened: 'files-opened',
  takeOpenedFile: 'take-opened-file',
  chooseBackupFolder: 'choose-backup-folder',
  saveFile: 'save-file',
  openFile: 'open-file',
  menu: 'menu',
  project: 'project',
} as const;
