<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ContentKind } from '#shared/model/content';
  import Button from '../../../ui/button.svelte';

  interface Props {
    kind: ContentKind;
    name: string;
    /** Hides the button, and leaves its dialog open. */
    hidden?: boolean;
    children: Snippet;
  }

  let { kind, name, hidden, children }: Props = $props();

  let open = $state(false);
</script>

{#if !hidden}<Button small variant="quiet" onclick={() => (open = true)}>{@render children()}</Button>{/if}
{#if open}
  {#await import('./content-dialog.svelte') then { default: ContentDialog }}
    <ContentDialog start={{ kind, name }} onclose={() => (open = false)} />
  {/await}
{/if}
