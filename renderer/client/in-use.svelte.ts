import { getContext, setContext, untrack } from 'svelte';

const key = Symbol();

/** For a component that is sometimes mounted out of sight: meanwhile it and its children offer no keys or finds. */
export const inUseWhen = (holds: () => boolean) => void setContext(key, holds);

/** As `onMount`, but only for as long as the component is in use. */
export function whileInUse(begin: () => () => unknown) {
  const holds = getContext<(() => boolean) | undefined>(key);
  $effect(() => (holds?.() === false ? undefined : untrack(begin)));
}
