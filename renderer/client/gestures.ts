// One gesture is one command. This drops the second click of a double click, a held Enter or Esc, and a control's second
// use while the service is still answering its first, before any screen hears of them. A control that is meant to be
// used again and again, such as Next turn or a stepper, says so with `data-repeats`.

/** Two clicks closer together than this are a double click even on a control that repeats. */
const DOUBLE_CLICK_MS = 200;
const CONTROLS = 'button, a, summary, label, input, select, textarea';
/** Where a second click selects a word or steps a number. */
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio])';

/** A press of a key or of the mouse button. */
interface Gesture {
  key?: string;
  /** How many of its requests the service has yet to answer. */
  unanswered: number;
}

let latest: Gesture = { unanswered: 0 };
/** The gesture that a request made now belongs to. */
let requester: Gesture | null = null;
/** The gesture that last used each control or form. */
const usedBy = new WeakMap<Element, Gesture>();
let lastClick: { control: Element; at: number } | null = null;
let droppingClick = false;

const repeats = (control: Element) => control.matches('[data-repeats]');
const controlOf = ({ target }: Event) => (target instanceof Element ? (target.closest(CONTROLS) ?? target) : null);

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function use(control: Element, event: Event) {
  const earlier = usedBy.get(control);
  const busy = earlier && earlier !== latest && earlier.unanswered > 0 && !repeats(control);
  // Esc may follow Enter at once, so a field turns away only the same key.
  if (busy && (event.type !== 'keydown' || earlier.key === latest.key)) drop(event);
  else usedBy.set(control, latest);
}

function isSecondClick({ detail, timeStamp }: MouseEvent, control: Element): boolean {
  if (detail < 2) return false;
  // The first click has put something else under the pointer.
  if (control !== lastClick?.control) return true;
  if (repeats(control)) return timeStamp - lastClick.at < DOUBLE_CLICK_MS;
  return control.matches(CONTROLS) && !control.matches(TEXT_FIELDS);
}

function onMouseDown(event: MouseEvent) {
  const control = controlOf(event);
  if (!control) return;
  droppingClick = isSecondClick(event, control);
  if (droppingClick) return drop(event);
  lastClick = { control, at: event.timeStamp };
  requester = latest = { unanswered: 0 };
}

function onClick(event: MouseEvent) {
  const control = controlOf(event);
  if (droppingClick && event.detail > 1) drop(event);
  else if (control instanceof HTMLButtonElement) use(control, event);
}

function onKeyDown(event: KeyboardEvent) {
  const { key, ctrlKey, metaKey } = event;
  requester = latest = { key, unanswered: 0 };
  if (key !== 'Enter' && key !== 'Escape') return;
  const control = controlOf(event);
  if (!control || (key === 'Enter' && control instanceof HTMLTextAreaElement && !ctrlKey && !metaKey)) return;
  if (event.repeat) drop(event);
  else use(control, event);
}

/** With something new typed, Enter is a new order, and what a form asks about the text keeps no button busy. */
function onInput({ target }: Event) {
  if (!(target instanceof Element)) return;
  usedBy.delete(target);
  if (target.matches(TEXT_FIELDS)) leaveGesture();
}

export function guardGestures() {
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('submit', (event) => use(event.target as Element, event), true);
  addEventListener('input', onInput, true);
}

/** Keeps the present gesture's control busy until the reply, and through any request that follows from the reply. */
export function asPartOfGesture<Reply>(reply: Promise<Reply>): Promise<Reply> {
  const gesture = requester;
  if (!gesture) return reply;
  gesture.unanswered++;
  return reply.finally(() => {
    gesture.unanswered--;
    requester = gesture;
  });
}

/** What screens read again because a new view has come is no part of any gesture. */
export function leaveGesture() {
  requester = null;
}
