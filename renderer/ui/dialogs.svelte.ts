import { untrack } from 'svelte';

/** Those that are rendered, innermost last. Searching the page for them would slow every key. */
let rendered = $state.raw<HTMLDialogElement[]>([]);

export const topDialog = (): HTMLDialogElement | undefined => rendered.at(-1);

export const dialogIsOpen = (): boolean => rendered.some(({ open }) => open);

/** The dialogs of this moment, to ask about later with `topmostOf`. */
export const presentDialogs = (): readonly HTMLDialogElement[] => untrack(() => rendered);

/** The topmost of these that is still rendered. */
export const topmostOf = (dialogs: readonly HTMLDialogElement[]) => rendered.findLast((each) => dialogs.includes(each));

/** Returns the function to call once it is no longer rendered. */
export function showDialog(dialog: HTMLDialogElement) {
  untrack(() => (rendered = [...rendered, dialog]));
  dialog.showModal();
  return () => {
    rendered = rendered.filter((other) => other !== dialog);
  };
}
