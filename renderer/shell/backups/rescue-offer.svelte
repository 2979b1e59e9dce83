<script lang="ts">
  import ArchiveRestore from '~icons/lucide/archive-restore';
  import type { Backup } from '#shared/campaign/backups/backups';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import { restore } from './actions';
  import BackupRow from './backup-row.svelte';
  import { disk } from './disk-warning.svelte';

  let rescues = $state.raw<Backup[]>([]);
  $effect(() => {
    // There may be more to offer once the disk is within reach.
    void disk.warning;
    void client.request('rescues', {}).then((result) => (rescues = result.ok ? result.value : []));
  });

  /** The one that was played last ends up open. */
  async function restoreAll() {
    for (const backup of rescues.toReversed()) await restore(backup);
  }
</script>

{#if rescues.length > 0}
  <section aria-labelledby="rescue">
    <div class="row">
      <h2 id="rescue" class="grow">Restore from a backup</h2>
      {#if rescues.length > 1}<Button variant="primary" onclick={restoreAll}>Restore them all</Button>{/if}
    </div>
    <p class="soft">
      {rescues.length > 1 ? 'These campaigns are' : 'This campaign is'} not in this database, or will not open. Here is the
      newest good backup{rescues.length > 1 ? ' of each' : ''}.
    </p>
    <ul class="plain-list">
      {#each rescues as backup (backup)}
        <BackupRow {backup}>
          <Button
            variant={rescues.length > 1 ? 'plain' : 'primary'}
            icon={ArchiveRestore}
            onclick={() => restore(backup)}
          >
            Restore
          </Button>
        </BackupRow>
      {/each}
    </ul>
  </section>
{/if}

<style>
  p {
    margin-block: var(--space-2);
  }

  section {
    width: 46.125rem;
    max-width: 100%;
    padding: var(--space-4) var(--space-5);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }
</style>
