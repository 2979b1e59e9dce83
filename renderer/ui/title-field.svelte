<script lang="ts">
  import { onMount } from 'svelte';

  interface Props {
    label: string;
    value: string;
    /** Of something just made: it has the focus, and typing replaces it. */
    fresh?: boolean;
    /** Called on every key. */
    onchange: (text: string) => unknown;
    /** Where Enter leads. */
    onenter?: () => unknown;
  }

  let { label, value, fresh, onchange, onenter }: Props = $props();
  let input: HTMLInputElement;

  onMount(() => {
    if (!fresh) return;
    input.focus();
    input.select();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !onenter) return;
    event.preventDefault();
    // A popover gives the focus back, and the next shortcut would be typed into the title.
    input.blur();
    onenter();
  }
</script>

<input
  class="seamless"
  aria-label={label}
  maxlength="200"
  autocomplete="off"
  {value}
  bind:this={input}
  oninput={() => onchange(input.value)}
  {onkeydown}
/>

<style>
  input {
    width: 100%;
    min-height: 2.5rem;
    font: 600 var(--text-xl) var(--serif);
    text-overflow: ellipsis;
  }
</style>
