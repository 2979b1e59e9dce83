/** Enough of a backup to hold its first line. */
export const HEAD_BYTES = 8192;

/** The subfolder that holds each picture once, for all the backups that show it. */
export const PICTURES = 'Pictures';
export const pictureFile = (id: string): string => `${PICTURES}/${id}.picture`;
/** Such a name is the only kind with a slash in it that `read`, `write` and `remove` are given. */
export const isPictureFile = (name: string): boolean => /^Pictures\/[0-9a-f]{32}\.picture$/.test(name);

/** A place outside the database where a host keeps backups. */
export interface BackupFolder {
  /** Its path or name, for the DM. */
  label: string;
  /** Clearing the browser's site data would delete it along with the database. */
  inBrowser?: boolean;
  /** The host may forget it, so a backup that is written here is also written to the next folder. */
  mirror?: boolean;
  /** Every `.rulezero` file in it, with its first `HEAD_BYTES`. One that cannot be read has an empty head. */
  list(): Promise<{ name: string; size: number; head: string }[]>;
  /** Every file whose name passes `isPictureFile`, and when it was written, in milliseconds since 1970. */
  pictures(): Promise<{ name: string; size: number; writtenAt: number }[]>;
  read(name: string): Promise<string>;
  /** The file appears whole or not at all. */
  write(name: string, contents: Blob): Promise<void>;
  remove(name: string): Promise<void>;
}
