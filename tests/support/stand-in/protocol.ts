import type { Display, Rectangle } from 'electron';

/** The stand-in shares the main process's channel with whatever the app itself says to its launcher. */
export const isStandInMessage = (message: unknown): message is { standIn: unknown } =>
  typeof message === 'object' && message !== null && 'standIn' in message;

/** What the stand-in, in the main process, asks of the process that drives Chromium. */
export interface ChromiumCalls {
  load(
    window: number,
    page: { url: string; partition: string; preload: string; argv: string[]; userData: string },
  ): Promise<void>;
  evaluate(window: number, code: string): Promise<unknown>;
  reload(window: number): Promise<void>;
  send(window: number, channel: string, args: unknown[]): void;
  close(window: number): Promise<void>;
  /** Resolves to the path that the test picks, or undefined for a cancel. */
  chooseFile(defaultPath: string | undefined): Promise<string | undefined>;
}

export type StandInDisplay = Pick<Display, 'id' | 'bounds' | 'workArea'>;

export interface DesktopState {
  windows: {
    id: number;
    url: string;
    loads: number;
    focused: boolean;
    visible: boolean;
    fullscreen: boolean;
    bounds: Rectangle;
    preferences: object;
  }[];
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
  useWayland(): void;
  plugDisplay(display: StandInDisplay): void;
  unplugDisplay(id: number): void;
  state(): DesktopState;
}
