<script lang="ts">
  import { client } from '../../client/client.svelte';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import AwardRows from './award-rows.svelte';
  import { AwardSheet } from './award-sheet.svelte';

  let { onclose }: { onclose: () => unknown } = $props();

  const offered = new Asked('storyAwards', () => ({}));
  let kind = $state('');
  let each = $state<number | null>(null);
  let reason = $state('');
  const sheet = new AwardSheet(
    () => kind || Math.trunc(each ?? 0),
    ({ absent, life }) => !absent && life !== 'dead',
  );

  async function give() {
    const why = reason.trim() || kind || 'Story award';
    if (await sheet.give((awards) => client.run({ type: 'experience.award', awards, reason: why }))) onclose();
  }
</script>

<Dialog title="Story award" width="38rem" {onclose} onsubmit={give}>
  <div class="row fields">
    <NumberField label="To each" min={-1e7} max={1e7} disabled={kind !== ''} bind:value={each} --width="6rem" />
    {#if offered.value?.length}
      <Field label="Or by the house rules">
        <select bind:value={kind}>
          <option value="">The amount typed</option>
          {#each offered.value as label (label)}<option>{label}</option>{/each}
        </select>
      </Field>
    {/if}
    <div class="grow"><Field label="For what"><input maxlength="200" bind:value={reason} /></Field></div>
  </div>
  <AwardRows {sheet} />
  <small class="faint">An amount below 0 is a cost, such as for a spell or a magic item.</small>
  {#snippet footer()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary">Award</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    gap: var(--space-3);
  }
</style>
