<script lang="ts">
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import type { CampaignView } from '#shared/views/dm-view';
  import Field from '../../ui/field.svelte';
  import AdoptDialog from './adopt-dialog.svelte';
  import { Asked } from '../../client/asked.svelte';

  let { rules, campaign, onclose }: { rules: CatalogueEntry[]; campaign: CampaignView; onclose: () => unknown } =
    $props();

  const presets = new Asked('presets', () => ({}));
  let chosenId = $state('by-the-book');
  let otherId = $state('');
  let only = $state(true);

  const mixed = new Asked('mixedPreset', () => ({ id: chosenId }));
  const chosen = $derived(presets.value?.find(({ id }) => id === chosenId));
  const other = $derived(
    presets.value?.find(({ id }) => id === otherId) ?? { title: 'this campaign', rules: campaign.rules },
  );
  const holding = (inChosen: boolean, inOther: boolean) =>
    rules.filter(({ id }) => !!chosen?.rules[id]?.on === inChosen && !!other.rules[id]?.on === inOther);
  const columns = $derived([
    { heading: `Only in ${chosen?.title}`, members: holding(true, false) },
    { heading: 'In both', members: holding(true, true) },
    { heading: `Only in ${other.title}`, members: holding(false, true) },
  ]);
</script>

{#snippet options()}
  {#each presets.value ?? [] as { id, title } (id)}<option value={id}>{title}</option>{/each}
{/snippet}

<AdoptDialog title="Presets" action="Apply the preset" rules={only ? chosen?.rules : mixed.fresh} bind:only {onclose}>
  <div class="pair">
    <Field label="Preset" hint={chosen?.summary}><select bind:value={chosenId}>{@render options()}</select></Field>
    <Field label="Compare with">
      <select bind:value={otherId}><option value="">This campaign</option>{@render options()}</select>
    </Field>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div class="comparison" tabindex="0">
    {#each columns as { heading, members }, index (index)}
      <section aria-label={heading}>
        <h3 class="caption">{heading}{members.length > 0 ? ` · ${members.length}` : ''}</h3>
        <ul class="plain-list">
          {#each members as { id, title, says } (id)}<li title={says}>{title}</li>{:else}<li class="faint">
              Nothing
            </li>{/each}
        </ul>
      </section>
    {/each}
  </div>
</AdoptDialog>

<style>
  .pair,
  .comparison {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-4);
  }

  .comparison {
    flex: none;
    height: clamp(11rem, 26vh, 20rem);
    padding: var(--space-3);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-family: var(--serif);
  }
</style>
