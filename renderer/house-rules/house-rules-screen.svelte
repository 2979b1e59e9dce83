<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { onDestroy } from 'svelte';
  import { plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../ui/button.svelte';
  import Page from '../ui/page.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { Asked } from './asked.svelte';
  import { draft } from './draft.svelte';
  import PendingChanges from './pending-changes.svelte';
  import PresetsDialog from './presets-dialog.svelte';
  import RuleDetail from './rule-detail.svelte';
  import RuleList from './rule-list.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const catalogue = new Asked('catalogue', () => ({}));
  const rules = $derived(catalogue.value ?? []);
  const inForce = $derived(rules.filter(({ id }) => campaign.rules[id]?.on));
  const selected = $derived(rules.find(({ id }) => id === navigation.subject) ?? rules[0]);
  let dialog = $state<'presets' | null>(null);
  const close = () => (dialog = null);

  onDestroy(() => {
    if (draft.size === 0) return;
    toast('Your changes to the house rules are not applied yet.', {
      action: { label: 'Review', run: () => navigation.go('House rules') },
    });
  });
</script>

<Page
  title="House rules"
  subtitle={inForce.length > 0 ? `${plural(inForce.length, 'rule')} in force` : 'This table plays by the book'}
>
  {#snippet actions()}
    <Button icon={Layers} onclick={() => (dialog = 'presets')}>Presets</Button>
  {/snippet}
  <div class="columns">
    <RuleList {rules} selected={selected?.id} />
    <div class="stack main">
      {#if selected}
        {#key selected.id}<RuleDetail rule={selected} {rules} {campaign} />{/key}
      {/if}
      {#if draft.size > 0}<PendingChanges />{/if}
    </div>
  </div>
</Page>

{#if dialog === 'presets'}<PresetsDialog {rules} {campaign} onclose={close} />{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 18rem minmax(0, 1fr);
    gap: var(--space-5);
    min-height: 0;
  }

  .main {
    min-height: 0;
  }
</style>
