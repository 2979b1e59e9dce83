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
