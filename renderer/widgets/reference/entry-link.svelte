<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reader, type Wanted } from './reader.svelte';

  let { name, kind, of, children }: Wanted & { children?: Snippet } = $props();
</script>

{#snippet words()}{#if children}{@render children()}{:else}{name}{/if}{/snippet}

{#if reader.names?.find(name, kind)}<span
    role="link"
    tabindex="0"
    data-entry={name}
    data-entry-kind={kind}
    data-entry-of={of}
  >
    {@render words()}
  </span>{:else}{@render words()}{/if}
