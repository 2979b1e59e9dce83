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

function hold(event: KeyboardEvent) {
  if (event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) typedAhead += event.key;
}

/** Whether the key came while a dialog was loading. If not, whatever was held is handed over ahead of it. */
export function holdsKey(event: KeyboardEvent): boolean {
  if (dialogsLoading > 0) hold(event);
  else handOver();
  return dialogsLoading > 0;
}
