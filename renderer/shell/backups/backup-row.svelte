<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Backup } from '#shared/campaign/backups/backups';
  import { realTime } from '../campaigns/real-time';

  let { backup, children }: { backup: Backup; children: Snippet } = $props();

  const occasions: Record<Backup['occasion'], string> = {
    timer: 'during play',
    quit: 'on leaving',
    import: 'before an import',
    restore: 'before a restore',
    delete: 'before it was deleted',
    migration: 'before an update',
    asked: 'when you asked',
  };
  const size = $derived(
    backup.size < 1e6 ? `${Math.ceil(backup.size / 1e3)} kB` : `${(backup.size / 1e6).toFixed(1)} MB`,
  );
</script>

<li class="row">
  <div class="grow">
    <p class="title">
      <span class="name truncate">{backup.name}</span>
      <span class="soft">· {realTime(backup.at)}, {occasions[backup.occasion]}</span>
    </p>
    <p class="truncate soft">{[backup.date, backup.last && `Last: ${backup.last}`].filter(Boolean).join(' · ')}</p>
    <p class="truncate faint"><small>{size} · {backup.party.join(', ') || 'No party'}</small></p>
  </div>
  {@render children()}
</li>

<style>
  li {
    padding-block: var(--space-2);

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  /* A long name gives way to the date, which is what tells backups apart. */
  .title {
    display: flex;
    align-items: baseline;
    gap: var(--space-1);
    white-space: nowrap;
  }

  .name {
    font-size: var(--text-lg);
  }
</style>
