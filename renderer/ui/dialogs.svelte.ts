import { untrack } from 'svelte';

/** Those that are rendered, innermost last. Searching the page for them would slow every key. */
let rendered = $state.raw<HTMLDialogElement[]>([]);

export const topDialog = (): HTMLDialogElement | undefined => rendered.at(-1);

export const dialogIsOpen = (): boolean => rendered.some(({ open }) => open);

/** Returns the function to call once it is no longer rendered. */
export function showDialog(dialog: HTMLDialogElement) {
  untrack(() => (rendered = [...rendered, dialog]));
  dialog.showModal();
  return () => {
    rendered = rendered.filter((other) => other !== dialog);
  };
}
