import { diffViews } from '../views/diff';
import type { DmView } from '../views/dm-view';
import type { PlayersView } from '../views/players-view';
import type { WindowCalls } from './contract';

/** The windows that show one view. Each gets it whole once, and then only what changes. */
export class Audience<View extends DmView | PlayersView> {
  private readonly shown = new Map<WindowCalls<View>, View | null>();

  get present(): boolean {
    return this.shown.size > 0;
  }

  /** Returns the way to leave. The window is shown the next view that is published. */
  join(window: WindowCalls<View>): () => void {
    this.shown.set(window, null);
    return () => this.shown.delete(window);
  }

  publish(view: View): void {
    for (const [window, before] of this.shown) {
      this.shown.set(window, view);
      const patches = before && diffViews(before, view);
      if (!patches) window.show(view);
      else if (patches.length > 0) window.patch(patches);
    }
  }
}
