<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import Redo from '~icons/lucide/redo-2';
  import Undo from '~icons/lucide/undo-2';
  import type { CampaignView } from '#shared/views/dm-view';
  import { campaignActions } from './campaigns/actions';
  import ClockButton from '../widgets/clock/clock-button.svelte';
  import Button from '../ui/button.svelte';
  import { keyName } from '../ui/key-hint.svelte';
  import Menu from '../ui/menu.svelte';
  import { client } from '../client/client.svelte';
  import { useFinds } from '../client/finds';
  import { useKeys } from '../client/keys.svelte';
  import { lagging } from '../client/after-paint.svelte';
  import ProjectionSwitch from './projection-switch.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const undoable = $derived(campaign.undo !== null);
  const undoes = lagging(() => campaign.undo, null);
  const undo = () => client.attempt('undo', {});
  const redo = () => client.attempt('redo', {});

  useKeys('History', [
    { keys: '$mod+z', label: 'Undo', when: () => undoable, run: undo, repeats: true },
    { keys: '$mod+Shift+z', label: 'Redo', when: () => campaign.redo !== null, run: redo, repeats: true },
  ]);
  useFinds(() => campaignActions.map(({ label, run }) => ({ label, run, kind: 'Campaign' })));
</script>

<header class="row">
  <Menu label="Campaign" items={campaignActions}>
    {#snippet trigger()}
      <span class="visually-hidden">Campaign:</span>
      <span class="campaign name truncate">{campaign.name}</span><ChevronDown />
    {/snippet}
  </Menu>
  <ClockButton {campaign} />
  <div class="history row grow">
    <Button variant="quiet" icon={Undo} title={keyName('$mod+z')} disabled={!undoable} data-repeats onclick={undo}>
      <span class="truncate">Undo{undoes() === null ? '' : `: ${undoes()}`}</span>
    </Button>
    <Button
      variant="quiet"
      icon={Redo}
      label={campaign.redo === null ? 'Redo' : `Redo: ${campaign.redo}`}
      disabled={campaign.redo === null}
      data-repeats
      onclick={redo}
    >
      Redo
    </Button>
  </div>
  <ProjectionSwitch />
</header>

<style>
  header {
    padding: 0 var(--space-4) 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    white-space: nowrap;
  }

  .campaign {
    max-width: 18vw;
    color: var(--ink);
    font-size: 0.9375rem;
  }

  .history {
    justify-content: end;
    gap: 0;
    margin-right: var(--space-2);
    padding-right: var(--space-2);
    border-right: 1px solid var(--line);

    > :global(:first-child) {
      min-width: 0;
    }
  }
</style>
