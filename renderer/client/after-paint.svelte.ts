/** Time for the frame, and the players' too, to reach the screen. */
const SETTLE_MS = 10;

/** What waits for the frame that is being made. One timer serves it all, since each costs that frame time. */
let waiting: Set<{ run: () => unknown }> | null = null;

function awaitFrame() {
  const batch = new Set<{ run: () => unknown }>();
  requestAnimationFrame(() => {
    waiting = null;
    setTimeout(() => batch.forEach(({ run }) => run()), SETTLE_MS);
  });
  return batch;
}

/** Runs once the frame that is being made is on the screen. Returns the way to call it off. */
export function afterPaint(run: () => unknown): () => void {
  const [batch, entry] = [(waiting ??= awaitFrame()), { run }];
  batch.add(entry);
  return () => batch.delete(entry);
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
