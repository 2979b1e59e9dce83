<script lang="ts">
  import { formatDate } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Panel from '../../ui/panel.svelte';
  import { nightOf, spanOf } from './nights';

  interface Props {
    campaign: CampaignView;
    night: string | null;
    /** A date that is being typed is not `settled`. */
    onchange: (night: string | null, settled?: boolean) => unknown;
  }

  let { campaign, night, onchange }: Props = $props();

  const headings = { fight: 'Fights', death: 'Deaths and returns', award: 'Awards and treasure' };
  const date = $derived(night);
  const recap = new Asked('recap', () => (date ? spanOf(date) : undefined));
</script>

<Panel title="Recap">
  <div class="stack">
    <Field label="Played on">
      <input
        type="date"
        max="9999-12-31"
        value={night ?? ''}
        onchange={({ currentTarget }) => currentTarget.validity.valid && onchange(currentTarget.value || null)}
      />
    </Field>
    {#if !night}
      <p class="soft">Give the note a date, and that night’s fights, deaths and awards are listed here.</p>
      <Button onclick={() => onchange(nightOf(Date.now()), true)}>We play it tonight</Button>
    {:else if recap.value?.length === 0}
      <p class="soft">No fight, death or award on this night so far.</p>
    {/if}
    {#each Object.entries(headings) as [kind, heading] (kind)}
      {const lines = $derived(recap.value?.filter(({ milestone }) => milestone === kind) ?? [])}
      {#if lines.length > 0}
        <div>
          <h3>{heading}</h3>
          <ul class="plain-list" aria-label={heading}>
            {#each lines as { at, text }, index (index)}
              <li class="soft" title={formatDate(at, campaign.calendar)}>{text}</li>
            {/each}
          </ul>
        </div>
      {/if}
    {/each}
  </div>
</Panel>

<style>
  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  h3 {
    padding-block: var(--space-1);
  }
</style>
