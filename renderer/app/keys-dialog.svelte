<script lang="ts">
  import Dialog from '../ui/dialog.svelte';
  import { keyName } from '../ui/key-hint.svelte';
  import { keyGroups } from './keys.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Keys" width="44rem" {onclose}>
  <div class="groups">
    {#each keyGroups() as group (group)}
      <section>
        <h3 class="caption">{group.title}</h3>
        <dl>
          {#each group.shortcuts as shortcut (shortcut)}
            <div class="row">
              <dt class="row grow">{shortcut.label}</dt>
              <dd><kbd>{shortcut.hint ?? keyName(shortcut.keys)}</kbd></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 2;
    column-gap: var(--space-6);
  }

  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }

  dl > div {
    padding-block: 0.1875rem;
  }

  dt::after {
    content: '';
    flex: 1;
    margin-top: 0.6em;
    border-top: 1px dotted var(--line-strong);
  }
</style>
