const steps: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Moves the focus among a group's buttons on an arrow key, and returns the one that it lands on. */
export function roveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): HTMLElement | undefined {
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const next = buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length);
  next?.focus();
  return next;
}

/** 1 for the down arrow, −1 for up, and 0 for any other key. */
export const verticalStep = ({ key }: KeyboardEvent): number => (key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0);

/** The id that lies `by` places from the selected one, which is the first if none is. */
export const idBeside = (entries: readonly { id: string }[], selected: string | undefined, by: number) =>
  (
    entries[entries.findIndex(({ id }) => id === selected) + by] ??
    entries.find(({ id }) => id === selected) ??
    entries[0]
  )?.id;
