<script lang="ts">
  import type { Preview } from '#shared/campaign/preview';

  let { preview, creature }: { preview: Preview; creature: string } = $props();

  const changes = $derived(preview.creatures.find(({ id }) => id === creature)?.changes ?? []);
</script>

<dl>
  {#each changes as { label, before, after } (label)}
    <div class="row">
      <dt class="grow soft">{label}</dt>
      <dd class="number"><span class="faint">{before} →</span> {after}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    columns: 13rem;
    column-gap: var(--space-5);
    font-size: var(--text-sm);
  }

  div {
    align-items: baseline;
    break-inside: avoid;
  }
</style>
