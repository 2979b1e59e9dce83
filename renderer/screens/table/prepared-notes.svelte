<script lang="ts">
  import type { FightView } from '#shared/views/dm-view';

  let { fight }: { fight: FightView | null } = $props();
</script>

{#if fight?.prepared?.notes}
  <div>
    <h3 class="caption">Your notes</h3>
    <p class="soft">{fight.prepared.notes}</p>
  </div>
{/if}

<style>
  p {
    max-width: 22rem;
    font-family: var(--serif);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
