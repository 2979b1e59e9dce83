/** Time for the players' window to paint too. */
const SETTLE_MS = 30;

/** Runs once the frame that is being made is on the screen. Returns the way to call it off. */
export function afterPaint(run: () => unknown): () => void {
  let wanted = true;
  requestAnimationFrame(() => setTimeout(() => wanted && run(), SETTLE_MS));
  return () => (wanted = false);
}

/**
 * What no first screen shows, but a key must open at once, since letters typed while it loaded would be lost. It loads
 * straight after that screen is painted.
 */
class Later {
  parts = $state.raw<typeof import('./parts') | null>(null);

  async load() {
    this.parts = await import('./parts');
  }
}

export const later = new Later();
