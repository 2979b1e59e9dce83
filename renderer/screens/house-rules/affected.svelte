<script lang="ts">
  import type { Preview } from '#shared/campaign/preview';
  import { client } from '../../client/client.svelte';
  import { withSharedChanges } from './shared-changes';

  let { creatures }: { creatures: Preview['creatures'] } = $props();
</script>

<table>
  <tbody>
    {#each withSharedChanges(creatures, client.campaign?.party ?? []) as { id, name, changes } (id)}
      <tr>
        <th scope="row" class="name">{name}</th>
        <td>
          {#each changes as { label, before, after } (label)}
            <span class={{ harm: after === 'dead' }}>
              <span class="soft">{label} {before} →</span> <strong>{after}</strong>
            </span>
          {/each}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tr:last-child {
    border: 0;
  }

  th,
  td {
    padding: 0.1875rem 0;
    vertical-align: baseline;
  }

  th {
    width: clamp(11rem, 18vw - 3.5rem, 17rem);
    padding-right: var(--space-3);
    overflow-wrap: anywhere;
  }

  td > span {
    display: inline-block;
    margin-right: var(--space-4);
  }
</style>
