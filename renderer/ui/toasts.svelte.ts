import { presentDialogs } from './dialogs.svelte';

export interface Toast {
  text: string;
  tone?: 'plain' | 'problem';
  action?: { label: string; run: () => unknown };
  /** Those that were open when it was raised. */
  dialogs: readonly HTMLDialogElement[];
}

const SHOWN_FOR_MS = { plain: 5000, problem: 10_000 };
/** A long one stays until it can have been read. */
const MS_A_LETTER = 70;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  dismiss(gone: Toast) {
    this.shown = this.shown.filter((other) => other !== gone);
  }

  dismissOffers() {
    this.shown = this.shown.filter(({ action }) => !action);
  }
}

export const toasts = new Toasts();

export function toast(text: string, options: Pick<Toast, 'tone' | 'action'> = {}) {
  const entry = { text, ...options, dialogs: presentDialogs() };
  toasts.shown = [...toasts.shown.filter((other) => other.text !== text).slice(-2), entry];
  setTimeout(() => toasts.dismiss(entry), Math.max(SHOWN_FOR_MS[options.tone ?? 'plain'], text.length * MS_A_LETTER));
  return entry;
}
