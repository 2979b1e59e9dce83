import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Takes a scrolled box back to its start when what it shows changes. It watches nothing until the box is scrolled. */
export const rewindOn =
  (shown: () => unknown): Attachment =>
  (box) => {
    let scrolledAt = $state.raw<{ shown: unknown } | null>(null);
    $effect(() => {
      if (!scrolledAt || scrolledAt.shown === shown()) return;
      box.scrollTop = 0;
      scrolledAt = null;
    });
    return on(box, 'scroll', () => (scrolledAt = box.scrollTop === 0 ? null : { shown: shown() }));
  };
