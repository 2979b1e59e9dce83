<script lang="ts">
  import { formatDate, formatSpan } from '#shared/model/time';
  import { gold } from '#shared/model/words';
  import { returnSpellIds } from '#shared/content/spells/returning/spells';
  import Dialog from '../../ui/dialog.svelte';
  import Switch from '../../ui/switch.svelte';
  import type { DialogProps } from './dialog-props';
  import ReturnOption from './return-option.svelte';

  let { campaign, creature, onclose }: DialogProps = $props();

  let fromPurse = $state(true);
  const { death } = $derived(creature);
</script>

<Dialog title="Bring back {creature.name}" width="68rem" {onclose}>
  {#if death}
    <div class="row">
      <p class="grow soft">
        Died {formatDate(death.at, campaign.calendar)}{#if death.at < campaign.now}, {formatSpan(
            campaign.now - death.at,
          )} ago{/if}:
        {death.cause}.
      </p>
      <Switch label="Pay from the purse ({gold(campaign.purse)})" bind:checked={fromPurse} />
    </div>
    <div class="spells">
      {#each returnSpellIds as spell (spell)}<ReturnOption
          creature={creature.id}
          {spell}
          {fromPurse}
          oncast={onclose}
        />{/each}
    </div>
    <small class="faint">
      The figures are for a return that succeeds, and you can correct what a lost level takes. A new body is rolled on
      casting.
    </small>
  {/if}
</Dialog>

<style>
  .spells {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0 var(--space-3);
  }
</style>
