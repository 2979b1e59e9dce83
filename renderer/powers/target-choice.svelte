<script lang="ts">
  import { difference, union, xor } from 'es-toolkit';
  import Button from '../ui/button.svelte';
  import { casting } from './casting.svelte';

  interface Props {
    label: string;
    chosen: string[];
    /** The first one chosen is the one aimed at. */
    markFirst?: boolean;
    onchange: (ids: string[]) => unknown;
  }

  let { label, chosen, markFirst, onchange }: Props = $props();

  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const sides = $derived(
    Object.entries({ party: 'Allies', foe: 'Foes' })
      .map(([side, title]) => ({
        title,
        members: casting.present
          .filter((each) => each.side === side)
          .sort((one, other) => byName(one.name, other.name)),
      }))
      .filter(({ members }) => members.length > 0),
  );
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="sides">
    {#each sides as { title, members } (title)}
      {const ids = $derived(members.map(({ id }) => id))}
      {const all = $derived(ids.every((id) => chosen.includes(id)))}
      <div class="side" role="group" aria-label={title}>
        <div class="members">
          {#each members as { id, name } (id)}
            <label class="row">
              <input type="checkbox" checked={chosen.includes(id)} onchange={() => onchange(xor(chosen, [id]))} />
              <span class="truncate">{name}</span>
              {#if markFirst && chosen[0] === id}<small class="soft">target</small>{/if}
            </label>
          {/each}
        </div>
        <Button small variant="quiet" onclick={() => onchange(all ? difference(chosen, ids) : union(chosen, ids))}>
          {all ? 'No' : 'All'}
          {title.toLowerCase()}
        </Button>
      </div>
    {/each}
  </div>
</fieldset>

<style>
  .sides {
    max-height: 14rem;
    overflow-y: auto;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    align-items: start;
    padding-block: var(--space-1);

    + .side {
      border-top: 1px solid var(--line);
    }
  }

  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  }

  label {
    min-height: 1.75rem;
    padding-inline: var(--space-1);
  }
</style>
