import type { Port } from '#shared/campaign/contract';

export interface Projection {
  open: boolean;
  /** False with one display, or mirrored ones, where the players' screen would cover or show the DM's. */
  secondDisplay: boolean;
}

/** What the DM's window needs from the desktop or the browser. */
export interface Host {
  kind: 'desktop' | 'browser';
  port: Port;
  /** Resolves to false if the DM cancels. */
  saveFile(name: string, text: string): Promise<boolean>;
  /** Lets the DM pick a file with one of these extensions, such as `rulezero`. Resolves to null on cancel. */
  openFile(extensions: string[]): Promise<{ name: string; text: string } | null>;
  /** Opens or closes the players' screen. */
  project(open: boolean): Promise<void>;
  /** Calls back now and on every change. */
  watchProjection(listener: (projection: Projection) => void): void;
  /** Calls back with a sentence for the DM when the service cannot be reached or has failed. */
  watchFaults(listener: (reason: string) => void): void;
}
