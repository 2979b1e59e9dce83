<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';

  interface Props {
    candidates: { id: string; name: string }[];
    value: string[];
    /** More than one can be chosen. */
    multiple: boolean;
  }

  let { candidates, value = $bindable(), multiple }: Props = $props();

  let several = $state(untrack(() => value.length !== 1));

  // The order is kept, since a power may treat its first target differently.
  const toggle = (id: string) => (value = value.includes(id) ? value.filter((each) => each !== id) : [...value, id]);
</script>

{#if several}
  <fieldset {@attach (group) => group.querySelector('input')?.focus()}>
    <legend>Targets</legend>
    <div class="choices">
      {#each candidates as { id, name } (id)}
        <label class="row">
          <input type="checkbox" checked={value.includes(id)} onchange={() => toggle(id)} />
          <span class="truncate">{name}</span>
        </label>
      {/each}
    </div>
  </fieldset>
{:else}
  <div class="row bottom">
    <div class="grow">
      <Field label="Target">
        <select bind:value={() => value[0], (id) => (value = id ? [id] : [])}>
          {#each candidates as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
    </div>
    {#if multiple}<Button variant="quiet" onclick={() => (several = true)}>Several…</Button>{/if}
  </div>
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
    max-height: 10rem;
    padding: var(--space-1) 2px;
    overflow: auto;
  }
</style>
