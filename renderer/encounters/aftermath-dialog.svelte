<script lang="ts">
  import { untrack } from 'svelte';
  import { foesText } from '#shared/model/challenge';
  import { fraction } from '#shared/model/words';
  import type { FightView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import { Asked } from '../app/asked.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Field from '../ui/field.svelte';
  import AwardRows from './award-rows.svelte';
  import { AwardSheet } from './award-sheet.svelte';
  import CoinsField from './coins-field.svelte';

  let { fight, onclose }: { fight: FightView; onclose: () => unknown } = $props();

  const opposition = new Asked('opposition', () => ({}));
  const ticked = $state<Record<number, boolean>>({});
  const foes = $derived(opposition.value?.map((group, index) => ({ ...group, counts: ticked[index] ?? group.beaten })));
  const sheet = new AwardSheet(
    () => foes?.filter(({ counts }) => counts),
    ({ id }) => id in fight.combatants,
  );

  const prepared = untrack(() => fight.prepared);
  let copper = $state<number | null>(prepared?.copper ?? 0);
  let items = $state(prepared?.items ?? '');

  async function conclude() {
    if (copper === null) return;
    const treasure = { copper, items };
    await sheet.give((awards) => client.run({ type: 'fight.conclude', awards, ...treasure }));
  }
</script>

<Dialog title="End the fight" width="38rem" {onclose} onsubmit={conclude}>
  {#if foes?.length}
    <fieldset>
      <legend>Overcome</legend>
      <div class="foes">
        {#each foes as group, index (index)}
          <label class="row">
            <input
              type="checkbox"
              checked={group.counts}
              onchange={({ currentTarget }) => (ticked[index] = currentTarget.checked)}
            />
            <span>
              {foesText([group])}
              <small class="soft">
                {group.cr === null ? 'no CR' : `CR ${fraction(group.cr)}`}{group.beaten ? '' : ', not felled'}
              </small>
            </span>
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  <AwardRows {sheet} />
  <div class="treasure">
    <CoinsField {copper} onchange={(coins) => (copper = coins)} />
    <Field label="Other treasure" hint="Coins go into the purse, and the rest into the night’s recap.">
      <textarea rows="2" bind:value={items}></textarea>
    </Field>
  </div>
  {#snippet footer()}
    <Button onclick={() => client.run({ type: 'fight.end' })}>End with no awards</Button>
    <Button type="submit" variant="primary" data-autofocus>Award and end</Button>
  {/snippet}
</Dialog>

<style>
  .foes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-4);
  }

  .treasure {
    display: grid;
    grid-template-columns: 10rem 1fr;
    gap: var(--space-4);
    align-items: start;
  }
</style>
