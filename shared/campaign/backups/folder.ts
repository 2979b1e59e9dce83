/** Enough of a backup to hold its first line. */
export const HEAD_BYTES = 8192;

/** A place outside the database where a host keeps backups. */
export interface BackupFolder {
  /** Its path or name, for the DM. */
  label: string;
  /** Clearing the browser's site data would delete it along with the database. */
  inBrowser?: boolean;
  /** Every `.rulezero` file in it, with its first `HEAD_BYTES`. */
  list(): Promise<{ name: string; size: number; head: string }[]>;
  read(name: string): Promise<string>;
  /** The file appears whole or not at all. */
  write(name: string, contents: Blob): Promise<void>;
  remove(name: string): Promise<void>;
}
