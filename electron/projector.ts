import type { BrowserWindow } from 'electron';
import type { Projection } from '#renderer/host/host';
import type { ElectronApi } from './api';
import { choosePlayersDisplay } from './displays';
import type { Preferences } from './preferences';
import type { OnLoad, Windows } from './windows';

interface Parts {
  electron: ElectronApi;
  windows: Windows;
  preferences: Preferences;
  dmWindow: BrowserWindow;
  onLoad: OnLoad;
  onChange(projection: Projection): void;
}

/** The players' window: full screen on a second display if there is one, else an ordinary window to drag there. */
export class Projector {
  readonly #parts: Parts;
  #window: BrowserWindow | undefined;
  /** The display that the window fills, or is waiting for after it was unplugged. */
  #display: number | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { screen } = parts.electron;
    screen.on('display-removed', (_event, { id }) => {
      // The system would move the window on top of the DM's.
      if (id === this.#display) {
        this.#window?.destroy();
        this.#display = id;
      } else if (this.#window?.isFullScreen() && !this.#freeDisplay()) this.#window.destroy();
      this.#publish();
    });
    screen.on('display-added', (_event, { id }) => {
      if (id === this.#display && this.#freeDisplay()?.id === id) this.#open();
      this.#publish();
    });
    screen.on('display-metrics-changed', () => this.#publish());
  }

  get projection(): Projection {
    return { open: this.#window !== undefined, secondDisplay: this.#freeDisplay() !== undefined };
  }

  project(open: boolean) {
    if (open) return this.#open();
    this.#window?.destroy();
    this.#display = undefined;
  }

  /** Wayland lets an app neither place a window nor learn where one is. Electron fills in the switch when it starts. */
  get #placesWindows() {
    return this.#parts.electron.app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';
  }

  #freeDisplay() {
    const { electron, dmWindow, preferences } = this.#parts;
    if (dmWindow.isDestroyed()) return undefined;
    const dm = electron.screen.getDisplayMatching(dmWindow.getBounds());
    return choosePlayersDisplay(electron.screen.getAllDisplays(), dm, preferences.values.playersDisplay);
  }

  #open() {
    if (this.#window) return;
    const { electron, windows, preferences, dmWindow, onLoad } = this.#parts;
    const display = this.#placesWindows ? this.#freeDisplay() : undefined;
    const place = display ? { ...display.bounds, fullscreen: true } : { width: 1280, height: 720 };
    const window = windows.open('players', { ...place, show: false, autoHideMenuBar: true }, onLoad);
    // The keyboard stays with the DM. Wayland cannot show a window inactive, and going full screen takes it anyway.
    const returnFocus = () => dmWindow.isDestroyed() || dmWindow.focus();
    if (this.#placesWindows) window.showInactive();
    else window.show();
    returnFocus();
    if (display) window.once('enter-full-screen', returnFocus);
    const awake = electron.powerSaveBlocker.start('prevent-display-sleep');

    const remember = (id: number) => {
      this.#display = id;
      preferences.update({ playersDisplay: id });
    };
    this.#window = window;
    this.#display = undefined;
    if (display) remember(display.id);
    // The DM may drag it to another display and fill that.
    if (this.#placesWindows)
      window.on('enter-full-screen', () => remember(electron.screen.getDisplayMatching(window.getBounds()).id));
    window.on('closed', () => {
      electron.powerSaveBlocker.stop(awake);
      this.#window = this.#display = undefined;
      this.#publish();
    });
    this.#publish();
  }

  #publish() {
    this.#parts.onChange(this.projection);
  }
}
