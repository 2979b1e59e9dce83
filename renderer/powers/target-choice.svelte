<script lang="ts">
  import { xor } from 'es-toolkit';
  import { casting } from './casting.svelte';

  let { label, chosen, onchange }: { label: string; chosen: string[]; onchange: (ids: string[]) => unknown } = $props();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each casting.present as { id, name } (id)}
      <label class="row">
        <input type="checkbox" checked={chosen.includes(id)} onchange={() => onchange(xor(chosen, [id]))} />
        <span class="truncate">{name}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    max-height: 12rem;
    overflow-y: auto;
  }

  label {
    min-height: 1.75rem;
    padding-inline: var(--space-1);
  }
</style>
