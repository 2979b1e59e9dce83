<script lang="ts">
  import { groupBy, sortBy } from 'es-toolkit';
  import Dialog from '../ui/dialog.svelte';
  import { keyName } from '../ui/key-hint.svelte';
  import { keyGroups } from '../client/keys.svelte';

  let { onclose }: { onclose: () => void } = $props();

  // Groups come and go as a fight is played, so they are listed by title, to stay where they were last seen.
  const sections = $derived(Object.entries(groupBy(sortBy(keyGroups().toReversed(), ['title']), ({ title }) => title)));
</script>

<Dialog title="Keys" width="66rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups" role="group" aria-label="Keys of this screen" tabindex="0" data-autofocus>
    {#each sections as [title, groups] (title)}
      <section>
        <h3 class="caption">{title}</h3>
        <dl>
          {#each groups.flatMap(({ shortcuts }) => shortcuts) as shortcut (shortcut)}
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
    columns: 17rem;
    outline: 0;
    column-gap: var(--space-6);
  }

  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }

  dl > div {
    padding-block: 1px;
  }

  dt::after {
    content: '';
    flex: 1;
    margin-top: 0.6em;
    border-top: 1px dotted var(--line-strong);
  }
</style>
