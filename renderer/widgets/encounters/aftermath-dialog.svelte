<script lang="ts">
  import { foesText } from '#shared/model/challenge';
  import { client } from '../../client/client.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { challenge } from '../bestiary/describe';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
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

<Dialog title={paused ? `End “${fight.name}”` : 'End the fight'} width="60rem" {onclose} onsubmit={conclude}>
  <div class="halves">
    <div class="stack">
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
                <span class="grow truncate">{foesText([group])}</span>
                <small class="soft">{group.beaten ? '' : 'still standing · '}{challenge(group.cr)}</small>
              </label>
            {/each}
          </div>
        </fieldset>
        {#if foes.some(({ counts }) => !counts)}
          <div>
            <Button small onclick={() => foes.forEach((_, index) => (ticked[index] = true))}>
              The rest fled or yielded
            </Button>
          </div>
        {/if}
      {/if}
      <CoinsField first {copper} onchange={(coins) => (typed.copper = coins)} />
      <Field label="Other treasure" hint="One thing to a line, for the stash. You can roll a hoard afterwards.">
        <textarea rows="2" bind:value={() => items, (text) => (typed.items = text)}></textarea>
      </Field>
    </div>
    <div class="stack"><AwardRows {sheet} /></div>
  </div>
  {#snippet footer()}
    <Button onclick={endUnrewarded}>End with no awards</Button>
    <Button type="submit" variant="primary" keys="Enter">Award and end</Button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-6);
  }

  .foes {
    max-height: 30vh;
    padding-inline: 3px;
    overflow: auto;
  }

  label {
    min-height: var(--control-sm);
  }
</style>
