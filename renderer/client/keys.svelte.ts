import { whileInUse } from './in-use.svelte';

export interface Shortcut {
  /** One press in tinykeys' notation: `n`, `Shift+n`, `$mod+k`, `ArrowDown`, `([0-9])`. */
  keys: string;
  label: string;
  /** The palette runs it with no event. */
  run: (event?: KeyboardEvent) => unknown;
  when?: () => boolean;
  /** How a pattern is listed, such as `0–9`. A shortcut with a hint is left out of the palette. */
  hint?: string;
  /** Also works while the DM is typing in a field. */
  inFields?: boolean;
  /** Holding the key runs it again and again, as the arrows always do. */
  repeats?: boolean;
}

interface KeyGroup {
  title: string;
  shortcuts: readonly Shortcut[];
}

// Not state: an effect's teardown reads state as it was, and would drop the keys that another has just added.
let groups: KeyGroup[] = [];

export const keyGroups = () => groups;

export const isLive = (shortcut: Shortcut) => shortcut.when?.() ?? true;

/** Registers shortcuts for as long as the calling component is in use. The latest group wins a shared key. */
export function useKeys(title: string, shortcuts: readonly Shortcut[]) {
  const group = { title, shortcuts };
  whileInUse(() => {
    groups = [group, ...groups];
    return () => {
      groups = groups.filter((other) => other !== group);
    };
  });
}
