/** A value whose watchers are called with the newest one, at once if there is one, and on every change. */
export function latest<Value>(initial?: Value) {
  let current = initial;
  const listeners: ((value: Value) => void)[] = [];
  return {
    set(value: Value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    watch(listener: (value: Value) => void) {
      listeners.push(listener);
      if (current !== undefined) listener(current);
    },
  };
}
