import type { Port } from '#shared/campaign/contract';

export interface Projection {
  open: boolean;
  /** False with one display, or mirrored ones, where the players' screen would cover or show the DM's. Absent if unknown. */
  secondDisplay?: boolean;
}

export type MenuAction = 'new' | 'import' | 'export' | 'backups' | 'about';

export interface TextFile {
  name: string;
  text: string;
}

/** A browser leaves a file unread, so that a long campaign is read once, by the service. */
export interface OpenedFile {
  name: string;
  text: string | Blob;
}

/** What the DM's window needs from the desktop or the browser. */
export interface Host {
  kind: 'desktop' | 'browser';
  port: Port;
  /** Resolves to false if the DM cancels. In a browser, true says only that the download has begun. */
  saveFile(name: string, contents: string | Blob | Uint8Array): Promise<boolean>;
  /** Lets the DM pick a file with one of these extensions, such as `rulezero`. Resolves to null on cancel. */
  openFile(extensions: string[]): Promise<OpenedFile | null>;
  /** The next file that the system has asked the app to open, or null. */
  takeOpenedFile(): Promise<TextFile | null>;
  /** Calls back when there are such files. */
  watchOpenedFiles(listener: () => void): void;
  /** Calls back with what the DM picks in the desktop's menus. */
  watchMenu?(listener: (action: MenuAction) => void): void;
  /** Absent in a browser that cannot write to a folder. Resolves to false if the DM cancels. */
  chooseBackupFolder?(): Promise<boolean>;
  /** Tells the desktop's launcher that the app has started. */
  reportPainted?(): Promise<void>;
  /** Opens or closes the players' screen. */
  project(open: boolean): Promise<void>;
  /** Calls back now and on every change. */
  watchProjection(listener: (projection: Projection) => void): void;
  /** Calls back with a sentence for the DM when the service cannot be reached or has failed, and with null when that is over. */
  watchFaults(listener: (reason: string | null) => void): void;
  /** Likewise, for as long as a browser's backups are not reaching the disk. */
  watchDiskWarning?(listener: (warning: string | null) => void): void;
}
