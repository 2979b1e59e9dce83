import { memoize } from 'es-toolkit';
import { whileInUse } from './in-use.svelte';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';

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

const matcherOf = memoize((keys: string): ((event: KeyboardEvent) => boolean) => {
  // Whether a sign or a digit needs Shift depends on the keyboard's layout.
  if (/^[^a-z]$/i.test(keys)) return (event) => event.key === keys && !event.ctrlKey && !event.metaKey;
  if (keys === '([0-9])') return (event) => /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  const presses = parseKeybinding(keys);
  return (event) => presses.some((press) => matchKeyBindingPress(event, press));
});

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent) {
  if (!(target instanceof Element)) return false;
  if (target.matches('[data-shortcuts]:placeholder-shown')) return false;
  if (target.matches('textarea, input:not([type=checkbox], [type=radio])')) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches('select') || target.closest('[popover]')) return true;
  if (key.startsWith('Arrow')) return target.matches('[type=radio]');
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, input');
}

let dialogsLoading = 0;
let typedAhead = '';

function handOver() {
  const field = document.activeElement;
  // A stray letter must not slip into a name that is already there.
  const empty = field instanceof HTMLInputElement && field.value === '' && field.matches('dialog *');
  if (typedAhead && empty) document.execCommand('insertText', false, typedAhead);
  typedAhead = '';
}

/** Wraps the import of a dialog: what is typed meanwhile goes into its first field, if that is empty, and is not taken for shortcuts. */
export function holdingKeys<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  dialogsLoading++;
  return loading.finally(() => {
    dialogsLoading--;
    requestAnimationFrame(handOver);
  });
}

function holdKey(event: KeyboardEvent) {
  if (event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) typedAhead += event.key;
}

/** A browser sends a form on Enter from any field but a list. */
function submitFromList(event: KeyboardEvent) {
  if (event.key !== 'Enter' || event.defaultPrevented || !(event.target instanceof HTMLSelectElement)) return;
  const submit = event.target.form?.querySelector<HTMLElement>('[type=submit]');
  if (!submit) return;
  event.preventDefault();
  submit.click();
}

// A live list, which unlike a selector does not search the page again on every key.
const dialogIsOpen = () => [...document.getElementsByTagName('dialog')].some(({ open }) => open);

export function dispatchKey(event: KeyboardEvent) {
  if (dialogsLoading > 0) return holdKey(event);
  handOver();
  submitFromList(event);
  if (event.defaultPrevented || event.isComposing || dialogIsOpen()) return;
  if (event.key === 'Escape' && document.querySelector(':popover-open')) return;
  const typing = belongsToControl(event);
  const shortcut = groups
    .flatMap((group) => group.shortcuts)
    .find((candidate) => (!typing || candidate.inFields) && matcherOf(candidate.keys)(event) && isLive(candidate));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(event);
}
