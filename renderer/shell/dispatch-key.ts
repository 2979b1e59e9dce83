import { memoize } from 'es-toolkit';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { dialogIsOpen } from '../ui/dialogs.svelte';
import { isLive, keyGroups } from '../client/keys.svelte';
import { holdsKey } from '../client/type-ahead';

const matcherOf = memoize((keys: string): ((event: KeyboardEvent) => boolean) => {
  // Whether a sign or a digit needs Shift depends on the keyboard's layout.
  if (/^[^a-z]$/i.test(keys)) return (event) => event.key === keys && !event.ctrlKey && !event.metaKey;
  if (keys === '([0-9])') return (event) => /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  // On a Mac, Option turns a digit into a sign, so the key's place on the keyboard counts too.
  const presses = [keys, keys.replace(/^Alt\+(\d)$/, 'Alt+Digit$1')].flatMap(parseKeybinding);
  return (event) => presses.some((press) => matchKeyBindingPress(event, press));
});

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent) {
  if (!(target instanceof Element)) return false;
  // One press too many, on a field that is now empty, must not delete something else.
  if (key === 'Delete' || key === 'Backspace') return target.matches('input, select, textarea');
  if (target.matches('[data-shortcuts]:placeholder-shown')) return false;
  if (target.matches('textarea, input:not([type=checkbox], [type=radio])')) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches('select') || target.closest('[popover]')) return true;
  if (key.startsWith('Arrow')) return target.matches('[type=radio]');
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, input');
}

/** A browser sends a form on Enter from any field but a list or a text area, which here takes Ctrl+Enter. */
function submitFromField(event: KeyboardEvent) {
  const { key, target, ctrlKey, metaKey } = event;
  if (key !== 'Enter' || event.defaultPrevented) return;
  if (!(target instanceof HTMLSelectElement || (target instanceof HTMLTextAreaElement && (ctrlKey || metaKey)))) return;
  const submit = target.form?.querySelector<HTMLElement>('[type=submit]');
  if (!submit) return;
  event.preventDefault();
  submit.click();
}

export function dispatchKey(event: KeyboardEvent) {
  if (holdsKey(event)) return;
  submitFromField(event);
  if (event.defaultPrevented || event.isComposing || dialogIsOpen()) return;
  if (event.key === 'Escape' && document.querySelector(':popover-open')) return;
  const typing = belongsToControl(event);
  // In a field, such a sign is what the DM means: Option+3 is # on a British keyboard.
  if (typing && event.altKey && /^(\D|Dead)$/.test(event.key)) return;
  const shortcut = keyGroups()
    .flatMap((group) => group.shortcuts)
    .find((candidate) => (!typing || candidate.inFields) && matcherOf(candidate.keys)(event) && isLive(candidate));
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats || event.key.startsWith('Arrow')) shortcut.run(event);
}
