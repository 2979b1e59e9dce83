/** Time for the frame, and the players' too, to reach the screen. */
const SETTLE_MS = 10;

/** Runs once the frame that is being made is on the screen. Returns the way to call it off. */
export function afterPaint(run: () => unknown): () => void {
  let wanted = true;
  requestAnimationFrame(() => setTimeout(() => wanted && run(), SETTLE_MS));
  return () => (wanted = false);
}

/** A value that follows a frame behind, for what nobody is waiting on: the result itself is then painted sooner. */
export function lagging<Value>(read: () => Value, first: Value) {
  let value = $state.raw(first);
  $effect(() => {
    const next = read();
    afterPaint(() => (value = next));
  });
  return () => value;
}
