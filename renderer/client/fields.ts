import { SvelteMap } from 'svelte/reactivity';

/** One object that follows a changing record, so that what reads a field runs again only when that field changes. */
export function followFields<Fields extends object>(first: Fields) {
  const signals = new SvelteMap<string | symbol, unknown>();
  const held = {} as Record<string, unknown>;

  function follow(next: Fields) {
    for (const key in { ...held, ...next }) {
      const value = next[key as keyof Fields];
      if (held[key] !== value) signals.set(key, (held[key] = value));
    }
  }

  follow(first);
  return { fields: new Proxy(held, { get: (_, key) => signals.get(key) }) as Fields, follow };
}
