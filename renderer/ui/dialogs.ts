/** Those that are rendered. Searching the page for them would slow every key. */
export const dialogs = new Set<HTMLDialogElement>();

export const dialogIsOpen = (): boolean => [...dialogs].some(({ open }) => open);
