import type { Display, Rectangle } from 'electron';

/** What the stand-in, in the main process, asks of the process that drives Chromium. */
export interface ChromiumCalls {
  load(window: number, page: { url: string; partition: string; preload: string; argv: string[] }): Promise<void>;
  reload(window: number): Promise<void>;
  send(window: number, channel: string, args: unknown[]): void;
  close(window: number): Promise<void>;
  /** Resolves to the path that the test picks, or undefined for a cancel. */
  chooseFile(defaultPath: string | undefined): Promise<string | undefined>;
}

export type StandInDisplay = Pick<Display, 'id' | 'bounds' | 'workArea'>;

export interface DesktopState {
  windows: { url: string; visible: boolean; fullscreen: boolean; bounds: Rectangle; preferences: object }[];
  keptAwake: boolean;
}

/** What Chromium, and the tests, tell the stand-in. */
export interface MainCalls {
  fetch(
    partition: string,
    url: string,
  ): Promise<{ status: number; headers: Record<string, string>; body: Uint8Array } | null>;
  ipcSend(window: number, frameUrl: string, channel: string, args: unknown[]): void;
  ipcInvoke(window: number, frameUrl: string, channel: string, args: unknown[]): Promise<unknown>;
  pageClosed(window: number): void;
  pageCrashed(window: number): void;
  /** How Windows and Linux pass a double-clicked file to a running app. */
  launchAgain(argv: string[], folder: string): void;
  /** How macOS does. */
  openFile(path: string): void;
  quit(): void;
  plugDisplay(display: StandInDisplay): void;
  unplugDisplay(id: number): void;
  state(): DesktopState;
}
