/**
 * What no first screen shows, but a key must open at once, since letters typed while it loaded would be lost. The shell
 * loads it straight after that screen is painted.
 */
class Later {
  parts = $state.raw<typeof import('../shell/parts') | null>(null);
}

export const later = new Later();
