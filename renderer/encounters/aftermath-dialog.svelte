<script lang="ts">
  import { foesText } from '#shared/model/challenge';
  import { fraction } from '#shared/model/words';
  import { client } from '../app/client.svelte';
  import { Asked } from '../app/asked.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Field from '../ui/field.svelte';
  import AwardRows from './award-rows.svelte';
  import { AwardSheet } from './award-sheet.svelte';
  import CoinsField from './coins-field.svelte';

  let { fight, onclose }: { fight: { id: string; name: string }; onclose: () => unknown } = $props();

  const aftermath = new Asked('aftermath', () => ({ fight: fight.id }));
  const ticked = $state<Record<number, boolean>>({});
  const foes = $derived(
    aftermath.value?.foes.map((group, index) => ({ ...group, counts: ticked[index] ?? group.beaten })),
  );
  const sheet = new AwardSheet(
    () => foes?.filter(({ counts }) => counts),
    ({ id }) => aftermath.value?.characters.includes(id) ?? false,
  );

  const typed = $state<{ copper?: number | null; items?: string }>({});
  const { copper, items } = $derived({ copper: 0, items: '', ...aftermath.value?.treasure, ...typed });
  const paused = $derived(fight.id !== client.campaign?.fight?.id);

  async function conclude() {
    if (copper === null) return;
    const settled = { fight: fight.id, copper, items };
    await sheet.give((awards) => client.run({ type: 'fight.conclude', awards, ...settled }));
  }

  const endUnrewarded = () => client.run({ type: 'fight.conclude', fight: fight.id, awards: [] });
</script>

<Dialog title={paused ? `End “${fight.name}”` : 'End the fight'} width="38rem" {onclose} onsubmit={conclude}>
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
    <CoinsField {copper} onchange={(coins) => (typed.copper = coins)} />
    <Field label="Other treasure" hint="Coins go into the purse, and the rest into the night’s recap.">
      <textarea rows="2" bind:value={() => items, (text) => (typed.items = text)}></textarea>
    </Field>
  </div>
  {#snippet footer()}
    <Button onclick={endUnrewarded}>End with no awards</Button>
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
