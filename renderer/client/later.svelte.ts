/**
 * What no first screen shows, but a key must open at once, since letters typed while it loaded would be lost. It loads
 * straight after that screen is painted.
 */
class Later {
  parts = $state.raw<typeof import('../shell/parts') | null>(null);

  async load() {
    this.parts = await import('../shell/parts');
  }
}

export const later = new Later();
