<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import KeyHint from './key-hint.svelte';
  import { verticalStep } from './rove-focus';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    /** The up and down arrows, as −1 and 1. */
    onstep?: (by: number) => unknown;
    onenter?: () => unknown;
  }

  let { label, value = $bindable(), onstep, onenter, ...rest }: Props = $props();
  let input: HTMLInputElement;

  /** For the screen's `/` key. */
  export const select = () => (input.focus(), input.select());
  /** Gives the letters back to the screen's shortcuts. */
  export const leave = () => input.blur();

  function onkeydown(event: KeyboardEvent) {
    const by = verticalStep(event);
    if (by) onstep?.(by);
    else if (event.key === 'Enter') onenter?.();
    else if (event.key === 'Escape' && value) value = '';
    else return;
    event.preventDefault();
  }
</script>

<div>
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    maxlength="300"
    autocomplete="off"
    spellcheck="false"
    bind:this={input}
    bind:value
    {onkeydown}
    {...rest}
  />
  {#if !value}<span class="faint"><KeyHint keys="/" /></span>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-items: center;
    width: 100%;
    min-width: 0;
  }

  input::-webkit-search-cancel-button {
    filter: grayscale(1);
  }

  span {
    position: absolute;
    right: var(--space-2);
    pointer-events: none;
  }
</style>
